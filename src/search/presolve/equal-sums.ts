// Sums that must be equal, and that share out all of an ordering's values, each have an even share of the total.
import type { Budget } from "../../base/budget.ts";
import * as int from "../../base/integer.ts";
import { fileUnder } from "../../base/lists.ts";
import { Op, TRUE } from "../../model/graph.ts";
import { type LinearForm, linearForm } from "../../model/linear-form.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";
import { Rewrite } from "./rewrite.ts";
import { type Ordering, orderingOf } from "./sequences.ts";

/** Says what each such sum is, in place of that they are equal. Undefined if there are none. */
export function equalSumsAsTotals(problem: Problem, budget: Budget): Rewrite | undefined {
  const { graph, required } = problem;
  const equations = new Map<Term, Term[]>();
  for (const rule of required) {
    if (graph.op(rule) !== Op.Equal || !graph.operands(rule).every((side) => graph.op(side) === Op.Sum)) continue;
    for (const side of graph.operands(rule)) fileUnder(equations, side, rule);
  }
  if (equations.size === 0) return undefined;
  const orderings = required.flatMap((rule) => orderingOf(graph, rule) ?? []);
  let rewrite: Rewrite | undefined;
  for (const first of orderings.length > 0 ? equations.keys() : []) {
    const sums = new Set([first]);
    const rules = new Set<Term>();
    for (const sum of sums) {
      for (const rule of equations.get(sum) ?? []) {
        rules.add(rule);
        for (const side of graph.operands(rule)) sums.add(side);
      }
      equations.delete(sum);
    }
    const forms = Array.from(sums, (sum) => linearForm(graph, [[sum, 1]]));
    const [share] = orderings.flatMap((ordering) => shareOf(ordering, forms, budget) ?? []);
    if (share === undefined) continue;
    rewrite ??= new Rewrite(problem, budget).withUnknownsInOrder();
    for (const rule of rules) rewrite.replace(rule, TRUE);
    const to = rewrite.graph;
    const each = int.divide(share.total, share.count);
    rewrite.demand(to.bool(int.multiply(each, share.count) === share.total));
    for (const sum of sums) rewrite.demand(to.equal(rewrite.imageOf(sum), to.int(each)));
  }
  return rewrite;
}

/** If some of the sums have each of the ordering's unknowns once between them: how many, and their total. */
function shareOf({ unknowns, values }: Ordering, forms: readonly LinearForm[], budget: Budget) {
  const isPlain = ({ factors }: LinearForm) =>
    [...factors].every(([term, factor]) => factor === 1 && unknowns.includes(term));
  const plain = forms.filter(isPlain);
  for (let first = 0; first < plain.length; first++) {
    const covered = new Set<Term>();
    const share = { count: 0, total: values.reduce(int.add) };
    for (const { factors, constant } of plain.slice(first)) {
      budget.tick();
      if ([...factors.keys()].some((term) => covered.has(term))) continue;
      for (const term of factors.keys()) covered.add(term);
      share.count++;
      share.total = int.add(share.total, constant);
    }
    if (covered.size === unknowns.length) return share;
  }
  return undefined;
}
