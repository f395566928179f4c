// Rows that follow where a two-valued column switches amounts off, as a bin's being used or a machine's set-up does.
import { fileUnder } from "../../base/lists.ts";
import { type Column, opposite, type Program, type Row, single, times, weighted } from "./program.ts";

/** Twice a column if its being 1 is on, and one more if its being 0 is. */
type Switch = number;

/** `weights . columns <= room` */
interface Capacity {
  columns: Column[];
  weights: number[];
  room: number;
}

const MOST_SWITCHED = 5000;

/** Each amount, and each capacity that only such amounts fill, is held to its limit times the switch. */
export function tieToSwitches(program: Program): void {
  const sides = program.rows.flatMap((row) => [sideOf(row, 1), sideOf(row, -1)]);
  const switchesOf = new Map<Column, Switch[]>();
  const tie = ({ columns, weights, room }: Capacity, to: Switch) => {
    const isOn = to & 1 ? opposite(single(to >> 1)) : single(to >> 1);
    program.atMost(
      weighted(columns.map(single), (at) => weights[at]),
      times(isOn, room),
    );
  };
  for (const side of sides) {
    const to = switchIn(program, side);
    if (to === undefined || switchesOf.size > MOST_SWITCHED) continue;
    for (const column of side.columns.filter((column) => column !== to >> 1)) {
      fileUnder(switchesOf, column, to);
      if (side.columns.length > 2) tie({ columns: [column], weights: [1], room: program.highs[column] }, to);
    }
  }
  for (const side of sides) {
    const { columns, weights, room } = side;
    const switchesAll = (to: Switch) => columns.every((column) => switchesOf.get(column)?.includes(to));
    const to =
      room > 0 && weights.every((weight) => weight > 0) ? switchesOf.get(columns[0])?.find(switchesAll) : undefined;
    if (to !== undefined) tie(side, to);
  }
}

function sideOf({ columns, factors, least, most }: Row, sign: number): Capacity {
  return {
    columns: [...columns],
    weights: Array.from(factors, (factor) => sign * factor),
    room: sign > 0 ? most : -least,
  };
}

/** The switch whose being off leaves no room for the other columns. Rows of two 0-1 columns are left to the conflicts. */
function switchIn({ lows, highs }: Program, { columns, weights, room }: Capacity): Switch | undefined {
  if (columns.some((column) => lows[column] < 0)) return undefined;
  if (columns.length === 2 && columns.every((column) => highs[column] <= 1)) return undefined;
  const negatives = weights.filter((weight) => weight < 0);
  const at = negatives.length > 0 ? weights.indexOf(negatives[0]) : weights.indexOf(room);
  if (negatives.length > 1 || at < 0 || highs[columns[at]] !== 1 || room !== Math.max(weights[at], 0)) return undefined;
  // In "at most one of these", each would switch off the rest.
  if (weights[at] === 1) return undefined;
  return 2 * columns[at] + (weights[at] > 0 ? 1 : 0);
}
