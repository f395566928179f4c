import type { Contender, Contest, Entrant } from "./contest.ts";

const FIRST_EFFORT = 20_000;
/** Turns stop doubling here, so that what one engine finds soon reaches the others. */
const MOST_EFFORT = 1_000_000;

/** Lets the engines take turns, in order, until one settles the contest. It gives that engine's name. */
export async function takeTurns(contest: Contest, entrants: readonly Entrant[]): Promise<string> {
  const contenders = new Map<Entrant, Contender | undefined>();
  try {
    for (let effort = FIRST_EFFORT; ; effort = Math.min(effort * 2, MOST_EFFORT)) {
      for (const entrant of entrants) {
        if (!contenders.has(entrant)) contenders.set(entrant, await entrant.enter(contest));
        const contender = contenders.get(entrant);
        if (contender && settles(contender, contest, effort)) return entrant.name;
      }
      if (![...contenders.values()].some(Boolean)) throw new Error("every engine declined the model");
    }
  } finally {
    for (const contender of contenders.values()) contender?.dispose?.();
  }
}

function settles(contender: Contender, contest: Contest, effort: number): boolean {
  do {
    contest.surroundings.budget.check();
    if (contest.isOver || contender.turn(effort * contender.share) || contest.isOver) return true;
  } while (contest.isCommitted);
  return false;
}
