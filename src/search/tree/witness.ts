import type { Term } from "../../model/model.ts";
import type { Literal } from "../../propagate/literal.ts";
import type { Space, Work } from "./space.ts";
import { type Stop, Tree } from "./tree.ts";

const FIRST_FAILURES = 100;

/** Finds a solution for each of the contest's claims, or refutes it. A claim that proves hard waits for the easy ones. */
export function* witnessClaims(space: Space): Work<void> {
  const { contest, store, problem } = space;
  const literals = new Map<Term, Literal>([...contest.claims].map((claim, at) => [claim, problem.literals[at]]));
  space.branching.isRandom = true;
  for (let failures = FIRST_FAILURES; contest.claims.size > 0; failures *= 4) {
    for (const claim of contest.claims) {
      const literal = literals.get(claim) as Literal;
      if ((yield* suppose(space, literal, failures)) !== "exhausted") continue;
      contest.refute(claim);
      store.keep(literal.variable, ~literal.mask);
    }
  }
}

function* suppose(space: Space, { variable, mask }: Literal, failures: number): Work<Stop> {
  const { store, network, branching } = space;
  if (!(yield* space.settle())) throw new Error("propagation refuted a model that has a solution");
  const tree = new Tree(network, branching);
  const mark = store.mark();
  const stop = store.keep(variable, mask) ? yield* space.search(failures, Number.POSITIVE_INFINITY, tree) : "exhausted";
  if (stop === "solution") space.offer();
  tree.undo(mark);
  return stop;
}
