import { type Sudoku, TECHNIQUES, type TechniqueName } from "../../src/kits/sudoku/door.ts";
import { areWhole, demand, isOneOf, recordOfVersion } from "../board/saved.ts";
import { isRecord } from "../work/work.ts";
import type { Position } from "./position.ts";

/** From the gentlest. */
export const STRENGTHS = ["where", "technique", "pattern"] as const;
export type Strength = (typeof STRENGTHS)[number];

/** An exercise in one technique. */
export interface Practice {
  technique: TechniqueName;
  from: Position;
  /** The position after the step that is to be found. */
  to: Position;
}

export interface State {
  version: 1;
  automaticMarks: boolean;
  /** How much a hint gives away at first. */
  strength: Strength;
  /** Absent until the first move. */
  position?: Position;
  practice?: Practice;
}

export const FRESH: State = { version: 1, automaticMarks: false, strength: "where" };

const EVERY_VALUE = 2 ** 25 - 1;

function readPosition(saved: unknown): Position {
  demand(isRecord(saved));
  const { entries, marks, struck } = saved;
  demand(areWhole(entries, 25) && areWhole(marks, EVERY_VALUE) && areWhole(struck, EVERY_VALUE));
  demand(marks.length === entries.length && struck.length === entries.length);
  return { entries, marks, struck };
}

function readPractice(saved: unknown): Practice {
  demand(isRecord(saved));
  const technique = TECHNIQUES.find(({ name }) => name === saved.technique)?.name;
  demand(technique);
  return { technique, from: readPosition(saved.from), to: readPosition(saved.to) };
}

export function readState(saved: unknown): State {
  if (saved === undefined) return FRESH;
  const { automaticMarks, strength, position, practice } = recordOfVersion(1, saved);
  demand(typeof automaticMarks === "boolean" && isOneOf(strength, STRENGTHS));
  return {
    version: 1,
    automaticMarks,
    strength,
    position: position === undefined ? undefined : readPosition(position),
    practice: practice === undefined ? undefined : readPractice(practice),
  };
}

/** The checks that must wait until the puzzle is read. */
export function demandFit({ size, givens }: Sudoku, { entries, marks, struck }: Position): void {
  demand(entries.length === givens.length && areWhole(entries, size));
  demand(areWhole(marks, 2 ** size - 1) && areWhole(struck, 2 ** size - 1));
}
