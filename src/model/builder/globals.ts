// A method of the builder for each global constraint that is offered by its declaration.
import { PuzzleError } from "../../base/errors.ts";
import { type Globals, OFFERED } from "../globals/catalogue.ts";
import type { Offer, Parameter } from "../globals/declare.ts";
import { asEdge, type Edge, gridEdges, sizeOfRows } from "../globals/spec.ts";
import type { Graph } from "../graph.ts";
import {
  asBool,
  asInt,
  type BoolExpr,
  type BoolLike,
  condition,
  type Expr,
  type IntLike,
  listOf,
  smallInteger,
} from "./expressions.ts";

interface ArgumentsFor {
  integers: [items: readonly IntLike[]];
  booleans: [conditions: readonly BoolLike[]];
  constant: [value: number];
  constants: [values: readonly number[]];
  edges: [ends: readonly Edge[]];
  rectangle: [grid: readonly (readonly IntLike[])[]];
  graph: [grid: readonly (readonly BoolLike[])[]] | [cells: readonly BoolLike[], edges: readonly Edge[]];
}

type Arguments<Takes> = Takes extends readonly [infer First extends Parameter, ...infer Rest]
  ? [...ArgumentsFor[First], ...Arguments<Rest>]
  : [];

export type GlobalMethods = {
  [Name in keyof Globals as Globals[Name]["offer"] extends Offer ? Name : never]: (
    ...given: Arguments<NonNullable<Globals[Name]["offer"]>["takes"]>
  ) => BoolExpr;
};

/** Takes its arguments off the front of `given`, and adds the expressions among them to `operands`. */
type Reader = (graph: Graph, given: unknown[], operands: Expr[]) => unknown[];

const nextList = (given: unknown[]) => listOf(given.shift() as unknown[]);

const READERS: Record<Parameter, Reader> = {
  integers(graph, given, operands) {
    const items = nextList(given).map((item) => asInt(graph, item));
    for (const item of items) operands.push(item);
    return [items.map(({ term }) => term)];
  },
  booleans: (graph, given) => [nextList(given).map((item) => asBool(graph, item).term)],
  constant: (_, given) => [smallInteger(given.shift())],
  constants: (_, given) => [nextList(given).map(smallInteger)],
  edges: (_, given) => [nextList(given).map((edge) => asEdge(listOf(edge as unknown[]).map(smallInteger)))],
  rectangle(graph, given, operands) {
    const rows = nextList(given).map((row) => listOf(row as unknown[]));
    return [...READERS.integers(graph, [rows.flat()], operands), sizeOfRows(rows)];
  },
  graph(graph, given) {
    const cells = nextList(given);
    const terms = cells.flat().map((cell) => asBool(graph, cell).term);
    const [first] = given;
    const hasEdges = Array.isArray(first) && (Array.isArray(first[0]) || !Array.isArray(cells[0]));
    const edges = hasEdges ? nextList(given) : gridEdges(cells.map((row) => listOf(row as unknown[]).length));
    return [terms, edges.map((edge) => checkedEdge(listOf(edge as unknown[]), terms.length))];
  },
};

function checkedEdge(ends: readonly unknown[], cells: number): Edge {
  const [a, b] = ends.map(smallInteger);
  if (ends.length === 2 && Math.min(a, b) >= 0 && Math.max(a, b) < cells) return [a, b];
  throw new PuzzleError(`the edge [${ends.join(", ")}] does not join two of the ${cells} cells`);
}

export function globalMethods(graph: Graph): GlobalMethods {
  const methods = OFFERED.map(({ name, takes, make }) => {
    const method = (...given: unknown[]) => {
      const operands: Expr[] = [];
      const parameters = takes.flatMap((parameter) => READERS[parameter](graph, given, operands));
      return condition(graph, make(graph, ...parameters), operands);
    };
    return [name, method];
  });
  return Object.fromEntries(methods);
}
