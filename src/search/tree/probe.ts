import type { Decision } from "./decision.ts";
import { impose, opposite } from "./decision.ts";
import type { Space, Work } from "./space.ts";

const MOST_PROBED_VALUES = 4;
/** It gives up after this much work without a result, and as much again as all its results took. */
const PATIENCE = 400_000;
/** Each step on the trail that a result leads to lengthens the turn by this, since it spares every engine some work. */
const REWARD = 600;

/**
 * Tries each value of the variables with few left, and removes those that fail at once. Puzzles that were made for people
 * mostly fall to this. No guess may be in force. False if there is no solution.
 */
export function* probe(space: Space): Work<boolean> {
  const { store, network, tree } = space;
  const variables = space.branching.deciding;
  const started = network.work;
  let lastResult = started;
  for (let at = 0, idle = 0; idle < variables.length; at = (at + 1) % variables.length, idle++) {
    const variable = variables[at];
    if (store.isFixed(variable) || store.size(variable) > MOST_PROBED_VALUES || !store.holdsHoles(variable)) continue;
    if (network.work - lastResult > PATIENCE + lastResult - started) break;
    for (const value of store.values(variable)) {
      const decision: Decision = { variable, relation: "is", value };
      const mark = store.mark();
      const isPossible = !impose(store, decision) || (yield* space.settle());
      tree.undo(mark);
      if (isPossible) continue;
      if (!impose(store, opposite(decision)) || !(yield* space.settle())) return false;
      idle = 0;
      lastResult = network.work;
      space.turnEnd += REWARD * (store.mark() - mark);
    }
  }
  return true;
}
