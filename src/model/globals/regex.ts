import { PuzzleError } from "../../base/errors.ts";
import { type OnStray, type Pattern, parsePattern } from "./regex-syntax.ts";
import type { Automaton } from "./spec.ts";

const MAX_STATES = 50_000;
const MAX_TRANSITIONS = 1_000_000;
/** How many times more states than the pattern has symbols a deterministic automaton may have. */
const GROWTH_ALLOWED = 8;

/** A state that reads one of `values` and goes to `next`, or, without values, goes to any of `next` for free. */
interface State {
  values?: number[];
  next: number[];
}

const ACCEPT = 0;

/**
 * An automaton for the lists that match the whole pattern. It is deterministic, which propagates best, unless that
 * would blow up, as `.*A.{30}` does; then it has one state for each symbol of the pattern.
 */
export function compileRegex(
  pattern: string,
  valueOfSymbol: ReadonlyMap<string, number>,
  onStray?: OnStray,
): Automaton {
  const states: State[] = [{ next: [] }];
  const entry = addStates(states, parsePattern(pattern, valueOfSymbol, onStray), ACCEPT);
  const symbols = states.filter((state) => state.values).length;
  const automaton =
    explore(states, entry, 256 + symbols * GROWTH_ALLOWED, (targets) => [targets]) ??
    explore(states, entry, MAX_STATES, (targets) => targets.map((target) => [target]));
  if (!automaton) throw tooLarge();
  return automaton;
}

function tooLarge(): PuzzleError {
  const limits = `${MAX_STATES} states or ${MAX_TRANSITIONS} transitions`;
  return new PuzzleError(`the regular expression needs over ${limits}`, { column: 1, fix: "use smaller counts" });
}

/** Thompson's construction, from the end backwards. Returns the state that matches `pattern` and goes on to `after`. */
function addStates(states: State[], pattern: Pattern, after: number): number {
  if (states.length > MAX_STATES) throw tooLarge();
  const add = (state: State) => states.push(state) - 1;
  switch (pattern.type) {
    case "one":
      return add({ values: pattern.values, next: [after] });
    case "sequence":
      if (pattern.parts.length === 0) return add({ next: [after] });
      return pattern.parts.reduceRight((rest, part) => addStates(states, part, rest), after);
    case "choice":
      return add({ next: pattern.parts.map((part) => addStates(states, part, after)) });
    case "repeat": {
      const { part, least, most } = pattern;
      let entry = add({ next: [after] });
      if (most === Number.POSITIVE_INFINITY) states[entry].next.push(addStates(states, part, entry));
      else
        for (let count = least; count < most; count++) entry = add({ next: [addStates(states, part, entry), after] });
      for (let count = 0; count < least; count++) entry = addStates(states, part, entry);
      return entry;
    }
  }
}

/** The reading states, and the accepting one, that `from` reaches for free. */
function closure(states: State[], from: number[]): number[] {
  const reached = new Set(from);
  for (const state of reached) if (!states[state].values) for (const next of states[state].next) reached.add(next);
  return [...reached].filter((state) => state === ACCEPT || states[state].values).sort((a, b) => a - b);
}

/** The subset construction, where `group` splits a value's targets into the subsets to follow. Gives up when too large. */
function explore(
  states: State[],
  entry: number,
  limit: number,
  group: (targets: number[]) => number[][],
): Automaton | undefined {
  const subsets: number[][] = [];
  const bySubset = new Map<string, number>();
  const byTargets = new Map<string, number>();
  let work = 0;
  const numberOf = (targets: number[]): number => {
    const known = byTargets.get(targets.join());
    if (known !== undefined) return known;
    const subset = closure(states, targets);
    work += subset.length;
    const number = bySubset.get(subset.join()) ?? subsets.push(subset) - 1;
    bySubset.set(subset.join(), number);
    byTargets.set(targets.join(), number);
    return number;
  };

  const start = numberOf([entry]);
  const transitions: [number, number, number][] = [];
  for (let from = 0; from < subsets.length; from++) {
    for (const [value, targets] of targetsByValue(states, subsets[from])) {
      for (const subset of group([...targets])) transitions.push([from, value, numberOf(subset)]);
    }
    if (subsets.length > limit || Math.max(work, transitions.length) > MAX_TRANSITIONS) return undefined;
  }
  return { start, accepting: [...subsets.keys()].filter((state) => subsets[state][0] === ACCEPT), transitions };
}

function targetsByValue(states: State[], subset: number[]): Map<number, Set<number>> {
  const targets = new Map<number, Set<number>>();
  for (const state of subset) {
    const { values = [], next } = states[state];
    for (const value of values) targets.set(value, (targets.get(value) ?? new Set<number>()).add(next[0]));
  }
  return targets;
}
