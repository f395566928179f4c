import { fileUnder } from "../../base/lists.ts";
import type { Automaton } from "../../model/globals/spec.ts";

const LONGEST = 8;
const MOST_STEPS = 600;

/** Short words over these values that occur nowhere in a list that the automaton accepts. It may miss some. */
export function forbiddenWords({ start, transitions }: Automaton, values: readonly number[]): number[][] {
  const moves = new Map<string, number[]>();
  for (const [from, value, to] of transitions) fileUnder(moves, `${from} ${value}`, to);
  const after = (states: Set<number>, value: number) =>
    new Set([...states].flatMap((state) => moves.get(`${state} ${value}`) ?? []));
  const anywhere = new Set([start, ...transitions.map(([, , to]) => to)]);
  const words: number[][] = [];
  // Where a word may lead, and where it may without its first value. If those agree, the shorter word says it all.
  const open = values.map((value) => ({ word: [value], states: after(anywhere, value), shorter: anywhere }));
  for (let at = 0; at < open.length && at < MOST_STEPS; at++) {
    const { word, states, shorter } = open[at];
    if (states.size === shorter.size) continue;
    if (states.size === 0) words.push(word);
    else if (word.length < LONGEST) {
      for (const value of values) {
        open.push({ word: [...word, value], states: after(states, value), shorter: after(shorter, value) });
      }
    }
  }
  return words;
}
