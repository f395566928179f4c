import type { Budget } from "../../base/budget.ts";
import * as int from "../../base/integer.ts";
import { FALSE, Graph, Op, TRUE } from "../graph.ts";
import type { Term } from "../model.ts";
import { inferDifferences } from "./differences.ts";
import { inferDownward } from "./downward.ts";
import { UNMAPPED } from "./images.ts";
import { Knowledge } from "./knowledge.ts";
import { rebuild } from "./rebuild.ts";
import { inferUpward } from "./upward.ts";

/** A graph and what must hold in it. */
export interface Problem {
  graph: Graph;
  /** Booleans that must be true. */
  required: Term[];
  /** Integers whose bounds in the graph are tighter than their operands imply, and so must be enforced. */
  narrowed: Set<Term>;
}

/** How a term is used by the terms that matter. */
const UNUSED = 0;
const ONCE_IN_A_SUM = 1;
const OTHERWISE = 2;

/** Bounds can creep by one for each round, as in `x < y && y < x`, so the rounds are limited by the work they take. */
const ROUNDS = { fewest: 3, most: 100, work: 2_000_000 };

/** Finds the bounds and constants that a problem implies, and builds it again with them. */
export class Pass {
  readonly result: Problem = { graph: new Graph(), required: [], narrowed: new Set() };
  /** The term in the result that equals each term in every solution. Every unknown and constant has one. */
  readonly images: Int32Array;
  /** The terms that the problem depends on, oldest first. */
  readonly live: Int32Array;
  private readonly graph: Graph;
  private readonly known: Knowledge;
  private readonly uses: Uint8Array;

  constructor(
    private readonly problem: Problem,
    private readonly budget: Budget,
  ) {
    this.graph = problem.graph;
    this.known = new Knowledge(this.graph);
    this.uses = new Uint8Array(this.graph.size);
    this.images = new Int32Array(this.graph.size).fill(UNMAPPED);
    this.live = this.findLive();
    this.propagate();
    if (this.known.contradicted) {
      this.result.required.push(FALSE);
      return;
    }
    for (const term of this.live) this.images[term] = this.imageOf(term);
  }

  private findLive(): Int32Array {
    const { graph, uses } = this;
    for (const term of this.problem.required) uses[term] = OTHERWISE;
    for (const term of this.problem.narrowed) uses[term] = OTHERWISE;
    const live = new Int32Array(graph.size);
    let first = graph.size;
    for (let term = graph.size - 1; term >= 0; term--) {
      if (uses[term] === UNUSED && !graph.isUnknown(term) && !graph.isConstant(term)) continue;
      live[--first] = term;
      const linear = this.graph.isLinear(term) || graph.op(term) === Op.Equal || graph.op(term) === Op.LessOrEqual;
      for (let at = graph.arity(term) - 1; at >= 0; at--) {
        const operand = graph.operand(term, at);
        uses[operand] = linear && uses[operand] === UNUSED ? ONCE_IN_A_SUM : OTHERWISE;
      }
    }
    return live.subarray(first);
  }

  private propagate(): void {
    const { known, live } = this;
    for (const term of this.problem.required) known.fix(term, 1);
    for (const term of this.problem.narrowed) known.changedAt[term] = ++known.clock;
    const rounds = Math.min(Math.max(ROUNDS.work / live.length, ROUNDS.fewest), ROUNDS.most);
    let settled = 0;
    for (let round = 0; round < rounds && known.clock > settled && !known.contradicted; round++) {
      const started = known.clock;
      for (let at = live.length - 1; at >= 0; at--) {
        const term = live[at];
        if (known.changedAt[term] === 0) continue;
        if (known.changedAt[term] > settled || this.operandChanged(term, settled)) inferDownward(known, term);
      }
      if (round === 0) inferDifferences(known, live);
      for (let at = 0; at < live.length; at++) {
        const term = live[at];
        if (this.operandChanged(term, settled)) inferUpward(known, term);
      }
      settled = started;
    }
  }

  private operandChanged(term: Term, since: number): boolean {
    const { graph } = this;
    const arity = graph.arity(term);
    this.budget.tick();
    for (let at = 0; at < arity; at++) if (this.known.changedAt[graph.operand(term, at)] > since) return true;
    return false;
  }

  private imageOf(term: Term): Term {
    const { graph, known } = this;
    const to = this.result.graph;
    const min = known.min(term);
    const max = known.max(term);
    this.budget.tick();
    if (graph.op(term) === Op.IntUnknown) return to.newInt(min, max);
    if (graph.op(term) === Op.BoolUnknown) return min === max ? to.bool(min === 1) : to.newBool();
    const operands = graph.operands(term);
    for (let at = 0; at < operands.length; at++) operands[at] = this.images[operands[at]];
    const built = rebuild(graph, term, to, operands);
    if (graph.isBool(term)) return min === max ? this.pin(built, to.bool(min === 1)) : built;
    // Bounds on the inside of a linear constraint would only stop it being encoded as a whole.
    if (this.uses[term] === ONCE_IN_A_SUM && this.graph.isLinear(term)) return built;
    return this.confine(built, int.max(min, to.min(built)), int.min(max, to.max(built)));
  }

  /** What follows from a fact may rely on it, so the fact itself has to stay. */
  private pin(term: Term, constant: Term): Term {
    const demand = this.result.graph.equal(term, constant);
    if (demand !== TRUE) this.result.required.push(demand);
    return constant;
  }

  private confine(term: Term, min: int.Int, max: int.Int): Term {
    const { graph, narrowed, required } = this.result;
    if (min > max) required.push(FALSE);
    else if (min === max) return this.pin(term, graph.int(min));
    else if (min > graph.min(term) || max < graph.max(term)) {
      graph.narrow(term, min, max);
      if (!graph.isUnknown(term)) narrowed.add(term);
    }
    return term;
  }
}
