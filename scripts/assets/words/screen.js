// Keeps offensive words, and the phrases that hold one, out of the built-in list.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const ENDINGS = "s es ed ing ings er ers est y ier iest ies ily ish ly ness iness ism isms ist ists".split(" ");

/** The word with each regular ending, whether or not English has the result. */
function inflections(word) {
  const stems = [word, word + word.at(-1), word.replace(/e$/, ""), word.replace(/y$/, "i")];
  return [word, ...stems.flatMap((stem) => ENDINGS.map((ending) => stem + ending))];
}

const wordsIn = (text) => text.split(" ");

/** Gives a test of a word or a phrase, in small letters. */
export function makeScreen() {
  const lists = JSON.parse(readFileSync(new URL("screen.json", import.meta.url), "utf8"));
  const harmless = new Set(lists.innocent.flatMap(wordsIn));
  const roots = [...createRequire(import.meta.url)("naughty-words/en.json"), ...lists.alsoOffensive.flatMap(wordsIn)];
  const offensive = new Set(roots.filter((root) => !harmless.has(root)).flatMap(inflections));
  const parts = new RegExp(lists.offensiveParts.join("|"));
  const unwelcomeInPhrases = new Set(lists.notInPhrases.flatMap(wordsIn));
  const isClean = (text) => harmless.has(text) || !(offensive.has(text) || parts.test(text));
  return (text) =>
    isClean(text) &&
    (!text.includes(" ") || wordsIn(text).every((word) => isClean(word) && !unwelcomeInPhrases.has(word)));
}
