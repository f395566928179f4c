import { backbone } from "../../../sat/backbone.ts";
import type { Context } from "../../kit.ts";
import type { Nonogram } from "../puzzle.ts";
import type { Board } from "./board.ts";
import { deducedBoard, openClauses } from "./search.ts";

/** A board on which each cell keeps just the colours that it has in some solution. Undefined if there is none. */
export async function forcedBoard(puzzle: Nonogram, context: Context): Promise<Board | undefined> {
  const board = deducedBoard(puzzle, context);
  if (!board || board.openCells().length === 0) return board;
  const clauses = await openClauses(board, context);
  const { solver } = clauses;
  try {
    if (solver.solve() !== "satisfiable") return undefined;
    const unseen = clauses.open
      .flatMap((cell) =>
        board.coloursOf(cell).map((colour) => ({ cell, colour, absent: -clauses.literal(cell, colour) })),
      )
      .filter(({ absent }) => solver.value(absent));
    // Leaning towards what has not been seen makes each new solution clear many cells at once.
    for (const { absent } of unseen) solver.prefer(-absent);
    const never = new Set(
      backbone(
        solver,
        unseen.map(({ absent }) => absent),
      ),
    );
    for (const { cell, colour, absent } of unseen) if (never.has(absent)) board.exclude(cell, colour);
    return board;
  } finally {
    solver.dispose();
  }
}
