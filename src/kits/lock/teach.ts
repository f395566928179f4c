import type { Course } from "../../reason/model-path.ts";
import { lockModel } from "./model.ts";
import type { LockPuzzle } from "./puzzle.ts";
import { lockVoice } from "./steps.ts";

const LEVEL_STARTS = [2, 3, 4, 5];

export const lockCourse = (puzzle: LockPuzzle): Course => ({
  model: lockModel(puzzle),
  voice: lockVoice(puzzle),
  levelStarts: LEVEL_STARTS,
});
