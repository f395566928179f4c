// Rules that give an unknown one value for each value of another, as in `when job == 3 { pay == 40 }`, are a lookup.
import type { Budget } from "../../base/budget.ts";
import * as int from "../../base/integer.ts";
import { fileUnder } from "../../base/lists.ts";
import { type Graph, Op, TRUE } from "../../model/graph.ts";
import { linearForm } from "../../model/linear-form.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";
import { Rewrite } from "./rewrite.ts";

/** If `index` is `value`, then `name` is `result`. */
interface Case {
  rule: Term;
  index: Term;
  value: int.Int;
  name: Term;
  result: int.Int;
}

/** Undefined if the cost adds up no such unknown. */
export function casesAsLookups(problem: Problem, budget: Budget, cost: Term | undefined): Rewrite | undefined {
  if (cost === undefined) return undefined;
  const { graph, required } = problem;
  const tables = new Map<string, Case[]>();
  for (const found of required.flatMap((rule) => caseOf(graph, rule) ?? []))
    fileUnder(tables, `${found.index} ${found.name}`, found);
  if (tables.size === 0) return undefined;
  const { factors } = linearForm(graph, [[cost, 1]]);
  let rewrite: Rewrite | undefined;
  for (const cases of tables.values()) {
    const { index, name } = cases[0];
    const [low, high] = graph.range(index);
    cases.sort((a, b) => Number(int.subtract(a.value, b.value)));
    const isWhole = cases.every(({ value }, at) => value === int.add(low, at)) && cases.at(-1)?.value === high;
    if (!isWhole || !factors.has(name)) continue;
    rewrite ??= new Rewrite(problem, budget).withUnknownsInOrder();
    const to = rewrite.graph;
    const results = cases.map(({ result }) => to.int(result));
    const lookup = to.lookup(to.subtract(rewrite.imageOf(index), to.int(low)), results, results[0]);
    for (const { rule } of cases) rewrite.replace(rule, TRUE);
    rewrite.demand(to.equal(rewrite.imageOf(name), lookup));
  }
  return rewrite;
}

function caseOf(graph: Graph, rule: Term): Case | undefined {
  if (graph.op(rule) !== Op.Or || graph.arity(rule) !== 2) return undefined;
  const [a, b] = graph.operands(rule);
  const [excuse, then] = graph.op(a) === Op.Not ? [a, b] : [b, a];
  if (graph.op(excuse) !== Op.Not) return undefined;
  const tests = [graph.operand(excuse, 0), then];
  const isTest = (test: Term) =>
    graph.op(test) === Op.Equal &&
    graph.op(graph.operand(test, 0)) === Op.IntUnknown &&
    graph.isConstant(graph.operand(test, 1));
  if (!tests.every(isTest)) return undefined;
  const [[index, value], [name, result]] = tests.map((test) => graph.operands(test));
  return { rule, index, value: graph.min(value), name, result: graph.min(result) };
}
