// Core-guided optimisation. A cost that adds up many small penalties is hard to bound as one sum, but easy from below:
// each set of penalties that cannot all be avoided raises the least possible cost.
import * as Integer from "../../base/integer.ts";
import { type Graph, Op } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Literal, Verdict } from "../../sat/solver.ts";
import type { Search } from "../search.ts";

/** Each core may raise the bound by only 1, so a wider cost is left to other means. */
const WIDEST_COST = 5000;
const FEWEST_PARTS = 4;
const MOST_TRIMS = 3;

interface Penalty {
  incurred: Term;
  weight: number;
  /** For "at least `atLeast` of an earlier core's penalties are incurred": how many of those are. */
  count?: Term;
  atLeast?: number;
}

/** The terms that a sum adds up, each with its factor. Undefined if they range too widely. */
function partsOf(graph: Graph, cost: Term): [Term, number][] | undefined {
  const parts: [Term, number][] = [];
  const pending: [Term, number][] = [[cost, 1]];
  let width = 0;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [term, factor] = next;
    if (graph.op(term) === Op.Sum) for (const operand of graph.operands(term)) pending.push([operand, factor]);
    else if (graph.hasConstantOperand(term, Op.Multiply)) {
      pending.push([graph.operand(term, 0), factor * Number(graph.min(graph.operand(term, 1)))]);
    } else {
      width += Math.abs(factor) * Math.max(1, Number(Integer.subtract(graph.max(term), graph.min(term))));
      if (width > WIDEST_COST) return undefined;
      parts.push(next);
    }
  }
  return parts;
}

/** The cost of any solution is at least `floor` and the weights of the penalties that it incurs. */
export class Cores {
  floor: Integer.Int = 0;
  /** The clauses have no solution at all. */
  isExhausted = false;
  /** By the literal that avoids each. */
  private readonly penalties = new Map<Literal, Penalty>();

  /** Undefined if the cost is not of the kind that this suits. */
  static of(search: Search, cost: Term): Cores | undefined {
    const parts = partsOf(search.model.graph, cost);
    return parts && parts.length >= FEWEST_PARTS ? new Cores(search, parts) : undefined;
  }

  private constructor(
    private readonly search: Search,
    parts: readonly [Term, number][],
  ) {
    const { graph } = search.model;
    for (const [term, factor] of parts) {
      const [min, max] = graph.range(term);
      this.floor = Integer.add(this.floor, Integer.multiply(factor, factor > 0 ? min : max));
      for (let value = min; value < max; value = Integer.add(value, 1)) {
        const isLow = graph.lessOrEqual(term, graph.int(value));
        this.charge({ incurred: factor > 0 ? graph.not(isLow) : isLow, weight: Math.abs(factor) });
      }
    }
  }

  /** Tries to avoid every penalty. If that is "unsatisfiable" the floor has risen; if "satisfiable", it is reached. */
  attempt(conflicts: number): Verdict {
    const { solver } = this.search;
    const assumptions = [...this.penalties].flatMap(([avoided, { weight }]) => (weight > 0 ? avoided : []));
    const verdict = solver.solve({ assumptions, conflicts });
    if (verdict === "unsatisfiable") this.relax(this.trimmed(solver.core(), conflicts));
    return verdict;
  }

  private trimmed(first: Literal[], conflicts: number): Literal[] {
    const { solver } = this.search;
    let core = first;
    for (let trims = 0; trims < MOST_TRIMS && core.length > 1; trims++) {
      if (solver.solve({ assumptions: core.toReversed(), conflicts }) !== "unsatisfiable") break;
      const smaller = solver.core();
      if (smaller.length === core.length) break;
      core = smaller;
    }
    return core;
  }

  /** One of these penalties is unavoidable, so it moves into the floor, and only a second is charged for. */
  private relax(core: Literal[]): void {
    const { graph } = this.search.model;
    const members = core.map((avoided) => this.penalties.get(avoided) as Penalty);
    this.isExhausted = members.length === 0;
    if (this.isExhausted) return;
    const weight = Math.min(...members.map((member) => member.weight));
    this.floor = Integer.add(this.floor, weight);
    for (const member of members) member.weight -= weight;
    for (const { count, atLeast = 0 } of members) if (count !== undefined) this.chargeFrom(count, atLeast + 1, weight);
    this.chargeFrom(graph.sum(members.map(({ incurred }) => graph.toInt(incurred))), 2, weight);
  }

  private chargeFrom(count: Term, atLeast: number, weight: number): void {
    const { graph } = this.search.model;
    if (atLeast > graph.max(count)) return;
    this.charge({ incurred: graph.lessOrEqual(graph.int(atLeast), count), weight, count, atLeast });
  }

  private charge(penalty: Penalty): void {
    const avoided = -this.search.literal(penalty.incurred);
    const known = this.penalties.get(avoided);
    if (known) known.weight += penalty.weight;
    else this.penalties.set(avoided, penalty);
  }
}
