import type { Budget } from "../../base/budget.ts";
import { Op } from "../../model/graph.ts";
import { linearForm } from "../../model/linear-form.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";
import { Rewrite } from "./rewrite.ts";

/** Once no rule is left, a linear cost is least at a corner, however large the numbers. Other solutions are dropped. */
export function bestCorner(problem: Problem, budget: Budget, cost: Term | undefined): Rewrite | undefined {
  const { graph, required, narrowed } = problem;
  if (cost === undefined || required.length + narrowed.size > 0) return undefined;
  const { factors } = linearForm(graph, [[cost, 1]]);
  if ([...factors.keys()].some((term) => graph.op(term) !== Op.IntUnknown)) return undefined;
  const rewrite = new Rewrite(problem, budget);
  for (const [term, factor] of factors)
    rewrite.replace(term, rewrite.graph.int(factor > 0 ? graph.min(term) : graph.max(term)));
  return rewrite;
}
