import type { Fact } from "../../model/model.ts";
import { ModelPath } from "../../reason/model-path.ts";
import { citing } from "../../reason/wording.ts";
import type { Engine } from "../../search/engine.ts";
import { lockModel } from "./model.ts";
import type { LockPuzzle } from "./puzzle.ts";
import { phrasesOf } from "./steps.ts";

/** A lock has few clues, so holding three in mind at once, for more than one step, is already extreme. */
const LEVEL_STARTS = [2, 3, 4, 4.2];

export function lockPath(puzzle: LockPuzzle, engine: Engine, known: readonly Fact[] = []): ModelPath {
  return new ModelPath(lockModel(puzzle), engine, {
    known,
    levelStarts: LEVEL_STARTS,
    word: (deduction) => citing({ ...deduction, method: "direct" }, (facts) => phrasesOf(puzzle, facts)),
  });
}
