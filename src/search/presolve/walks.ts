// Following `next` from one place, and coming back only after every place, is a circuit told step by step.
import { allDifferent, circuit } from "../../model/globals/index.ts";
import { type Graph, Op } from "../../model/graph.ts";
import type { Term } from "../../model/term.ts";

/** Replaces the rules of each such walk by `circuit?`. */
export function withCircuits(graph: Graph, required: Term[]): Term[] {
  let rules = required;
  for (const rule of required) {
    const walk = walkClosedBy(graph, rule);
    const apart = walk && rulesAgainstRepeats(graph, rules, walk.stops);
    if (!walk || !apart) continue;
    rules = [...rules.filter((other) => other !== rule && !apart.includes(other)), circuit(graph, walk.next)];
  }
  const implied = circuitsAlongLists(graph, required);
  return implied.length === 0 ? rules : rules.concat(implied);
}

/** Where `next[order[k]] == order[k + 1]` all round a list that has every place once. */
function circuitsAlongLists(graph: Graph, required: readonly Term[]): Term[] {
  const steps = new Map<Term, { lookup: Term; to: Term }>();
  for (const rule of required) {
    if (graph.op(rule) !== Op.Equal) continue;
    const [to, lookup] = graph.operands(rule).sort((a, b) => graph.op(a) - graph.op(b));
    if (graph.op(lookup) === Op.Lookup) steps.set(graph.operand(lookup, 0), { lookup, to });
  }
  return (steps.size === 0 ? [] : required).flatMap((rule) => {
    if (allDifferent.specIn(graph, rule)?.holes !== false) return [];
    const list = graph.operands(rule);
    const first = steps.get(list[0]);
    if (!first || list.some((stop) => graph.min(stop) < 0 || graph.max(stop) >= list.length)) return [];
    const next = list.map((_, at) => graph.itemAt(first.lookup, at));
    const leadsOn = (stop: Term, at: number) => {
      const step = steps.get(stop);
      return step?.to === list[(at + 1) % list.length] && isStepAlong(graph, next, step.lookup);
    };
    return list.every(leadsOn) ? circuit(graph, next) : [];
  });
}

function isStepAlong(graph: Graph, next: readonly Term[], term: Term): boolean {
  return graph.op(term) === Op.Lookup && next.every((item, at) => graph.itemAt(term, at) === item);
}

/** If the rule says that as many steps as there are places end at the start: where the walk is before each step, and after. */
function walkClosedBy(graph: Graph, rule: Term): { next: Term[]; stops: Term[] } | undefined {
  if (graph.op(rule) !== Op.Equal) return undefined;
  const [end, start] = graph.operands(rule);
  if (graph.op(end) !== Op.Lookup || graph.op(graph.operand(end, 0)) !== Op.Lookup) return undefined;
  const next = graph.operands(end).slice(2);
  const isPlace = (term: Term) => graph.min(term) >= 0 && graph.max(term) < next.length;
  if (!graph.isConstant(start) || !isPlace(start) || !next.every(isPlace)) return undefined;
  const stops = [end];
  while (stops.length < next.length && isStepAlong(graph, next, stops[0])) stops.unshift(graph.operand(stops[0], 0));
  const isWhole = stops.length === next.length && stops[0] === next[Number(graph.min(start))];
  return isWhole ? { next, stops: [start, ...stops] } : undefined;
}

/** Either the stops all differ, or none on the way is the start. */
function rulesAgainstRepeats(graph: Graph, rules: readonly Term[], stops: readonly Term[]): Term[] | undefined {
  const between = stops.slice(1, -1);
  const ends = [stops[0], stops[stops.length - 1]];
  const differing = rules.find((rule) => {
    if (allDifferent.specIn(graph, rule)?.holes !== false) return false;
    const args = graph.operands(rule);
    const hasAll = args.length === between.length + 1 && between.every((stop) => args.includes(stop));
    return hasAll && ends.some((end) => args.includes(end));
  });
  if (differing !== undefined) return [differing];
  const away = between.map((stop) => graph.not(graph.equal(stop, stops[0])));
  return away.every((rule) => rules.includes(rule)) ? away : undefined;
}
