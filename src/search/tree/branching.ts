import type { Random } from "../../base/random.ts";
import type { LoweredProblem } from "../../propagate/lower/problem.ts";
import type { Propagator } from "../../propagate/propagator.ts";
import type { EitherOrder } from "../../propagate/schedule/either-order.ts";
import { FIXED, type Store, type Variable } from "../../propagate/store.ts";
import type { Decision } from "./decision.ts";

/** Each failure counts this much more than the one before. */
const GROWTH = 1.001;
/** The blame that a failing propagator's variables share, where the variable that was guessed gets 1. */
const CULPRIT_BLAME = 3;
const MOST_WEIGHT = 1e100;
/** A larger domain is halved, unless some constraint cares for its single values. */
const MOST_TRIED_IN_TURN = 12;
/** After so many failures of the earliest start, being early evidently costs something, and starts are halved too. */
const MOST_FALSE_STARTS = 100;
const NONE = -1;

/** How a variable is guessed. */
enum Role {
  Quantity,
  /** Its values are names, as in an all-different. */
  Symbol,
  /** A task's start, which is as early as can be once the tasks are in order. */
  Start,
  /** One way to satisfy a rule that offers several. */
  Alternative,
}

/** Variables to choose among. Those found fixed are moved out of the way until the search backs up. */
class Candidates {
  readonly variables: Variable[];
  private readonly openFrom: number;

  constructor(
    private readonly store: Store,
    variables: Iterable<Variable>,
  ) {
    this.variables = [...new Set(variables)];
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
  /** What fixes a solution: the order of tasks, and the other unknowns. */
  readonly deciding: Variable[];
  /** The values to try first, by variable. */
  guide: Float64Array | undefined = undefined;
  isRandom = false;
  /** These are guessed first, in order, each at its greatest value. */
  raised: readonly Variable[] | undefined = undefined;
  /** How many variables the last choice looked at. */
  work = 0;
  private readonly store: Store;
  /** Each is used up before the next. */
  private readonly tiers: Candidates[];
  private readonly weights: Float64Array;
  private readonly roles: Uint8Array;
  private readonly orders: (EitherOrder | undefined)[];
  private increment = 1;
  private falseStarts = 0;

  constructor(
    { store, propagators, unknowns, orders, alternatives }: LoweredProblem,
    private readonly random: Random,
  ) {
    const count = store.variableCount;
    this.store = store;
    this.weights = new Float64Array(count);
    this.roles = new Uint8Array(count);
    this.orders = new Array(count).fill(undefined);
    for (const { variables, wakesOn } of propagators) {
      for (let at = 0; at < variables.length; at++) {
        this.weights[variables[at]]++;
        if (typeof wakesOn === "number" && (wakesOn & FIXED) !== 0) this.roles[variables[at]] = Role.Symbol;
      }
    }
    for (const variable of alternatives) this.roles[variable] = Role.Alternative;
    for (const order of orders) {
      this.orders[order.isInOrder] = order;
      this.roles[order.first] = Role.Start;
      this.roles[order.second] = Role.Start;
    }
    const declared = [...unknowns].sort(([a], [b]) => a - b);
    const own = declared.map(([, place]) => (typeof place === "number" ? place : place.variable));
    for (const [rank, variable] of own.entries()) this.weights[variable] *= 1 - rank / (1000 * own.length);
    const isStart = (variable: Variable) => this.roles[variable] === Role.Start;
    this.deciding = [
      ...new Set([...own.filter((variable) => !isStart(variable)), ...orders.map(({ isInOrder }) => isInOrder)]),
    ];
    const tiers = [this.deciding.concat(alternatives), own.filter(isStart), this.weights.keys()];
    this.tiers = tiers.map((variables) => new Candidates(store, variables));
  }

  /** Whether, until all of these are fixed, no guess is about anything else. */
  guessesOnly(variables: readonly Variable[]): boolean {
    const allowed = new Set(variables);
    return this.tiers.slice(0, -1).every((tier) => tier.variables.every((variable) => allowed.has(variable)));
  }

  /** From now on these are fixed before any other. No guess may be in force. */
  putFirst(variables: readonly Variable[]): void {
    this.tiers.unshift(new Candidates(this.store, variables));
  }

  /** From now on these are guessed value by value. */
  nameValues(variables: readonly Variable[]): void {
    for (const variable of variables) this.roles[variable] = Role.Symbol;
  }

  /** Undefined when every variable is fixed. */
  choose(): Decision | undefined {
    const { store, weights, orders, tiers } = this;
    const next = this.raised?.find((variable) => !store.isFixed(variable));
    if (next !== undefined) return { variable: next, relation: "is", value: store.max(next) };
    for (let tier = 0; tier < tiers.length; tier++) {
      const { variables } = tiers[tier];
      const first = tiers[tier].sift();
      let best = NONE;
      let bestScore = -1;
      this.work = variables.length - first;
      for (let at = first; at < variables.length; at++) {
        const variable = variables[at];
        const order = orders[variable];
        const size = order ? store.size(order.first) + store.size(order.second) : store.size(variable) ** 2;
        if (weights[variable] <= bestScore * size) continue;
        best = variable;
        bestScore = weights[variable] / size;
      }
      if (best !== NONE) return this.guessAt(best);
    }
    return undefined;
  }

  blame({ variables }: Propagator, guessed: Variable | undefined): void {
    const { weights } = this;
    const share = (this.increment * CULPRIT_BLAME) / variables.length;
    for (let at = 0; at < variables.length; at++) weights[variables[at]] += share;
    if (guessed !== undefined) weights[guessed] += this.increment;
    if (guessed !== undefined && this.roles[guessed] === Role.Start) this.falseStarts++;
    this.increment *= GROWTH;
    if (this.increment < MOST_WEIGHT) return;
    for (let variable = 0; variable < weights.length; variable++) weights[variable] /= MOST_WEIGHT;
    this.increment /= MOST_WEIGHT;
  }

  guessAt(variable: Variable): Decision {
    const { store } = this;
    const role = this.roles[variable];
    const min = store.min(variable);
    const max = store.max(variable);
    if (role === Role.Start && this.falseStarts < MOST_FALSE_STARTS)
      return { variable, relation: "atMost", value: min };
    const guided = this.guide ? this.guide[variable] : Number.NaN;
    if (store.has(variable, guided)) {
      if (store.holdsHoles(variable)) return { variable, relation: "is", value: guided };
      return { variable, relation: guided < max ? "atMost" : "atLeast", value: guided };
    }
    if (role === Role.Alternative) return { variable, relation: "is", value: 1 };
    const order = this.orders[variable];
    if (order) {
      const room = store.max(order.second) - store.min(order.first) - order.firstLength;
      const roomReversed = store.max(order.first) - store.min(order.second) - order.secondLength;
      return { variable, relation: "is", value: room >= roomReversed ? 1 : 0 };
    }
    const size = store.size(variable);
    if (store.holdsHoles(variable) && (size <= MOST_TRIED_IN_TURN || role === Role.Symbol)) {
      let value = min;
      for (let skips = this.isRandom ? this.random.below(size) : 0; skips > 0; skips--)
        value = store.next(variable, value);
      return { variable, relation: "is", value };
    }
    const middle = Math.floor((min + max) / 2);
    const isHigh = Number.isNaN(guided) ? this.isRandom && this.random.below(2) === 0 : guided > middle;
    return { variable, relation: isHigh ? "atLeast" : "atMost", value: isHigh ? middle + 1 : middle };
  }
}
