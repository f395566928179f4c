import { type Graph, Op } from "../model/graph.ts";
import type { Term } from "../model/model.ts";

/** Products of two numbers below this are exact in a float. */
export const LARGEST_TABULATED = 2 ** 26;

/**
 * The value of the last of `terms` for every combination of the unknowns' values, the last unknown varying fastest.
 * The terms are listed oldest first, and include all their operands. Booleans are 0 and 1.
 */
export function tabulate(graph: Graph, terms: readonly Term[], unknowns: readonly Term[]): Float64Array {
  const count = unknowns.reduce((product, unknown) => product * sizeOf(graph, unknown), 1);
  const columns = new Map<Term, Float64Array>();
  let stride = count;
  for (const unknown of unknowns) {
    const size = sizeOf(graph, unknown);
    const min = Number(graph.min(unknown));
    const column = new Float64Array(count);
    stride /= size;
    for (let row = 0; row < count; row++) column[row] = min + (Math.floor(row / stride) % size);
    columns.set(unknown, column);
  }
  for (const term of terms) {
    if (columns.has(term)) continue;
    const inputs = graph.operands(term).map((operand) => columns.get(operand) as Float64Array);
    if (inputs.length === 0) columns.set(term, new Float64Array(count).fill(Number(graph.min(term))));
    else columns.set(term, apply(graph.op(term), inputs));
  }
  return columns.get(terms[terms.length - 1]) as Float64Array;
}

export function sizeOf(graph: Graph, unknown: Term): number {
  return Number(graph.max(unknown)) - Number(graph.min(unknown)) + 1;
}

function apply(op: Op, inputs: readonly Float64Array[]): Float64Array {
  const [a, b, c] = inputs;
  const out = a.slice();
  const count = out.length;
  switch (op) {
    case Op.Not:
      for (let row = 0; row < count; row++) out[row] = 1 - a[row];
      break;
    case Op.Abs:
      for (let row = 0; row < count; row++) out[row] = Math.abs(a[row]);
      break;
    case Op.BoolChoose:
    case Op.Choose:
      for (let row = 0; row < count; row++) out[row] = a[row] ? b[row] : c[row];
      break;
    case Op.BoolLookup:
    case Op.Lookup:
      for (let row = 0; row < count; row++) out[row] = (a[row] >= 0 ? (inputs[a[row] + 2] ?? b) : b)[row];
      break;
    default:
      for (const input of inputs.slice(1)) {
        for (let row = 0; row < count; row++) out[row] = combine(op, out[row], input[row]);
      }
  }
  return out;
}

function combine(op: Op, x: number, y: number): number {
  switch (op) {
    case Op.And:
    case Op.Minimum:
      return Math.min(x, y);
    case Op.Or:
    case Op.Maximum:
      return Math.max(x, y);
    case Op.Same:
    case Op.Equal:
      return x === y ? 1 : 0;
    case Op.LessOrEqual:
      return x <= y ? 1 : 0;
    case Op.Sum:
      return x + y;
    case Op.Multiply:
      return x * y;
    case Op.Divide:
      return y === 0 ? 0 : Math.sign(y) * Math.floor(x / Math.abs(y));
    default:
      return y === 0 ? 0 : x - Math.abs(y) * Math.floor(x / Math.abs(y));
  }
}
