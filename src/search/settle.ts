// Questions about a model, put to all the engines.
import { addStat } from "../base/stats.ts";
import type { Model } from "../model/model.ts";
import { Contest, type Surroundings } from "./contest.ts";
import { entrantsFor } from "./entrants.ts";
import type { Found } from "./found.ts";
import { type Progress, stagesOf } from "./optimise.ts";
import { takeTurns } from "./turns.ts";

export async function settle(contest: Contest): Promise<void> {
  addStat(contest.surroundings.stats, "clauses", 0);
  const winner = await takeTurns(contest, await entrantsFor(contest));
  addStat(contest.surroundings.stats, `settled by ${winner}`, 1);
}

/** Reports up to `wanted` solutions, whatever the objectives. True if there were fewer. */
export async function listSolutions(
  model: Model,
  surroundings: Surroundings,
  wanted: number,
  onFound: (found: Found) => void,
): Promise<boolean> {
  const contest = new Contest(model, surroundings, { wanted, onFound });
  await settle(contest);
  return contest.count < wanted;
}

/** The best solution, with the objectives taken in order, or undefined if there is none. */
export async function findBest(model: Model, surroundings: Surroundings, onProgress?: (progress: Progress) => void) {
  let best: Found | undefined;
  for (const contest of stagesOf(model, surroundings, onProgress)) {
    await settle(contest);
    best = contest.best;
  }
  return best;
}
