// Work that the tutor's screen has done in a worker.
import type { Claim } from "../../board/layer.ts";
import { Board, cellOf, digitOf } from "../../reason/sudoku/board.ts";
import type { TechniqueName } from "../../reason/sudoku/catalogue.ts";
import { FINDERS } from "../../reason/sudoku/finders.ts";
import type { Pattern } from "../../reason/sudoku/pattern.ts";
import type { Context } from "../kit.ts";
import type { Sudoku } from "./puzzle.ts";
import { practicePosition } from "./techniques/practice.ts";

export type Effect = Pick<Pattern, "eliminations" | "placements">;

const candidateOf = (packed: number) => ({ cell: cellOf(packed), value: digitOf(packed) + 1 });

export const practice = (_: Context, technique: TechniqueName) => practicePosition(technique);

/** What each instance of a technique would do to a position of a puzzle with one solution. No two are alike. */
export function effectsOf(
  { budget }: Context,
  technique: TechniqueName,
  puzzle: Sudoku,
  known: readonly Claim[],
): Effect[] {
  const board = new Board(puzzle, puzzle.givens, budget);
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
