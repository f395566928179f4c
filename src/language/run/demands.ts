import type { Problem } from "../../base/errors.ts";
import { type Graph, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Site } from "../syntax/source.ts";
import { List } from "../values/value.ts";
import type { Scopes, Variable } from "./scopes.ts";

/** Why a demand can never be met, to be said unless a guard shows that it is never needed. */
export interface Complaint {
  problem: Problem;
  isError: boolean;
}

/** What an operation needs in order to have a value, such as a divisor that is not zero. */
export interface Demand {
  term: Term;
  site: Site;
  complaint?: Complaint;
  /** The element that needs it, of an array that has just been made. */
  element?: { list: List; slot: number };
  /** What it is made of, if it stands for all the demands of an array that was passed to a function. */
  whole?: { list: List; parts: readonly Demand[] };
  /** The outermost scope that has a variable assigned from it. No guard in that scope, or within it, can lift it. */
  assignedAt?: number;
}

/** One side of `&&` or `||`, or one element under `all?` or `any?`. */
export interface Side {
  demands: Demand[];
  /** Its value alone decides the result. */
  settles: Term;
  /** False for a hole. */
  present?: Term;
}

export const NO_MARKS: readonly number[] = [];

/** The demands that a guard may yet lift, in the order made. So those of any one expression lie together. */
export class Demands {
  readonly pending: Demand[] = [];
  /** Where the demands of each argument of the current call begin. Empty if they have none. */
  argumentStarts: readonly number[] = NO_MARKS;
  /** What the arguments of functions demand, to be demanded wherever they are used. Most programs have none. */
  private deferred: WeakMap<Variable, Demand> | undefined;

  constructor(
    private readonly graph: Graph,
    private readonly scopes: Scopes<unknown>,
  ) {}

  get size(): number {
    return this.pending.length;
  }

  /** Removes those from `start` on that a guard here can lift. */
  take(start: number, wanted?: (demand: Demand) => boolean): Demand[] {
    const taken: Demand[] = [];
    if (start >= this.size) return taken;
    for (const demand of this.pending.splice(start)) {
      const isLiftable =
        (demand.assignedAt ?? Number.POSITIVE_INFINITY) > this.scopes.level && (!wanted || wanted(demand));
      (isLiftable ? taken : this.pending).push(demand);
    }
    return taken;
  }

  /** Removes the demands of each argument of a call. */
  ofArguments(): Demand[][] {
    return this.argumentStarts
      .toReversed()
      .map((start) => this.take(start))
      .reverse();
  }

  /** Gives the arguments of the next call these demands, as if it had been written out. */
  setArguments(ofEach: readonly (readonly Demand[])[] | undefined): void {
    this.argumentStarts = NO_MARKS;
    if (!ofEach?.some(({ length }) => length > 0)) return;
    this.argumentStarts = ofEach.map((demands) => {
      const start = this.size;
      for (const demand of demands) this.pending.push(demand);
      return start;
    });
  }

  /** Keeps an argument's demands with its parameter, as one, so that each use of it costs the same. */
  defer(name: string, demands: readonly Demand[]): void {
    const parameter = this.scopes.variable(name);
    if (!parameter || demands.length === 0) return;
    const parts = demands.map((demand) => ({ ...demand, assignedAt: undefined }));
    const whole = parameter.value instanceof List ? { list: parameter.value, parts } : undefined;
    const all = { term: this.met(parts), site: parts[0].site, complaint: gravest(parts), whole };
    this.deferred ??= new WeakMap();
    this.deferred.set(parameter, parts.length === 1 ? parts[0] : all);
  }

  /** The variable is being read, under the `when`s that `guard` stands for. */
  use(name: string, guard: Term = TRUE): void {
    const variable = this.deferred && this.scopes.variable(name);
    const demand = variable && this.deferred?.get(variable);
    if (demand) this.pending.push({ ...demand, term: this.graph.implies(guard, demand.term) });
  }

  /** Removes the demands that single elements of the call's first argument have, by slot. */
  ofElements(list: List, guard: Term = TRUE): Demand[][] {
    const start = this.argumentStarts[0] ?? this.size;
    if (start >= this.size) return [];
    for (const { whole } of this.take(start, ({ whole }) => whole?.list === list)) {
      for (const part of whole?.parts ?? []) this.pending.push({ ...part, term: this.graph.implies(guard, part.term) });
    }
    const bySlot: Demand[][] = [];
    for (const demand of this.take(start, ({ element }) => element?.list === list)) {
      const slot = demand.element?.slot ?? 0;
      bySlot[slot] ??= [];
      bySlot[slot].push(demand);
    }
    return bySlot;
  }

  markAssigned(start: number, level: number): void {
    for (const demand of this.pending.slice(start)) demand.assignedAt = Math.min(demand.assignedAt ?? level, level);
  }

  /** Puts demands back, to hold only if their value is needed. */
  restore(demands: readonly Demand[], needed: Term, element?: Demand["element"]): void {
    for (const demand of demands) {
      const term = this.graph.implies(needed, demand.term);
      if (term !== TRUE) this.pending.push({ ...demand, term, element, whole: undefined });
    }
  }

  /** As `restore`, but as one demand of the guard at `site`, so that a long chain of guards takes linear time. */
  merge(demands: readonly Demand[], needed: Term, site: Site): void {
    const term = this.graph.implies(needed, this.met(demands));
    if (term !== TRUE) this.pending.push({ term, site, complaint: gravest(demands) });
  }

  /** Every side must have a value, unless one that has a value settles the result. */
  unlessSettled(sides: readonly Side[], site: Site): void {
    const { graph } = this;
    if (sides.every(({ demands }) => demands.length === 0)) return;
    const settled = graph.or(
      sides.map(({ demands, settles, present = TRUE }) => graph.and([present, settles, this.met(demands)])),
    );
    const start = this.size;
    for (const { demands, present = TRUE } of sides) this.restore(demands, present);
    this.merge(this.pending.splice(start), graph.not(settled), site);
  }

  private met(demands: readonly Demand[]): Term {
    return this.graph.and(demands.map(({ term }) => term));
  }
}

export function gravest(demands: readonly Demand[]): Complaint | undefined {
  const complaints = demands.flatMap(({ complaint }) => complaint ?? []);
  return complaints.find(({ isError }) => isError) ?? complaints[0];
}
