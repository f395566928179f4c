import { globalOf } from "../../model/globals/catalogue.ts";
import { type Graph, Op } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Tuples } from "../tables/small.ts";
import { exact, isExact } from "./limits.ts";

/** All that a term is made of, down to the leaves, which are the terms that have variables. */
export interface Cone {
  leaves: Term[];
  /** The others, with each after its operands. The last is the term itself. */
  inner: Term[];
  /** How many ways there are to give the leaves values. */
  tuples: number;
}

const MOST_INNER = 160;
/** The values that one lowering may work out, beyond those for single variables. */
const MOST_WORK = 400_000;

/** Works out a term for every value of its few leaves. Terms of the same shape are worked out once. */
export class Tabulator {
  private readonly valuesByShape = new Map<string, Float64Array>();
  private readonly rowsByValues = new Map<Float64Array, Map<number | undefined, Tuples>>();
  private work = 0;

  constructor(private readonly graph: Graph) {}

  /** Undefined if it has more leaves or tuples than this, or is large. */
  coneOf(term: Term, isLeaf: (term: Term) => boolean, mostLeaves: number, mostTuples: number): Cone | undefined {
    const { graph } = this;
    const leaves: Term[] = [];
    const inner = [term];
    let tuples = 1;
    for (let next = 0; next < inner.length; next++) {
      const arity = graph.arity(inner[next]);
      if (arity > mostTuples + 2 || !isExact(graph.min(inner[next])) || !isExact(graph.max(inner[next])))
        return undefined;
      if (graph.op(inner[next]) === Op.Global && arity > mostLeaves + 2) return undefined;
      for (let at = 0; at < arity; at++) {
        const operand = graph.operand(inner[next], at);
        if (graph.isConstant(operand)) {
          if (!isExact(graph.min(operand))) return undefined;
        } else if (!isLeaf(operand)) {
          if (!inner.includes(operand) && inner.push(operand) > MOST_INNER) return undefined;
        } else if (!leaves.includes(operand)) {
          if (!isExact(graph.min(operand))) return undefined;
          tuples *= this.sizeOf(operand);
          if (leaves.push(operand) > mostLeaves || tuples > mostTuples) return undefined;
        }
      }
    }
    if (leaves.length === 0 || (leaves.length > 1 && this.work > MOST_WORK)) return undefined;
    return { leaves, inner: inner.sort((a, b) => a - b), tuples };
  }

  /**
   * The term's value for each tuple, with the first leaf changing fastest. It is NaN where a part of the term leaves its
   * bounds, as one that the simplifier has narrowed may; no solution has such a tuple.
   */
  valuesOf(cone: Cone): Float64Array {
    const shape = this.shapeOf(cone);
    const values = this.valuesByShape.get(shape) ?? this.evaluate(cone);
    this.valuesByShape.set(shape, values);
    return values;
  }

  /** The tuples for which the term has this value. Without one: every tuple, followed by the term's value. */
  rowsOf(cone: Cone, wanted?: number): Tuples {
    const values = this.valuesOf(cone);
    const known = this.rowsByValues.get(values) ?? new Map<number | undefined, Tuples>();
    this.rowsByValues.set(values, known);
    if (known.has(wanted)) return known.get(wanted) as Tuples;
    const columns = this.columnsOf(cone);
    const rows: number[][] = [];
    for (let at = 0; at < values.length; at++) {
      if (wanted === undefined ? Number.isNaN(values[at]) : values[at] !== wanted) continue;
      const row = columns.map((column) => column[at]);
      if (wanted === undefined) row.push(values[at]);
      rows.push(row);
    }
    known.set(wanted, rows);
    return rows;
  }

  private sizeOf(leaf: Term): number {
    return Number(this.graph.max(leaf)) - Number(this.graph.min(leaf)) + 1;
  }

  private shapeOf({ leaves, inner }: Cone): string {
    const { graph } = this;
    const all = leaves.concat(inner);
    let shape = "";
    for (const leaf of leaves) shape += `${graph.min(leaf)}:${graph.max(leaf)} `;
    for (const term of inner) {
      shape += `;${graph.op(term) === Op.Global ? graph.specOf(term).key : graph.op(term)} ${graph.min(term)}:${graph.max(term)}`;
      for (let at = 0; at < graph.arity(term); at++) {
        const operand = graph.operand(term, at);
        shape += graph.isConstant(operand) ? `=${graph.min(operand)}` : `@${all.indexOf(operand)}`;
      }
    }
    return shape;
  }

  private columnsOf({ leaves, tuples }: Cone): number[][] {
    let stride = 1;
    return leaves.map((leaf) => {
      const [min, size] = [Number(this.graph.min(leaf)), this.sizeOf(leaf)];
      const column: number[] = [];
      for (let at = 0; at < tuples; at++) column.push(min + (((at / stride) | 0) % size));
      stride *= size;
      return column;
    });
  }

  private evaluate(cone: Cone): Float64Array {
    const { graph } = this;
    const { leaves, inner, tuples } = cone;
    const columns = new Map<Term, ArrayLike<number>>(this.columnsOf(cone).map((column, at) => [leaves[at], column]));
    let values = new Float64Array(0);
    for (const term of inner) {
      const operands = graph.operands(term);
      const current = operands.map((operand) => Number(graph.min(operand)));
      const varying = operands.flatMap((operand, at) => (graph.isConstant(operand) ? [] : at));
      const sources = varying.map((at) => columns.get(operands[at]) as ArrayLike<number>);
      const [min, max] = graph.range(term);
      values = new Float64Array(tuples);
      for (let tuple = 0; tuple < tuples; tuple++) {
        let isValid = true;
        for (let at = 0; at < varying.length; at++) {
          current[varying[at]] = sources[at][tuple];
          isValid &&= !Number.isNaN(sources[at][tuple]);
        }
        const value = isValid ? apply(graph, term, current) : Number.NaN;
        values[tuple] = value >= min && value <= max ? value + 0 : Number.NaN;
      }
      columns.set(term, values);
      this.work += tuples * varying.length;
    }
    return values;
  }
}

function apply(graph: Graph, term: Term, values: number[]): number {
  const a = values[0];
  const b = values[1];
  switch (graph.op(term)) {
    case Op.Not:
      return 1 - a;
    case Op.And:
    case Op.Minimum:
      return values.reduce((least, value) => Math.min(least, value));
    case Op.Or:
    case Op.Maximum:
      return values.reduce((most, value) => Math.max(most, value));
    case Op.Same:
    case Op.Equal:
      return a === b ? 1 : 0;
    case Op.LessOrEqual:
      return a <= b ? 1 : 0;
    case Op.BoolChoose:
    case Op.Choose:
      return a ? b : values[2];
    case Op.BoolLookup:
    case Op.Lookup:
      return a >= 0 && a < values.length - 2 ? values[a + 2] : b;
    case Op.Sum:
      return values.reduce((total, value) => exact(total + value));
    case Op.Multiply:
      return a * b;
    case Op.Divide:
      return b === 0 ? 0 : Math.sign(b) * Math.floor(a / Math.abs(b));
    case Op.Modulo:
      return b === 0 ? 0 : a - Math.abs(b) * Math.floor(a / Math.abs(b));
    case Op.Abs:
      return Math.abs(a);
    default:
      return globalOf(graph.specOf(term)).evaluate(graph.specOf(term), values) ? 1 : 0;
  }
}
