import type { Variable } from "../../propagate/store.ts";
import type { Space, Work } from "./space.ts";
import { type Stop, Tree } from "./tree.ts";

const FAILURES = 60;
const STEP = 1.1;

/** One way to choose what to search again. `share` grows while such searches end early, and shrinks while they do not. */
interface Kind {
  share: number;
  freed(share: number, best: Float64Array): (variable: Variable) => boolean;
}

/** Keeps most of the best solution, and searches the rest for a better one. */
export class Neighbourhoods {
  private readonly kinds: Kind[];
  private tries = 0;

  constructor(private readonly space: Space) {
    const ways =
      space.problem.orders.length > 0 ? [this.window, this.someTasks] : [this.scattered, this.stretch, this.alike];
    this.kinds = ways.map((freed) => ({ share: 0.2, freed }));
  }

  /** Searches one, and calls `onSolution` if it has one. No guess may be in force, and the store must be stable. */
  *visit(best: Float64Array, onSolution: () => void): Work<void> {
    const { space } = this;
    const { store, branching, random, network } = space;
    const kind = this.kinds[this.tries++ % this.kinds.length];
    const isFree = kind.freed(kind.share, best);
    const tree = new Tree(network, branching);
    const start = store.mark();
    network.work += 4 * branching.deciding.length;
    for (const variable of random.shuffle(branching.deciding.filter((variable) => !isFree(variable)))) {
      if (store.isFixed(variable)) continue;
      const mark = store.mark();
      // A value that no better solution can keep is left free.
      if (store.fix(variable, best[variable]) && !(yield* space.settle(tree))) tree.undo(mark);
    }
    const stop: Stop = yield* space.search(FAILURES, space.briefWork, tree);
    if (stop === "solution") onSolution();
    else kind.share = stop === "tired" ? kind.share / STEP : Math.min(1, kind.share * STEP);
    tree.undo(start);
  }

  private readonly scattered: Kind["freed"] = (share) => () => this.space.random.fraction() < share;

  /** Unknowns that were declared together tend to belong together. */
  private readonly stretch: Kind["freed"] = (share) => {
    const { deciding } = this.space.branching;
    const first = this.space.random.below(deciding.length);
    const length = Math.ceil(share * deciding.length);
    const freed = new Set([...deciding, ...deciding].slice(first, first + length));
    return (variable) => freed.has(variable);
  };

  /** All that have one of a few values, such as the items in some bins. */
  private readonly alike: Kind["freed"] = (share, best) => {
    const { store, random } = this.space;
    const isChosen = this.sample(share);
    return (variable) => (store.max(variable) > 1 ? isChosen(best[variable]) : random.fraction() < share);
  };

  /** The tasks that start in one stretch of time may change places. */
  private readonly window: Kind["freed"] = (share, best) => {
    const starts = [...new Set(this.space.problem.orders.flatMap(({ first, second }) => [first, second]))];
    starts.sort((a, b) => best[a] - best[b]);
    const length = Math.ceil(share * starts.length);
    const from = Math.max(0, this.space.random.below(starts.length + length) - length);
    const freed = new Set(starts.slice(Math.min(from, starts.length - length)).slice(0, length));
    return this.freeing(share, (start) => freed.has(start));
  };

  private readonly someTasks: Kind["freed"] = (share) => this.freeing(share, this.sample(share));

  private freeing(share: number, isFreeTask: (start: Variable) => boolean): (variable: Variable) => boolean {
    const { problem, random } = this.space;
    const isFreeOrder = new Map(
      problem.orders.map(({ isInOrder, first, second }) => [isInOrder, isFreeTask(first) || isFreeTask(second)]),
    );
    return (variable) => isFreeOrder.get(variable) ?? random.fraction() < share;
  }

  /** Says yes for about this share of all numbers, and always the same for each. */
  private sample(share: number): (key: number) => boolean {
    const answers = new Map<number, boolean>();
    return (key) => {
      if (!answers.has(key)) answers.set(key, this.space.random.fraction() < share);
      return answers.get(key) as boolean;
    };
  }
}
