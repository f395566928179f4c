import type { Content, Source } from "../../base/intake.ts";
import type { KitCard } from "../kit.ts";

export interface CrosswordOptions {
  /** Word lists, in place of the built-in one: "english", "french", or a list's text or bytes. */
  words?: Content | readonly Content[];
  /** Lists of words that may not be used. */
  exclude?: Content | readonly Content[];
  /** Words that may not be used. */
  ban?: string | readonly string[];
  /** Words to use where they fit, listed or not. */
  prefer?: string | readonly string[];
  /** Lists of such words. */
  preferFile?: Content | readonly Content[];
  minScore?: number;
  /** The longest run of letters that two entries may have in common. */
  maxShared?: number;
  /** What to fill: slots such as "17A", squares such as "r2c3" and rectangles such as "r1c1:r5c5". */
  region?: string | readonly string[];
  /** Seconds to spend raising the weakest and the mean score of a fill. */
  improve?: number;
  /** Accented letters that are letters in their own right, such as "ÅÄÖ". */
  keepLetters?: string;
  /** `candidates`: the slot, such as "17A". */
  slot?: string;
  /** `candidates`: how many words to list; 0 is all. */
  top?: number;
  /** `generate`: the kind of frame. */
  style?: "american" | "british";
  /** `generate`: the number of entries. */
  wordCount?: number;
  /** `generate`: entries to place. */
  theme?: string | readonly string[];
}

const generate = ["generate"] as const;

export type Container = "puz" | "ipuz" | "jpz";

/** The format that the content itself declares. */
export function containerOf(source: Source): Container | undefined {
  const start = source.bytes ? String.fromCharCode(...source.bytes.subarray(0, 1024)) : source.text.slice(0, 1024);
  if (start.includes("ACROSS&DOWN")) return "puz";
  if (start.startsWith("PK\x03\x04")) return "jpz";
  const text = source.text.trimStart();
  if (text.startsWith("<") && /<(\w+:)?(crossword-compiler|rectangular-puzzle)/.test(text)) return "jpz";
  return /^(ipuz *\(|\{)/.test(text) && /ipuz\.org\\?\/(crossword|v\d)/.test(text) ? "ipuz" : undefined;
}

function recogniseRows(text: string): ReturnType<KitCard["recognise"]> {
  const lines = text.split("\n").map((line) => line.trim());
  const rows = lines.flatMap((line) => {
    const row = /^\S(\s+\S)+$/.test(line) ? line.replace(/\s/g, "") : line.replaceAll("…", "...");
    return row === "" || /^#\s/.test(row) ? [] : row;
  });
  const clean = rows.filter((row) => /^[#.\p{L}\p{M}]+$/u.test(row));
  const blocked = clean.some((row) => row.includes("#"));
  if (blocked && clean.length === rows.length) return "certain";
  const drawn = clean.filter((row) => /[#.]/.test(row.slice(0, -1))).length;
  if (blocked && clean.length >= rows.length - 2 && drawn * 2 >= rows.length) return "likely";
  const even = clean.filter((row) => row.length === clean.at(-1)?.length).length;
  return clean.length > 1 && clean.length * 2 > rows.length && (drawn > 0 || even > 1) ? "possible" : "no";
}

export const crosswordCard: KitCard = {
  kind: "crossword",
  extensions: ["puz", "ipuz", "jpz"],
  options: [
    {
      name: "words",
      type: "file",
      argument: "FILE",
      help: "a word list (WORD or WORD;SCORE, gzipped or not), or english or french",
      repeatable: true,
      builtIn: ["english", "french"],
    },
    { name: "exclude", type: "file", argument: "FILE", help: "a list of words to leave out", repeatable: true },
    { name: "ban", type: "list", argument: "WORDS", help: "words to leave out" },
    { name: "prefer", type: "list", argument: "WORDS", help: "words to use where they fit, listed or not" },
    { name: "preferFile", type: "file", argument: "FILE", help: "a list of such words", repeatable: true },
    { name: "minScore", type: "number", argument: "N", help: "leave out words that score less" },
    { name: "maxShared", type: "integer", argument: "N", help: "the longest run of letters two entries may share" },
    { name: "region", type: "list", argument: "PARTS", help: "fill only these, such as r1c1:r5c5 or 1A,2D" },
    {
      name: "improve",
      type: "number",
      argument: "SECONDS",
      help: "go on raising the weakest and the mean score",
      verbs: ["solve"],
    },
    { name: "keepLetters", type: "text", argument: "LETTERS", help: "accented letters to keep, such as ÅÄÖ" },
    { name: "slot", type: "text", argument: "SLOT", help: "the slot, such as 17A", verbs: ["candidates"] },
    { name: "top", type: "integer", argument: "N", help: "words to list (50; 0 for all)", verbs: ["candidates"] },
    { name: "style", type: "text", argument: "STYLE", help: "american (the default) or british", verbs: generate },
    { name: "wordCount", type: "integer", argument: "N", help: "the number of entries", verbs: generate },
    { name: "theme", type: "list", argument: "WORDS", help: "entries to place symmetrically", verbs: generate },
  ],
  recognise(source) {
    if (containerOf(source)) return "certain";
    const bare = source.text.replace(/^\s*# .*/gm, "").replace(/\s/g, "");
    const array = /^[^[\];]*\[((\[[01,'"‘’“”]+\],?)+)\]?;?$/.exec(bare)?.[1];
    if (array) return array.includes("0") && array.includes("1") ? "likely" : "possible";
    if (/^\[("[#.\p{L}]+",?)+\]$/u.test(bare)) return bare.includes("#") ? "likely" : "possible";
    return recogniseRows(source.text);
  },
  load: async () => (await import("./kit.ts")).crosswordKit,
};
