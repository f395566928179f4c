import { gradeModel } from "../../reason/grade.ts";
import type { Grade } from "../../reason/step.ts";
import type { Engine } from "../../search/engine.ts";
import { lockModel } from "./model.ts";
import type { LockPuzzle } from "./puzzle.ts";

/** A lock has few clues, so holding three in mind at once, for more than one step, is already extreme. */
const LEVEL_STARTS = [2, 3, 4, 4.2];

export function gradeLock(puzzle: LockPuzzle, engine: Engine): Grade {
  return gradeModel(lockModel(puzzle), engine, LEVEL_STARTS);
}
