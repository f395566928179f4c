// Figures that take in several cells.

import { heading, moved, outlinesOf, type Point, rimOf, topLeftOf, turned } from "../board/geometry.ts";
import { HEAVY } from "../board/grid.ts";
import { atEach, type Painter, type Pen } from "../board/pen.ts";
import { isWriting, type Piece, stepOf } from "../board/plan.ts";
import type { Paint } from "../layout/shapes.ts";
import { chevron } from "./signs.ts";
import { writeInCorner } from "./writing.ts";

const CAGE_INSET = 0.1;
const BULB = 0.38;

const pointsOf = (pen: Pen, { mark }: Piece): Point[] => mark.at.map(pen.plan.pointOf);
const tinted = (pen: Pen, { colour = "grey" }: Piece, thickness: number): Paint => ({
  stroke: pen.pad.palette.tints[colour],
  thickness,
  ends: "round",
});
const wire = (pen: Pen, { colour = "grey" }: Piece, thickness = 0.05): Paint => ({
  stroke: pen.pad.palette.colours[colour],
  thickness,
  ends: "round",
});

function drawRim(pen: Pen, piece: Piece, rim: ReturnType<typeof rimOf>): void {
  for (const { middle, out } of rim) {
    const ends = [moved(middle, turned(out), -0.5), moved(middle, turned(out), 0.5)];
    pen.line("border", { stroke: pen.inkOf(piece), thickness: HEAVY }, ends);
  }
}

function label(pen: Pen, piece: Piece, isBacked: boolean): void {
  if (piece.texts.join("")) writeInCorner(pen, piece, topLeftOf(pointsOf(pen, piece)), isBacked);
}

/** Dashes along the middle of a broad line, by which its colour can be told in black and white. */
const CORES: Partial<Record<NonNullable<Piece["colour"]>, Paint>> = {
  green: { thickness: 0.035 },
  purple: { thickness: 0.06, dash: [0, 0.14] },
  blue: { thickness: 0.035, dash: [0.16, 0.12] },
  orange: { thickness: 0.16, dash: [0.025, 0.14], ends: "butt" },
  teal: { thickness: 0.11, dash: [0, 0.25] },
  pink: { thickness: 0.12, dash: [0.12, 0.12], ends: "butt" },
  red: { thickness: 0.07, dash: [0.3, 0.2] },
  yellow: { thickness: 0.16, dash: [0.04, 0.46], ends: "butt" },
};

export const broadLine: Painter = (pen, piece) => {
  const points = pointsOf(pen, piece);
  if (piece.size === "small") return pen.line("tint", wire(pen, piece, 0.035), points);
  pen.line("tint", tinted(pen, piece, piece.size === "large" ? 0.36 : 0.24), points);
  const core = piece.colour && CORES[piece.colour];
  if (core && pen.pad.palette.isPatterned) pen.line("tint", { ...wire(pen, piece), ...core }, points);
};

const capped =
  (cap: (pen: Pen, paint: Paint, point: Point) => void): Painter =>
  (pen, piece) => {
    const points = pointsOf(pen, piece);
    pen.line("tint", wire(pen, piece, 0.07), points);
    const paint = { ...wire(pen, piece), fill: pen.pad.palette.paper };
    for (const point of [points[0], points[points.length - 1]]) cap(pen, paint, point);
  };

/** An arrow from a circle or a pill that covers its first `length` cells. */
function sumArrow(pen: Pen, piece: Piece, length: number): void {
  const points = pointsOf(pen, piece);
  const [pill, shaft] = [points.slice(0, length), points.slice(length)];
  if (shaft.length > 0) {
    const distance = (point: Point) => Math.hypot(...moved(point, shaft[0], -1));
    const path = [pill.reduce((near, point) => (distance(point) < distance(near) ? point : near)), ...shaft];
    const step = heading(path[path.length - 2], path[path.length - 1]);
    const tip = moved(path[path.length - 1], step, 0.12);
    pen.line("tint", wire(pen, piece), [...path, tip]);
    pen.line("tint", wire(pen, piece), chevron(tip, step, 0.18));
  }
  // A line of no length with round ends is a circle.
  const body = [...pill, moved(pill[pill.length - 1], [0.001, 0])];
  pen.line("tint", wire(pen, piece, 2 * BULB + 0.05), body);
  pen.line("tint", { stroke: pen.pad.palette.paper, thickness: 2 * BULB - 0.05, ends: "round" }, body);
}

