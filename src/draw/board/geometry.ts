// Where places lie, in cells, from the grid's top left corner.

import { cell, corner, isWithin, outside, type Place, type Side, type Size, sideOf } from "../../board/place.ts";

export type Point = readonly [x: number, y: number];

const OUTWARDS: Record<Side, Point> = { top: [0, -1], left: [-1, 0], bottom: [0, 1], right: [1, 0] };
/** To each of a cell's neighbours. */
export const STEPS = Object.values(OUTWARDS);

export const moved = ([x, y]: Point, [across, down]: Point, times = 1): Point => [x + across * times, y + down * times];

/** The step of length 1 that leads from one point towards another. */
export function heading(from: Point, to: Point): Point {
  const [across, down] = moved(to, from, -1);
  const length = Math.hypot(across, down) || 1;
  return [across / length, down / length];
}

/** A step after a quarter turn. */
export const turned = ([across, down]: Point): Point => [-down, across];

/** The middle of a place. */
export function pointOf(place: Place, { width, height }: Size): Point {
  if (place.on === "outside") {
    const along = place.index + 0.5;
    if (place.side === "top" || place.side === "bottom") return [along, place.side === "top" ? -0.5 : height + 0.5];
    return [place.side === "left" ? -0.5 : width + 0.5, along];
  }
  if (place.on === "corner") return [place.column, place.row];
  const centre: Point = [place.column + 0.5, place.row + 0.5];
  return place.on === "cell" ? centre : moved(centre, OUTWARDS[place.side], 0.5);
}

/** The nearest place of that sort to a point, such as a finger's. */
export function placeAt([x, y]: Point, on: Place["on"], size: Size): Place | undefined {
  const within = cell(Math.floor(y), Math.floor(x));
  const clamp = (value: number, most: number) => Math.max(0, Math.min(most, value));
  const nearest = cell(clamp(within.row, size.height - 1), clamp(within.column, size.width - 1));
  if (on === "cell") return isWithin(within, size) ? within : undefined;
  if (on === "corner") return corner(clamp(Math.round(y), size.height), clamp(Math.round(x), size.width));
  const [across, down] = moved([x, y], pointOf(nearest, size), -1);
  const isSideways = Math.abs(across) > Math.abs(down);
  const side = isSideways ? (across < 0 ? "left" : "right") : down < 0 ? "top" : "bottom";
  if (on === "side") return sideOf(nearest, side, size);
  return isWithin(within, size) ? undefined : outside(side, isSideways ? nearest.row : nearest.column);
}

/** The step across a side, rightwards or downwards. */
export const acrossOf = (place: Place): Point => ("side" in place && OUTWARDS[place.side][1] !== 0 ? [0, 1] : [1, 0]);

/** Tells points apart, down to half a cell. */
export const keyOf = ([x, y]: Point): number => Math.round(2 * y + 64) * 4096 + Math.round(2 * x + 64);

/** The middle of each side that parts one of these cells from the rest, with the step that leaves by it. */
export function rimOf(centres: readonly Point[]): { middle: Point; out: Point }[] {
  const inside = new Set(centres.map(keyOf));
  return centres.flatMap((centre) =>
    STEPS.filter((out) => !inside.has(keyOf(moved(centre, out)))).map((out) => ({
      middle: moved(centre, out, 0.5),
      out,
    })),
  );
}

/** Closed outlines that run `inset` within these cells, each as its corners. */
export function outlinesOf(centres: readonly Point[], inset: number): Point[][] {
  const inside = new Set(centres.map(keyOf));
  const has = (centre: Point) => inside.has(keyOf(centre));
  const passed = new Set<number>();
  return rimOf(centres).flatMap(({ middle, out: first }) => {
    const corners: Point[] = [];
    let [centre, out] = [moved(middle, first, -0.5), first];
    while (!passed.has(keyOf(moved(centre, out, 0.5)))) {
      passed.add(keyOf(moved(centre, out, 0.5)));
      const along = turned(out);
      const [ahead, edge] = [moved(centre, along), moved(centre, out, 0.5 - inset)];
      if (!has(ahead)) {
        corners.push(moved(edge, along, 0.5 - inset));
        out = along;
      } else if (has(moved(ahead, out))) {
        corners.push(moved(edge, along, 0.5 + inset));
        [centre, out] = [moved(ahead, out), moved([0, 0], along, -1)];
      } else centre = ahead;
    }
    return corners.length > 0 ? [corners] : [];
  });
}

/** The first in reading order. */
export const topLeftOf = (points: readonly Point[]): Point =>
  points.reduce((first, point) => (keyOf(point) < keyOf(first) ? point : first));
