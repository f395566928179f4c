// Turns the language's values into the parameters of any global constraint that is offered by its declaration.
import { OFFERED } from "../../model/globals/catalogue.ts";
import type { Parameter } from "../../model/globals/declare.ts";
import { asEdge, gridEdges, sizeOfRows } from "../../model/globals/spec.ts";
import { TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import { nameIn } from "../help.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { packed } from "../values/choose.ts";
import { asTerms, lengthOf, times, withoutKnownHoles } from "../values/lists.ts";
import { Shape } from "../values/shape.ts";
import type { List, Value } from "../values/value.ts";
import type { Library } from "./builtin.ts";
import { cellPresent, rowOf } from "./grids.ts";

/** What a value amounts to when the condition holds. A list with holes has one case for each length. */
interface Case {
  when: Term;
  parameters: unknown[];
}

const always = (...parameters: unknown[]): Case[] => [{ when: TRUE, parameters }];

function byLength(run: Elaboration, whole: List): Case[] {
  const { graph } = run;
  const list = packed(run, whole);
  const { terms } = asTerms(run, list.items);
  if (!list.holes) return always(terms);
  const length = run.integerTerm(lengthOf(run, list));
  run.spend(terms.length * terms.length);
  return times(run, terms.length + 1, (count) => ({
    when: graph.equal(length, graph.int(count)),
    parameters: [terms.slice(0, count)],
  }));
}

const READERS: Record<Parameter, (run: Elaboration, value: Value) => Case[]> = {
  integers(run, value) {
    const list = run.list(value);
    const isOfEnum = list.shape.depth === 1 && typeof list.shape.leaf === "object";
    return byLength(run, isOfEnum ? list : run.listOf(Shape.INTEGER, list));
  },
  booleans: (run, value) => byLength(run, run.listOf(Shape.BOOLEAN, value)),
  constant: (run, value) => always(Number(run.constant(value))),
  constants(run, value) {
    const list = withoutKnownHoles(run, run.listOf(Shape.INTEGER, value));
    run.constant(lengthOf(run, list));
    return always(list.items.map((item) => Number(run.constant(item))));
  },
  edges(run, value) {
    const pairs = run.listOf(Shape.INTEGER.list, value).items;
    return always(pairs.map((pair) => asEdge(READERS.constants(run, pair)[0].parameters[0] as number[])));
  },
  rectangle(run, value) {
    const grid = withoutKnownHoles(run, run.listOf(Shape.INTEGER.list, value));
    run.constant(lengthOf(run, grid));
    const rows = grid.items.map((row) => {
      const line = withoutKnownHoles(run, run.list(row));
      run.constant(lengthOf(run, line));
      return asTerms(run, line.items).terms;
    });
    return always(rows.flat(), sizeOfRows(rows));
  },
  graph(run, value) {
    const grid = run.listOf(Shape.BOOLEAN.list, value);
    const rows = times(run, grid.length, (row) => {
      const line = rowOf(grid, row);
      run.spend(line.length * 8);
      return line.items.map((cell, column) =>
        run.graph.and([cellPresent(run, grid, [row, column]), run.booleanTerm(cell)]),
      );
    });
    return always(rows.flat(), gridEdges(rows.map(({ length }) => length)));
  },
};

export const GLOBAL_FUNCTIONS: Library = Object.fromEntries(
  OFFERED.map(({ signature, takes, make }) => {
    const apply = (run: Elaboration, args: Value[]): Value => {
      const { graph } = run;
      let cases = always();
      for (const [at, parameter] of takes.entries()) {
        const next = READERS[parameter](run, args[at]);
        run.spend(cases.length * next.length);
        cases = cases.flatMap((a) =>
          next.map((b) => ({ when: graph.and([a.when, b.when]), parameters: [...a.parameters, ...b.parameters] })),
        );
      }
      return run.boolean(graph.or(cases.map(({ when, parameters }) => graph.and([when, make(graph, ...parameters)]))));
    };
    return [nameIn(signature), { least: takes.length, most: takes.length, apply }];
  }),
);
