import type { Propagator } from "./propagator.ts";
import type { Store } from "./store.ts";

/** "paused" means that the allowance of work ran out first; another call goes on from there. */
export type Outcome = "stable" | "failed" | "paused";

const CHANGE_BITS = 4;
const NONE = -1;
/** What it costs to wake and call a propagator, in steps of an inner loop. */
const CALL_COST = 4;

/** Runs a set of propagators until none has more to do. At first all of them are due. */
export class Network {
  /** The steps taken so far, by the propagators' own costs. */
  work = 0;
  /** The propagator that failed last. */
  culprit: Propagator | undefined = undefined;
  /** A variable's watchers are `watchers[starts[variable]]` up to the next one's start: an index, then its changes. */
  private readonly starts: Int32Array;
  private readonly watchers: Int32Array;
  /** Two queues as linked lists, the quick and the slow. Each is headed by an entry after the propagators'. */
  private readonly following: Int32Array;
  private readonly tails: Int32Array;
  private readonly isDue: Uint8Array;
  private readonly queueOf: Uint8Array;
  private readonly isIdempotent: Uint8Array;
  private readonly costs: Int32Array;

  constructor(
    readonly store: Store,
    readonly propagators: readonly Propagator[],
  ) {
    const count = propagators.length;
    this.following = new Int32Array(count + 2).fill(NONE);
    this.tails = Int32Array.of(count, count + 1);
    this.isDue = new Uint8Array(count);
    this.queueOf = new Uint8Array(count);
    this.isIdempotent = new Uint8Array(count);
    this.costs = new Int32Array(count);
    const starts = new Int32Array(store.variableCount + 1);
    for (const { variables } of propagators) for (let at = 0; at < variables.length; at++) starts[variables[at]]++;
    for (let variable = 1; variable < starts.length; variable++) starts[variable] += starts[variable - 1];
    this.starts = starts;
    this.watchers = new Int32Array(starts[store.variableCount]);
    for (let index = count - 1; index >= 0; index--) {
      const { variables, wakesOn, isSlow, isIdempotent, cost = variables.length } = propagators[index];
      this.queueOf[index] = isSlow ? 1 : 0;
      this.isIdempotent[index] = isIdempotent ? 1 : 0;
      this.costs[index] = cost + CALL_COST;
      for (let at = 0; at < variables.length; at++) {
        const changes = typeof wakesOn === "number" ? wakesOn : wakesOn[at];
        this.watchers[--starts[variables[at]]] = (index << CHANGE_BITS) | changes;
      }
    }
    this.wakeAll();
  }

  wakeAll(): void {
    for (let index = 0; index < this.propagators.length; index++) this.wake(index);
  }

  wake(index: number): void {
    if (this.isDue[index] !== 0) return;
    const queue = this.queueOf[index];
    this.isDue[index] = 1;
    this.following[index] = NONE;
    this.following[this.tails[queue]] = index;
    this.tails[queue] = index;
  }

  /** Takes in the store's changes. After a failure nothing is due, and the caller must undo. */
  propagate(untilWork = Number.POSITIVE_INFINITY): Outcome {
    const { store, propagators } = this;
    this.wakeWatchers();
    while (this.work < untilWork) {
      const index = this.take();
      if (index === NONE) return "stable";
      this.work += this.costs[index];
      if (!propagators[index].propagate(store)) {
        this.culprit = propagators[index];
        this.isDue[index] = 0;
        this.rest();
        return "failed";
      }
      this.isDue[index] = this.isIdempotent[index];
      if (store.changedCount > 0) this.wakeWatchers();
      if (this.isIdempotent[index] !== 0) this.isDue[index] = 0;
    }
    return "paused";
  }

  /** Leaves nothing due. */
  rest(): void {
    for (let index = this.take(); index !== NONE; index = this.take()) this.isDue[index] = 0;
  }

  private take(): number {
    const { following } = this;
    const quick = this.propagators.length;
    const head = following[quick] !== NONE ? quick : quick + 1;
    const index = following[head];
    if (index === NONE) return NONE;
    following[head] = following[index];
    if (following[index] === NONE) this.tails[head - quick] = head;
    return index;
  }

  private wakeWatchers(): void {
    const { store, starts, watchers } = this;
    for (let at = 0; at < store.changedCount; at++) {
      const variable = store.changed[at];
      const changes = store.takeChanges(variable);
      if (variable >= starts.length - 1) continue;
      for (let next = starts[variable], end = starts[variable + 1]; next < end; next++) {
        if ((watchers[next] & changes) !== 0) this.wake(watchers[next] >> CHANGE_BITS);
      }
    }
    store.changedCount = 0;
  }
}
