import { Op } from "../model/graph.ts";
import type { Term } from "../model/model.ts";
import type { Range } from "../model/ranges.ts";
import type { Literal } from "../sat/solver.ts";
import { LARGEST_TABULATED, tabulate } from "./tabulate.ts";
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

  /** Keeps the term's value, as a number, within the range. Says whether the term was of that kind. */
  require(term: Term, range: Range, guard: Literal): boolean {
    const { target } = this;
    const nodes = [term];
    const shape = this.shapeOf(nodes);
    const inputs = nodes.filter((node) => target.graph.isUnknown(node));
    if (shape === undefined || inputs.length > MOST_INPUTS) return false;
    const key = `${range}${shape}`;
    const nogoods = this.byShape.get(key) ?? this.nogoodsOf(nodes, inputs, range);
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

  /** Equal for terms that are the same function of their inputs. It lists the first node's descendants after it. */
  private shapeOf(nodes: Term[]): string | undefined {
    const { graph } = this.target;
    let shape = "";
    let counts = false;
    for (const term of nodes) {
      const op = graph.op(term);
      if (nodes.length > MOST_NODES || graph.arity(term) > MOST_NODES || op === Op.Global) return undefined;
      if (op !== Op.BoolUnknown && graph.isUnknown(term)) return undefined;
      counts ||= op === Op.Sum;
      shape += `;${op}`;
      for (let at = 0; at < graph.arity(term); at++) {
        const operand = graph.operand(term, at);
        if (graph.max(operand) > LARGEST_TABULATED || graph.min(operand) < -LARGEST_TABULATED) return undefined;
        if (graph.isConstant(operand)) shape += `=${graph.constantOf(operand)}`;
        else shape += ` ${nodes.indexOf(operand) + 1 || nodes.push(operand)}`;
      }
    }
    return counts ? shape : undefined;
  }

  /** Every way to break the rule from which no input can be left out. */
  private nogoodsOf(nodes: readonly Term[], inputs: readonly Term[], [least, most]: Range): Nogood[] {
    const { graph } = this.target;
    const terms = [...new Set([nodes[0], ...nodes.flatMap((node) => graph.operands(node))])].sort((a, b) => a - b);
    const results = tabulate(graph, terms, inputs.toReversed());
    const rows = [...results.keys()];
    const allowed = rows.filter((row) => results[row] >= least && results[row] <= most);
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
