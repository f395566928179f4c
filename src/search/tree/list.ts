import { Lookahead } from "./lookahead.ts";
import { probe } from "./probe.ts";
import type { Space, Work } from "./space.ts";

const FIRST_FAILURES = 40;
const GROWTH = 1.3;
/** Past this many failures a run is more likely a proof than bad luck, and restarts become rare. */
const LONG_RUN = { failures: 500, growth: 3 };

/** Offers every solution, each once. It restarts only until it has found the first. */
export function* listAll(space: Space): Work<void> {
  space.tree.lookahead = Lookahead.over(space.network, space.branching.deciding);
  if (!(yield* findFirst(space))) return;
  space.offer();
  yield;
  const { tree, branching, problem } = space;
  branching.isRandom = false;
  branching.raised = undefined;
  if (branching.guessesOnly(problem.watched)) tree.leave(problem.watched);
  else {
    // Guesses about what is not shown could lead to the same solution twice.
    space.restart();
    tree.lookahead = undefined;
    branching.putFirst(problem.watched);
  }
  while ((yield* space.search(Number.POSITIVE_INFINITY)) === "solution") {
    space.offer();
    if (space.contest.isOver) yield;
    tree.leave(problem.watched);
  }
}

function* findFirst(space: Space): Work<boolean> {
  space.branching.isRandom = Boolean(space.contest.surroundings.seed);
  for (
    let run = 0, failures = FIRST_FAILURES;
    ;
    run++, failures *= failures < LONG_RUN.failures ? GROWTH : LONG_RUN.growth
  ) {
    if (!(yield* space.settle()) || (run === 1 && !(yield* probe(space)))) return false;
    space.shareFacts();
    if (space.contest.wanted === 1) space.seekLabels();
    // A large result, such as a distance, can be had in few ways, so one run starts from those.
    space.branching.raised = run === 1 ? space.problem.distinctResults : undefined;
    const stop = yield* space.search(failures);
    if (stop !== "tired") return stop === "solution";
    space.restart();
    space.branching.isRandom = true;
  }
}
