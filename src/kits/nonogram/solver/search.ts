import { addStat, timed } from "../../../base/stats.ts";
import type { Context } from "../../kit.ts";
import type { Nonogram, Picture } from "../puzzle.ts";
import { backtrack, type Choice } from "./backtrack.ts";
import { Board } from "./board.ts";
import type { OpenCellClauses } from "./clauses.ts";
import { Hunt } from "./hunt.ts";
import { probe } from "./probe.ts";
import { swapped } from "./swap.ts";

/** Lines solved while probing, before the search takes over. */
const PROBING_WORK = 400_000;
const DEAD_ENDS_BEFORE_DIVING = 30;
const DEAD_ENDS_WHILE_LISTING = 3000;

/** Receives a solution, which it builds only if it needs it. Says whether to go on. */
type SolutionListener = (picture: () => Picture) => boolean;

/** A board after line logic and probing, or undefined if they found a contradiction. */
export function deducedBoard(puzzle: Nonogram, { budget, stats }: Context): Board | undefined {
  budget.check();
  const board = new Board(puzzle, budget);
  const consistent = timed(stats, "logicSeconds", () => board.propagate() && probe(board, PROBING_WORK));
  addStat(stats, "linesSolved", board.work);
  return consistent ? board : undefined;
}

/** Up to `wanted` distinct solutions. True if there are no more. */
export async function findPictures(
  puzzle: Nonogram,
  wanted: number,
  found: (picture: () => Picture) => void,
  context: Context,
) {
  const board = deducedBoard(puzzle, context);
  if (!board) return true;
  const open = board.openCells().length;
  addStat(context.stats, "cellsLeftByLogic", open);
  if (open === 0) {
    found(() => board.picture());
    return true;
  }
  let left = wanted;
  const report: SolutionListener = (picture) => {
    found(picture);
    return --left > 0;
  };
  const ending = backtrack(board, wanted > 2 ? DEAD_ENDS_WHILE_LISTING : DEAD_ENDS_BEFORE_DIVING, () =>
    report(() => board.picture()),
  );
  if (ending.finished || !ending.path) return ending.finished;
  const covered = ending.path;

  const hunt = new Hunt(board, context, (clauses) => forbidCovered(clauses, covered));
  try {
    // A guess could repeat what backtracking has reported, so guessing is only for the first solution.
    for (let picture = await hunt.next(left === wanted); picture; picture = await hunt.next(false)) {
      const first = picture;
      if (!report(() => first)) return false;
      const second = wanted === 2 ? swapped(board, first) : undefined;
      if (second && !report(() => second)) return false;
      hunt.forbid(first);
    }
    return true;
  } finally {
    hunt.dispose();
  }
}

/** Rules out what backtracking has already been through. */
function forbidCovered(clauses: OpenCellClauses, path: readonly Choice[]): void {
  const trying: number[] = [];
  for (const { cell, colour, exhausted } of path) {
    const literal = clauses.literal(cell, colour);
    if (exhausted) clauses.solver.addClause([...trying, -literal]);
    else trying.push(-literal);
  }
}
