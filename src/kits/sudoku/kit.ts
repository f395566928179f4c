import { rowsOfOutputs } from "../../board/layer.ts";
import { isVariant } from "../../links/sudoku/read.ts";
import type { Kit } from "../kit.ts";
import { withUnreadOf } from "../losses.ts";
import { answerInBulk } from "./bulk.ts";
import { drawSudoku } from "./draw.ts";
import { savedFacts } from "./facts.ts";
import { factsInAnswer } from "./formats/answer.ts";
import { fromVariant, readSudokuLink } from "./formats/links.ts";
import { readText } from "./formats/read.ts";
import { isOpenSudoku } from "./formats/recognise.ts";
import { FORMATS, writeSudoku } from "./formats/write.ts";
import { inPrint } from "./in-print.ts";
import type { SudokuOptions } from "./options.ts";
import { cellsToText, type Sudoku, startingCandidates } from "./puzzle.ts";
import { countSolutions, findSolutions } from "./search/solve.ts";
import { isSolution } from "./verify.ts";

const EXAMPLE = `.7.3.85..
5.....6.7
.9.5....1
92.6..1.3
.6...92..
7.8....9.
...87....
....3....
...2....8
`;

export const sudokuKit: Kit<Sudoku, string, SudokuOptions> = {
  kind: "sudoku",
  inPrint,
  codec: {
    example: EXAMPLE,
    formats: FORMATS,
    formatsWithSolution: ["csv"],
    async read(source, { options, warn }) {
      if (!isOpenSudoku(source.text)) return readText(source, options, warn);
      return (await import("./formats/open-sudoku.ts")).readOpenSudoku(source, { ...options, warn });
    },
    readLink: (link, context) =>
      withUnreadOf(link, isVariant(link) ? fromVariant(link, context) : readSudokuLink(link, context.options)),
    write: writeSudoku,
    title: (puzzle) => puzzle.title,
    knownIn: savedFacts,
  },
  model: async (puzzle) => (await import("./model.ts")).sudokuModel(puzzle),
  answers: {
    solutionOf: ({ size }, values) => rowsOfOutputs({ width: size, height: size }, values).join(""),
    factsOf: factsInAnswer,
    text: (_, solution) => solution,
  },
  verify: isSolution,
  draw: drawSudoku,
  search: {
    find(puzzle, wanted, found, context) {
      const candidates = startingCandidates(puzzle.givens, puzzle.size);
      return findSolutions(puzzle, candidates, wanted, (cells) => found(cellsToText(cells, puzzle.symbols)), context);
    },
    count: (puzzle, limit, counted, context) =>
      countSolutions(puzzle, startingCandidates(puzzle.givens, puzzle.size), limit, counted, context),
    conflict: async (puzzle, context) => (await import("./conflict.ts")).findConflict(puzzle, context),
    forced: async (puzzle, context) => (await import("./forced.ts")).forcedFacts(puzzle, context),
    falseAmong: async (puzzle, facts, context) => (await import("./forced.ts")).falseAmong(puzzle, facts, context),
    bulk: answerInBulk,
  },
  tutor: {
    path: async (...args) => (await import("./teach.ts")).sudokuPath(...args),
    gradingPath: async (...args) => (await import("./teach.ts")).gradingPath(...args),
  },
  generate: async (...args) => (await import("./generate/generate.ts")).generateSudoku(...args),
};
