// Random regions, cages and lines, and small changes to them.
import type { Random } from "../../base/random.ts";
import { neighboursOf, piecesOf, stepFrom } from "../../board/neighbours.ts";
import type { Size } from "../../board/place.ts";
import type { Manner } from "./manner.ts";

/** Each a list of cells, by index. */
export type Groups = number[][];

/** The share of the cells that lines cover, before those that do not fit are dropped. */
const LINED = 0.55;
const SLANTS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
] as const;
const STIRS_FOR_A_CELL = 3;

const cellsOf = ({ width, height }: Size) => Array.from({ length: width * height }, (_, cell) => cell);
const between = ([fewest, most]: readonly number[], random: Random) => fewest + random.below(most - fewest + 1);
const rimOf = (group: readonly number[], size: Size) =>
  group.flatMap((cell) => neighboursOf(cell, size)).filter((cell) => !group.includes(cell));

export const isWhole = (cells: readonly number[], size: Size) => piecesOf(cells, size).length === 1;

/** Each grows from the free cell that has the fewest free neighbours, which leaves few gaps. A gap joins a neighbour. */
function grown(size: Size, sizes: readonly number[], random: Random): Groups {
  const free = new Set(random.shuffle(cellsOf(size)));
  const openingsOf = (cell: number) => neighboursOf(cell, size).filter((near) => free.has(near)).length;
  const groups: Groups = [];
  while (free.size > 0) {
    const group = [[...free].reduce((best, cell) => (openingsOf(cell) < openingsOf(best) ? cell : best))];
    free.delete(group[0]);
    for (const wanted = between(sizes, random); group.length < wanted; ) {
      const next = random.pick<number | undefined>(rimOf(group, size).filter((cell) => free.has(cell)));
      if (next === undefined) break;
      free.delete(next);
      group.push(next);
    }
    const beside = groups.filter((other) => rimOf(group, size).some((cell) => other.includes(cell)));
    const host = beside.sort((a, b) => a.length - b.length)[0];
    if (group.length < sizes[0] && host) host.push(...group);
    else groups.push(group);
  }
  return groups;
}

/** Regions that spread from these seeds, each at a pace of its own. */
export function spread(size: Size, seeds: Groups, random: Random): Groups {
  const groups = seeds.map((seed) => [...seed]);
  const free = new Set(cellsOf(size));
  for (const cell of seeds.flat()) free.delete(cell);
  const paces = groups.flatMap((group) => Array<number[]>(1 + random.below(3)).fill(group));
  while (free.size > 0) {
    const group = groups.find((one) => one.length < size.width / 2 && random.below(2) === 0) ?? random.pick(paces);
    const next = random.pick<number | undefined>(rimOf(group, size).filter((cell) => free.has(cell)));
    if (next !== undefined && free.delete(next)) group.push(next);
  }
  return groups;
}

/** Cuts a rectangle of cells, given row by row, again and again. */
function cut(rows: Groups, sizes: readonly number[], random: Random): Groups {
  const [height, width] = [rows.length, rows[0].length];
  if (height * width <= between(sizes, random) + 1) return [rows.flat()];
  const isAcross = random.below(height + width - 2) < height - 1;
  const at = 1 + random.below((isAcross ? height : width) - 1);
  const halves = isAcross
    ? [rows.slice(0, at), rows.slice(at)]
    : [rows.map((row) => row.slice(0, at)), rows.map((row) => row.slice(at))];
  return halves.flatMap((half) => cut(half, sizes, random));
}

function rowsOf(cells: readonly number[], { width }: Size): Groups {
  const rows = [...new Set(cells.map((cell) => Math.floor(cell / width)))];
  return rows.map((row) => cells.filter((cell) => Math.floor(cell / width) === row));
}

/** Walks that cross neither each other nor the cells that are taken. */
function walks(size: Size, { sizes, says }: Manner, taken: ReadonlySet<number>, share: number, random: Random): Groups {
  const free = new Set(random.shuffle(cellsOf(size)).filter((cell) => !taken.has(cell)));
  const lines: Groups = [];
  for (const start of free) {
    if (lines.flat().length >= share * LINED * size.width * size.height) break;
    const line = [start];
    for (const wanted = between(sizes, random); line.length < wanted; ) {
      const last = line[line.length - 1];
      const isClear = (cell: number) => free.has(cell) && !line.includes(cell);
      // A slanting step has an empty cell on one side, so that no line crosses it.
      const isUncrossed = (cell: number) =>
        neighboursOf(cell, size).some((near) => isClear(near) && neighboursOf(last, size).includes(near));
      const slants = says("slanting") ? neighboursOf(last, size, SLANTS).filter(isUncrossed) : [];
      const steps = [...neighboursOf(last, size), ...slants].filter(isClear);
      if (steps.length === 0) break;
      line.push(random.pick(steps));
    }
    if (line.length < sizes[0]) continue;
    for (const cell of line) free.delete(cell);
    lines.push(line);
  }
  return lines;
}

