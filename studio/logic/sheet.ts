import { cellName } from "../../src/board/place.ts";
import { headingOf, idOf, itemsOf, type LogicPuzzle, POSITION } from "../../src/kits/logic/door.ts";
import type { Group, Sheet } from "../clues/sheet.ts";
import { factValue } from "../engine/core.ts";

/** A larger staircase is no help to a person, so only its first column of blocks is drawn. */
const MOST_SQUARES = 2500;

function groupOf(puzzle: LogicPuzzle, category: number): Group {
  const { board, categories, row = board ? "cell" : "position" } = puzzle;
  const place = (at: number) => (board ? cellName(at, board.width) : `${at + 1}`);
  const headings = itemsOf(puzzle, category).map((item) => ({
    id: idOf(puzzle, item),
    label: category === POSITION ? place(item.value) : categories[category].values[item.value],
  }));
  return { name: category === POSITION ? row : categories[category].name, headings };
}

export function sheetOf(puzzle: LogicPuzzle): Sheet {
  const { axis = POSITION, categories, size } = puzzle;
  const fixed = groupOf(puzzle, axis);
  const free = [...categories.keys()]
    .filter((category) => category !== axis)
    .map((category) => groupOf(puzzle, category));
  const isWhole = ((free.length * (free.length + 1)) / 2) * size ** 2 <= MOST_SQUARES;
  const columns = isWhole ? [fixed, ...free.slice(1).reverse()] : [fixed];
  // Facts give the fixed category's values as positions, or sometimes by name.
  const idIn = (value: unknown) => {
    const position = typeof value === "number" ? value : Number(/^position:(\d+)$/.exec(String(value))?.[1]);
    return fixed.headings[position - 1]?.id ?? String(value);
  };
  return {
    columns,
    rows: free.map((group, at) => ({ ...group, span: Math.min(free.length - at, columns.length) })),
    oneToOne: true,
    valueOf: (column) => fixed.headings.indexOf(column) + 1 || column.id,
    pairOf: (fact) => [idIn(fact.name), idIn(factValue(fact))],
    before: puzzle.introduction,
    clues: puzzle.clues.map((clue, at) => ({ ...clue, label: headingOf(clue, at).label })),
    after: puzzle.questions.map(({ text }) => text),
  };
}
