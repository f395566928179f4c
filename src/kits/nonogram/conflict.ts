import { minimalConflict } from "../../reason/conflict.ts";
import { minimise } from "../../reason/minimise.ts";
import type { Context } from "../kit.ts";
import { modelOf } from "./model.ts";
import type { Nonogram } from "./puzzle.ts";
import { Board } from "./solver/board.ts";

/** Where line logic finds the clash, only the lines that it needs go to the SAT solver, however large the puzzle. */
function suspectLines(puzzle: Nonogram, { budget }: Context): ReadonlySet<number> | undefined {
  const clashAmong = (lines?: ReadonlySet<number>) => {
    const board = new Board(puzzle, budget);
    board.log = [];
    return board.propagate(lines) ? undefined : new Set(board.log);
  };
  const suspects = clashAmong();
  return suspects && new Set(minimise([...suspects].reverse(), (lines) => clashAmong(new Set(lines)) ?? false));
}

export async function conflictOf(puzzle: Nonogram, context: Context): Promise<string[]> {
  const conflict = minimalConflict(modelOf(puzzle, suspectLines(puzzle, context)), await context.engine());
  if (!conflict) throw new Error("the clues agree, yet no solution was found");
  return conflict.rules.map(({ label }) => label);
}
