import { minimalConflict } from "../../reason/conflict.ts";
import { geometryOf } from "../../reason/sudoku/geometry.ts";
import type { Context } from "../kit.ts";
import { givenLabel } from "./facts.ts";
import { sudokuModel } from "./model.ts";
import type { Sudoku } from "./puzzle.ts";

/** Showing that a given is needed means filling the grid without it, which can take hours in a large one. */
const CONFLICTS_FOR_A_TRIAL = { small: 200_000, large: 3000 };

/** Two equal givens and the unit that they share. */
function directClash(puzzle: Sudoku): string[] | undefined {
  const geometry = geometryOf(puzzle);
  for (const [unit, cells] of geometry.units.entries()) {
    const places = new Map<number, number>();
    for (const cell of cells.filter((cell) => puzzle.givens[cell])) {
      const twin = places.get(puzzle.givens[cell]);
      if (twin !== undefined) return [geometry.unitName(unit), givenLabel(puzzle, twin), givenLabel(puzzle, cell)];
      places.set(puzzle.givens[cell], cell);
    }
  }
  return undefined;
}

/** Labels of a minimal set of units and givens that clash, in a puzzle with no solution. */
export async function findConflict(puzzle: Sudoku, context: Context): Promise<{ conflict: string[]; minimal?: false }> {
  const clash = directClash(puzzle);
  if (clash) return { conflict: clash };
  const patience = CONFLICTS_FOR_A_TRIAL[puzzle.size <= 12 ? "small" : "large"];
  const found = minimalConflict(sudokuModel(puzzle), { ...(await context.engine()), style: "queries" }, { patience });
  if (!found) throw new Error("the rules agree, yet no solution was found");
  const conflict = found.rules.map(({ label }) => label);
  return found.minimal ? { conflict } : { conflict, minimal: false };
}
