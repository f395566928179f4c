import * as int from "../../base/integer.ts";
import { linearForm } from "../../model/linear-form.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";
import type { Cutter } from "./bounder.ts";
import { chainsIn } from "./chains.ts";
import { Conflicts } from "./conflicts.ts";
import { Demands } from "./demands.ts";
import { exact, type Program, type Sum } from "./program.ts";
import { type Indicators, Relaxation } from "./relaxation.ts";
import { type Route, subtourCuts } from "./subtours.ts";
import { tieToSwitches } from "./switches.ts";

/** `step * sum + offset`. Only the sum need be small. */
export interface Cost {
  sum: Sum;
  step: int.Int;
  offset: int.Int;
}

/** A problem as an integer linear program that all of its solutions obey. */
export interface Formulation {
  program: Program;
  cost: Cost | undefined;
  unknowns: Map<Term, Sum>;
  /** Of a term that has been given them. */
  indicatorsOf(term: Term): Indicators | undefined;
  cutter: Cutter;
  /** The share of the rules that rows state badly, or not at all. */
  looseness: number;
}

/** It throws `Unsuitable` if the program would be too large, or its numbers would. */
export function formulate({ graph, required, narrowed }: Problem, costTerm: Term | undefined): Formulation {
  const relaxation = new Relaxation(graph, required);
  const demands = new Demands(relaxation);
  const { program } = relaxation;
  // Newest first: global constraints and lookups then give unknowns their indicators before a sum gives them a column.
  for (const rule of required.toReversed()) demands.require(rule);
  const cost = costTerm === undefined || program.isContradicted ? undefined : costOf(relaxation, costTerm);
  for (const term of narrowed) program.confine(relaxation.sumOf(term), exact(graph.min(term)), exact(graph.max(term)));
  const unknowns = new Map(
    (program.isContradicted ? [] : graph.unknowns()).map((unknown) => [unknown, relaxation.sumOf(unknown)]),
  );
  const rowCount = program.rows.length;
  tieToSwitches(program);
  const conflicts = new Conflicts(program);
  const chains = chainsIn(program);
  const routes = demands.circuits.map((successors): Route => ({ successors, isCircuit: true }));
  if (chains) routes.push(chains);
  const cutter: Cutter = (values) => {
    const rows = routes.flatMap((route) => subtourCuts(program, route, values));
    const cliques = conflicts.cuts(values);
    const work = routes.reduce((sum, { successors: { length } }) => sum + length ** 3 + 40 * length ** 2, cliques.work);
    return { rows: [...rows, ...cliques.rows], work };
  };
  const looseness = (chains ? 0 : relaxation.looseRows / (rowCount + 1)) + relaxation.omitted / (required.length + 1);
  const indicatorsOf = (term: Term) => (relaxation.hasIndicators(term) ? relaxation.indicatorsOf(term) : undefined);
  return { program, cost, unknowns, indicatorsOf, cutter, looseness };
}

function costOf(relaxation: Relaxation, term: Term): Cost {
  const { factors, constant: offset } = linearForm(relaxation.graph, [[term, 1]]);
  const step = [...factors.values()].reduce(int.gcd, 0) || 1;
  for (const [part, factor] of factors) factors.set(part, int.divide(factor, step));
  return { sum: relaxation.sumOfForm({ factors, constant: 0 }), step, offset };
}
