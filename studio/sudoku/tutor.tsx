// What Sudoku's named techniques add to the general hints.
import { capitalised, listed } from "../../src/base/english.ts";
import { cellName } from "../../src/board/place.ts";
import { geometryOf, type Sudoku, type SudokuStep, TECHNIQUES } from "../../src/kits/sudoku/door.ts";
import type { Step } from "../engine/core.ts";
import type { Tutor } from "../player/player.tsx";
import { hrefOf } from "../shell/route.ts";
import { Legend, PatternDrawing } from "./pattern.tsx";

export const techniqueOf = (name: string | null | undefined) => TECHNIQUES.find((known) => known.name === name);

export const techniqueLink = (name?: string) => hrefOf(["sudoku", "techniques", ...(name ? [name] : [])]);

export const patternOf = (step: Step) => (step as SudokuStep).pattern;

/** A step about where a value fits can be followed without pencil marks. */
export const needsMarks = ({ technique, uses }: Step) =>
  (technique !== "last-value" && technique !== "hidden-single") || uses.some((fact) => "not" in fact);

/** The step's argument, without the technique's title at its head. */
export function argumentOf({ text, technique }: Step): string {
  const head = `${techniqueOf(technique)?.title}: `;
  const argument = text.startsWith(head) ? text.slice(head.length) : text;
  return /^r\d/.test(argument) ? argument : capitalised(argument);
}

export function TechniqueName({ name }: { name: string | null }) {
  const technique = techniqueOf(name);
  return <strong>{technique ? <a href={techniqueLink(technique.name)}>{technique.title}</a> : "Deduction"}.</strong>;
}

export function tutorOf(puzzle: Sudoku) {
  const geometry = geometryOf(puzzle);
  const { units, unitsOf } = geometry;
  /** The step's units or, if it has none, the boxes of its cells. Cells would give too much away. */
  function unitsToSearch(step: Step): number[] {
    const pattern = patternOf(step);
    const boxes = pattern.cells.map((cell) => unitsOf[cell][2]);
    return [...new Set(pattern.units.length > 0 ? pattern.units : boxes)].sort((a, b) => a - b);
  }
  return {
    needsMarks,
    where: (step) => listed(unitsToSearch(step).map((unit) => geometry.unitName(unit))),
    focusOf: (step) =>
      [...new Set(unitsToSearch(step).flatMap((unit) => [...units[unit]]))].map((cell) => cellName(cell, puzzle.size)),
    rule: ({ technique }) => (
      <>
        <TechniqueName name={technique} />{" "}
        {techniqueOf(technique)?.summary ?? "No named technique helps here, so the rules must be combined directly."}
      </>
    ),
    whole: (step) => (
      <>
        <p>
          <TechniqueName name={step.technique} /> {argumentOf(step)}
        </p>
        {!step.chain && <Legend pattern={patternOf(step)} />}
      </>
    ),
    drawingOf: (step) =>
      !step.chain && <PatternDrawing {...puzzle} pattern={patternOf(step)} showsWitnesses={!needsMarks(step)} />,
  } satisfies Tutor;
}
