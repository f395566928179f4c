// Booleans of which one is true, and whose place is used to look things up, as in `distance[row.indexOf(true)]`, are an
// integer in disguise. The steps that follow know what to do with integers.
import type { Budget } from "../../base/budget.ts";
import * as int from "../../base/integer.ts";
import { Op } from "../../model/graph.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";
import { OneHotGroups } from "./one-hot.ts";
import { Rewrite } from "./rewrite.ts";

/** Undefined if there is no such index. */
export function indexesAsUnknowns(problem: Problem, budget: Budget, cost: Term | undefined): Rewrite | undefined {
  const { graph, required } = problem;
  const indexes = new Set<Term>();
  const note = (term: Term, op: Op) => {
    if (graph.op(term) === op && graph.op(graph.operand(term, 0)) === Op.Choose) indexes.add(graph.operand(term, 0));
  };
  for (let term = 0; term < graph.size && cost !== undefined; term++) note(term, Op.Lookup);
  if (indexes.size === 0) return undefined;
  // A place that a rule fixes looks nothing up any more.
  for (const rule of required) note(rule, Op.Equal);
  const groups = new OneHotGroups(graph, required);
  const replaced = new Set<Term>();
  let rewrite: Rewrite | undefined;
  for (const index of indexes) {
    const table = groups.tableOf(index);
    if (!table || table.some(([member]) => replaced.has(member))) continue;
    const values = table.map(([, value]) => value);
    const [low, high] = [values.reduce(int.min), values.reduce(int.max)];
    if (new Set(values).size < values.length || int.subtract(high, low) !== values.length - 1) continue;
    rewrite ??= new Rewrite(problem, budget);
    const to = rewrite.graph;
    const unknown = to.newInt(low, high);
    rewrite.replace(index, unknown);
    const members = table.map(([member]) => member);
    groups.replace(rewrite, members, (at) => to.equal(unknown, to.int(values[at])));
    for (const member of members) replaced.add(member);
  }
  return rewrite;
}
