// Signs made of a few strokes.

import { acrossOf, moved, type Point, STEPS, turned } from "../board/geometry.ts";
import { atEach, type Pen, scaleOf } from "../board/pen.ts";
import { isWriting } from "../board/plan.ts";
import type { Paint } from "../layout/shapes.ts";

const stroked = (stroke: string, thickness: number): Paint => ({ stroke, thickness, ends: "round" });

/** Two strokes that meet at `tip`, and point the way of `step`. */
export function chevron(tip: Point, step: Point, length: number, spread = length): Point[] {
  const back = moved(tip, step, -length);
  return [moved(back, turned(step), spread), tip, moved(back, turned(step), -spread)];
}

/** Beside numbers outside the grid, a sign stands once, in the corner between their two margins. */
const sign = (outline: string) =>
  atEach((pen, piece, point, place) => {
    const { width, height } = pen.plan.board;
    const isKey = place.on === "outside" && piece.beside.some(isWriting);
    const corner: Point = point[0] < 0 || point[1] < 0 ? [-0.5, -0.5] : [width + 0.5, height + 0.5];
    const scale =
      scaleOf(piece) *
      (place.on === "side" || place.on === "corner" ? (piece.tone === "note" ? 0.4 : 0.55) : isKey ? 0.8 : 1);
    pen.icon("plate", stroked(pen.inkOf(piece, point), 0.09 * scale), isKey ? corner : point, outline, scale);
  });

const diagonal = (rise: number) =>
  atEach((pen, piece, point) => {
    pen.line("line", stroked(pen.inkOf(piece, point), 0.09), [
      moved(point, [-0.5, rise / 2]),
      moved(point, [0.5, -rise / 2]),
    ]);
  });

const comparison = (towardsLesser: number) =>
  atEach((pen, piece, point, place) => {
    const step = moved([0, 0], acrossOf(place), towardsLesser);
    clearSide(pen, point);
    pen.line("plate", stroked(pen.inkOf(piece), 0.045), chevron(moved(point, step, 0.075), step, 0.15, 0.13));
  });

/** Rubs out the grid's line behind a sign. */
export function clearSide(pen: Pen, point: Point, radius = 0.17): void {
  if (pen.plan.board.grid !== "tiles") pen.circle("line", { fill: pen.pad.palette.paper }, point, radius);
}

const extreme = (outwards: number) =>
  atEach((pen, piece, point) => {
    pen.fill("fill", pen.pad.palette.tints[piece.colour ?? "grey"], point);
    for (const step of STEPS) {
      const next = moved(point, step);
      if (!pen.plan.hasCell(next) || pen.plan.pieceAt(piece.name, next)) continue;
      const points = chevron(moved(point, step, 0.39 + 0.04 * outwards), moved([0, 0], step, outwards), 0.08, 0.11);
      pen.line("object", stroked(pen.pad.palette.colours.black, 0.035), points);
    }
  });

export const SIGNS = {
  cross: sign("M-20,-20L20,20M-20,20L20,-20"),
  plus: sign("M-24,0L24,0M0,-24L0,24"),
  minus: sign("M-24,0L24,0"),
  slash: diagonal(1),
  backslash: diagonal(-1),
  less: comparison(-1),
  greater: comparison(1),
  maximum: extreme(1),
  minimum: extreme(-1),
};
