import type { Random } from "../../base/random.ts";
import type { LoweredProblem } from "../../propagate/lower/problem.ts";
import type { Propagator } from "../../propagate/propagator.ts";
import type { EitherOrder } from "../../propagate/schedule/either-order.ts";
import { FIXED, type Store, type Variable } from "../../propagate/store.ts";
import type { Decision } from "./decision.ts";

const GROWTH = Number(1.001);
const GUESS = Number(1);
const CULPRIT = Number(1);
const LAST = Number(1);
const MOST_WEIGHT = 1e100;
/** A larger domain is halved, unless some constraint cares for its single values. */
const MOST_TRIED_IN_TURN = 12;
const NONE = -1;

/** Variables to choose among. Those found fixed are moved out of the way until the search backs up. */
class Candidates {
  private readonly openFrom: number;

  constructor(
    private readonly store: Store,
    readonly variables: Variable[],
  ) {
    this.openFrom = store.newCell(0);
  }

  /** Where the open ones start. */
  sift(): number {
    const { store, variables } = this;
    let first = store.cell(this.openFrom) | 0;
    for (let at = first; at < variables.length; at++) {
      const variable = variables[at];
      if (!store.isFixed(variable)) continue;
      variables[at] = variables[first];
      variables[first++] = variable;
    }
    store.setCell(this.openFrom, first);
    return first;
  }
}

/** Chooses each guess: the variable with the fewest values for the failures that it has had a part in. */
export class Branching {
  /** What fixes a solution: the order of tasks, or else the unknowns themselves. */
  readonly deciding: Variable[];
  /** The values to try first, by variable. */
  guide: Float64Array | undefined;
  isRandom = false;
  work = 0;
  private readonly store: Store;
  /** Each is used up before the next. */
  private readonly tiers: Candidates[];
  private readonly weights: Float64Array;
  private readonly orders: (EitherOrder | undefined)[];
  private readonly isStart: Uint8Array;
  private readonly isSymbolic: Uint8Array;
  private increment = 1;
  private lastFailed = NONE;

  constructor(
    { store, propagators, unknowns, orders }: LoweredProblem,
    private readonly random: Random,
  ) {
    this.store = store;
    this.weights = new Float64Array(store.variableCount);
    this.isStart = new Uint8Array(store.variableCount);
    this.isSymbolic = new Uint8Array(store.variableCount);
    this.orders = new Array(store.variableCount).fill(undefined);
    for (const { variables, wakesOn } of propagators) {
      for (let at = 0; at < variables.length; at++) {
        this.weights[variables[at]]++;
        if (typeof wakesOn === "number" && (wakesOn & FIXED) !== 0) this.isSymbolic[variables[at]] = 1;
      }
    }
    for (const order of orders) {
      this.orders[order.isInOrder] = order;
      this.isStart[order.first] = 1;
      this.isStart[order.second] = 1;
    }
    const variableIn = (place: Variable | { variable: Variable }) =>
      typeof place === "number" ? place : place.variable;
    const own = [
      ...new Set([...unknowns.keys()].sort((a, b) => a - b).map((term) => variableIn(unknowns.get(term) as Variable))),
    ];
    for (const [rank, variable] of own.entries()) this.weights[variable] += 0.5 - rank / (4 * own.length);
    this.deciding = own.filter((variable) => !this.isStart[variable]).concat(orders.map(({ isInOrder }) => isInOrder));
    const starts = own.filter((variable) => this.isStart[variable]);
    const all = Array.from({ length: store.variableCount }, (_, variable) => variable);
    this.tiers = [[...this.deciding], starts, all].map((variables) => new Candidates(store, variables));
  }

  /** From now on these are fixed before any other. Call it before the first guess. */
  putFirst(variables: readonly Variable[]): void {
    this.tiers.unshift(new Candidates(this.store, [...new Set(variables)]));
    this.isBound = true;
  }

  private isBound = false;

  /** Undefined when every variable is fixed. */
  choose(): Decision | undefined {
    const { store, weights, orders, lastFailed } = this;
    if (lastFailed !== NONE && !store.isFixed(lastFailed) && !this.isBound && LAST) return this.guessAt(lastFailed);
    this.lastFailed = NONE;
    for (const tier of this.tiers) {
      const { variables } = tier;
      let best = NONE;
      let bestScore = -1;
      const first = tier.sift();
      this.work += variables.length - first;
      for (let at = first; at < variables.length; at++) {
        const variable = variables[at];
        const order = orders[variable];
        const score =
          weights[variable] / (order ? store.size(order.first) + store.size(order.second) : store.size(variable));
        if (score <= bestScore) continue;
        best = variable;
        bestScore = score;
      }
      if (best !== NONE) return this.guessAt(best);
    }
    return undefined;
  }

  /** Call it before undoing the failure. */
  blame(culprit: Propagator | undefined, guessed: Variable | undefined): void {
    const { weights } = this;
    if (culprit && CULPRIT) {
      const { variables } = culprit;
      const amount = CULPRIT === 1 ? this.increment : (this.increment * 3) / variables.length;
      for (let at = 0; at < variables.length; at++) weights[variables[at]] += amount;
    }
    if (guessed !== undefined) {
      weights[guessed] += this.increment * GUESS;
      if (this.lastFailed === NONE) this.lastFailed = guessed;
    }
    this.increment *= GROWTH;
    if (this.increment < MOST_WEIGHT) return;
    for (let variable = 0; variable < weights.length; variable++) weights[variable] /= MOST_WEIGHT;
    this.increment /= MOST_WEIGHT;
  }

  private guessAt(variable: Variable): Decision {
    const { store } = this;
    const min = store.min(variable);
    const max = store.max(variable);
    if (this.isStart[variable]) return { variable, relation: "atMost", value: min };
    const guided = this.guide ? this.guide[variable] : Number.NaN;
    if (store.has(variable, guided)) {
      if (store.holdsHoles(variable)) return { variable, relation: "is", value: guided };
      return { variable, relation: guided < max ? "atMost" : "atLeast", value: guided };
    }
    const order = this.orders[variable];
    if (order) {
      const room = store.max(order.second) - store.min(order.first) - order.firstLength;
      const roomReversed = store.max(order.first) - store.min(order.second) - order.secondLength;
      return { variable, relation: "is", value: room >= roomReversed ? 1 : 0 };
    }
    const size = store.size(variable);
    if (store.holdsHoles(variable) && (size <= MOST_TRIED_IN_TURN || this.isSymbolic[variable])) {
      let value = min;
      if (this.isRandom)
        for (let skips = this.random.below(size); skips > 0; skips--) value = store.next(variable, value);
      return { variable, relation: "is", value };
    }
    const middle = Math.floor((min + max) / 2);
    const isHigh = Number.isNaN(guided) ? this.isRandom && this.random.below(2) === 0 : guided > middle;
    return isHigh
      ? { variable, relation: "atLeast", value: middle + 1 }
      : { variable, relation: "atMost", value: middle };
  }
}
