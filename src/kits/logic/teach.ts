import type { Fact } from "../../model/model.ts";
import { deduce } from "../../reason/deduce.ts";
import { stepOf } from "../../reason/explain.ts";
import { gradeModel } from "../../reason/grade.ts";
import type { Grade, StepListener } from "../../reason/step.ts";
import { citing } from "../../reason/wording.ts";
import type { Engine } from "../../search/engine.ts";
import { phrasesOf } from "./english.ts";
import { teachingModel } from "./model.ts";
import { itemsById, type LogicPuzzle } from "./puzzle.ts";

const LEVEL_STARTS = [2, 3, 4, 5];

export function explainLogic(
  puzzle: LogicPuzzle,
  known: readonly Fact[],
  onStep: StepListener,
  engine: Engine,
): boolean {
  const items = itemsById(puzzle);
  const outcome = deduce(teachingModel(puzzle, known), engine, known, (deduction) => {
    const step = stepOf(deduction);
    return onStep({
      ...step,
      text: citing(step.rules, phrasesOf(puzzle, step.uses, items), phrasesOf(puzzle, step.learns, items)),
    });
  });
  return outcome === "solved";
}

export function gradeLogic(puzzle: LogicPuzzle, engine: Engine): Grade {
  return gradeModel(teachingModel(puzzle), engine, LEVEL_STARTS);
}
