// Little pictures.

import { moved, type Point } from "../board/geometry.ts";
import { atEach, type Pen, scaleOf } from "../board/pen.ts";
import { type Piece, stepOf } from "../board/plan.ts";
import type { Paint } from "../layout/shapes.ts";

const STAR = "M0,-38L9.5,-11L38,-10.5L15.5,7L23.5,34L0,18L-23.5,34L-15.5,7L-38,-10.5L-9.5,-11Z";
const GLASS = "M-10,18C-10,6 -24,2 -24,-14C-24,-45 24,-45 24,-14C24,2 10,6 10,18Z";
const SCREW = "M-10,21L10,21L10,32L4,38L-4,38L-10,32Z";
const TENT = "M0,-32L38,32L-38,32Z";
const DOOR = "M0,2L12,30L-12,30Z";
const CROWN = "M-16,16C-42,18 -42,-14 -22,-16C-22,-46 22,-46 22,-16C42,-14 42,18 16,16Z";
const TRUNK = "M-5,16L5,16L7,39L-7,39Z";
const SPIKES = "M-35,0L35,0M0,-35L0,35M-25,-25L25,25M-25,25L25,-25";
const QUEEN = "M-25,18L-36,-20L-19,0L-17,-30L-6,-4L0,-35L6,-4L17,-30L19,0L36,-20L25,18ZM-25,23L25,23L25,32L-25,32Z";
const WAVES = "M-30,-10Q-20,-22 -10,-10Q0,2 10,-10Q20,-22 30,-10M-30,14Q-20,2 -10,14Q0,26 10,14Q20,2 30,14";

/** From a ship's middle to its side, and how far the handles of a quarter circle reach. */
const BEAM = 40;
const BEND = 0.55;

const picture = (parts: (pen: Pen, piece: Piece, ink: string) => [Paint, string][]) =>
  atEach((pen, piece, point) => {
    for (const [paint, outline] of parts(pen, piece, pen.inkOf(piece, point))) {
      pen.icon("object", paint, point, outline, scaleOf(piece));
    }
  });

const outlined = (pen: Pen, fill: string): Paint => ({
  fill,
  stroke: pen.pad.palette.inks.given,
  thickness: 0.035,
  ends: "round",
});

/** A corner is round unless the ship goes on past one of its two sides. */
function hull(goesOn: (step: Point) => boolean): string {
  const corners: Point[] = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  const turns = corners.map(([x, y]) => {
    const at = (across: number, down: number) => `${x * across * BEAM},${y * down * BEAM}`;
    if (goesOn([x, 0]) || goesOn([0, y])) return at(1, 1);
    return x === y
      ? `${at(1, 0)}C${at(1, BEND)} ${at(BEND, 1)} ${at(0, 1)}`
      : `${at(0, 1)}C${at(BEND, 1)} ${at(1, BEND)} ${at(1, 0)}`;
  });
  return `M${turns.join("L")}Z`;
}

export const OBJECTS = {
  star: picture((_, __, fill) => [[{ fill }, STAR]]),
  queen: picture((_, __, fill) => [[{ fill }, QUEEN]]),
  bulb: picture((pen, piece) => [
    [outlined(pen, pen.colourOf(piece, "yellow")), GLASS],
    [{ fill: pen.pad.palette.inks.given }, SCREW],
  ]),
  tent: picture((pen, piece) => [
    [outlined(pen, pen.colourOf(piece, "orange")), TENT],
    [{ fill: pen.pad.palette.paper }, DOOR],
  ]),
  tree: picture((pen, piece) => [
    [{ fill: pen.pad.palette.inks.given }, TRUNK],
    [outlined(pen, pen.colourOf(piece, "green")), CROWN],
  ]),
  water: picture((pen, piece) => [[{ stroke: pen.colourOf(piece, "blue"), thickness: 0.06, ends: "round" }, WAVES]]),
  mine: atEach((pen, piece, point) => {
    const [ink, scale] = [pen.inkOf(piece, point), scaleOf(piece)];
    pen.icon("object", { stroke: ink, thickness: 0.06, ends: "round" }, point, SPIKES, scale);
    pen.circle("object", { fill: ink }, point, 0.25 * scale);
    pen.circle("object", { fill: pen.pad.palette.paper }, moved(point, [-0.08, -0.08], scale), 0.06 * scale);
  }),
  ship: atEach((pen, piece, point) => {
    const way = stepOf(piece);
    const goesOn = (step: Point): boolean => {
      if (!way) return pen.plan.pieceAt("ship", moved(point, step)) !== undefined;
      return piece.way === "middle" || (step[0] === -way[0] && step[1] === -way[1]);
    };
    pen.icon("tint", { fill: pen.inkOf(piece) }, point, hull(goesOn), scaleOf(piece));
    pen.cover(point, pen.pad.palette.paper);
  }),
};
