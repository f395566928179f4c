import { PuzzleError } from "../../base/errors.ts";
import type { Kit } from "../kit.ts";
import type { CrosswordOptions } from "./card.ts";
import { type Fill, filledWith, rowsOf, squareName } from "./crossword.ts";
import { drawCrossword } from "./draw.ts";
import { factsIn, savedFacts } from "./facts.ts";
import { FORMATS, readCrosswords, writeCrossword } from "./formats/index.ts";
import { type Puzzle, termsFor } from "./puzzle.ts";
import { remarksOn } from "./remarks.ts";
import { countFills, searchFills } from "./search.ts";
import { problemOf } from "./slots.ts";
import { verifyFill } from "./verify.ts";
import { keptLetters } from "./words/load.ts";

const EXAMPLE = `##S.Y
#R...
QUEST
....#
.G.##
`;

export const crosswordKit: Kit<Puzzle, Fill, CrosswordOptions> = {
  kind: "crossword",
  example: EXAMPLE,
  formats: FORMATS,
  formatsWithSolution: ["puz", "ipuz"],

  async read(source, context) {
    const puzzles: (Puzzle | PuzzleError)[] = await readCrosswords(source, keptLetters(context.options));
    if (context.options.to !== undefined) return puzzles;
    for (const puzzle of puzzles) if (!(puzzle instanceof PuzzleError)) puzzle.terms = await termsFor(puzzle, context);
    return puzzles;
  },
  write: (puzzle, format, fill) => writeCrossword(filledWith(puzzle, fill), format),
  model: async (puzzle, context) => (await import("./model.ts")).crosswordModel(await problemOf(puzzle, context)),
  solutionOf: (puzzle, values) =>
    rowsOf(
      puzzle,
      puzzle.squares.map((_, square) => values[squareName(puzzle, square)] as string | undefined),
    ),
  verify: verifyFill,
  factsOf: factsIn,
  draw: drawCrossword,

  solutionText: (_, fill) => fill.join("\n"),
  title: (puzzle) => puzzle.title,
  knownIn: savedFacts,
  remark: remarksOn,

  search: async (puzzle, wanted, found, context) =>
    searchFills(await problemOf(puzzle, context), wanted, found, context),
  count: async (puzzle, limit, counted, context) =>
    countFills(await problemOf(puzzle, context), limit, counted, context),
};
