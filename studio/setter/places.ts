// Where a layer's clues may stand, and the way from one such place to the next.
import { holdsGroups, liesOn } from "../../src/board/clues.ts";
import type { GenreLayer } from "../../src/board/genre.ts";
import { hasFigure } from "../../src/board/look.ts";
import { cellAt, corner, outside, type Place, placeName, type Size, sideOf } from "../../src/board/place.ts";
import { type Point, pointOf } from "../engine/drawing.ts";

export interface Spot {
  place: Place;
  name: string;
  point: Point;
}

const SIDES = ["top", "left", "bottom", "right"] as const;

function placesOn(size: Size): Place[] {
  const { width, height } = size;
  const cells = Array.from({ length: width * height }, (_, index) => cellAt(index, width));
  const corners = Array.from({ length: (width + 1) * (height + 1) }, (_, index) => cellAt(index, width + 1));
  const isOwn = (side: string, row: number, column: number) =>
    side === "bottom" ? row === height - 1 : side !== "right" || column === width - 1;
  return [
    ...cells,
    ...cells.flatMap((at) =>
      SIDES.filter((side) => isOwn(side, at.row, at.column)).map((side) => sideOf(at, side, size)),
    ),
    ...corners.map(({ row, column }) => corner(row, column)),
    ...SIDES.flatMap((side, at) => Array.from({ length: at % 2 ? height : width }, (_, index) => outside(side, index))),
  ];
}

export function spotsOf(layer: GenreLayer, size: Size): Spot[] {
  // Sums lead rightwards and downwards only.
  const hasSums = layer.looks.some((look) => hasFigure(look, "sums"));
  const isBehind = (place: Place) => hasSums && place.on === "outside" && ["bottom", "right"].includes(place.side);
  return placesOn(size)
    .filter((place) => liesOn(layer, place, size) && !isBehind(place))
    .map((place) => ({ place, name: placeName(place), point: pointOf(place, size) }));
}

const least = (spots: readonly Spot[], cost: (spot: Spot) => number): Spot | undefined =>
  spots.reduce<Spot | undefined>((best, spot) => (best && cost(best) <= cost(spot) ? best : spot), undefined);

export const nearest = (spots: readonly Spot[], [x, y]: Point) =>
  least(spots, ({ point }) => (point[0] - x) ** 2 + (point[1] - y) ** 2);

/** The nearest that lies that way. From a side, those across it and those along it take turns, so all can be reached. */
export function nextFrom(spots: readonly Spot[], [x, y]: Point, [across, down]: Point): Spot | undefined {
  const ahead = ({ point }: Spot) => (point[0] - x) * across + (point[1] - y) * down;
  const aside = ({ point }: Spot) => (point[0] - x) * down - (point[1] - y) * across;
  const isAhead = (spot: Spot) => ahead(spot) > 0 && (across * down === 0 || aside(spot) === 0);
  return least(spots.filter(isAhead), (spot) => ahead(spot) + 0.9 * Math.abs(aside(spot)) + 0.01 * aside(spot));
}

/** A line may go corner to corner, so the pointer must come this near to a cell's middle to take it in. */
const LINE_REACH = 0.42;

/** The path after the pointer has moved to this point, with any cells that it skipped. A line can be drawn back. */
export function extended(path: readonly Spot[], spots: readonly Spot[], point: Point, { on }: GenreLayer): Spot[] {
  const target = nearest(spots, point);
  const from = path[path.length - 1];
  if (!target || target === from) return [...path];
  if (!holdsGroups(on)) return [...path, target];
  if (on === "lines" && Math.hypot(target.point[0] - point[0], target.point[1] - point[1]) > LINE_REACH)
    return [...path];
  if (on === "lines" && target === path.at(-2)) return path.slice(0, -1);
  const passed = [...path];
  for (let [x, y] = from.point; x !== target.point[0] || y !== target.point[1]; ) {
    const [across, down] = [target.point[0] - x, target.point[1] - y];
    const isSideways = Math.abs(across) >= Math.abs(down);
    if (on === "lines" || isSideways) x += Math.sign(across);
    if (on === "lines" || !isSideways) y += Math.sign(down);
    passed.push(nearest(spots, [x, y]) as Spot);
  }
  return passed;
}
