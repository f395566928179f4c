import type { Fact } from "../../model/model.ts";
import { ModelPath } from "../../reason/model-path.ts";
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

export function logicPath(puzzle: LogicPuzzle, engine: Engine, known: readonly Fact[] = []): ModelPath {
  const items = itemsById(puzzle);
  return new ModelPath(teachingModel(puzzle, known), engine, {
    known,
    levelStarts: LEVEL_STARTS,
    isGoal: puzzle.size * puzzle.categories.length > MOST_ITEMS_FORESEEN ? undefined : isPosition,
    word: (deduction) => citing(deduction, (facts) => phrasesOf(puzzle, facts, items)),
  });
}
