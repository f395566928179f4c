import type { Engine } from "../../search/engine.ts";
import { enumerate } from "../../search/enumerate.ts";
import { logicModel } from "./model.ts";
import { itemsOf, type LogicPuzzle, type LogicSolution, not, POSITION, type Question, same } from "./puzzle.ts";
import { positionsIn } from "./solutions.ts";

/** The answer to a question, if it is the same in every solution as in this one. A proper puzzle needs no `engine`. */
export function forcedAnswer(
  puzzle: LogicPuzzle,
  { asks }: Question,
  solution: LogicSolution,
  engine: Engine | undefined,
): string | number | undefined {
  if (!asks) return undefined;
  const positionOf = positionsIn(puzzle, solution);
  const answer = itemsOf(puzzle, asks.category).find((item) => positionOf(item) === positionOf(asks.item));
  if (!answer) return undefined;
  const otherwise = { number: "", text: "the answer is another", reading: "", condition: not(same(asks.item, answer)) };
  const doubted = { ...puzzle, clues: [...puzzle.clues, otherwise] };
  if (engine) for (const _ of enumerate(logicModel(doubted), engine)) return undefined;
  return answer.category === POSITION ? answer.value + 1 : puzzle.categories[answer.category].values[answer.value];
}
