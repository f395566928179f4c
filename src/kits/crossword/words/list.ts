import { PuzzleError } from "../../../base/errors.ts";
import { decodeText, wideEncodingOf } from "../../../base/intake.ts";
import { foldCharacter } from "./fold.ts";

/** A word list as it was read: folded, in the file's order, repeats and all. No word is ever made a string. */
export interface WordList {
  count: number;
  /** Every word's UTF-16 code units, end to end. */
  units: Uint16Array;
  lengths: Uint8Array;
  scores: Int32Array;
  /** Each letter that occurs, once. */
  letters: number[];
  /** Lines that hold no usable word, and the number of the first. */
  skipped: number;
  firstSkipped: number;
}

const DEFAULT_SCORE = 50;
const MOST_ENTRIES = 5_000_000;
const LONGEST_WORD = 255;
const LARGEST_SCORE = 1e9;

const [LINE_FEED, RETURN, SPACE, HASH, SEMICOLON] = [10, 13, 32, 35, 59];

/** What an ASCII byte is. A letter's class is its capital, which is above all of these. */
const [WORD_END, IGNORED, UNUSABLE, WIDE] = [0, 1, 2, 3];
const CLASSES = Uint8Array.from({ length: 256 }, (_, byte) => {
  if (byte === LINE_FEED || byte === RETURN || byte === SEMICOLON) return WORD_END;
  if (byte > 127) return WIDE;
  const folded = foldCharacter(String.fromCharCode(byte));
  return folded === undefined ? UNUSABLE : folded === "" ? IGNORED : folded.charCodeAt(0);
});

/** Reads `WORD` or `WORD;SCORE` lines. The capitals in `kept` keep their accents. */
export function parseList(bytes: Uint8Array, name?: string, kept = "", defaultScore = DEFAULT_SCORE): WordList {
  const wide = wideEncodingOf(bytes);
  const separator = otherSeparator(decodeText(bytes.subarray(0, 2048)));
  const direct = wide || separator ? undefined : new ListReader(bytes, name, kept, defaultScore, true).read();
  if (direct) return direct;
  const text = decodeText(bytes).normalize("NFC");
  const plain = new TextEncoder().encode(separator ? text.replace(separator, ";$1") : text);
  return new ListReader(plain, name, kept, defaultScore, false).read() as WordList;
}

