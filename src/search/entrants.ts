import type { Contest, Entrant } from "./contest.ts";
import { learningFirst } from "./learning-first.ts";
import { sat } from "./sat/entrant.ts";

/** A larger model would not fit in memory once for each engine. */
const MOST_TERMS_TO_SHARE = 2_000_000;

/** The engines, in the order of their turns. A user who names a SAT solver gets that alone. */
export async function entrantsFor(contest: Contest): Promise<Entrant[]> {
  if (contest.surroundings.options?.solver !== undefined) return [sat];
  if (contest.model.graph.size > MOST_TERMS_TO_SHARE) return [sat];
  return learningFirst(contest) ?? (await import("./general-entrants.ts")).generalEntrants(contest);
}
