import { PuzzleError } from "../../base/errors.ts";
import type { Kit } from "../kit.ts";
import type { SudokuOptions } from "./card.ts";
import { drawSudoku } from "./draw.ts";
import { factsOfCells, savedFacts } from "./facts.ts";
import { geometryOf } from "./geometry.ts";
import { cellsToText, type Sudoku, startingCandidates, textToCells, usualSymbols } from "./puzzle.ts";
import { findSolutions } from "./search/solve.ts";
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
  example: EXAMPLE,
  formats: ["txt"],

  read({ text, name }) {
    const grids = text.replace(/\s/g, "").match(/.{81}/g);
    if (!grids) throw new PuzzleError("there is no grid here", { file: name, line: 1 });
    const symbols = usualSymbols(9);
    return grids.map((grid) => ({ size: 9, boxHeight: 3, symbols, givens: textToCells(grid, symbols) }));
  },
  write: ({ givens, symbols }) => ({ data: `${cellsToText(givens, symbols)}\n` }),
  factsOf: (puzzle, answer) =>
    factsOfCells(puzzle, textToCells("data" in answer ? String(answer.data) : answer.source.text, puzzle.symbols)),
  knownIn: savedFacts,
  title: (puzzle) => puzzle.title,
  draw: drawSudoku,
  solutionText: (_, solution) => solution,

  model: async (puzzle) => (await import("./model.ts")).sudokuModel(puzzle),
  solutionOf(puzzle, values) {
    const geometry = geometryOf(puzzle);
    return Array.from(puzzle.givens, (_, cell) => values[geometry.cellName(cell)]).join("");
  },
  verify: isSolution,

  search(puzzle, wanted, found, context) {
    const candidates = startingCandidates(puzzle.givens, puzzle.size);
    return findSolutions(puzzle, candidates, wanted, (cells) => found(cellsToText(cells, puzzle.symbols)), context);
  },
};
