// Lines along the sides of cells, and across them from centre to centre.

import { acrossOf, moved, type Point, STEPS, turned } from "../board/geometry.ts";
import { HEAVY } from "../board/grid.ts";
import { atEach, type Layer, type Painter, type Pen, scaleOf } from "../board/pen.ts";
import type { Piece } from "../board/plan.ts";
import type { Paint } from "../layout/shapes.ts";
import { broadLine } from "./groups.ts";

/** How far from a cell's centre a line stops, if a number is there. */
const CLEARANCE = 0.33;
const GAUGE = 0.14;

const span = (middle: Point, step: Point, reach = 0.5): Point[] => [
  moved(middle, step, -reach),
  moved(middle, step, reach),
];

const along = (layer: Layer, thickness: number, ends?: Paint["ends"], reach?: number) =>
  atEach((pen, piece, point, place) => {
    const paint = { stroke: pen.inkOf(piece), thickness: thickness * scaleOf(piece), ends };
    pen.line(layer, paint, span(point, turned(acrossOf(place)), reach));
  });

const crossing = atEach((pen, piece, point, place) => {
  const across = acrossOf(place);
  const ends = [-1, 1].map((way) => {
    const centre = moved(point, across, way / 2);
    return moved(centre, across, pen.plan.pieceAt("number", centre) ? -way * CLEARANCE : 0);
  });
  pen.line("line", { stroke: pen.inkOf(piece), thickness: 0.12 * scaleOf(piece), ends: "round" }, ends);
});

const line: Painter = (pen, piece) => (piece.mark.at[0].on === "side" ? crossing : broadLine)(pen, piece);

/** The half of a cell's rails that leads out by `step`. It bends if the track leaves by just one other side, at a right angle. */
function halfTrack(pen: Pen, piece: Piece, centre: Point, step: Point): void {
  const exits = STEPS.filter((exit) => pen.plan.pieceAt("track", moved(centre, exit, 0.5)));
  const bend = exits.length === 2 ? exits.find((exit) => exit[0] * step[0] + exit[1] * step[1] === 0) : undefined;
  // `share` runs from the side to the cell's middle, and `offset` across the track.
  const at = (share: number, offset: number): Point => {
    if (!bend) return moved(moved(centre, step, (1 - share) / 2), turned(step), offset);
    const [pivot, angle, radius] = [moved(moved(centre, step, 0.5), bend, 0.5), (share * Math.PI) / 4, 0.5 + offset];
    return moved(moved(pivot, bend, -radius * Math.cos(angle)), step, -radius * Math.sin(angle));
  };
  // Past the rim there is only a stub, which leaves room for a clue.
  const isStub = !pen.plan.hasCell(centre);
  const sleeper = { stroke: pen.pad.palette.rule, thickness: 0.07 };
  for (const share of isStub ? [0.25] : [0.25, 0.75])
    pen.line("object", sleeper, [at(share, -1.4 * GAUGE), at(share, 1.4 * GAUGE)]);
  const rail = { stroke: pen.inkOf(piece), thickness: 0.055, ends: "round" } as const;
  const shares = bend ? [0, 0.25, 0.5, 0.75, 1] : [0, isStub ? 0.35 : 1];
  for (const offset of [-GAUGE, GAUGE])
    pen.line(
      "line",
      rail,
      shares.map((share) => at(share, offset)),
    );
}

export const ON_SIDES = {
  line,
  bridge: atEach((pen, piece, point, place) => {
    const count = Math.min(4, Number(piece.texts[0]) || 1);
    const across = acrossOf(place);
    for (let index = 0; index < count; index++) {
      const middle = moved(point, turned(across), (index - (count - 1) / 2) * 0.18);
      pen.line("line", { stroke: pen.inkOf(piece), thickness: 0.06 }, span(middle, across));
    }
  }),
  track: atEach((pen, piece, point, place) => {
    for (const way of [-1, 1]) {
      const step = moved([0, 0], acrossOf(place), way);
      halfTrack(pen, piece, moved(point, step, -0.5), step);
    }
  }),
  fence: along("line", 0.13, "round"),
  border: along("border", HEAVY * 1.15),
  wall: along("border", 0.15),
  bar: along("plate", 0.11, "round", 0.2),
};
