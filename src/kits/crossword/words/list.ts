import { PuzzleError } from "../../../base/errors.ts";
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

/** The words that a fill may use. */
export interface Lexicon {
  /** A later list's score replaces an earlier one's. */
  lists: WordList[];
  banned: WordList[];
  preferred: WordList[];
  minScore: number;
  /** Lines that held no usable word, with a sentence for each list that had some. */
  skipped: number;
  notes: string[];
}

const DEFAULT_SCORE = 50;
const MOST_ENTRIES = 5_000_000;
const LONGEST_WORD = 255;
/** The ligature ﬃ is three letters. */
const LONGEST_FOLD = 3;
const LARGEST_SCORE = 1e9;

const [LINE_FEED, RETURN, HASH, COMMA, ZERO] = [10, 13, 35, 44, 48];

/** What an ASCII character is. A letter's class is its capital, which is above all of these. */
const [WORD_END, IGNORED, UNUSABLE, WIDE] = [0, 1, 2, 3];
const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if ("\n\r;\t|,".includes(character)) return WORD_END;
  const folded = foldCharacter(character);
  return folded === undefined ? UNUSABLE : folded === "" ? IGNORED : folded.charCodeAt(0);
});

/** A first line that names the columns. */
export const HEADER = /^\W*(?:words?|entry|entries|answers?)\W+(?:score|reason|why|notes?|comments?|clue)\W*$/i;

/** Reads `WORD` or `WORD;SCORE` lines. The capitals in `kept` keep their accents. */
export function parseList(text: string, name?: string, kept = "", defaultScore = DEFAULT_SCORE): WordList {
  // With only a space between, it may be an entry, such as "word score".
  const first = /^.*/.exec(text)?.[0] ?? "";
  const body = HEADER.test(first) && /[,;\t|]/.test(first) ? text.slice(first.length) : text;
  const parted = hasSpacedScores(body.slice(0, 2048)) ? body.replace(SPACED_SCORE, ";$1") : body;
  // Latin-1 has nothing to compose, and saying so takes no time.
  const composed = /[^\0-\xff]/.test(parted) ? parted.normalize("NFC") : parted;
  return new ListReader(composed, name, kept, defaultScore).read();
}

const SPACED_SCORE = /[\t,|]? "?(-?\d+(?:\.\d+)?)"?[\t, ]*$/gm;

/** Some fillers put only a space before the score. */
function hasSpacedScores(start: string): boolean {
  const lines = start.split(/[\r\n]/).filter((line) => /^[^#]*\p{L}/u.test(line));
  return lines.filter((line) => !line.includes(";") && line.search(SPACED_SCORE) >= 0).length * 2 > lines.length;
}

/** Spaces and empty columns before a word, or a Markdown fence. A semicolon before no score starts a comment. */
const MARGIN = /```.*|;+(?=[^;\n]+;\d)|[ \t,|]*/y;

/** One pass over the text. */
class ListReader {
  private readonly list: WordList;
  private readonly folds: (string | null | undefined)[] = [];
  private readonly seen = new Uint8Array(1 << 16);
  private at = 0;
  private end = 0;
  private line = 1;

  constructor(
    private readonly text: string,
    private readonly name: string | undefined,
    private readonly kept: string,
    private readonly defaultScore: number,
  ) {
    // Memory that is never written costs nothing, so the arrays are as long as they could need to be.
    const most = Math.min(MOST_ENTRIES, Math.ceil(text.length / 2) + 1);
    const units = new Uint16Array(text.length * LONGEST_FOLD);
    const [lengths, scores] = [new Uint8Array(most), new Int32Array(most)];
    this.list = { count: 0, units, lengths, scores, letters: [], skipped: 0, firstSkipped: 0 };
  }

  read(): WordList {
    const { text, list, seen } = this;
    while (this.at < text.length) this.readLine();
    for (let unit = seen.indexOf(1); unit >= 0; unit = seen.indexOf(1, unit + 1)) list.letters.push(unit);
    list.units = list.units.subarray(0, this.end);
    list.lengths = list.lengths.subarray(0, list.count);
    list.scores = list.scores.subarray(0, list.count);
    return list;
  }

  private readLine(): void {
    const { text, seen } = this;
    const { units } = this.list;
    const size = text.length;
    let { at, end } = this;
    if (!(CLASSES[text.charCodeAt(at)] > WIDE)) at = this.pastMargin(at);
    const first = at;
    let usable = true;
    let code = LINE_FEED;
    for (; at < size; at++) {
      code = text.charCodeAt(at);
      const kind = code < 128 ? CLASSES[code] : WIDE;
      if (kind > WIDE) {
        units[end++] = kind;
        seen[kind] = 1;
      } else if (kind === UNUSABLE) usable = false;
      else if (kind === WIDE) {
        const folded = this.foldWide(code);
        if (folded === null) usable = false;
        else for (let index = 0; index < folded.length; index++) units[end++] = folded.charCodeAt(index);
      } else if (kind === WORD_END && !(code === COMMA && this.isInPhrase(at))) break;
    }
    const wordEnd = at;
    let score = this.defaultScore;
    if (at < size && code !== LINE_FEED && code !== RETURN) {
      const start = ++at;
      let digits = 0;
      let plain = true;
      for (; at < size; at++) {
        code = text.charCodeAt(at);
        if (code === LINE_FEED || code === RETURN) break;
        if (code < ZERO || code > ZERO + 9) plain = false;
        else digits = digits * 10 + code - ZERO;
      }
      score = plain && at > start ? Math.min(digits, LARGEST_SCORE) : this.unusualScore(start, at);
    }
    if (wordEnd > first && text.charCodeAt(first) !== HASH) this.add(end - this.end, usable ? score : Number.NaN);
    this.at = at + (code === RETURN && text[at + 1] === "\n" ? 2 : 1);
    this.line++;
  }

  private pastMargin(at: number): number {
    MARGIN.lastIndex = at;
    MARGIN.test(this.text);
    return MARGIN.lastIndex;
  }

  /** As in "Hello, Dolly". Any other comma parts two columns. */
  private isInPhrase(comma: number): boolean {
    return /^ \p{L}/u.test(this.text.slice(comma + 1, comma + 3));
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
    const [field] = this.text
      .slice(start, end)
      .normalize("NFKC")
      .replace(/^[\t ]+/, "")
      .split(/[;#\t|]|,(?!\d+"?\s*(?:$|[;#\t]))/);
    const text = field.replace(/[\s"]/g, "").replace(",", ".");
    return text === "" ? this.defaultScore : Math.max(-LARGEST_SCORE, Math.min(LARGEST_SCORE, Math.round(+text)));
  }

  /** Null for a character that no word may hold. */
  private foldWide(code: number): string | null {
    if (this.folds[code] === undefined) {
      const folded = foldCharacter(String.fromCharCode(code), this.kept);
      this.folds[code] = folded !== undefined && folded.length <= LONGEST_FOLD ? folded : null;
      for (const letter of this.folds[code] ?? "") this.seen[letter.charCodeAt(0)] = 1;
    }
    return this.folds[code];
  }
}
