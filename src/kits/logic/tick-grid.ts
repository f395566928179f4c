import { inRuns } from "../../base/lists.ts";
import { outside } from "../../board/place.ts";
import { type Entries, marksByCell } from "../../draw/marks.ts";
import type { Board, Mark, Sketch, Tone } from "../../draw/scene.ts";
import { factValue } from "../../model/facts.ts";
import type { Scalar } from "../../model/model.ts";
import { type Item, idOf, isFixed, itemsById, itemsOf, type LogicPuzzle, positionsOf, shortName } from "./puzzle.ts";

/** A staircase with more columns than this has cells too small to tick. */
const MOST_COLUMNS = 30;
const HOLE: Sketch = { look: "hole" };

/** An item that stands at a fixed position is known by its number, as in a fact. */
type Key = Scalar;
interface Heading {
  name: string;
  key: Key;
}

const keyOf = (puzzle: LogicPuzzle, item: Item): Key => (isFixed(puzzle, item) ? item.value + 1 : idOf(puzzle, item));
const pairOf = (...keys: Key[]) => keys.sort().join("\n");

function positionHeadings(puzzle: LogicPuzzle): Heading[][] {
  const { axis, row, board } = puzzle;
  if (axis !== undefined || !(row || board)) return [];
  const nameOf = (position: number) =>
    board
      ? `row ${Math.ceil(position / board.width)}, col ${((position - 1) % board.width) + 1}`
      : `${row} ${position}`;
  return [positionsOf(puzzle).map((position) => ({ name: nameOf(position), key: position }))];
}

type Ticks = ReadonlyMap<string, { isMatch: boolean; tone: Tone }>;

function ticksOf(puzzle: LogicPuzzle, entries: Entries): Ticks {
  const items = itemsById(puzzle);
  const keyFor = (id: Scalar) => {
    const item = items.get(String(id));
    return item ? keyOf(puzzle, item) : id;
  };
  return new Map(
    entries.flatMap(({ facts, tone }) =>
      facts.map(
        (fact) => [pairOf(keyFor(fact.name), keyFor(factValue(fact))), { isMatch: "is" in fact, tone }] as const,
      ),
    ),
  );
}

function gridOf(down: Heading[][], across: Heading[][], size: number, ticks: Ticks): Board {
  const shape = { width: across.length * size, height: down.length * size };
  const headings = (side: "top" | "left", groups: Heading[][]): Mark[] =>
    groups.flat().map(({ name }, index) => ({ look: "word", at: [outside(side, index)], texts: [name] }));
  const sketchesAt = (cell: number): Sketch[] => {
    const [row, column] = [Math.floor(cell / shape.width), cell % shape.width];
    const [rows, columns] = [down[Math.floor(row / size)], across[Math.floor(column / size)]];
    if (Math.floor(row / size) + Math.floor(column / size) >= across.length) return [HOLE];
    const [left, top] = [rows[row % size], columns[column % size]];
    const tickOf = (a: Heading, b: Heading) => ticks.get(pairOf(a.key, b.key));
    const { isMatch, tone } = tickOf(left, top) ?? {};
    const own: Sketch = { look: isMatch ? "text:✓" : "text:×", tone };
    if (tone) return tone === "answer" ? [own] : [{ look: "highlight", tone }, own];
    // A tick crosses out the rest of its row and column in the box, which no step says.
    const isTaken = rows.some((one) => tickOf(one, top)?.isMatch) || columns.some((one) => tickOf(left, one)?.isMatch);
    return isTaken ? [{ ...own, tone: "note" }] : [];
  };
  const marks = [...marksByCell(shape, sketchesAt), ...headings("top", across), ...headings("left", down)];
  return { type: "board", grid: "picture", ...shape, boxes: { width: size, height: size }, marks };
}

/** A box for each pair of categories or, if that is too many, for the first with each of the others. */
export function tickGrids(puzzle: LogicPuzzle, entries: Entries = []): Board[] {
  const { size, categories } = puzzle;
  const headingsOf = (category: number) =>
    itemsOf(puzzle, category).map((item) => ({
      name: shortName(categories[category].values[item.value]),
      key: keyOf(puzzle, item),
    }));
  const [first, ...rest] = [...positionHeadings(puzzle), ...[...categories.keys()].map(headingsOf)];
  if (rest.length === 0) return [];
  const ticks = ticksOf(puzzle, entries);
  if (rest.length * size <= MOST_COLUMNS) return [gridOf([first, ...rest.slice(1).reverse()], rest, size, ticks)];
  const abreast = Math.max(1, Math.floor(20 / size));
  return inRuns(rest, abreast).map((strip) => gridOf([first], strip, size, ticks));
}
