import { foldWord } from "./fold.ts";
import { HEADER } from "./list.ts";

/** A line that is one word, perhaps with a score, and so needs no second look. */
const UNUSUAL_LINE = /^(?![A-Za-z]*(?:;\d+)?$).+/gm;
const BULLET = /^\s*(?:\d+[.)]|[-*•+])\s+/;
const REMARK = /#|\/\/|[([{]|\s[-–—=>]+\s|--|[—–]|:(?!\S)/;
const COLUMN_OF_WORDS = /^[^#\n]*\p{L}"? *[;\t|] *"?\p{L}+ \p{Ll}/mu;
const NUMBER = /^"?[-+]?\d+(?:\.\d+)?"?$/;

/** Words with spaces between, which may be one entry or several. */
export interface Phrase {
  text: string;
  parts: string[];
  line: number;
}

/** A second column that is one word, in a line like `ado<tab>dull`: another entry, or a remark on the first. */
export interface Aside {
  text: string;
  line: number;
}

/**
 * Rewrites a list that a person keeps, of words to leave out or to prefer, as `WORD` and `WORD;SCORE` lines. It may
 * have several words on a line, and remarks after them.
 */
export function namedWords(written: string): { text: string; phrases: Phrase[]; asides: Aside[] } {
  const source = written.replace(/\r\n?/g, "\n");
  const phrases: Phrase[] = [];
  const asides: Aside[] = [];
  const hasHeader = HEADER.test(source.split("\n", 1)[0]);
  const hasRemarks = hasHeader || COLUMN_OF_WORDS.test(source);
  let line = 1;
  let counted = 0;
  const text = source.replace(UNUSUAL_LINE, (found: string, offset: number) => {
    for (; counted < offset; counted++) if (source[counted] === "\n") line++;
    if ((line === 1 && hasHeader) || found.startsWith("```")) return "";
    const { entries, score, isTable } = entriesOn(found);
    const isPhrase = entries[1]?.[0].startsWith(entries[0].join(""));
    if (hasHeader ? !isPhrase : isTable && hasRemarks) entries.splice(1);
    else if (isTable && entries.length === 2) asides.push({ text: entries[1].join(""), line });
    for (const parts of entries) if (parts.length > 1) phrases.push({ text: parts.join(" "), parts, line });
    return entries.map((parts) => parts.join("") + (score ? `;${score}` : "")).join("\n");
  });
  return { text, phrases, asides };
}

function entriesOn(line: string): { entries: string[][]; score?: string; isTable: boolean } {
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
  const isTable = entries.length > 1 && /[;\t|=:]/.test(kept) && !isInCapitals(entries[1][0]);
  return { entries, score, isTable: isTable && !isInCapitals(entries[0][0]) };
}

const isInCapitals = (word: string) => /\p{Lu}{2}/u.test(word) && !/\p{Ll}/u.test(word);
