// A board's own lines.

import type { GridStyle } from "../../board/look.ts";
import type { Paint } from "../layout/shapes.ts";
import type { Palette } from "../palette.ts";
import { moved, type Point, turned } from "./geometry.ts";
import type { Pen } from "./pen.ts";
import type { Weight } from "./plan.ts";

export const HEAVY = 0.075;
const THIN = 0.025;
/** Half the side of a tile. */
const TILE = 0.34;

function paintsOf(style: GridStyle, { rule, faint, inks }: Palette): [thin: Paint, heavy: Paint] {
  const thin = { stroke: rule, thickness: THIN };
  const heavy = { stroke: inks.given, thickness: HEAVY };
  if (style === "faint")
    return [
      { ...thin, stroke: faint },
      { ...thin, stroke: faint },
    ];
  if (style === "dashed") return [{ ...thin, dash: [0.1, 0.1], ends: "butt" }, heavy];
  return [style === "picture" ? { ...thin, thickness: 1.5 * THIN } : thin, heavy];
}

function drawLines(pen: Pen): void {
  const { plan } = pen;
  const { width, height, grid } = plan.board;
  const paints = paintsOf(grid, pen.pad.palette);
  const trace = (start: Point, along: Point, length: number): void => {
    const weightAt = (at: number): Weight => plan.ruleAt(moved(start, along, at + 0.5), turned(along));
    for (let from = 0, to = 1; from < length; from = to++) {
      const weight = weightAt(from);
      while (to < length && weightAt(to) === weight) to++;
      const layer = (grid === "picture" ? (["tint", "grid"] as const) : (["grid", "border"] as const))[weight - 1];
      if (weight > 0) pen.line(layer, paints[weight - 1], [moved(start, along, from), moved(start, along, to)]);
    }
  };
  for (let row = 0; row <= height; row++) trace([0, row], [1, 0], width);
  for (let column = 0; column <= width; column++) trace([column, 0], [0, 1], height);
}

function pointsOf(across: number, down: number, offset: number): Point[] {
  return Array.from({ length: across * down }, (_, at) => [(at % across) + offset, Math.floor(at / across) + offset]);
}

export function drawGrid(pen: Pen): void {
  const { width, height, grid } = pen.plan.board;
  const { inks, faint } = pen.pad.palette;
  const centres = () => pointsOf(width, height, 0.5).filter((centre) => pen.plan.hasCell(centre));
  if (grid === "dots") {
    for (const point of pointsOf(width + 1, height + 1, 0)) pen.circle("grid", { fill: inks.given }, point, 0.065);
  } else if (grid === "tiles") {
    const paint = { stroke: inks.given, thickness: 0.04 };
    for (const centre of centres()) pen.icon("grid", paint, centre, "M-100,-100L100,-100L100,100L-100,100Z", TILE);
  } else if (grid !== "bare" && grid !== "none") drawLines(pen);
  if (grid !== "chequered") return;
  for (const centre of centres()) if ((centre[0] + centre[1]) % 2 === 0) pen.fill("wash", faint, centre);
}
