import { cellName, cellNames } from "../../board/place.ts";
import type { Nickname } from "../../reason/about.ts";
import type { Kit } from "../kit.ts";
import { entriesOf, type Fill, filledWith, rowsOf } from "./crossword.ts";
import { drawCrossword } from "./draw.ts";
import { factsIn, savedFacts } from "./facts.ts";
import { FORMATS, readCrosswords, writeCrossword } from "./formats/index.ts";
import { inPrint } from "./in-print.ts";
import type { CrosswordOptions } from "./options.ts";
import type { Puzzle } from "./puzzle.ts";
import { remarksOn } from "./remarks.ts";
import { countFills, searchFills } from "./search.ts";
import { problemOf } from "./slots.ts";
import { verifyFill } from "./verify.ts";
import { keptLetters } from "./words/load.ts";

const EXAMPLE = `##S.Y
#R...
QUEST
....#
.GE##
`;

const reasons = () => import("./reason/index.ts");

export const crosswordKit: Kit<Puzzle, Fill, CrosswordOptions> = {
  kind: "crossword",
  // How hard a crossword is lies in its clues, which no solver reads.
  inPrint,
  codec: {
    example: EXAMPLE,
    formats: FORMATS,
    keptAs: "ipuz",
    formatsWithSolution: FORMATS.filter((format) => format !== "txt"),
    read: (source, { options }) => readCrosswords(source, keptLetters(options)),
    write: (puzzle, format, fill) => writeCrossword(filledWith(puzzle, fill), format),
    title: (puzzle) => puzzle.title,
    knownIn: savedFacts,
  },
  model: async (puzzle, context) => (await import("./model.ts")).crosswordModel(await problemOf(puzzle, context)),
  answers: {
    solutionOf: (puzzle, values) =>
      rowsOf(
        puzzle,
        puzzle.squares.map((_, square) => values[cellName(square, puzzle.width)] as string | undefined),
      ),
    factsOf: factsIn,
    text: (_, fill) => fill.join("\n"),
  },
  verify: verifyFill,
  draw: drawCrossword,
  search: {
    find: async (puzzle, wanted, found, context) =>
      searchFills(await problemOf(puzzle, context), wanted, found, context),
    count: async (puzzle, limit, counted, context) =>
      countFills(await problemOf(puzzle, context), limit, counted, context),
    conflict: async (puzzle, context) => (await reasons()).conflictIn(await problemOf(puzzle, context), context),
    refute: async (puzzle, facts, context) =>
      (await reasons()).refute(await problemOf(puzzle, context), facts, context),
    forced: async (puzzle, context) => (await reasons()).forcedIn(await problemOf(puzzle, context), context),
    falseAmong: async (puzzle, facts, context) =>
      (await reasons()).falseAmong(await problemOf(puzzle, context), facts, context),
  },
  tutor: {
    names: cellNames,
    nicknames: (puzzle) =>
      entriesOf(puzzle).flatMap(({ name, number, direction, squares }) => {
        const cells = squares.map((square) => cellName(square, puzzle.width));
        return [name, `${number} ${direction}`, `${number}-${direction}`].map(
          (nickname): Nickname => [nickname, cells],
        );
      }),
    path: async (puzzle, known, context) =>
      (await reasons()).fillPath(await problemOf(puzzle, context), known, context),
  },
  generate: async (random, context) => (await import("./generate/generate.ts")).generateCrossword(random, context),
  ownVerbs: {
    candidates: async (puzzle, context) => (await reasons()).candidatesFor(await problemOf(puzzle, context), context),
  },
  async remark(puzzle, verb, [fill], context) {
    if (verb === "check") {
      const flaws = await (await import("./tasks.ts")).findFlaws(context, puzzle, context.options);
      for (const { text } of flaws) context.remark({ flaws }, text);
    }
    return remarksOn(puzzle, verb === "solve" ? fill : undefined);
  },
};
