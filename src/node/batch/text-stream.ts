import { textOf } from "../../base/text.ts";

/** Text with no line end in this many bytes is too long to be a puzzle's line. */
const LONGEST_LINE = 1 << 20;
const [LF, CR] = [10, 13];

/** Decodes a file in runs of whole lines, so that no character is split. */
export class TextStream {
  /** The byte-order mark of UTF-16, which every run needs. Empty in any other file. */
  private readonly mark: Uint8Array;
  private held: Uint8Array = new Uint8Array(0);
  private afterReturn = false;

  constructor(start: Uint8Array) {
    const opening = Uint8Array.from(start.subarray(0, 2));
    this.mark = textOf(opening) === "" ? opening : new Uint8Array(0);
  }

  /** The text of this block, as far as it is certain. No block means the end. */
  decode(block?: Uint8Array): string {
    const bytes = Buffer.concat(block ? [this.held, block] : [this.held]);
    const unit = this.mark.length || 1;
    const whole = bytes.subarray(0, bytes.length - (bytes.length % unit));
    const isAll = !block || bytes.length > LONGEST_LINE;
    const lineEnd = Math.max(whole.lastIndexOf(LF), whole.lastIndexOf(CR)) + 1;
    const end = isAll ? whole.length : lineEnd + (lineEnd % unit);
    this.held = bytes.subarray(end);
    const run = bytes.subarray(0, end);
    return this.joined(textOf(unit === 1 ? run : Buffer.concat([this.mark, run])).replace(/^\ufeff/, ""));
  }

  /** A CRLF that straddles two blocks is one line end. */
  private joined(text: string): string {
    const fresh = this.afterReturn && text.startsWith("\n") ? text.slice(1) : text;
    if (text !== "") this.afterReturn = text.endsWith("\r");
    return fresh.includes("\r") ? fresh.replace(/\r\n?/g, "\n") : fresh;
  }
}
