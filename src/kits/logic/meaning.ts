import {
  type Condition,
  type Frame,
  type Gap,
  type Item,
  isFixed,
  itemsIn,
  itemsOf,
  leavesOf,
  type Pair,
  sameItem,
} from "./puzzle.ts";

/** Decimal amounts are compared to within this. */
const TOLERANCE = 1e-6;
const MOST_ITEMS_TRIED = 4;

export function cellOf({ board, size }: Frame, position: number): { row: number; column: number } {
  const width = board?.width ?? size;
  return { row: Math.ceil(position / width), column: ((position - 1) % width) + 1 };
}

/** Round a ring, a gap counts up the seats' numbers and on past the last, or the shorter way if it is unsigned. */
export const isRound = ({ ring }: Frame, { on }: Gap) => ring !== undefined && on === "position";

/** Whether two positions are so related. For a gap in a category, they are indexes of its values, from 1. */
export function relates(frame: Frame, relation: Pair | Gap, a: number, b: number): boolean {
  if (relation.type === "gap") {
    const signed = measured(frame, relation, b) - (relation.times ?? 1) * measured(frame, relation, a);
    const ways = isRound(frame, relation) ? [signed, -signed].map((way) => (way + frame.size) % frame.size) : undefined;
    const gap = relation.unsigned ? Math.min(...(ways ?? [Math.abs(signed)])) : (ways?.[0] ?? signed);
    const { min, max = Number.POSITIVE_INFINITY } = relation;
    return (min === undefined ? gap > TOLERANCE : gap > min - TOLERANCE) && gap < max + TOLERANCE;
  }
  if (relation.type === "same") return a === b;
  if (relation.type === "sameParity") return a % 2 === b % 2;
  const [from, to] = [cellOf(frame, a), cellOf(frame, b)];
  const [rows, columns] = [Math.abs(from.row - to.row), Math.abs(from.column - to.column)];
  return relation.type === "touching" ? rows + columns === 1 : rows === 1 && columns === 1;
}

function measured(frame: Frame, { on, ranks }: Gap, index: number): number {
  if (on === "position") return index;
  if (typeof on === "string") return cellOf(frame, index)[on];
  const { numbers = [] } = frame.categories[on];
  return ranks ? numbers.filter((number) => number < numbers[index - 1]).length : numbers[index - 1];
}

/** Whether a condition holds when each item stands where `positionOf` says. */
export function holds(frame: Frame, condition: Condition, positionOf: (item: Item) => number): boolean {
  if (condition.type === "not") return !holds(frame, condition.of, positionOf);
  if (condition.type === "among")
    return condition.choices.some((choice) => positionOf(choice) === positionOf(condition.item));
  if (condition.type === "count") {
    const count = condition.of.filter((part) => holds(frame, part, positionOf)).length;
    return count >= condition.min && count <= condition.max;
  }
  const scale = condition.type === "gap" && typeof condition.on === "number" ? itemsOf(frame, condition.on) : undefined;
  const indexOf = (item: Item) =>
    scale ? scale.findIndex((value) => positionOf(value) === positionOf(item)) + 1 : positionOf(item);
  return relates(frame, condition, indexOf(condition.a), indexOf(condition.b));
}

/** False only if no arrangement at all meets the condition. One with too many items to try is taken to be possible. */
export function isPossible(frame: Frame, condition: Condition): boolean {
  const scales = new Set(leavesOf(condition).flatMap((leaf) => (leaf.type === "gap" ? [leaf.on] : [])));
  const [scale] = scales;
  if (scales.size > 1 && [...scales].some((on) => typeof on === "number")) return true;
  const tried = typeof scale === "number" && !frame.row ? { ...frame, axis: scale } : frame;
  if (typeof scale === "number" && scale !== tried.axis) return true;
  const free = itemsIn(condition).filter(
    (item, index, items) => !isFixed(tried, item) && items.findIndex((other) => sameItem(item, other)) === index,
  );
  if (free.length > MOST_ITEMS_TRIED) return true;
  const positions: number[] = [];
  const positionOf = (item: Item) =>
    isFixed(tried, item) ? item.value + 1 : positions[free.findIndex((other) => sameItem(item, other))];
  const place = (index: number): boolean => {
    if (index === free.length) return holds(tried, condition, positionOf);
    for (positions[index] = 1; positions[index] <= frame.size; positions[index]++) {
      const taken = free.some(
        (other, at) => at < index && other.category === free[index].category && positions[at] === positions[index],
      );
      if (!taken && place(index + 1)) return true;
    }
    return false;
  };
  return place(0);
}
