import { type Graph, Op } from "../model/graph.ts";
import type { Term } from "../model/model.ts";

/** `a != b + gap`, and the term that says so. */
export interface Disequality {
  a: Term;
  b: Term;
  gap: number;
  source: Term;
}

type Rows = [a: Term[], b: Term[], source: Term];

const LARGEST_GAP = 2 ** 24;
const LONGEST_ROW = 4;
const MOST_ROW_NUMBERS = 1024;

/** Those of the terms that say that two integers differ, or two short rows, which are then read as numbers. */
export function findDisequalities(graph: Graph, terms: readonly Term[]): Disequality[] {
  const found: Disequality[] = [];
  const rowsByLength = Array.from({ length: LONGEST_ROW + 1 }, (): Rows[] => []);
  for (const source of terms) {
    if (graph.op(source) !== Op.Not) continue;
    const denied = graph.operand(source, 0);
    if (graph.op(denied) === Op.Equal) {
      const disequality = asDifference(graph, denied, source);
      if (disequality) found.push(disequality);
    } else if (graph.op(denied) === Op.And && graph.arity(denied) <= LONGEST_ROW) {
      const cells = graph.operands(denied);
      if (!cells.every((cell) => graph.op(cell) === Op.Equal)) continue;
      const row = (side: number) => cells.map((cell) => graph.operand(cell, side));
      rowsByLength[cells.length].push([row(0), row(1), source]);
    }
  }
  return found.concat(...rowsByLength.map((pairs) => numberRows(graph, pairs)));
}

function asDifference(graph: Graph, equality: Term, source: Term): Disequality | undefined {
  const [left, right] = graph.operands(equality);
  const opensLeft = graph.isConstant(right) && graph.op(left) === Op.Sum && graph.arity(left) === 2;
  if (graph.isConstant(right) && !opensLeft) return undefined;
  const sides: Term[][] = [[], []];
  let gap = 0;
  const collect = (term: Term, side: number, depth: number): void => {
    if (graph.isConstant(term)) {
      const value = Number(graph.min(term));
      gap += Math.abs(value) > LARGEST_GAP ? Number.NaN : value * (side * 2 - 1);
    } else if (depth < 4 && graph.hasConstantOperand(term, Op.Multiply) && graph.min(graph.operand(term, 1)) === -1) {
      collect(graph.operand(term, 0), 1 - side, depth + 1);
    } else if ((depth < 4 && graph.hasConstantOperand(term, Op.Sum)) || (depth === 0 && opensLeft)) {
      collect(graph.operand(term, 0), side, depth + 1);
      collect(graph.operand(term, 1), side, depth + 1);
    } else sides[side].push(term);
  };
  collect(left, 0, 0);
  collect(right, 1, 0);
  const [[a], [b]] = sides;
  if (sides[0].length !== 1 || sides[1].length !== 1 || a === b || Number.isNaN(gap)) return undefined;
  return { a, b, gap, source };
}

/** All rows of one length share their place values, so that each row has one number whichever it is compared with. */
function numberRows(graph: Graph, pairs: readonly Rows[]): Disequality[] {
  if (pairs.length === 0) return [];
  const weights: Term[] = [];
  let weight = 1;
  for (const column of pairs[0][0].keys()) {
    let min = Number.POSITIVE_INFINITY;
    let max = Number.NEGATIVE_INFINITY;
    for (const cell of pairs.flatMap(([a, b]) => [a[column], b[column]])) {
      min = Math.min(min, Number(graph.min(cell)));
      max = Math.max(max, Number(graph.max(cell)));
    }
    weights.push(graph.int(weight));
    weight *= max - min + 1;
    if (min < -LARGEST_GAP || max > LARGEST_GAP || weight > MOST_ROW_NUMBERS) return [];
  }
  const numberOf = (row: Term[]) => graph.sum(row.map((cell, column) => graph.multiply(cell, weights[column])));
  return pairs.map(([a, b, source]) => ({ a: numberOf(a), b: numberOf(b), gap: 0, source }));
}
