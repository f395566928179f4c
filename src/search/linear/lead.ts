// Where the rows leave out some rules, their bound is often still the optimum, and the columns' prices then say much
// about the best solutions. An engine that knows all the rules can look there first.
import type { Term } from "../../model/term.ts";
import { hasValue } from "../../model/values.ts";
import type { Contest } from "../contest.ts";
import type { Bounder } from "./bounder.ts";
import type { Formulation } from "./formulate.ts";
import type { Column, Sum } from "./program.ts";

/** From the latest proof, for the points that cost no more than `most`, which is the contest's floor. */
export function leadAt(contest: Contest, formulation: Formulation, bounder: Bounder, most: number): Contest["lead"] {
  const fixed = new Map<Column, number>();
  bounder.prover.narrow(most, (column, low, high) => low === high && fixed.set(column, low));
  const levelOf = ({ factors, constant }: Sum) =>
    [...factors].reduce((level, [column, factor]) => level + factor * (fixed.get(column) ?? Number.NaN), constant);
  const { graph } = contest.model;
  const is = (term: Term, value: number) => hasValue(graph, term, graph.isBool(term) ? value === 1 : value);
  const termsOn = (unknown: Term): Term[] => {
    const image = contest.simplified.imageOf(unknown);
    const sum = formulation.unknowns.get(image);
    if (sum && !Number.isNaN(levelOf(sum))) return [is(unknown, levelOf(sum))];
    return [...(formulation.indicatorsOf(image) ?? [])].flatMap(([value, isSo]) => {
      if (Number.isNaN(levelOf(isSo))) return [];
      return levelOf(isSo) === 1 ? is(unknown, value) : graph.not(is(unknown, value));
    });
  };
  return fixed.size > 0 ? { cost: contest.floor, terms: () => graph.unknowns().flatMap(termsOn) } : undefined;
}
