import { files, list, number, oneOf, option, text, type ValuesOf, VERBS, whole } from "../option.ts";
import { SHARED_OPTIONS } from "../options.ts";

const ON_A_FRAME = VERBS.filter((verb) => verb !== "generate");

export const CROSSWORD_OPTIONS = {
  size: SHARED_OPTIONS.size,
  symmetry: SHARED_OPTIONS.symmetry,
  words: option(
    { ...files, builtIn: ["english", "british", "french"] },
    "FILE",
    "a word list (WORD or WORD;SCORE, gzipped or not), or english, british or french",
  ),
  exclude: option(files, "FILE", "a list of words to leave out"),
  ban: option(list, "WORDS", "words to leave out"),
  prefer: option(list, "WORDS", "words to use where they fit, listed or not"),
  preferFile: option(files, "FILE", "a list of such words"),
  minScore: option(number(), "N", "leave out words that score less"),
  maxShared: option(whole(1), "N", "the longest run of letters two entries may share"),
  region: option(list, "PARTS", "fill only these, such as r1c1:r5c5 or 1A,2D", ON_A_FRAME),
  improve: option(number(0), "SECONDS", "go on raising the weakest and the mean score", ["solve"]),
  keepLetters: option(text, "LETTERS", "accented letters to keep, such as ÅÄÖ"),
  slot: option(text, "SLOT", "the slot, such as 17A", ["candidates"]),
  top: option(whole(0), "N", "words to list (50; 0 for all)", ["candidates"]),
  style: option(oneOf(["american", "british"]), "STYLE", "american (the default) or british", ["generate"]),
  wordCount: option(whole(1), "N", "the number of entries", ["generate"]),
  theme: option(list, "WORDS", "entries to place symmetrically", ["generate"]),
};

export type CrosswordOptions = ValuesOf<typeof CROSSWORD_OPTIONS>;
