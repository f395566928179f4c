import { foldWord } from "./fold.ts";

/** A line that is one word, perhaps with a score, and so needs no second look. */
const UNUSUAL_LINE = /^(?![A-Za-z]*(?:;\d+)?$).+/gm;
const HEADER = /^\W*(?:words?|entry|entries|answers?)\W+(?:score|reason|why|notes?|comments?|clue)\W*$/i;
const BULLET = /^\s*(?:\d+[.)]|[-*•+])\s+/;
const REMARK = /#|\/\/|[([{]|\s[-–—=>]+\s|--|[—–]|:(?!\S)/;
const NUMBER = /^"?[-+]?\d+(?:\.\d+)?"?$/;

/** Words with spaces between, which may be one entry or several. */
export interface Phrase {
  text: string;
  parts: string[];
  line: number;
}

/**
 * Rewrites a list that a person keeps, of words to leave out or to prefer, as `WORD` and `WORD;SCORE` lines. It may
 * have several words on a line, and remarks after them.
 */
export function namedWords(written: string): { text: string; phrases: Phrase[] } {
  const source = written.replace(/\r\n?/g, "\n");
  const phrases: Phrase[] = [];
  let line = 1;
  let counted = 0;
  const text = source.replace(UNUSUAL_LINE, (found: string, offset: number) => {
    for (; counted < offset; counted++) if (source[counted] === "\n") line++;
    if ((line === 1 && HEADER.test(found)) || found.startsWith("```")) return "";
    const { entries, score } = entriesOn(found);
    for (const parts of entries) if (parts.length > 1) phrases.push({ text: parts.join(" "), parts, line });
    return entries.map((parts) => parts.join("") + (score ? `;${score}` : "")).join("\n");
  });
  return { text, phrases };
}

function entriesOn(line: string): { entries: string[][]; score?: string } {
  const [kept] = line
    .replace(BULLET, "")
    .replace(/^\s*[([{]/, "")
    .split(REMARK);
  const entries: string[][] = [];
  let score: string | undefined;
  for (const { 1: separator, 2: field } of kept.matchAll(/([,;\t|=:]?)([^,;\t|=:]+)/g)) {
    const tokens = field.split(/[\s/&+]+/).filter((token) => token !== "");
    score ??= tokens.find((token) => NUMBER.test(token));
    const words = tokens.filter((token) => foldWord(token));
    if (words.length === 0) continue;
    // What follows a word in capitals, and is not in capitals itself, is a remark.
    const first = entries[0]?.[0] ?? words[0];
    const remark = isInCapitals(first) ? words.findIndex((word) => !isInCapitals(word)) : -1;
    const isListed = separator === "," && words.length === 1;
    // So are several words in a column after the first.
    if (entries.length > 0 && words.length > 1 && separator !== "," && !isInCapitals(first)) break;
    if (remark < 0 || isListed) entries.push(words);
    else {
      if (remark > 0) entries.push(words.slice(0, remark));
      // It may yet be a phrase, such as "TV dinner".
      if (remark > 0 && entries.length === 1) entries.push([words.join("")]);
      break;
    }
  }
  return { entries, score };
}

const isInCapitals = (word: string) => /\p{Lu}{2}/u.test(word) && !/\p{Ll}/u.test(word);
