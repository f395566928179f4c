// Patterns that one list must match, or must not, are one automaton. It sees what they rule out only together.
import { fileUnder } from "../../base/lists.ts";
import { type Automaton, automaton } from "../../model/globals/index.ts";
import { type Graph, Op } from "../../model/graph.ts";
import type { Term } from "../../model/term.ts";
import { movesOf } from "../moves.ts";

const MOST_VALUES = 64;
const MOST_STATES = 400;
const NOWHERE = -1;

/** A deterministic automaton that starts at state 0. Each state has a target for each value, counted from the least. */
interface Machine {
  targets: number[][];
  accepts: boolean[];
}

/** The same rules, with the patterns on each list joined, as far as the automaton stays small. */
export function withPatternsJoined(graph: Graph, required: Term[]): Term[] {
  const lists = new Map<string, Term[]>();
  for (const rule of required) {
    if (automaton.specIn(graph, patternIn(graph, rule))?.holes !== false) continue;
    fileUnder(lists, graph.operands(patternIn(graph, rule)).join(), rule);
  }
  const replaced = new Set<Term>();
  const joined: Term[] = [];
  const known = new Map<string, Machine | undefined>();
  for (const rules of lists.values()) {
    if (rules.length === 1 && graph.op(rules[0]) !== Op.Not) continue;
    const slots = graph.operands(patternIn(graph, rules[0]));
    const low = slots.reduce((least, slot) => Math.min(least, Number(graph.min(slot))), Infinity);
    const high = slots.reduce((most, slot) => Math.max(most, Number(graph.max(slot))), -Infinity);
    if (!(high - low < MOST_VALUES) || !Number.isSafeInteger(low) || !Number.isSafeInteger(high)) continue;
    let machine: Machine = { targets: [new Array(high - low + 1).fill(0)], accepts: [true] };
    let key = `${low} ${high}`;
    for (const rule of rules) {
      const spec = graph.specOf(patternIn(graph, rule));
      const isWanted = graph.op(rule) !== Op.Not;
      key += ` ${isWanted} ${spec.key}`;
      if (!known.has(key)) known.set(key, product(machine, spec.data as Automaton, isWanted, low));
      if (!known.get(key)) continue;
      machine = known.get(key) as Machine;
      replaced.add(rule);
    }
    if (rules.some((rule) => replaced.has(rule))) joined.push(automaton(graph, slots, automatonOf(machine, low)));
  }
  return joined.length === 0 ? required : required.filter((rule) => !replaced.has(rule)).concat(joined);
}

const patternIn = (graph: Graph, rule: Term) => (graph.op(rule) === Op.Not ? graph.operand(rule, 0) : rule);

/** What the machine accepts and the pattern accepts too, or else rejects. Undefined if that takes too many states. */
function product(machine: Machine, pattern: Automaton, isWanted: boolean, low: number): Machine | undefined {
  const after = movesOf(pattern);
  const accepting = new Set(pattern.accepting);
  const states = [{ own: 0, others: [pattern.start] }];
  const numbers = new Map([[`0 ${pattern.start}`, 0]]);
  const result: Machine = { targets: [], accepts: [] };
  for (const { own, others } of states) {
    if (states.length > MOST_STATES) return undefined;
    result.accepts.push(machine.accepts[own] && others.some((state) => accepting.has(state)) === isWanted);
    result.targets.push(
      machine.targets[own].map((target, at) => {
        if (target === NOWHERE) return NOWHERE;
        const next = { own: target, others: [...after(others, low + at)].sort((a, b) => a - b) };
        const key = `${target} ${next.others}`;
        if (!numbers.has(key)) numbers.set(key, states.push(next) - 1);
        return numbers.get(key) as number;
      }),
    );
  }
  return minimal(withoutDeadEnds(result));
}

/** Leads nowhere in place of each state from which nothing is accepted. */
function withoutDeadEnds({ targets, accepts }: Machine): Machine {
  const isLive = [...accepts];
  for (let hasGrown = true; hasGrown; ) {
    hasGrown = false;
    for (let state = targets.length - 1; state >= 0; state--) {
      if (isLive[state] || !targets[state].some((target) => isLive[target])) continue;
      isLive[state] = hasGrown = true;
    }
  }
  return { targets: targets.map((row) => row.map((target) => (isLive[target] ? target : NOWHERE))), accepts };
}

/** States that accept the same lists become one. Classes are split until their members lead to the same classes. */
function minimal({ targets, accepts }: Machine): Machine {
  let classes = accepts.map(Number);
  for (let count = 0; ; ) {
    const before = classes;
    const numbers = new Map<string, number>();
    classes = targets.map((row, state) => {
      const key = `${before[state]} ${row.map((target) => before[target])}`;
      if (!numbers.has(key)) numbers.set(key, numbers.size);
      return numbers.get(key) as number;
    });
    if (numbers.size === count) break;
    count = numbers.size;
  }
  const kept = [...targets.keys()].filter((state) => classes.indexOf(classes[state]) === state);
  return {
    targets: kept.map((state) => targets[state].map((target) => classes[target] ?? NOWHERE)),
    accepts: kept.map((state) => accepts[state]),
  };
}

function automatonOf({ targets, accepts }: Machine, low: number): Automaton {
  const transitions: [number, number, number][] = [];
  for (const [from, row] of targets.entries()) {
    for (const [at, to] of row.entries()) if (to !== NOWHERE) transitions.push([from, low + at, to]);
  }
  return { start: 0, accepting: [...accepts.keys()].filter((state) => accepts[state]), transitions };
}
