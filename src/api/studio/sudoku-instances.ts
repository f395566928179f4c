import { Budget } from "../../base/budget.ts";
import type { Claim } from "../../kits/sudoku/facts.ts";
import type { Sudoku } from "../../kits/sudoku/puzzle.ts";
import { Board, cellOf, digitOf } from "../../kits/sudoku/techniques/board.ts";
import type { TechniqueName } from "../../kits/sudoku/techniques/catalogue.ts";
import { FINDERS } from "../../kits/sudoku/techniques/finders.ts";
import type { Pattern } from "../../kits/sudoku/techniques/pattern.ts";

export type Effect = Pick<Pattern, "eliminations" | "placements">;

const candidateOf = (packed: number) => ({ cell: cellOf(packed), value: digitOf(packed) + 1 });

/** What each instance of a technique would do to a position of a puzzle with one solution. No two are alike. */
export function effectsOf(technique: TechniqueName, puzzle: Sudoku, known: readonly Claim[]): Effect[] {
  const board = new Board(puzzle, puzzle.givens, new Budget());
  for (const { cell, value, holds } of known) {
    if (holds) board.place(cell, value - 1);
    else board.eliminate(cell, value - 1);
  }
  const effects = new Map<string, Effect>();
  for (const { eliminations = [], placement } of FINDERS[technique](board, { rating: Number.POSITIVE_INFINITY })) {
    effects.set(`${placement} ${eliminations.toSorted()}`, {
      eliminations: eliminations.map(candidateOf),
      placements: placement === undefined ? [] : [candidateOf(placement)],
    });
  }
  return [...effects.values()];
}
