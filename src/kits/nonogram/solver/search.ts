import { Random } from "../../../base/random.ts";
import { addStat, timed } from "../../../base/stats.ts";
import type { Context } from "../../kit.ts";
import type { Nonogram, Picture } from "../puzzle.ts";
import { backtrack, type Choice } from "./backtrack.ts";
import { Beliefs } from "./beliefs.ts";
import { Board } from "./board.ts";
import { OpenCellClauses } from "./clauses.ts";
import { dive } from "./dive.ts";
import { probe } from "./probe.ts";
import { swapped } from "./swap.ts";

/** Lines solved while probing, before the search takes over. */
const PROBING_WORK = 400_000;
const SWEEPS_BEFORE_GUESSING = 10;
const SWEEPS_BEFORE_SAT = 30;
/** A preference overrides what the solver learns, so a cell that beliefs are unsure of is left to the solver. */
const MOST_DOUBT_PREFERRED = 0.1;
/** Dives times open cells: what a search may spend before it turns to SAT. */
const DIVING_WORK = 60_000;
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

/** The clauses for a board's open cells, with each cell's likeliest colour preferred. */
export async function openClauses(board: Board, context: Context): Promise<OpenCellClauses> {
  const { newSolver, budget, stats, seed, style } = await context.engine();
  const clauses = new OpenCellClauses(board, newSolver({ budget, stats, seed, style }));
  addStat(stats, "clauses", clauses.solver.clauseCount);
  const beliefs = new Beliefs(board, budget, { steady: true });
  for (let sweep = 0; sweep < SWEEPS_BEFORE_SAT; sweep++) beliefs.sweep();
  for (const cell of clauses.open) {
    if (beliefs.doubt(cell) < MOST_DOUBT_PREFERRED)
      clauses.solver.prefer(clauses.literal(cell, beliefs.likeliest(cell)));
  }
  return clauses;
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

  const seen: Picture[] = [];
  if (left === wanted && wanted <= 2) {
    for (const picture of quickGuesses(board, open, context)) {
      seen.push(picture);
      if (!report(() => picture)) return false;
    }
  }
  const clauses = await openClauses(board, context);
  try {
    forbidCovered(clauses, ending.path);
    for (const picture of seen) clauses.forbid(picture);
    while (clauses.solver.solve() === "satisfiable") {
      const picture = clauses.picture();
      const first = left === wanted;
      if (!report(() => picture)) return false;
      const second = first && wanted === 2 ? swapped(board, picture) : undefined;
      if (second && !report(() => second)) return false;
      clauses.forbid(picture);
    }
    return true;
  } finally {
    clauses.solver.dispose();
  }
}

/** A first solution and perhaps a second, if they come cheaply. */
function* quickGuesses(board: Board, open: number, { budget, seed, stats }: Context): Generator<Picture> {
  const beliefs = new Beliefs(board, budget);
  const first = timed(stats, "guessSeconds", () => {
    for (let sweep = 0; sweep < SWEEPS_BEFORE_GUESSING; sweep++) beliefs.sweep();
    return dive(board, beliefs, new Random(seed), Math.min(120, Math.ceil(DIVING_WORK / open)));
  });
  if (!first) return;
  yield first;
  const second = swapped(board, first);
  if (second) yield second;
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
