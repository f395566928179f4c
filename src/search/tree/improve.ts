import type { Variable } from "../../propagate/store.ts";
import { Neighbourhoods } from "./neighbourhoods.ts";
import type { Space, Work } from "./space.ts";

const FIRST_FAILURES = 60;
const GROWTH = 1.3;
/** Neighbourhoods get this much work for each unit of the complete search: the most while they succeed. */
const NEIGHBOURHOOD_SHARES = { most: 2, least: 0.1 };

/** Offers ever cheaper solutions until there is none. Runs of a complete search alternate with neighbourhoods. */
export class Improver {
  private readonly cost: Variable;
  private readonly neighbourhoods: Neighbourhoods;
  private neighbourhoodShare = NEIGHBOURHOOD_SHARES.most;
  /** The cost of the solution that guides the search. */
  private guideCost: number | undefined;

  constructor(private readonly space: Space) {
    [this.cost] = space.problem.watched;
    this.neighbourhoods = new Neighbourhoods(space);
  }

  /** Takes in what the other engines have found. */
  catchUp(): void {
    const { contest, tree, branching } = this.space;
    if (!contest.best || contest.ceiling === this.guideCost) return;
    this.guideCost = Number(contest.ceiling);
    tree.limit = { variable: this.cost, relation: "atMost", value: this.guideCost - 1 };
    branching.guide = this.space.valuesIn(contest.best);
  }

  *run(): Work<void> {
    const { space, cost } = this;
    const { store, network, tree, branching } = space;
    let failures = FIRST_FAILURES;
    // How much better than the last the next solution is asked to be. It doubles while that succeeds.
    let leap = 1;
    branching.isRandom = Boolean(space.contest.surroundings.seed);
    while (yield* this.settleRoot()) {
      space.seekLabels();
      const started = network.work;
      const isLeaping = leap > 1 && !store.isFixed(cost);
      const target = Math.max(store.max(cost) + 1 - leap, Math.floor((store.min(cost) + store.max(cost)) / 2));
      if (isLeaping) tree.guess({ variable: cost, relation: "atMost", value: target });
      const stop = yield* isLeaping ? space.search(FIRST_FAILURES, space.briefWork) : space.search(failures);
      if (stop === "exhausted") return;
      if (stop === "solution") this.take();
      space.restart();
      leap =
        stop === "solution" ? Math.min(leap * 2, store.max(cost) - store.min(cost) + 2) : Math.floor(leap / 4) || 1;
      if (stop === "solution" || isLeaping) continue;
      failures *= GROWTH;
      branching.isRandom = !branching.guide;
      if (!(yield* this.searchNearby((network.work - started) * this.neighbourhoodShare))) return;
    }
  }

  /** False if no better solution is left. */
  private *settleRoot(): Work<boolean> {
    const { space } = this;
    if (space.contest.isOver) yield;
    if (!(yield* space.settle())) return false;
    space.contest.raiseFloor(space.store.min(this.cost));
    space.shareFacts();
    return true;
  }

  /** False if no better solution is left. */
  private *searchNearby(work: number): Work<boolean> {
    const { network, branching } = this.space;
    this.neighbourhoodShare = Math.max(NEIGHBOURHOOD_SHARES.least, this.neighbourhoodShare * 0.7);
    for (let until = network.work + work; branching.guide && network.work < until; ) {
      if (!(yield* this.settleRoot())) return false;
      yield* this.neighbourhoods.visit(branching.guide, () => {
        this.take();
        this.neighbourhoodShare = NEIGHBOURHOOD_SHARES.most;
        until = Math.max(until, network.work + work / 2);
      });
    }
    return true;
  }

  private take(): void {
    this.space.offer();
    this.catchUp();
  }
}
