import type { Fact } from "../../../model/model.ts";
import { modelPath } from "../../../reason/model-path.ts";
import { explainPath } from "../../../reason/path.ts";
import type { Step } from "../../../reason/step.ts";
import type { Board } from "../../../reason/sudoku/board.ts";
import type { SudokuStep } from "../../../reason/sudoku/pattern.ts";
import type { Context } from "../../kit.ts";
import { claimOf, factsOfCells, factsOfMarks } from "../facts.ts";
import { sudokuModel } from "../model.ts";
import type { Sudoku } from "../puzzle.ts";

/**
 * The general explainer's first step that changes the board, or undefined if no more is forced. It starts by spelling
 * out what filled cells rule out, which pencil marks already show, so those steps are folded into the one that uses them.
 */
export async function generalStep(puzzle: Sudoku, board: Board, context: Context): Promise<SudokuStep | undefined> {
  const entries = board.values.map((value, cell) => (puzzle.givens[cell] ? 0 : value));
  const known = [...factsOfCells(puzzle, entries), ...factsOfMarks(puzzle, board.masks, board.values)];
  const isNews = (fact: Fact) => {
    const { cell, value } = claimOf(puzzle, fact);
    return board.has(cell, value - 1);
  };
  const skipped = new Map<string, Step>();
  let found: Step | undefined;
  await explainPath(modelPath(sudokuModel(puzzle), await context.engine(), { known }), (step) => {
    if (step.learns.some(isNews)) found = step;
    else for (const fact of step.learns) skipped.set(JSON.stringify(fact), step);
    return !found;
  });
  if (!found) return undefined;

  const grounds = new Set([found]);
  const uses = new Map<string, Fact>();
  for (const step of grounds) {
    for (const fact of step.uses) {
      const source = skipped.get(JSON.stringify(fact));
      if (source) grounds.add(source);
      else uses.set(JSON.stringify(fact), fact);
    }
  }
  const learns = found.learns.filter(isNews);
  const claims = learns.map((fact) => claimOf(puzzle, fact));
  const candidates = (wanted: boolean) =>
    claims.filter(({ holds }) => holds === wanted).map(({ cell, value }) => ({ cell, value }));
  const { rules, text, focus, chain } = found;
  return {
    text,
    technique: null,
    rules: [...new Set([...grounds].flatMap((step) => step.rules))],
    uses: [...uses.values()],
    learns,
    focus,
    ...(chain && { chain }),
    pattern: {
      cells: [...new Set(claims.map(({ cell }) => cell))],
      units: [...board.units.keys()].filter((unit) => rules.includes(board.geometry.unitName(unit))),
      marks: [],
      links: [],
      eliminations: candidates(false),
      placements: candidates(true),
    },
  };
}
