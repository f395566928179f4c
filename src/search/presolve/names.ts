// An unknown that only names a lookup, as in `leg[k] == distance[a][b]`, or a running total of lookups, hides what a cost
// is made of.
import type { Budget } from "../../base/budget.ts";
import { type Graph, Op, TRUE } from "../../model/graph.ts";
import { linearForm } from "../../model/linear-form.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";
import { Rewrite } from "./rewrite.ts";
import { SmallFunctions } from "./small-functions.ts";

/** The rule says that a name is its meaning: a lookup, perhaps added to an earlier name. */
interface Definition {
  rule: Term;
  meaning: Term;
  lookup: Term;
  earlier?: Term;
}

/** Puts each such meaning in its name's place. Undefined if the cost adds up no such name. */
export function withoutNames(problem: Problem, budget: Budget, cost: Term | undefined): Rewrite | undefined {
  if (cost === undefined) return undefined;
  const { graph } = problem;
  const definitions = new Map(problem.required.flatMap((rule) => definitionsIn(graph, rule)).reverse());
  if (definitions.size === 0) return undefined;
  const { factors } = linearForm(graph, [[cost, 1]]);
  const functions = new SmallFunctions(graph);
  const addedTo = new Set(Array.from(definitions.values(), ({ earlier }) => earlier));
  const isPlain = (unknown: Term) => !factors.has(unknown) && !addedTo.has(unknown);
  // Each comes after the name that it adds to.
  const named = new Map<Term, Definition>();
  for (const last of factors.keys()) {
    const chain = new Map<Term, Definition>();
    let name: Term | undefined = last;
    while (name !== undefined && !named.has(name) && !chain.has(name)) {
      const definition = definitions.get(name);
      if (!definition || !functions.unknownsOf(definition.lookup)?.every(isPlain)) break;
      chain.set(name, definition);
      name = definition.earlier;
    }
    if (name === undefined || named.has(name)) for (const link of [...chain].reverse()) named.set(...link);
  }
  if (named.size === 0) return undefined;
  const rewrite = new Rewrite(problem, budget).withUnknownsInOrder((unknown) => !named.has(unknown));
  for (const [name, { rule, meaning }] of named) {
    rewrite.replace(name, rewrite.imageOf(meaning));
    rewrite.replace(rule, TRUE);
  }
  return rewrite;
}

function definitionsIn(graph: Graph, rule: Term): [name: Term, Definition][] {
  if (graph.op(rule) !== Op.Equal) return [];
  const byKind = (term: Term) => graph.operands(term).sort((a, b) => graph.op(a) - graph.op(b));
  const [name, meaning] = byKind(rule);
  if (graph.op(name) !== Op.IntUnknown) return [];
  if (graph.op(meaning) === Op.Lookup) return [[name, { rule, meaning, lookup: meaning }]];
  if (graph.op(meaning) !== Op.Sum || graph.arity(meaning) !== 2) return [];
  const [earlier, lookup] = byKind(meaning);
  const isTotal = graph.op(earlier) === Op.IntUnknown && graph.op(lookup) === Op.Lookup;
  return isTotal ? [[name, { rule, meaning, lookup, earlier }]] : [];
}
