import { probe } from "./probe.ts";
import type { Space, Work } from "./space.ts";

const FIRST_FAILURES = 40;
const GROWTH = 1.3;

/** Offers every solution, each once. It restarts only until it has found the first. */
export function* listAll(space: Space): Work<void> {
  if (!(yield* findFirst(space))) return;
  space.offer();
  yield;
  const { tree, branching, problem } = space;
  branching.isRandom = false;
  if (branching.guessesOnly(problem.watched)) tree.leave(problem.watched);
  else {
    // Guesses about what is not shown could lead to the same solution twice.
    space.restart();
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
  for (let run = 0, failures = FIRST_FAILURES; ; run++, failures *= GROWTH) {
    if (!(yield* space.settle()) || (run === 1 && !(yield* probe(space)))) return false;
    space.shareFacts();
    const stop = yield* space.search(failures);
    if (stop !== "tired") return stop === "solution";
    space.restart();
    space.branching.isRandom = true;
  }
}
