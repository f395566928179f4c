import { subtract } from "../base/integer.ts";
import type { Contender, Contest, Entrant } from "./contest.ts";

const FIRST_EFFORT = 20_000;
/** Turns stop doubling here, so that what one engine finds soon reaches the others. */
const MOST_EFFORT = 1_000_000;
/** Past this much work, a wait is counted in the work done, so that long turns cannot keep the others out. */
const PATIENCE = 1_000_000;
/** The share of the gap between the bound and the best solution that a turn must close, to earn another at once. */
const CLOSING_IN = 0.25;

export function* efforts(): Generator<number, never> {
  for (let effort = FIRST_EFFORT; ; effort = Math.min(effort * 2, MOST_EFFORT)) yield effort;
}

/** Lets the engines take turns, in order, until one settles the contest. It gives that engine's name. */
export async function takeTurns(contest: Contest, entrants: readonly Entrant[]): Promise<string> {
  const contenders = new Map<Entrant, Contender | undefined>();
  const isAnyAtWork = () => [...contenders.values()].some(Boolean);
  const finds = new Map(entrants.map((entrant) => [entrant, 0]));
  const rounds = efforts();
  let spent = 0;
  let worked = 0;
  try {
    do {
      const effort = rounds.next().value;
      spent = Math.max(spent + effort, worked - PATIENCE);
      for (const entrant of entrants) {
        const isNew = !contenders.has(entrant);
        if (isNew && !(isAnyAtWork() && spent < (entrant.waitsFor?.(contest) ?? 0))) {
          contenders.set(entrant, await entrant.enter(contest));
        }
        const contender = contenders.get(entrant);
        if (!contender) continue;
        const before = contest.count;
        worked += effort * contender.share;
        if (isNew ? settles(contender, contest, effort) : settlesInRun(contender, contest, effort)) return entrant.name;
        const found = (finds.get(entrant) ?? 0) + contest.count - before;
        finds.set(entrant, found);
        contest.isCommitted = contest.isCrowded && found === Math.max(...finds.values());
        while (contest.isCommitted) if (settles(contender, contest, MOST_EFFORT)) return entrant.name;
      }
    } while (isAnyAtWork());
    throw new Error("every engine declined the model");
  } finally {
    for (const contender of contenders.values()) contender?.dispose?.();
  }
}

/** An engine keeps the turn while its bound closes in on the best solution. A first bound would be no sign of that. */
function settlesInRun(contender: Contender, contest: Contest, firstEffort: number): boolean {
  for (let effort = firstEffort; ; effort = Math.min(effort * 2, MOST_EFFORT)) {
    const { floor } = contest;
    if (settles(contender, contest, effort)) return true;
    if (contest.ceiling === undefined) return false;
    const closed = Number(subtract(contest.floor, floor)) / Number(subtract(contest.ceiling, floor));
    if (!(closed >= CLOSING_IN)) return false;
  }
}

function settles(contender: Contender, contest: Contest, effort: number): boolean {
  contest.surroundings.budget.check();
  return contest.isOver || contender.turn(effort * contender.share) || contest.isOver;
}
