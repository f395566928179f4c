import type { PuzzleError } from "../base/errors.ts";
import type { Size } from "../board/place.ts";
import { type Link, linkError } from "./link.ts";

/**
 * What may follow the clues: the punctuation of a sentence or of Markdown, or scraps that published links have picked
 * up. A full stop is a clue too, so none of this can be cut off beforehand.
 */
const TRAILER = /([/.,;:!?\]'`*_=]*|\.\d|%[0-9A-F]{2}.*)$/y;

/** Reads a link's body from left to right. */
export class Cursor {
  private at = 0;

  constructor(readonly link: Link) {}

  get isDone(): boolean {
    TRAILER.lastIndex = this.at;
    return TRAILER.test(this.link.body);
  }

  /** The next `length` characters, or as many as are left. */
  peek(length = 1): string {
    return this.link.body.slice(this.at, this.at + length);
  }

  /** Passes over this text, if it comes next. */
  skip(text: string): boolean {
    const isNext = this.link.body.startsWith(text, this.at);
    if (isNext) this.at += text.length;
    return isNext;
  }

  /** The pattern must be sticky. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.link.body) ?? undefined;
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  expect(pattern: RegExp, wanted: string): RegExpExecArray {
    const match = this.take(pattern);
    if (match) return match;
    throw this.lacks(wanted);
  }

  end(): void {
    if (!this.isDone) throw this.damaged("it goes on after the board is full");
  }

  /** Refuses a size before anything is made of it. */
  checkSize({ width, height }: Size, most: number): Size {
    if (width < 1 || height < 1) throw this.damaged(`a board cannot be ${width}x${height}`, 0);
    if (width <= most && height <= most) return { width, height };
    throw linkError(this.link, `this board is ${width}x${height}, and the limit is ${most}x${most}`, { at: 0 });
  }

  lacks(wanted: string): PuzzleError {
    return this.damaged(this.peek() ? `expected ${wanted}, and found "${this.peek()}"` : `it ends before ${wanted}`);
  }

  damaged(cause: string, at = this.at): PuzzleError {
    const noun = this.link.site === "tatham" ? "game ID" : "link";
    const fix = `copy the whole ${noun} again, with any full stops at its end`;
    return linkError(this.link, `this ${noun} is damaged: ${cause}`, { at, fix });
  }

  /** For a genre, a shape or a rule that we lack. */
  unsupported(what: string, fix?: string): PuzzleError {
    return linkError(this.link, `this puzzle has ${what}, which is not supported`, { fix });
  }
}
