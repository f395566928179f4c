import type { Fact } from "../../model/model.ts";
import { type Deduction, type DeductionListener, deduce } from "../../reason/deduce.ts";
import { withoutDetours } from "../../reason/detours.ts";
import { stepOf } from "../../reason/explain.ts";
import { gradeOf } from "../../reason/grade.ts";
import type { Grade, StepListener } from "../../reason/step.ts";
import { citing } from "../../reason/wording.ts";
import type { Engine } from "../../search/engine.ts";
import { phrasesOf } from "./english.ts";
import { teachingModel } from "./model.ts";
import { itemsById, type LogicPuzzle } from "./puzzle.ts";

/** With a grid of ticks and crosses, few steps need three clues, so levels also go by how often two are needed. */
const LEVEL_STARTS = [2, 3, 3.2, 3.3];
/** A grid of up to this many items is worked out in a moment, so its steps can wait for those that lead nowhere to go. */
const MOST_ITEMS_FORESEEN = 42;

const isPosition = (fact: Fact) => "is" in fact && typeof fact.is === "number";

/** True if the deductions reach the whole solution, and the listener took them all. */
function workThrough(
  puzzle: LogicPuzzle,
  known: readonly Fact[],
  engine: Engine,
  listener: DeductionListener,
): boolean {
  const model = teachingModel(puzzle, known);
  if (puzzle.size * puzzle.categories.length > MOST_ITEMS_FORESEEN)
    return deduce(model, engine, known, listener) === "solved";
  const found: Deduction[] = [];
  let solved: boolean;
  try {
    solved = deduce(model, engine, known, (deduction) => found.push(deduction) > 0) === "solved";
  } catch (error) {
    // Out of time: what was found still counts.
    found.every(listener);
    throw error;
  }
  const kept = solved ? withoutDetours(found, isPosition) : found;
  return kept.every((deduction, index) => listener(deduction) || index === kept.length - 1) && solved;
}

export function explainLogic(
  puzzle: LogicPuzzle,
  known: readonly Fact[],
  onStep: StepListener,
  engine: Engine,
): boolean {
  const items = itemsById(puzzle);
  return workThrough(puzzle, known, engine, (deduction) => {
    const step = stepOf(deduction);
    const [uses, learns] = [step.uses, step.learns].map((facts) => phrasesOf(puzzle, facts, items));
    return onStep({ ...step, text: citing(step.rules, uses, learns, deduction.method) });
  });
}

export function gradeLogic(puzzle: LogicPuzzle, engine: Engine): Grade {
  const deductions: Deduction[] = [];
  workThrough(puzzle, [], engine, (deduction) => deductions.push(deduction) > 0);
  return gradeOf(deductions, LEVEL_STARTS);
}
