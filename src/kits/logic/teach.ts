import { listed } from "../../base/english.ts";
import { groupedBy } from "../../base/lists.ts";
import { factValue } from "../../model/facts.ts";
import type { Fact } from "../../model/model.ts";
import type { Course } from "../../reason/model-path.ts";
import type { Voice } from "../../reason/words/voice.ts";
import { nameOf, phrasesOf } from "./english.ts";
import { teachingModel } from "./model.ts";
import { itemsById, type LogicPuzzle, positionItem } from "./puzzle.ts";

export const LEVEL_STARTS = [1.5, 3, 4, 5];

const NINE_SQUARES = [
  "top left",
  "top middle",
  "top right",
  "middle left",
  "centre",
  "middle right",
  "bottom left",
  "bottom middle",
  "bottom right",
];

function logicVoice(puzzle: LogicPuzzle): Voice {
  const items = itemsById(puzzle);
  const named = (id: unknown) => {
    const item = typeof id === "number" ? positionItem(id) : items.get(String(id));
    return item ? nameOf(puzzle, item) : String(id);
  };
  const isNine = puzzle.board?.width === 3 && puzzle.board.height === 3;
  const isSquare = (fact: Fact) => isNine && typeof factValue(fact) === "number";
  const placeOf = ({ name }: Fact) => named(name);
  const wordFor = (fact: Fact) =>
    isSquare(fact) ? `the ${NINE_SQUARES[Number(factValue(fact)) - 1]}` : named(factValue(fact));
  const whereabouts = (own: Fact[]) => {
    const value = own.find((fact) => "is" in fact);
    if (value) return `${placeOf(value)} is in ${wordFor(value)}`;
    const excluded = own.map((fact) => NINE_SQUARES[Number(factValue(fact)) - 1]);
    const left = NINE_SQUARES.filter((square) => !excluded.includes(square));
    const [verb, squares] = left.length < excluded.length ? ["can only be", left] : ["is not", excluded];
    return `${placeOf(own[0])} ${verb} in the ${listed(squares, "or")}`;
  };
  return {
    placeOf,
    wordFor,
    phrases: (facts) => [
      ...Array.from(groupedBy(facts.filter(isSquare), ({ name }) => name).values(), whereabouts),
      ...phrasesOf(
        puzzle,
        facts.filter((fact) => !isSquare(fact)),
        items,
      ),
    ],
  };
}

export const logicCourse = (puzzle: LogicPuzzle, known: readonly Fact[] = []): Course => ({
  model: teachingModel(puzzle, known),
  voice: logicVoice(puzzle),
  levelStarts: LEVEL_STARTS,
});
