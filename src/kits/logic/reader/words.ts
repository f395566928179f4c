import { CARDINALS, ORDINALS } from "../../../base/english.ts";
import { NOUN_LEMMAS, VERB_LEMMAS } from "./tables.generated.ts";

export interface Word {
  /** In lower case and without accents. */
  text: string;
  written: string;
  start: number;
  end: number;
  /** It is a later part of a hyphenated word. */
  isJoined?: boolean;
}

/** Why some words were refused. Offsets are into the clue's text, and `%` in the message stands for the words there. */
export class Unclear extends Error {
  constructor(
    message: string,
    readonly at?: { start: number; end: number },
    /** Advice, or else texts to put in the place of those words, in which `%` stands for them too. */
    readonly fix?: string | string[],
  ) {
    super(message);
  }
}

/** An error that quotes a run of tokens or words. */
export function unclear(message: string, run: readonly Pick<Word, "start" | "end">[], fix?: Unclear["fix"]): Unclear {
  const at = { start: Math.min(...run.map(({ start }) => start)), end: Math.max(...run.map(({ end }) => end)) };
  return new Unclear(message, run.length > 0 ? at : undefined, fix);
}

export const SPLIT_UP = "write each part as a clue of its own";

type Run = Parameters<typeof unclear>[1];
export const unattached = (...run: Run) => unclear("it is not clear what % applies to", run);
export const ungrouped = (run: Run) => unclear("% can be grouped in more than one way", run, SPLIT_UP);
export const unjoined = (run: Run) => unclear("it is not clear how the parts of % are joined", run, SPLIT_UP);
export const unlisted = (run: Run, fix?: string[]) => unclear("% is not a value of any category", run, fix);

/** Takes one of the things that some words may mean. The clue is read again for each of the others. Choices with one `topic` go the same way in every clue. */
export type Choose = <T>(options: readonly T[], doubt: () => Unclear, topic?: string) => T;

