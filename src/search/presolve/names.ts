// An unknown that only names a lookup, as in `leg[k] == distance[a][b]`, hides what a cost is made of.
import type { Budget } from "../../base/budget.ts";
import { Op, TRUE } from "../../model/graph.ts";
import { linearForm } from "../../model/linear-form.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";
import { Rewrite } from "./rewrite.ts";
import { SmallFunctions } from "./small-functions.ts";

/** Puts each such lookup in its name's place. Undefined if the cost adds up no such name. */
export function withoutNames(problem: Problem, budget: Budget, cost: Term | undefined): Rewrite | undefined {
  const { graph } = problem;
  const hasLookup = (rule: Term) => graph.operands(rule).some((side) => graph.op(side) === Op.Lookup);
  const rules = problem.required.filter((rule) => graph.op(rule) === Op.Equal && hasLookup(rule));
  if (cost === undefined || rules.length === 0) return undefined;
  const { factors } = linearForm(graph, [[cost, 1]]);
  const functions = new SmallFunctions(graph);
  const named = new Set<Term>();
  let rewrite: Rewrite | undefined;
  for (const rule of rules) {
    const [name, lookup] = graph.operands(rule).sort((a, b) => graph.op(a) - graph.op(b));
    if (graph.op(name) !== Op.IntUnknown || graph.op(lookup) !== Op.Lookup || !factors.has(name)) continue;
    if (named.has(name) || !functions.unknownsOf(lookup)?.every((unknown) => !factors.has(unknown))) continue;
    named.add(name);
    if (!rewrite) {
      rewrite = new Rewrite(problem, budget);
      // In their old order, which the search and the other steps go by.
      for (const unknown of graph.unknowns()) if (!factors.has(unknown)) rewrite.imageOf(unknown);
    }
    rewrite.replace(name, rewrite.imageOf(lookup));
    rewrite.replace(rule, TRUE);
  }
  return rewrite;
}
