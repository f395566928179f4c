// What a hint or a check adds. None of it is shown by colour alone.

import { heading, moved, outlinesOf, type Point, turned } from "../board/geometry.ts";
import { atEach, type Painter } from "../board/pen.ts";
import type { Paint } from "../layout/shapes.ts";
import { chevron } from "./signs.ts";

const highlight: Painter = (pen, piece) => {
  const { tone, mark } = piece;
  const [ink, wash] = [pen.pad.palette.inks[tone], pen.pad.palette.washes[tone]];
  const isDashed = tone === "supposed" || tone === "differs";
  const paint: Paint = { stroke: ink, thickness: 0.05, ends: "butt", dash: isDashed ? [0.14, 0.08] : undefined };
  const centres: Point[] = [];
  for (const place of mark.at) {
    const point = pen.plan.pointOf(place);
    if (place.on === "cell" || place.on === "outside") centres.push(point);
    else {
      const radius = place.on === "corner" ? 0.34 : 0.22;
      pen.circle("tint", { fill: wash }, point, radius);
      if (tone !== "doubt") pen.circle("pointer", { ...paint, thickness: 0.035, dash: undefined }, point, radius);
    }
  }
  for (const centre of centres) pen.fill("wash", wash, centre);
  if (tone === "doubt" || (tone === "differs" && pen.plan.board.grid === "picture")) {
    for (const centre of centres)
      pen.icon("pointer", { stroke: pen.inkOf(piece, centre), thickness: 0.05 }, centre, "M-25,25L25,-25");
    return;
  }
  for (const outline of outlinesOf(centres, 0.07)) {
    // The wash shows the outline on a dark cell too.
    pen.polygon("plate", { stroke: wash, thickness: 0.1 }, outline);
    pen.polygon("pointer", paint, outline);
  }
};

/** An arrow from each place to the next, bowed so that it passes what lies between. */
const link: Painter = (pen, piece) => {
  const points = piece.mark.at.map(pen.plan.pointOf);
  const paint: Paint = { stroke: pen.inkOf(piece), thickness: 0.04, ends: "round" };
  for (const [index, to] of points.slice(1).entries()) {
    const from = points[index];
    const [step, length] = [heading(from, to), Math.hypot(...moved(to, from, -1))];
    if (length === 0) continue;
    const clearance = Math.min(0.3, length / 4) / length;
    const curve = Array.from({ length: 13 }, (_, at) => {
      const share = clearance + (at / 12) * (1 - 2 * clearance);
      return moved(moved(from, step, share * length), turned(step), Math.min(1.6, length / 2) * share * (1 - share));
    });
    pen.line("pointer", paint, curve);
    pen.line("pointer", paint, chevron(curve[12], heading(curve[11], curve[12]), 0.14, 0.08));
  }
};

export const POINTERS = {
  highlight,
  link,
  /** The number of a link, beside what it learns. */
  badge: atEach((pen, piece, point, place) => {
    const centre = moved(point, [1, -1], place.on === "cell" ? 0.34 : 0.2);
    const lettering = { size: 0.25, room: 0.3, bold: true, colour: pen.pad.palette.paper };
    const { size } = pen.write(piece.texts.join(), centre, lettering);
    pen.circle("plate", { fill: pen.inkOf(piece) }, centre, Math.max(0.17, size * 0.68));
  }),
};
