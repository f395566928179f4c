import { allLines, contentLines, errorAt } from "../../base/intake.ts";
import { isVariant } from "../../links/sudoku/read.ts";
import type { KitCard } from "../kit.ts";
import { oneOf, option } from "../option.ts";
import { genreNamed, genreSuggestedBy, headingIn, isJson, isRulesFile } from "./names.ts";
import { PENCIL_OPTIONS } from "./options.ts";

/** A title and a credit may stand above the line that names the genre. */
const FIRST_LINES = 3;

const namesGenre = (line: string) => genreNamed(headingIn(line)?.name ?? "") !== undefined;
const isWords = (line: string) => /^[^:=]*[a-z]{4}[^:=]*$/.test(line) && !namesGenre(line);

export const pencilCard: KitCard<"pencil", typeof PENCIL_OPTIONS> = {
  kind: "pencil",
  extensions: ["snt"],
  options: PENCIL_OPTIONS,
  recognise(source) {
    const { text } = source;
    if (!/[a-z]{3}/i.test(text)) return "no";
    if (isRulesFile(text)) return "declared";
    // JSON of another kind may have a genre among its credits, and then has more to be known by.
    if (isJson(text) && /["“]genre["”]\s*:/.test(text)) {
      const [, name = ""] = /["“]genre["”]\s*:\s*["“]([^"”]*)/.exec(text) ?? [];
      return genreNamed(name) || /["“](at|rules)["”]\s*:/.test(text) ? "declared" : "possible";
    }
    const lines = contentLines({ ...source, text: text.slice(0, 2000) }).map((line) => line.text);
    const headings = lines.slice(0, FIRST_LINES).map(headingIn);
    const at = headings.findIndex((one) => one && (genreNamed(one.name) || (one.isLabelled && one.size)));
    if (at < 0) return headings[0]?.isLabelled ? "possible" : "no";
    // "Cave" may as well be the title of a puzzle of another kind, which has words of its own.
    const hasWords = lines.slice(at + 1, at + 1 + FIRST_LINES).some(isWords);
    return headings[at]?.size || !hasWords ? "declared" : "likely";
  },
  objection(source, rival) {
    // Other kinds have rows of words, and little in common with a grid of clues.
    if (rival !== undefined && rival !== "sudoku") return undefined;
    const lines = [...allLines({ ...source, text: source.text.slice(0, 2000) })].filter(({ text }) => text.trim());
    for (const [at, line] of lines.slice(0, FIRST_LINES).entries()) {
      const genre = /[a-z]{4}/i.test(line.text) ? genreSuggestedBy(line.text) : undefined;
      const below = lines.slice(at + 1, at + 1 + FIRST_LINES);
      if (genre === undefined || below.filter(({ text }) => isWords(text)).length > 1) continue;
      const otherwise = rival ? `; if it is the title of a ${rival}, add --kind ${rival}` : "";
      const rules =
        genre === genreNamed("variant sudoku") ? ', and its rules under the grid, as in "diagonal: yes"' : "";
      return errorAt(source, line, `this may mean a ${genre} puzzle, but is not a genre's name`, {
        fix: `put "${genre}" on a line of its own${rules}${otherwise}`,
      });
    }
    return undefined;
  },
  cutAt(text, preamble) {
    const start = preamble || text;
    if (/^\s*\{.*\}[ \t]*\n/.test(start)) return text.lastIndexOf("\n") + 1;
    if (isJson(start) || isRulesFile(start)) return 0;
    // A title stays with its puzzle, so a cut is where a heading follows a blank line.
    const gaps = [...text.matchAll(/\n[ \t]*\n(?=(.+)\n)/g)];
    const first = text.split("\n", FIRST_LINES + 1).join("\n").length;
    const gap = gaps.findLast(({ 1: line, index }) => index > first && namesGenre(line));
    return gap ? gap.index + gap[0].length : 0;
  },
  // A game that we lack is refused here, by name. A plain Sudoku is a variant too, under rules that the user has chosen.
  takesLink: (link) => isVariant(link) || !["sudoku", "nonogram", "pattern"].includes(link.game ?? ""),
  optionsNamed(name, given) {
    if (name === "sudoku" && "variant" in given && given.variant !== undefined) return { genre: "variant-sudoku" };
    return genreNamed(name) ? { genre: name } : undefined;
  },
  commands: [
    {
      usage: "genres [GENRE]",
      summary: "list the genres of pencil puzzle; with --to snt, print one's rules file",
      options: { to: option(oneOf(["snt"]), "FORMAT", "snt: print the rules file") },
      run: async ([name], { to }) => (await import("./listing.ts")).listGenres(name, to !== undefined),
    },
  ],
  load: async () => (await import("./kit.ts")).pencilKit,
};
