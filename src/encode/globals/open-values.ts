import type { Int } from "../../base/integer.ts";
import { fileUnder } from "../../base/lists.ts";
import { allDifferent, table } from "../../model/globals/index.ts";
import { type Graph, Op } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";

/**
 * For the unknowns that the required terms leave gaps in, the values still open, if they are at most `most`. Bounds
 * cannot say that a knight has eight moves, or that a cell's row already holds a 5. The terms must still be encoded.
 */
export function openValues(graph: Graph, required: readonly Term[], most: number): Map<Term, Int[]> {
  const allowed = new Map<Term, Set<Int>[]>();
  const barred = new Map<Term, Set<Int>[]>();
  for (const term of required) {
    const isNegated = graph.op(term) === Op.Not;
    const membership = readMembership(graph, isNegated ? graph.operand(term, 0) : term);
    if (membership) fileUnder(isNegated ? barred : allowed, membership.subject, new Set(membership.values));
    if (allDifferent.specIn(graph, term)?.holes !== false) continue;
    const items = graph.operands(term);
    const taken = new Set(items.filter((item) => graph.isConstant(item)).map((item) => graph.min(item)));
    if (taken.size > 0) for (const item of items) fileUnder(barred, item, taken);
  }

  const open = new Map<Term, Int[]>();
  for (const term of new Set([...allowed.keys(), ...barred.keys()])) {
    if (graph.op(term) !== Op.IntUnknown) continue;
    const [min, max] = graph.range(term);
    const [lists, bars] = [allowed.get(term) ?? [], barred.get(term) ?? []];
    const values = [...(lists[0] ?? shortRange(min, max, most))].filter(
      (value) =>
        value >= min && value <= max && lists.every((list) => list.has(value)) && !bars.some((bar) => bar.has(value)),
    );
    if (values.length > 0 && values.length <= most) open.set(term, values);
  }
  return open;
}

/** Reads `x == 3`, `x == 3 || x == 7` and `x in [3, 7]`. */
function readMembership(graph: Graph, term: Term): { subject: Term; values: Int[] } | undefined {
  if (graph.op(term) === Op.Global) {
    const spec = table.specIn(graph, term);
    if (!spec || graph.arity(term) !== 1) return undefined;
    return { subject: graph.operand(term, 0), values: spec.data.rows.map(([value]) => value) };
  }
  const options = graph.op(term) === Op.Or ? graph.operands(term) : [term];
  if (!options.every((option) => graph.op(option) === Op.Equal && graph.isConstant(graph.operand(option, 1)))) {
    return undefined;
  }
  const subject = graph.operand(options[0], 0);
  if (options.some((option) => graph.operand(option, 0) !== subject)) return undefined;
  return { subject, values: options.map((option) => graph.min(graph.operand(option, 1))) };
}

function shortRange(min: Int, max: Int, most: number): number[] {
  if (typeof min !== "number" || typeof max !== "number" || max - min >= most) return [];
  return Array.from({ length: max - min + 1 }, (_, step) => min + step);
}
