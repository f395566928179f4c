import type { Network } from "../../propagate/network.ts";
import type { Store, Variable } from "../../propagate/store.ts";
import type { Branching } from "./branching.ts";
import { type Decision, impose, opposite } from "./decision.ts";
import type { Labels } from "./labels.ts";
import type { Lookahead } from "./lookahead.ts";
import type { Step } from "./nogoods.ts";

/** "tired" is at the limit of failures, and "paused" at that of work. Either way it can go on. */
export type Stop = "solution" | "exhausted" | "tired" | "paused";

/** What it costs to make a guess and to take it back, in a network's units of work. */
const NODE_COST = 30;

/** A depth-first search below the store's state as it finds it. */
export class Tree {
  readonly path: Step[] = [];
  failures = 0;
  /** Imposed at every node, so it may be tightened at any time. */
  limit: Decision | undefined;
  /** Only while no subtree has held a solution that is still wanted. */
  labels: Labels | undefined;
  lookahead: Lookahead | undefined;
  private readonly store: Store;
  /** For each guess in force, the work done before it. */
  private readonly guessedAt: number[] = [];
  private isDeadEnd = false;

  constructor(
    private readonly network: Network,
    private readonly branching: Branching,
  ) {
    this.store = network.store;
  }

  /** Propagates at this node, without guessing. */
  settle(untilWork: number): "stable" | "failed" | "paused" {
    if (this.isDeadEnd || (this.limit && !impose(this.store, this.limit))) return "failed";
    const outcome = this.network.propagate(untilWork);
    this.isDeadEnd = outcome === "failed";
    return outcome;
  }

  search(untilWork: number, untilFailures: number): Stop {
    const { network, branching, path } = this;
    for (;;) {
      network.culprit = undefined;
      const outcome = this.settle(untilWork);
      if (outcome === "paused") return outcome;
      if (outcome === "stable") {
        if (this.failures >= untilFailures) return "tired";
        const decision = this.choose();
        network.work += NODE_COST + branching.work;
        if (!decision) return "solution";
        this.guess(decision);
      } else {
        this.failures++;
        if (network.culprit) branching.blame(network.culprit, path.at(-1)?.decision.variable);
        if (!this.backtrack()) return "exhausted";
      }
    }
  }

  /** The present node must be stable. */
  guess(decision: Decision): void {
    this.path.push({ decision, isGuess: true, mark: this.store.mark() });
    this.guessedAt.push(this.network.work);
    this.isDeadEnd = !impose(this.store, decision);
  }

  /** Gives up the present node, and with it every guess that was made once these variables were all fixed. */
  leave(variables: readonly Variable[]): void {
    const { path, store } = this;
    for (let step = path.at(-1); step; step = path.at(-1)) {
      store.undo(step.mark);
      if (!variables.every((variable) => store.isFixed(variable))) break;
      if (path.pop()?.isGuess) this.guessedAt.pop();
    }
    this.isDeadEnd = true;
  }

  /** Takes back every guess, keeping what was proved without any. It gives the path that it took back. */
  restart(): Step[] {
    const first = this.path.findIndex(({ isGuess }) => isGuess);
    const abandoned = first < 0 ? [] : this.path.slice(first);
    if (first >= 0) this.undo(abandoned[0].mark);
    this.path.length = 0;
    this.guessedAt.length = 0;
    return abandoned;
  }

  /** Goes back to a stable state. */
  undo(mark: number): void {
    this.store.undo(mark);
    this.network.rest();
    this.isDeadEnd = false;
  }

  private choose(): Decision | undefined {
    const variable = this.lookahead?.choose(this.guessedAt.length);
    const decision = variable === undefined ? this.branching.choose() : this.branching.guessAt(variable);
    if (decision && this.labels)
      return { ...decision, value: this.labels.alike(this.path, decision)[0] ?? decision.value };
    return decision;
  }

  private backtrack(): boolean {
    const { path } = this;
    let step = path.pop();
    while (step && !step.isGuess) step = path.pop();
    this.isDeadEnd = true;
    if (!step) return false;
    const work = this.network.work - (this.guessedAt.pop() as number);
    this.lookahead?.noteSubtree(this.guessedAt.length, work);
    this.undo(step.mark);
    const refuted = step.decision;
    const alike = this.labels?.alike(path, refuted);
    step.decision = opposite(refuted);
    step.isGuess = false;
    path.push(step);
    this.isDeadEnd = !impose(this.store, step.decision);
    if (alike) for (const value of alike) if (value > refuted.value) this.conclude(opposite({ ...refuted, value }));
    return true;
  }

  private conclude(decision: Decision): void {
    this.path.push({ decision, isGuess: false, mark: this.store.mark() });
    this.isDeadEnd ||= !impose(this.store, decision);
  }
}