/** Whole diagonals. Those from one side of the board run one way, so that their clues have room. */
function diagonals(size: Size, fewest: number): Groups {
  const { width, height } = size;
  const starts = [
    (cell: number) => cell % width === width - 1 && cell < width * height - 1,
    (cell: number) => cell >= width * (height - 1) && cell % width > 0,
    (cell: number) => cell % width === 0,
    (cell: number) => cell < width,
  ];
  const from = (cell: number | undefined, way: number): number[] =>
    cell === undefined ? [] : [cell, ...from(stepFrom(cell, SLANTS[way], size), way)];
  const lines = starts.flatMap((isStart, way) =>
    cellsOf(size).flatMap((cell) => (isStart(cell) ? [from(cell, way)] : [])),
  );
  return lines.filter(({ length }) => length >= fewest);
}

/** Groups of cells from anywhere, with no two of one group in a row or a column. */
function apart(size: Size, sizes: readonly number[], random: Random): Groups {
  const { width } = size;
  const groups: Groups = [[]];
  for (const cell of random.shuffle(cellsOf(size))) {
    const group = groups[groups.length - 1];
    if (group.some((other) => other % width === cell % width || Math.floor(other / width) === Math.floor(cell / width)))
      continue;
    if (group.push(cell) >= between(sizes, random)) groups.push([]);
  }
  return groups.slice(0, -1);
}

/** `taken` are the cells that other layers' lines have, and `share` is this layer's part of the room for lines. */
export function randomGroups(
  manner: Manner,
  size: Size,
  random: Random,
  taken: ReadonlySet<number>,
  share: number,
): Groups {
  const { layer, says, sizes } = manner;
  const rows = rowsOf(cellsOf(size), size);
  if (says("diagonals")) return diagonals(size, sizes[0]);
  if (says("apart")) return apart(size, sizes, random);
  if (layer.on === "lines") return walks(size, manner, taken, share, random);
  if (says("rectangles")) return cut(rows, sizes, random);
  if (!says("even"))
    return says("one for each row")
      ? spread(
          size,
          random
            .shuffle(cellsOf(size))
            .slice(0, size.height)
            .map((cell) => [cell]),
          random,
        )
      : grown(size, sizes, random);
  let groups = says("one for each row")
    ? rows
    : cellsOf(size).flatMap((cell) => (cell % sizes[0] === 0 ? [snake(cell, sizes[0], size)] : []));
  for (let stirs = STIRS_FOR_A_CELL * size.width * size.height * (sizes[0] > 2 ? 1 : 8); stirs > 0; stirs--)
    groups = changedAt(groups, random.below(size.width * size.height), manner, size, random) ?? groups;
  return groups;
}

/** A stretch of the path that runs to and fro along the rows. */
function snake(start: number, length: number, size: Size): number[] {
  const { width } = size;
  const steps = cellsOf(size).slice(start, start + length);
  return steps.map((step) => (Math.floor(step / width) % 2 === 0 ? step : step + width - 1 - 2 * (step % width)));
}

/** The groups with this cell given to a neighbouring one. Undefined if that would break their manner. */
export function changedAt(
  groups: Groups,
  cell: number,
  manner: Manner,
  size: Size,
  random: Random,
): Groups | undefined {
  const { layer, says, sizes } = manner;
  const groupOf = (member: number) => groups.find((group) => group.includes(member));
  const from = groupOf(cell);
  const to = random.pick(neighboursOf(cell, size).flatMap((near) => (groupOf(near) === from ? [] : [groupOf(near)])));
  if (!from || !to || layer.on === "lines" || says("apart")) return undefined;
  const others = groups.filter((group) => group !== from && group !== to);
  if (says("rectangles")) {
    const rows = rowsOf(
      [...from, ...to].sort((a, b) => a - b),
      size,
    );
    const isRectangle = rows.every((row) => row.length === rows[0].length && (row[0] - rows[0][0]) % size.width === 0);
    return isRectangle ? [...others, ...cut(rows, sizes, random)] : undefined;
  }
  const back = says("even") ? [random.pick(to)] : [];
  const changed = [
    [...from.filter((member) => member !== cell), ...back],
    [...to.filter((member) => member !== back[0]), cell],
  ];
  const isFree = says("even") || says("one for each row") || says("around the solution");
  const [fewest, most] = isFree ? [2, Number.POSITIVE_INFINITY] : sizes;
  const fits = changed[0].length >= fewest && (changed[1].length <= most || says("may grow"));
  return fits && changed.every((group) => isWhole(group, size)) ? [...others, ...changed] : undefined;
}
