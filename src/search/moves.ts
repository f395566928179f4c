import { fileUnder } from "../base/lists.ts";
import type { Automaton } from "../model/globals/spec.ts";

/** Gives the states that an automaton can be in once it has read a value in any of some states. */
export function movesOf({ transitions }: Automaton): (states: Iterable<number>, value: number) => Set<number> {
  const moves = new Map<string, number[]>();
  for (const [from, value, to] of transitions) fileUnder(moves, `${from} ${value}`, to);
  return (states, value) => new Set([...states].flatMap((state) => moves.get(`${state} ${value}`) ?? []));
}
