import type { Budget } from "../../base/budget.ts";

/** What every way of giving each taker its own value has in common. */
export interface Matching {
  /** For each value: whether somebody must take it. */
  isNeeded: boolean[];
  /** For each taker: whether it must take a needed value. The other takers cannot have one. */
  takesNeeded: boolean[];
}

const NOBODY = -1;

/** `choices` lists the values open to each taker. Undefined if they cannot all be served: the pigeonhole failure. */
export function analyseMatching(choices: number[][], valueCount: number, budget: Budget): Matching | undefined {
  const takerOf = new Int32Array(valueCount).fill(NOBODY);
  const held = new Int32Array(choices.length).fill(NOBODY);
  for (let taker = 0; taker < choices.length; taker++) {
    if (!augment(taker, choices, takerOf, held, budget)) return undefined;
  }

  // A value can be freed if its holder can move to a value that is free, or can be freed in turn.
  const takersOf: number[][] = Array.from(takerOf, () => []);
  choices.forEach((values, taker) => {
    for (const value of values) takersOf[value].push(taker);
  });
  const spare = new Set([...takerOf.keys()].filter((value) => takerOf[value] === NOBODY));
  for (const value of spare) for (const taker of takersOf[value]) spare.add(held[taker]);
  return {
    isNeeded: takersOf.map((_, value) => !spare.has(value)),
    takesNeeded: Array.from(held, (value) => !spare.has(value)),
  };
}

/** Serves one more taker, moving others along a shortest chain. */
function augment(first: number, choices: number[][], takerOf: Int32Array, held: Int32Array, budget: Budget): boolean {
  const wantedBy = new Map<number, number>();
  const queue = [first];
  for (const taker of queue) {
    budget.tick(choices[taker].length);
    const free = choices[taker].find((value) => takerOf[value] === NOBODY);
    if (free !== undefined) {
      wantedBy.set(free, taker);
      for (let value = free; value !== NOBODY; ) {
        const mover = wantedBy.get(value) as number;
        takerOf[value] = mover;
        [held[mover], value] = [value, held[mover]];
      }
      return true;
    }
    for (const value of choices[taker]) {
      if (wantedBy.has(value)) continue;
      wantedBy.set(value, taker);
      queue.push(takerOf[value]);
    }
  }
  return false;
}
