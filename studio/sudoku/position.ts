// A player's position, and the moves that change it. Sets of values are bit masks, with bit 0 for the value 1.

import type { Claim } from "../../src/board/layer.ts";
import {
  cellsToText,
  factOf,
  factsOfCells,
  geometryOf,
  type Pattern,
  type Sudoku,
  valuesIn,
} from "../../src/kits/sudoku/door.ts";
import type { Fact } from "../engine/core.ts";

export interface Position {
  /** 0 for an empty cell or a given. */
  entries: number[];
  /** Pencil marks made by hand. They may be partial, so they say nothing of the values left out. */
  marks: number[];
  /** Candidates that were crossed out, by the player or by a hint. */
  struck: number[];
}

export const bit = (value: number) => (1 << value) >> 1;

export function emptyPosition({ givens }: Sudoku): Position {
  const zeros = Array.from(givens, () => 0);
  return { entries: zeros, marks: zeros, struck: zeros };
}

/** With whatever progress the puzzle's file held. */
export function openingPosition(puzzle: Sudoku): Position {
  const empty = emptyPosition(puzzle);
  const entered = { ...empty, entries: Array.from(puzzle.entries ?? empty.entries) };
  const marks = Array.from(puzzle.marks ?? empty.marks);
  const struck = candidatesIn(puzzle, entered).map((mask, cell) => marks[cell] && mask & ~marks[cell]);
  return { ...entered, marks, struck };
}

export function positionOfSolution(puzzle: Sudoku, solution: string): Position {
  const entries = Array.from(solution, (symbol, cell) =>
    puzzle.givens[cell] ? 0 : [...puzzle.symbols].indexOf(symbol) + 1,
  );
  return { ...emptyPosition(puzzle), entries };
}

export const valuesOf = ({ givens }: Sudoku, { entries }: Position) =>
  entries.map((value, cell) => givens[cell] || value);

/** For each empty cell, what its row, column and box allow, less what was crossed out. */
export function candidatesIn(puzzle: Sudoku, position: Position): number[] {
  const { units, unitsOf, everyValue } = geometryOf(puzzle);
  const values = valuesOf(puzzle, position);
  const used = units.map((cells) => cells.reduce((mask, cell) => mask | bit(values[cell]), 0));
  return values.map((value, cell) =>
    value ? 0 : unitsOf[cell].reduce((mask, unit) => mask & ~used[unit], everyValue & ~position.struck[cell]),
  );
}

export function isSolved(puzzle: Sudoku, position: Position): boolean {
  const { units, everyValue } = geometryOf(puzzle);
  const values = valuesOf(puzzle, position);
  return units.every((cells) => cells.reduce((mask, cell) => mask | bit(values[cell]), 0) === everyValue);
}

/** Also rubs the value out of the marks that it rules out. */
export function enter(puzzle: Sudoku, position: Position, cell: number, value: number): Position {
  const marks = [...position.marks];
  for (const peer of geometryOf(puzzle).peers[cell]) marks[peer] &= ~bit(value);
  return { ...position, entries: position.entries.with(cell, value), marks };
}

/** The entry if there is one, and otherwise the marks. */
export function erase(position: Position, cell: number): Position {
  const { entries, marks, struck } = position;
  if (entries[cell]) return { ...position, entries: entries.with(cell, 0) };
  return marks[cell] || struck[cell] ? { entries, marks: marks.with(cell, 0), struck: struck.with(cell, 0) } : position;
}

export function toggleMark(position: Position, cell: number, value: number, automatic: boolean): Position {
  const isShown = automatic ? !(position.struck[cell] & bit(value)) : position.marks[cell] & bit(value);
  const marks = isShown ? position.marks[cell] & ~bit(value) : position.marks[cell] | (automatic ? 0 : bit(value));
  const struck = isShown ? position.struck[cell] | bit(value) : position.struck[cell] & ~bit(value);
  // To rub out the last mark made by hand is to start the cell again, not to rule a value out.
  const isBare = !automatic && marks === 0;
  return {
    ...position,
    marks: position.marks.with(cell, marks),
    struck: position.struck.with(cell, isBare ? 0 : struck),
  };
}

/** Plays a hint. A cell that loses a candidate is marked with those that it keeps, so that the gain shows. */
export function follow(puzzle: Sudoku, from: Position, step: Pick<Pattern, "eliminations" | "placements">): Position {
  let position = { ...from, struck: [...from.struck], marks: [...from.marks] };
  for (const { cell, value } of step.eliminations) position.struck[cell] |= bit(value);
  for (const { cell, value } of step.placements) position = enter(puzzle, position, cell, value);
  const candidates = candidatesIn(puzzle, position);
  for (const { cell } of step.eliminations) position.marks[cell] = candidates[cell];
  return position;
}

/** Takes back wrong entries, and restores candidates that were wrongly crossed out. */
export function mend(position: Position, wrong: readonly Claim[]): Position {
  const [entries, marks, struck] = [[...position.entries], [...position.marks], [...position.struck]];
  for (const { cell, value, holds } of wrong) {
    if (holds) entries[cell] = 0;
    else struck[cell] &= ~bit(value);
    if (!holds && marks[cell]) marks[cell] |= bit(value);
  }
  return { entries, marks, struck };
}

export function knownIn(puzzle: Sudoku, { entries, struck }: Position): Fact[] {
  const ruledOut = struck.flatMap((mask, cell) =>
    entries[cell] ? [] : valuesIn(mask).map((value) => factOf(puzzle, { cell, value, holds: false })),
  );
  return [...factsOfCells(puzzle, Uint8Array.from(entries)), ...ruledOut];
}

/** These values alone as a puzzle, with nothing left for the reader to guess. */
export function barePuzzle({ size, boxHeight, symbols, givens }: Sudoku, values: ArrayLike<number> = givens) {
  const options = { symbols, box: `${size / boxHeight}x${boxHeight}` };
  return { kind: "sudoku" as const, text: cellsToText(values, symbols), options };
}

/** Whether `position` has all the entries that `goal` has, and none of the candidates that it has crossed out. */
export function hasReached(puzzle: Sudoku, position: Position, goal: Position): boolean {
  const candidates = candidatesIn(puzzle, position);
  return position.entries.every((value, cell) =>
    goal.entries[cell] ? value === goal.entries[cell] : !((candidates[cell] | bit(value)) & goal.struck[cell]),
  );
}
