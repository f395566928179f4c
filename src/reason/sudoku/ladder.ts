import { type Board, cellOf, digitOf } from "./board.ts";
import { TECHNIQUES, type Technique } from "./catalogue.ts";
import { FINDERS } from "./finders.ts";
import type { Finding } from "./finding.ts";

export interface Move {
  technique: Technique;
  finding: Finding;
  rating: number;
}

/** A W-Wing is also a chain that rates the same. Trying it ahead of the chains lets it keep its name. */
const PRECEDENCE = TECHNIQUES.toSorted((a, b) => precedenceOf(a) - precedenceOf(b));

function precedenceOf({ name, rating }: Technique): number {
  return name === "w-wing" ? 6.9 : rating;
}

/** The techniques that are sound for a puzzle, in the order in which they are tried. */
export function ladderFor(size: number, unique: boolean): Technique[] {
  return PRECEDENCE.filter(({ sizes, family }) => sizes.includes(size) && (unique || family !== "uniqueness"));
}

/** The move with the lowest rating, if any rates less than `below`. It depends on the position alone. */
export function easiestMove(
  board: Board,
  ladder: readonly Technique[],
  below = Number.POSITIVE_INFINITY,
): Move | undefined {
  const bound = { rating: below };
  let easiest: Move | undefined;
  for (const technique of ladder) {
    if (technique.rating >= bound.rating) continue;
    board.budget.tick(board.size);
    for (const finding of FINDERS[technique.name](board, bound)) {
      const rating = Math.max(finding.rating ?? 0, technique.rating);
      if (rating >= bound.rating) continue;
      easiest = { technique, finding, rating };
      bound.rating = rating;
      if (rating === technique.rating) break;
    }
  }
  return easiest;
}

export function play(board: Board, { eliminations = [], placement }: Omit<Finding, "teach">): void {
  for (const candidate of eliminations) board.eliminate(cellOf(candidate), digitOf(candidate));
  if (placement !== undefined) board.place(cellOf(placement), digitOf(placement));
}
