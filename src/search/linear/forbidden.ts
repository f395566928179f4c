import type { Automaton } from "../../model/globals/spec.ts";
import { movesOf } from "../moves.ts";

const LONGEST = 8;
const MOST_STEPS = 600;

/** Short words over these values that occur nowhere in a list that the automaton accepts. It may miss some. */
export function forbiddenWords(machine: Automaton, values: readonly number[]): number[][] {
  const after = movesOf(machine);
  const anywhere = new Set([machine.start, ...machine.transitions.map(([, , to]) => to)]);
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
