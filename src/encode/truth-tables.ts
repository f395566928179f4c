import { Evaluator } from "../model/evaluate.ts";
import { Op } from "../model/graph.ts";
import type { Term } from "../model/model.ts";
import type { Literal } from "../sat/solver.ts";
import type { Target } from "./target.ts";

const MOST_INPUTS = 6;
const MOST_NODES = 40;
const MOST_CLAUSES = 48;

/** Some inputs, as bits, and the values that they may not all have. */
type Nogood = readonly [inputs: number, values: number];

/**
 * A rule that counts a few booleans, as the fewest-literal clauses on those booleans alone. A board has thousands of
 * such rules in a handful of shapes, and a totalizer for each takes five times the clauses and the variables.
 */
export class TruthTables {
  private readonly byShape = new Map<string, Nogood[]>();

  constructor(private readonly target: Target) {}

  /** Says whether the term was of that kind. */
  require(term: Term, holds: boolean, guard: Literal): boolean {
    const { target } = this;
    const inputs: Term[] = [];
    const shape = this.shapeOf(term, inputs);
    if (shape === undefined) return false;
    const key = `${holds} ${shape}`;
    const nogoods = this.byShape.get(key) ?? this.nogoodsOf(term, holds, inputs);
    this.byShape.set(key, nogoods);
    if (nogoods.length > MOST_CLAUSES) return false;
    const literals = inputs.map((input) => target.literal(input));
    for (const [used, values] of nogoods) {
      const clause = [-guard];
      for (let at = 0; at < literals.length; at++) {
        if ((used >> at) & 1) clause.push((values >> at) & 1 ? -literals[at] : literals[at]);
      }
      target.clause(clause);
    }
    return true;
  }

  /** Equal for terms that are the same function of their inputs, which it lists. */
  private shapeOf(root: Term, inputs: Term[]): string | undefined {
    const { graph } = this.target;
    const nodes = [root];
    let shape = "";
    let counts = false;
    for (const term of nodes) {
      const op = graph.op(term);
      if (nodes.length > MOST_NODES || graph.arity(term) > MOST_NODES || op === Op.Global) return undefined;
      if (op === Op.BoolUnknown) inputs.push(term);
      else if (graph.isUnknown(term)) return undefined;
      counts ||= op === Op.Sum;
      shape += `;${op}`;
      for (let at = 0; at < graph.arity(term); at++) {
        const operand = graph.operand(term, at);
        if (graph.isConstant(operand)) shape += `=${graph.constantOf(operand)}`;
        else shape += ` ${nodes.indexOf(operand) + 1 || nodes.push(operand)}`;
      }
    }
    return counts && inputs.length <= MOST_INPUTS ? shape : undefined;
  }

  /** Every way to break the rule from which no input can be left out. */
  private nogoodsOf(term: Term, holds: boolean, inputs: readonly Term[]): Nogood[] {
    const { graph } = this.target;
    const rows = Array.from({ length: 1 << inputs.length }, (_, row) => row);
    const allowed = rows.filter(
      (row) => new Evaluator(graph, (input) => ((row >> inputs.indexOf(input)) & 1) === 1).value(term) === holds,
    );
    const nogoods: Nogood[] = [];
    for (const used of rows) {
      const possible = new Set(allowed.map((row) => row & used));
      for (const values of rows) {
        if ((values & ~used) !== 0 || possible.has(values)) continue;
        if (!nogoods.some(([fewer, theirs]) => (fewer & ~used) === 0 && (values & fewer) === theirs)) {
          nogoods.push([used, values]);
        }
      }
    }
    return nogoods;
  }
}