/** It makes room for its clue's number: see `besideArrow`. */
const wayArrow = atEach((pen, piece, point, place) => {
  const way = stepOf(piece);
  if (!way) return;
  const step = heading([0, 0], way);
  const isAside = piece.beside.some(isWriting);
  const isDiagonal = way[0] * way[1] !== 0;
  const shift: Point = isDiagonal ? moved([0, 0], way, 0.32) : way[0] === 0 ? [0.29, 0] : [0, -0.29];
  const middle = isAside ? moved(point, shift) : point;
  const reach = isAside && isDiagonal ? 0.13 : 0.28;
  const paint = {
    stroke: pen.inkOf(piece, place.on === "cell" ? point : undefined),
    thickness: 0.045,
    ends: "round",
  } as const;
  pen.line("plate", paint, [moved(middle, step, -reach), moved(middle, step, reach)]);
  pen.line("plate", paint, chevron(moved(middle, step, reach), step, 0.13, 0.09));
});

/** A little killer's sum, outside the grid, with an arrow along its diagonal. */
const ray: Painter = (pen, piece) => {
  const [first, second] = pointsOf(pen, piece);
  const [x, y] = second ? moved(second, first, -1) : [first[0] < 1 ? -1 : 1, first[1] < 1 ? 1 : -1];
  const way: Point = [Math.sign(x), Math.sign(y)];
  const [tail, tip] = [moved(first, way, -0.76), moved(first, way, -0.55)];
  const paint = { stroke: pen.inkOf(piece), thickness: 0.04, ends: "round" } as const;
  pen.line("plate", paint, [tail, tip]);
  pen.line("plate", paint, chevron(tip, heading(tail, tip), 0.12, 0.08));
  pen.write(piece.texts.join(""), moved(first, way, -1.04), {
    size: 0.46,
    most: 0.55,
    room: 0.7,
    colour: paint.stroke,
  });
};

export const GROUPS = {
  ray,
  tag: atEach((pen, piece, point) => {
    const lettering = {
      size: 0.25,
      most: 0.4,
      room: 0.4,
      anchor: "end",
      hangs: true,
      colour: pen.inkOf(piece),
    } as const;
    pen.write(piece.texts.join(""), moved(point, [0.42, -0.41]), lettering);
  }),
  region(pen, piece) {
    drawRim(pen, piece, rimOf(pointsOf(pen, piece)));
    label(pen, piece, false);
  },
  cage(pen, piece) {
    const paint: Paint = { stroke: pen.inkOf(piece), thickness: 0.028, dash: [0.09, 0.07], ends: "butt" };
    for (const outline of outlinesOf(pointsOf(pen, piece), CAGE_INSET)) pen.polygon("border", paint, outline);
    label(pen, piece, true);
  },
  patch: (pen, piece) => drawRim(pen, { ...piece, tone: "answer" }, pen.plan.patchRim(piece)),
  trail(pen, piece) {
    const next = pen.plan.trailAt(Number(piece.texts[0]) + 1);
    if (!next) return;
    // It stops short of each number.
    const [from, to] = [piece, next].map((each) => pointsOf(pen, each)[0]);
    const ends = [moved(from, heading(from, to), 0.3), moved(to, heading(to, from), 0.3)];
    pen.line("tint", tinted(pen, { ...piece, colour: piece.colour ?? "blue" }, 0.08), ends);
  },
  thermo(pen, piece) {
    const points = pointsOf(pen, piece);
    const paint = tinted(pen, piece, 0.3);
    pen.line("tint", paint, points);
    pen.circle("tint", { fill: paint.stroke }, points[0], BULB);
  },
  between: capped((pen, paint, point) => pen.circle("tint", paint, point, BULB)),
  lockout: capped((pen, paint, point) => pen.icon("tint", paint, point, "M0,-45L45,0L0,45L-45,0Z")),
  arrow: (pen, piece) => (piece.way || piece.mark.at.length === 1 ? wayArrow(pen, piece) : sumArrow(pen, piece, 1)),
  pill: (pen, piece) => sumArrow(pen, piece, Math.max(1, Number(piece.texts[0]) || 2)),
} satisfies Record<string, Painter>;
