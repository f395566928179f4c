import type { Automaton } from "../../model/globals/spec.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, NEVER, type Target } from "../target.ts";
import { automaton } from "./automaton.ts";
import type { Constraint } from "./constraint.ts";
import { booleanSlots, type ListTerms } from "./slots.ts";

/** Block positions serve an asserted line. With holes, or reified, positions are not enough and an automaton reads it. */
export function runs(target: Target, lengths: readonly number[], line: ListTerms): Constraint {
  const byAutomaton = () => automaton(target, lineReader(lengths), booleanSlots(target, line));
  if (line.present) return byAutomaton();
  const cells = line.slots.map((cell) => target.literal(cell));
  return { assert: (guard) => placeBlocks(target, cells, lengths, guard), reify: () => byAutomaton().reify() };
}

/**
 * One variable for each "block j starts at or before cell p". A cell inside a block is true, and a cell after one block
 * and before the next is false. Only those two kinds of clause need the guard: the blocks can always be placed.
 */
function placeBlocks(target: Target, cells: Literal[], lengths: readonly number[], guard: Literal): void {
  const slack = lengths.reduce((left, length) => left - length - 1, cells.length + 1);
  if (slack < 0) {
    target.clause([-guard]);
    return;
  }
  let earliest = 0;
  let previous: Literal[] = [];
  let previousEndedBy = (_cell: number): Literal => ALWAYS;
  const requireGap = (from: number, startedBy: (cell: number) => Literal) => {
    for (let cell = Math.max(from, 0); cell <= from + slack && cell < cells.length; cell++) {
      target.clause([-guard, -previousEndedBy(cell), startedBy(cell), -cells[cell]]);
    }
  };
  for (const length of lengths) {
    const first = earliest;
    const shifts = Array.from({ length: slack }, () => target.newVariable());
    const startedBy = (cell: number) => (cell < first ? NEVER : (shifts[cell - first] ?? ALWAYS));
    shifts.forEach((shift, at) => {
      target.clause([-shift, shifts[at + 1] ?? ALWAYS]);
      target.clause([-shift, previous[at] ?? ALWAYS]);
    });
    requireGap(first - 1, startedBy);
    for (let cell = first; cell < first + slack + length; cell++) {
      target.clause([-guard, -startedBy(cell), startedBy(cell - length), cells[cell]]);
    }
    previous = shifts;
    previousEndedBy = (cell) => startedBy(cell - length);
    earliest += length + 1;
  }
  requireGap(earliest - 1, () => NEVER);
}

/** Accepts the lines with these runs. A state counts the cells read of the shortest such line. */
function lineReader(lengths: readonly number[]): Automaton {
  const transitions: [number, number, number][] = [[0, 0, 0]];
  let state = 0;
  for (const length of lengths) {
    for (let cell = 0; cell < length; cell++) transitions.push([state, 1, ++state]);
    transitions.push([state, 0, ++state], [state, 0, state]);
  }
  return { start: 0, accepting: [state, Math.max(state - 1, 0)], transitions };
}
