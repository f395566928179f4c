import { backbone } from "../../../sat/backbone.ts";
import type { Context } from "../../kit.ts";
import type { Nonogram } from "../puzzle.ts";
import type { Board } from "./board.ts";
import { Hunt } from "./hunt.ts";
import { deducedBoard } from "./search.ts";

/** A board on which each cell keeps just the colours that it has in some solution. Undefined if there is none. */
export async function forcedBoard(puzzle: Nonogram, context: Context): Promise<Board | undefined> {
  const board = deducedBoard(puzzle, context);
  if (!board || board.openCells().length === 0) return board;
  const hunt = new Hunt(board, context);
  try {
    const first = await hunt.next(true);
    if (!first) return undefined;
    const clauses = await hunt.clauses();
    const { solver } = clauses;
    const unseen = clauses.open
      .flatMap((cell) =>
        board.coloursOf(cell).map((colour) => ({ cell, colour, absent: -clauses.literal(cell, colour) })),
      )
      .filter(({ cell, colour }) => first[cell] !== colour);
    // Other solutions are mostly near the first, and one is all that it takes to clear a cell.
    for (const cell of clauses.open) solver.prefer(clauses.literal(cell, first[cell]));
    const never = new Set(
      backbone(
        solver,
        unseen.map(({ absent }) => absent),
      ),
    );
    for (const { cell, colour, absent } of unseen) if (never.has(absent)) board.exclude(cell, colour);
    return board;
  } finally {
    hunt.dispose();
  }
}