const WORD = new RegExp(
  [
    /\d+(?:st|nd|rd|th)\b|\d\d?:\d\d/,
    /\d{1,3}(?:,\d{3})+(?:\.\d+)?|(?:(?<=^|[ (])-)?\d+(?:\.\d+)?/,
    // Abbreviations, whose full stops end no sentence.
    /\b(?:mrs?|ms|dr|st|mt|sq|prof|jr|(?:ft|lbs?|oz|(?<=\d )in)(?=\. \S)|no(?=\. *\d))\.|\b[ap]\.m\b\.?|\b(?:[a-z]\.){2,}(?= \S)/,
    // "cannot", "isn't" and "Ada's" are two words each.
    /can(?=not\b)|\p{L}+?(?=n't\b)|n't\b|(?<=\S)'s\b|(?<=s)'(?= )/u,
    /\b(?:is|are|was|were|does|did|do|has|have|had)(?=nt\b)|(?<=\p{L})nt\b/u,
    // The minus of a grade or a blood group.
    /(?<=\b(?:[a-fo]|ab))-(?![\p{L}\d-])/u,
    /\p{L}[\p{L}\p{M}]*(?:'(?!s\b)\p{L}+)?/u,
    /[=!<>]=|[^\s\p{M}`"'*_-]/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

const SPELLINGS = new Map(
  `n't not, nt not, ca can, wo will, ' 's, & and, no. number, # number, gray grey, center centre`
    .split(", ")
    .map((pair) => pair.split(" ") as [string, string]),
);
const AMERICAN = /(?<=^(?:col|fav|flav|neighb))or/;

export function wordsOf(text: string): Word[] {
  // A pattern that ignores case takes several times as long to compile.
  const folded = text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
  return Array.from(folded.matchAll(WORD), ({ 0: { length }, index: start }) => {
    const written = text.slice(start, start + length);
    const lower = written.toLowerCase();
    const bare = /^[ -~]*$/.test(lower) ? lower : lower.normalize("NFD").replace(/(?<=[a-z])\p{M}/gu, "");
    // "Thé" and "à" are not "the" and "a".
    const plain = /^(?:the|.{1,2}|not|and|are|his|her|for)$/.test(bare) ? lower.normalize() : bare;
    const spelt = SPELLINGS.get(plain) ?? plain.replace(AMERICAN, "our").replace(/(?<=[a-z])\.|(?<=\d),/g, "");
    return {
      text: spelt,
      written,
      start,
      end: start + written.length,
      isJoined: /\w-$/.test(text.slice(Math.max(0, start - 2), start)),
    };
  });
}

export const joined = (words: readonly Word[]) => words.map(({ text }) => text).join(" ");

export const wordSet = (words: string) => new Set(words.trim().split(/\s+/));

export function lookUp(table: Record<string, string>, word: string): string | undefined {
  const shelf = table[word[0]] ?? "";
  const at = shelf.indexOf(`|${word} `);
  return at < 0 ? undefined : shelf.slice(at + word.length + 2, shelf.indexOf("|", at + 1));
}

const MOST_REMEMBERED = 2000;

/** Each word is asked about many times over. */
export function remembered<T>(work: (word: string) => T): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    if (!known.has(word)) known.set(word, work(word));
    return known.get(word) as T;
  };
}

export const textsOf = remembered((text): readonly string[] => wordsOf(text).map((word) => word.text));

/** The same for a noun's singular and its plural, though not always a word. */
export const singular = remembered((word) => {
  const base = (lookUp(NOUN_LEMMAS, word) ?? word).replace(/^(wo)?men$/, "$1man");
  if (base.length < 4) return base;
  return base
    .replace(/(?<![su])s$/, "")
    .replace(/(?<=[sxzho])e$/, "")
    .replace(/ie$/, "y");
});

/** The same for "drinks", "drunk" and "drinker". */
export const stem = remembered((word) =>
  singular(word === "lives" ? "live" : (lookUp(VERB_LEMMAS, word) ?? word))
    .replace(/(?<=...)(?:ing|ed|er|ist|y)$/, "")
    .replace(/e$/, "")
    .replace(/(.)\1$/, "$1"),
);

const TENS = "thirty forty fifty sixty seventy eighty ninety".split(" ");

/** Patterns for one word. */
export const NUMBER = `(?:-?\\d+(?:\\.\\d+)?|${[...CARDINALS, ...TENS].join("|")})`;
export const ORDINAL = `(?:\\d+(?:st|nd|rd|th)|${ORDINALS.join("|")})`;

export const numberWord = (count: number) => CARDINALS[count] ?? String(count);

/** The value of a number or an ordinal, in digits or as a word; otherwise NaN. */
export function numberOf(word: string): number {
  if (CARDINALS.includes(word)) return CARDINALS.indexOf(word);
  if (TENS.includes(word)) return 30 + 10 * TENS.indexOf(word);
  if (ORDINALS.includes(word)) return ORDINALS.indexOf(word) + 1;
  return /^-?\d+(?:\.\d+|st|nd|rd|th)?$/.test(word) ? Number.parseFloat(word) : Number.NaN;
}

/** True if one slip of the fingers turns one word into the other. */
export function isSlip(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const [restA, restB] = [a.slice(at + 1), b.slice(at + 1)];
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
  return swapped || restA === restB || restA === b.slice(at) || a.slice(at) === restB;
}

const LONG_TEXT = "\n".repeat(1000);
const compiled = new Set<RegExp>();

/** Compiling is most of a first read, and V8 compiles a pattern twice unless the first text that it meets is long. */
export function firstMatch(pattern: RegExp, text: string): RegExpExecArray | null {
  if (!compiled.has(pattern) && compiled.add(pattern)) pattern.test(LONG_TEXT);
  pattern.lastIndex = 0;
  return pattern.exec(text);
}

/** A pattern that must match whole words, from a given offset in words joined by spaces. */
export const phrase = (pattern: string) => new RegExp(`(?:${pattern})(?= |$)`, "y");
