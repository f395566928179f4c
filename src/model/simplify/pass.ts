import type { Budget } from "../../base/budget.ts";
import * as int from "../../base/integer.ts";
import { FALSE, Graph, Op, TRUE } from "../graph.ts";
import type { Term } from "../model.ts";
import { inferDifferences } from "./differences.ts";
import { inferDownward } from "./downward.ts";
import { UNMAPPED } from "./images.ts";
import { Knowledge, type Users } from "./knowledge.ts";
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
  /** The term in the result that equals each term in every solution. Every unknown has one. */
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
    const users = { firsts: new Int32Array(this.graph.size), links: new Int32Array(2 * this.graph.operandCount + 1) };
    this.known = new Knowledge(this.graph, users);
    this.uses = new Uint8Array(this.graph.size);
    this.images = new Int32Array(this.graph.size).fill(UNMAPPED);
    this.live = this.findLive(users);
    this.propagate();
    if (this.known.contradicted) {
      this.result.required.push(FALSE);
      return;
    }
    for (let at = 0; at < this.live.length; at++) this.images[this.live[at]] = this.imageOf(this.live[at]);
  }

  private findLive({ firsts, links }: Users): Int32Array {
    const { graph, uses } = this;
    for (const term of this.problem.required) uses[term] = OTHERWISE;
    for (const term of this.problem.narrowed) uses[term] = OTHERWISE;
    const live = new Int32Array(graph.size);
    let first = graph.size;
    for (let term = graph.size - 1, link = 1; term >= 0; term--) {
      const op = graph.op(term);
      if (uses[term] === UNUSED && op !== Op.BoolUnknown && op !== Op.IntUnknown) continue;
      live[--first] = term;
      const linear = op === Op.Equal || op === Op.LessOrEqual || (op >= Op.Sum && graph.isLinear(term));
      for (let at = graph.arity(term) - 1; at >= 0; at--, link += 2) {
        const operand = graph.operand(term, at);
        uses[operand] = linear && uses[operand] === UNUSED ? ONCE_IN_A_SUM : OTHERWISE;
        links[link] = term;
        links[link + 1] = firsts[operand];
        firsts[operand] = link;
      }
    }
    return live.subarray(first);
  }

  private propagate(): void {
    const { known, live } = this;
    for (const term of this.problem.required) known.fix(term, 1);
    for (const term of this.problem.narrowed) known.noteChange(term);
    const rounds = Math.min(Math.max(ROUNDS.work / live.length, ROUNDS.fewest), ROUNDS.most);
    while (known.round <= Math.ceil(rounds) && known.lastChange === known.round && !known.contradicted) {
      const since = known.round++;
      this.sweepDown(since);
      if (since === 1) inferDifferences(known, live);
      this.sweepUp(since);
      this.budget.tick(live.length);
    }
  }

  private sweepDown(since: number): void {
    const { known, live } = this;
    const { changedIn, stirredIn } = known;
    for (let at = live.length - 1; at >= 0; at--) {
      const term = live[at];
      if (changedIn[term] >= since || (changedIn[term] > 0 && stirredIn[term] >= since)) inferDownward(known, term);
    }
  }

  private sweepUp(since: number): void {
    const { known, live } = this;
    const { stirredIn } = known;
    for (let at = 0; at < live.length; at++) if (stirredIn[live[at]] >= since) inferUpward(known, live[at]);
  }

  private imageOf(term: Term): Term {
    const { graph, known } = this;
    const to = this.result.graph;
    const min = known.min(term);
    const max = known.max(term);
    this.budget.tick();
    const op = graph.op(term);
    if (op === Op.IntUnknown || op === Op.IntConstant) return to.newInt(min, max);
    if (op === Op.BoolUnknown) return min === max ? to.bool(min === 1) : to.newBool();
    const operands = graph.operands(term);
    for (let at = 0; at < operands.length; at++) operands[at] = this.images[operands[at]];
    const built = rebuild(graph, term, to, operands);
    if (op < Op.IntConstant) return min === max ? this.pin(built, min === 1 ? TRUE : FALSE) : built;
    if (min !== max && min <= to.min(built) && max >= to.max(built)) return built;
    // Bounds on the inside of a linear constraint would only stop it being encoded as a whole.
    if (this.uses[term] === ONCE_IN_A_SUM && this.graph.isLinear(term)) return built;
    return this.confine(built, int.max(min, to.min(built)), int.min(max, to.max(built)));
  }

  /** What follows from a fact may rely on it, so the fact itself has to stay. */
  private pin(term: Term, constant: Term): Term {
    if (term === constant) return constant;
    const demand = constant === TRUE ? term : this.result.graph.equal(term, constant);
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
