import type { Int } from "../base/integer.ts";
import { Evaluator } from "../model/evaluate.ts";
import type { Term } from "../model/term.ts";
import type { Contest } from "./contest.ts";

/**
 * For an engine that knows only some of the rules. Offers these values of the simplified problem's unknowns, with
 * booleans as 0 and 1, if they obey all of it.
 */
export function offerIfSolution(contest: Contest, numberOf: (unknown: Term) => Int): boolean {
  const { simplified } = contest;
  const { graph, required, narrowed } = simplified.problem;
  const unknowns = graph.unknowns();
  const numbers = new Map(unknowns.map((unknown) => [unknown, numberOf(unknown)]));
  const evaluator = new Evaluator(graph, (unknown) => {
    const number = numbers.get(unknown) as Int;
    return graph.isBool(unknown) ? number === 1 : number;
  });
  const fits = (term: Term, value: Int) => value >= graph.min(term) && value <= graph.max(term);
  const isSolution =
    unknowns.every((unknown) => fits(unknown, numbers.get(unknown) as Int)) &&
    required.every((term) => evaluator.value(term)) &&
    [...narrowed].every((term) => fits(term, evaluator.value(term) as Int));
  if (isSolution) contest.offer((unknown) => evaluator.value(simplified.imageOf(unknown)), contest.hasHiddenUnknowns);
  return isSolution;
}