/** Spreadsheets and other fillers put a tab, a comma or a space before the score. */
function otherSeparator(start: string): RegExp | undefined {
  const lines = start.split("\n").filter((line) => /^[^#]*\p{L}/u.test(line));
  const scored = lines.filter((line) => /^[^;]*[\t, |]"?-?\d+(\.\d+)?"?[\t, ]*$/.test(line));
  return scored.length * 2 > lines.length ? /[\t, |]"?(-?\d+(?:\.\d+)?)"?[\t, ]*$/gm : undefined;
}

/** One pass over UTF-8 bytes. A `strict` reader gives up on other encodings and on decomposed accents. */
class ListReader {
  private readonly list: WordList;
  private readonly folds: (string | null | undefined)[] = [];
  private readonly seen = new Uint8Array(1 << 16);
  private at = 0;
  private end = 0;
  private line = 1;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly name: string | undefined,
    private readonly kept: string,
    private readonly defaultScore: number,
    private readonly strict: boolean,
  ) {
    // Memory that is never written costs nothing, so the arrays are as long as they could need to be.
    const most = Math.min(MOST_ENTRIES, Math.ceil(bytes.length / 3) + 1);
    const [units, lengths, scores] = [new Uint16Array(bytes.length), new Uint8Array(most), new Int32Array(most)];
    this.list = { count: 0, units, lengths, scores, letters: [], skipped: 0, firstSkipped: 0 };
  }

  read(): WordList | undefined {
    const { bytes, list, seen } = this;
    if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) this.at = 3;
    while (this.at < bytes.length) if (!this.readLine()) return undefined;
    for (let unit = seen.indexOf(1); unit >= 0; unit = seen.indexOf(1, unit + 1)) list.letters.push(unit);
    list.units = list.units.subarray(0, this.end);
    list.lengths = list.lengths.subarray(0, list.count);
    list.scores = list.scores.subarray(0, list.count);
    return list;
  }

  private readLine(): boolean {
    const { bytes, seen } = this;
    const { units } = this.list;
    const size = bytes.length;
    let { at, end } = this;
    while (at < size && bytes[at] === SPACE) at++;
    const first = at;
    let usable = true;
    for (; at < size; at++) {
      const kind = CLASSES[bytes[at]];
      if (kind > WIDE) {
        units[end++] = kind;
        seen[kind] = 1;
      } else if (kind === WORD_END) break;
      else if (kind === UNUSABLE) usable = false;
      else if (kind === WIDE) {
        const width = bytes[at] >= 0xf0 ? 4 : bytes[at] >= 0xe0 ? 3 : 2;
        const folded = this.foldWide(at, width);
        if (folded === undefined) return false;
        at += width - 1;
        if (folded === null || folded.length > width) usable = false;
        else for (let index = 0; index < folded.length; index++) units[end++] = folded.charCodeAt(index);
      }
    }
    const wordEnd = at;
    let score = this.defaultScore;
    if (at < size && bytes[at] === SEMICOLON) {
      const start = ++at;
      let digits = 0;
      for (; at < size && bytes[at] >= 48 && bytes[at] <= 57 && at < start + 9; at++)
        digits = digits * 10 + bytes[at] - 48;
      const plain = at;
      while (at < size && bytes[at] !== LINE_FEED && bytes[at] !== RETURN) at++;
      score = at === plain && at > start ? digits : this.unusualScore(start, at);
    }
    if (wordEnd > first && bytes[first] !== HASH) this.add(end - this.end, usable ? score : Number.NaN);
    this.at = at + (at + 1 < size && bytes[at] === RETURN && bytes[at + 1] === LINE_FEED ? 2 : 1);
    this.line++;
    return true;
  }

  private add(length: number, score: number): void {
    const { list } = this;
    if (length < 2 || length > LONGEST_WORD || Number.isNaN(score)) {
      list.skipped++;
      list.firstSkipped ||= this.line;
      return;
    }
    if (list.count === MOST_ENTRIES) {
      throw new PuzzleError("a word list may have at most 5 million entries", { file: this.name, line: this.line });
    }
    list.lengths[list.count] = length;
    list.scores[list.count++] = score;
    this.end += length;
  }

  /** Signed, fractional, quoted, absent or followed by a comment. NaN if it is no number. */
  private unusualScore(start: number, end: number): number {
    const field = String.fromCharCode(...this.bytes.subarray(start, Math.min(end, start + 40))).split(/[;#]/)[0];
    const text = field.replace(/[\s"\xc2]/g, "").replace(",", ".");
    return text === "" ? this.defaultScore : Math.max(-LARGEST_SCORE, Math.min(LARGEST_SCORE, Math.round(+text)));
  }

  /** Null for a character that no word may hold; undefined if the reader must give up. */
  private foldWide(at: number, width: number): string | null | undefined {
    const { bytes, strict } = this;
    let point = bytes[at] & (0x7f >> width);
    if (strict && (bytes[at] < 0xc2 || bytes[at] > 0xf4)) return undefined;
    for (let next = at + 1; next < at + width; next++) {
      if (strict && (bytes[next] & 0xc0) !== 0x80) return undefined;
      point = (point << 6) | (bytes[next] & 0x3f);
    }
    if (point > 0xffff) return null;
    if (this.folds[point] === undefined) {
      const character = String.fromCharCode(point);
      if (strict && /[\u0300-\u036f]|[\u3099\u309a]|[\u1100-\u11ff]/.test(character)) return undefined;
      this.folds[point] = foldCharacter(character, this.kept) ?? null;
      for (const letter of this.folds[point] ?? "") this.seen[letter.charCodeAt(0)] = 1;
    }
    return this.folds[point];
  }
}

/** A list of words that are already in hand. */
export function listOfWords(words: readonly string[], kept = "", score = DEFAULT_SCORE): WordList {
  return parseList(new TextEncoder().encode(words.join("\n")), undefined, kept, score);
}
