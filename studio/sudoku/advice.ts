// What the solver has to say of a position.

import { listed } from "../../src/base/english.ts";
import type { Claim } from "../../src/board/layer.ts";
import {
  claimOf,
  geometryOf,
  type Sudoku,
  type SudokuStep,
  TECHNIQUES,
  type TechniqueName,
} from "../../src/kits/sudoku/door.ts";
import { verbs } from "../engine/client.ts";
import type { Controls } from "../engine/core.ts";
import { ask } from "../work/work.ts";
import type { Spotlight } from "./grid.tsx";
import { barePuzzle, bit, knownIn, type Position } from "./position.ts";
import type { Strength } from "./state.ts";

export type Advice =
  | { type: "step"; step: SudokuStep; strength: Strength }
  | { type: "mistakes"; wrong: Claim[] }
  | { type: "sound" | "unsolvable" | "ambiguous" };

/** The easiest step from here, among `techniques` if they are given. Undefined if the search was stopped. */
export async function adviceOn(
  puzzle: Sudoku,
  position: Position,
  { techniques, ...controls }: Controls & { techniques?: TechniqueName[] },
): Promise<Advice | undefined> {
  const known = knownIn(puzzle, position);
  const result = await verbs.explain(...ask(barePuzzle(puzzle), { known, steps: 1, techniques, ...controls }));
  if (result.steps.length > 0) return { type: "step", step: result.steps[0] as SudokuStep, strength: "pattern" };
  if (result.wrong) return { type: "mistakes", wrong: result.wrong.map((fact) => claimOf(puzzle, fact)) };
  if (result.status === "none") return { type: "unsolvable" };
  if (result.status === "interrupted") return undefined;
  return { type: techniques || result.status === "solved" ? "sound" : "ambiguous" };
}

export async function mistakesIn(puzzle: Sudoku, position: Position, controls: Controls): Promise<Advice | undefined> {
  // Mistakes are reported before any step is sought, so the cheapest technique will do.
  const advice = await adviceOn(puzzle, position, { ...controls, techniques: ["last-value"] });
  return advice?.type === "step" ? { type: "sound" } : advice;
}

/** A step stays on show while the player crosses out its candidates one by one. */
export function stillApplies(advice: Advice, asked: Position, now: Position): boolean {
  if (asked === now) return true;
  if (advice.type !== "step") return false;
  const { eliminations, placements } = advice.step.pattern;
  const isKept = (entry: number, cell: number) =>
    entry === now.entries[cell] && !(asked.struck[cell] & ~now.struck[cell]);
  const isLeft = placements.length > 0 || eliminations.some(({ cell, value }) => !(now.struck[cell] & bit(value)));
  return isLeft && asked.entries.every(isKept);
}

export const techniqueOf = (name: string | null | undefined) => TECHNIQUES.find((known) => known.name === name);

/** Whether the step is about where a value fits, so that it can be followed without pencil marks. */
export const needsNoMarks = ({ technique, uses }: SudokuStep) =>
  (technique === "last-value" || technique === "hidden-single") && uses.every((fact) => "is" in fact);

/** The step's units or, if it has none, the boxes of its cells. Cells would give too much away. */
function unitsToSearch(puzzle: Sudoku, { pattern }: SudokuStep): number[] {
  const boxes = pattern.cells.map((cell) => geometryOf(puzzle).unitsOf[cell][2]);
  return [...new Set(pattern.units.length > 0 ? pattern.units : boxes)].sort((a, b) => a - b);
}

export function whereToLook(puzzle: Sudoku, step: SudokuStep): string {
  const names = unitsToSearch(puzzle, step).map((unit) => geometryOf(puzzle).unitName(unit));
  return `Look at ${listed(names)}.`;
}

/** The step's argument, without the technique's title at its head. */
export function argumentOf({ text, technique }: SudokuStep): string {
  const head = `${techniqueOf(technique)?.title}: `;
  const argument = text.startsWith(head) ? text.slice(head.length) : text;
  return /^r\d/.test(argument) ? argument : argument.charAt(0).toUpperCase() + argument.slice(1);
}

export function spotlightOn(puzzle: Sudoku, step: SudokuStep, strength: Strength): Spotlight {
  if (strength !== "pattern") return { units: unitsToSearch(puzzle, step), cells: [] };
  const { pattern } = step;
  const witnesses = needsNoMarks(step) ? pattern.witnesses : [];
  return { units: pattern.units, cells: pattern.cells, witnesses, pattern };
}
