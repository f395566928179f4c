import { decodeText, wideEncodingOf } from "../../base/intake.ts";

/** Text with no line end in this many bytes is too long to be a puzzle's line. */
const LONGEST_LINE = 1 << 20;
const [LF, CR] = [10, 13];

/** Decodes a file block by block, with the same result as `decodeText` on the whole. */
export class TextStream {
  private wide: InstanceType<typeof TextDecoder> | undefined;
  private held: Uint8Array = new Uint8Array(0);
  private afterReturn = false;

  constructor(start: Uint8Array) {
    const encoding = wideEncodingOf(start);
    this.wide = encoding && new TextDecoder(encoding);
  }

  /** The text of this block, as far as it is certain. No block means the end. */
  decode(block?: Uint8Array): string {
    if (this.wide) return this.joined(this.wide.decode(block, { stream: block !== undefined }));
    const bytes = this.held.length === 0 && block ? block : Buffer.concat(block ? [this.held, block] : [this.held]);
    // Whole lines only, so that no character is split, unless one line is far too long to be a puzzle's.
    const isAll = !block || bytes.length > LONGEST_LINE;
    const end = isAll ? bytes.length : Math.max(bytes.lastIndexOf(LF), bytes.lastIndexOf(CR)) + 1;
    this.held = bytes.subarray(end);
    if (end === 0) return "";
    const text = decodeText(bytes.subarray(this.afterReturn && bytes[0] === LF ? 1 : 0, end));
    this.afterReturn = bytes[end - 1] === CR;
    return text;
  }

  /** A CRLF that straddles two blocks is one line end. */
  private joined(text: string): string {
    const fresh = this.afterReturn && text.startsWith("\n") ? text.slice(1) : text;
    if (text !== "") this.afterReturn = text.endsWith("\r");
    return fresh.replace(/\r\n?/g, "\n");
  }
}
