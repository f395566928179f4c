import { circuit, connected } from "../../model/globals/index.ts";
import type { Term } from "../../model/model.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { packed } from "../values/choose.ts";
import { asTerms, lengthOf, times } from "../values/lists.ts";
import { runsOf } from "../values/runs.ts";
import { Shape } from "../values/shape.ts";
import type { List } from "../values/value.ts";
import { onList } from "./arrays.ts";
import { type Library, plain } from "./builtin.ts";
import { allDistinct } from "./distinct.ts";
import { cellPresent, hasCell, rowOf } from "./grids.ts";
import { contains } from "./membership.ts";
import { matches } from "./patterns.ts";

function isConnected(run: Elaboration, value: List): Term {
  const grid = run.listOf(Shape.BOOLEAN.list, value);
  const cells: Term[] = [];
  const edges: [number, number][] = [];
  run.spend(grid.length);
  for (let row = 0; row < grid.length; row++) {
    const line = rowOf(grid, row);
    run.spend(line.length * 8);
    for (let column = 0; column < line.length; column++) {
      const cell = cells.length;
      if (hasCell(grid, [row, column + 1])) edges.push([cell, cell + 1]);
      if (hasCell(grid, [row + 1, column])) edges.push([cell, cell + line.length]);
      cells.push(run.graph.and([cellPresent(run, grid, [row, column]), run.booleanTerm(line.at(column))]));
    }
  }
  return connected(run.graph, cells, edges);
}

function isCircuit(run: Elaboration, value: List): Term {
  const { graph } = run;
  const isOfEnum = value.shape.depth === 1 && typeof value.shape.leaf === "object";
  const list = packed(run, isOfEnum ? value : run.listOf(Shape.INTEGER, value));
  const next = asTerms(run, list.items).terms;
  if (!list.holes) return circuit(graph, next);
  const length = run.integerTerm(lengthOf(run, list));
  run.spend(next.length * next.length);
  const ofLength = (count: number) =>
    graph.and([graph.equal(length, graph.int(count)), circuit(graph, next.slice(0, count))]);
  return graph.or(times(run, next.length + 1, ofLength));
}

const includes = onList(1, (run, list, value) => run.boolean(contains(run, list, value)));

/** Each of these becomes one constraint of the model. */
export const CONSTRAINT_FUNCTIONS: Library = {
  "uniq?": onList(0, (run, list) => run.boolean(allDistinct(run, list))),
  "include?": includes,
  "member?": includes,
  " in": plain(2, (run, value, list) => run.boolean(contains(run, run.list(list), value))),
  runs: onList(0, (run, line) => runsOf(run, run.listOf(Shape.BOOLEAN, line))),
  "connected?": onList(0, (run, grid) => run.boolean(isConnected(run, grid))),
  "circuit?": onList(0, (run, next) => run.boolean(isCircuit(run, next))),
  "matches?": onList(1, (run, list, pattern) => run.boolean(matches(run, list, pattern))),
};
