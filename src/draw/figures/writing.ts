// Numbers, letters and words.

import { parseLook } from "../../board/look.ts";
import type { Place, Side } from "../../board/place.ts";
import { moved, type Point } from "../board/geometry.ts";
import { atEach, type Lettering, type Pen, scaleOf } from "../board/pen.ts";
import { type Piece, stepOf, writingOf } from "../board/plan.ts";
import { inkOn, PAPER, safeColour } from "../colour.ts";
import { clearSide } from "./signs.ts";

const CORNER_SIZE = 0.27;
/** Where each of two, three or four numbers stands in one place. */
const CLUSTERS: Point[][] = [
  [
    [-0.2, -0.19],
    [0.2, 0.19],
  ],
  [
    [-0.23, -0.19],
    [0.23, -0.19],
    [0, 0.22],
  ],
  [
    [-0.21, -0.21],
    [0.21, -0.21],
    [-0.21, 0.21],
    [0.21, 0.21],
  ],
];

export function writeInCorner(pen: Pen, piece: Piece, centre: Point, isBacked = false): void {
  const start = moved(centre, isBacked ? [-0.44, -0.44] : [-0.42, -0.41]);
  const lettering = {
    size: CORNER_SIZE * (piece.size === "large" ? 1.5 : 1),
    most: 0.48,
    room: 0.86,
    anchor: "start",
    hangs: true,
  } as const;
  const { size, width } = pen.write(piece.texts.join(""), start, { ...lettering, colour: pen.inkOf(piece, centre) });
  if (!isBacked) return;
  const [right, bottom] = [width + 0.02, 0.73 * size + 0.03];
  const corners: Point[] = [
    [0, 0],
    [right, 0],
    [right, bottom],
    [0, bottom],
  ];
  pen.polygon(
    "object",
    { fill: pen.pad.palette.paper },
    corners.map((corner) => moved(start, corner)),
  );
}

/** A number gives way to the arrow of its clue. */
function besideArrow({ mark }: Piece, point: Point): Point {
  const arrow = parseLook(mark.look).figures.find(({ name }) => name === "arrow");
  const way = arrow && stepOf(arrow);
  if (!way) return point;
  return moved(point, way[0] * way[1] !== 0 ? moved([0, 0], way, -0.06) : way[0] === 0 ? [-0.11, 0] : [0, 0.12]);
}

function fitting(pen: Pen, piece: Piece, place: Place): Pick<Lettering, "size" | "most" | "room"> {
  const isOnDisc = piece.beside.some((name) => name === "circle" || name === "diamond");
  if (place.on === "side") return { size: 0.38, most: 0.45, room: 0.5 };
  if (place.on === "corner") return { size: 0.38, most: 0.45, room: 0.46 };
  if (piece.beside.includes("arrow")) return { size: 0.5, most: 0.55, room: 0.62 };
  if (isOnDisc || pen.plan.board.grid === "tiles") return { size: 0.5, most: 0.6, room: 0.62 };
  return { size: pen.plan.textSize, most: 0.85, room: 0.86 };
}

/** Outside the grid a word reads away from it, and has all the room that it needs. So has one in a key. */
function writeHeading(pen: Pen, text: string, point: Point, side: Side, colour: string): void {
  const [isTurned, isBefore] = [side === "top" || side === "bottom", side === "top" || side === "left"];
  const start = moved(point, isTurned ? [0, 1] : [1, 0], isBefore ? 0.28 : -0.28);
  const anchor = isTurned === isBefore ? "start" : "end";
  pen.write(text, start, { size: 0.6, most: 0.95, colour, anchor, turned: isTurned });
}

const written = atEach((pen, piece, point, place) => {
  const texts = writingOf(piece).filter((text) => text.trim());
  const colour = pen.inkOf(piece, point);
  if (texts.length === 0) return;
  if (place.on === "outside" && piece.name === "word")
    return writeHeading(pen, texts.join(" "), point, place.side, colour);
  if (place.on === "side" && pen.plan.board.grid === "bare")
    return writeHeading(pen, texts[0], moved(point, [0.45, 0]), "right", colour);
  const bold = piece.tone === "given" && place.on !== "outside";
  const cluster = CLUSTERS[texts.length - 2];
  if (cluster) {
    const scale = place.on === "corner" ? 0.6 : 1;
    const lettering = { size: 0.42 * scale, most: 0.5 * scale, room: 0.44 * scale, colour, bold };
    for (const [index, text] of texts.entries()) pen.write(text, moved(point, cluster[index], scale), lettering);
    return;
  }
  const fit = fitting(pen, piece, place);
  if (piece.beside.length === 0 && (place.on === "side" || place.on === "corner")) clearSide(pen, point);
  // In large print, the number in a cell's corner takes much of it.
  const isCrowded = place.on === "cell" && pen.pad.least > CORNER_SIZE && pen.plan.hasCornerText;
  const size = fit.size * scaleOf(piece) * (isCrowded ? 0.85 : 1);
  pen.write(texts.join(" "), moved(besideArrow(piece, point), [0, isCrowded ? 0.14 : 0.01]), {
    ...fit,
    size,
    colour,
    bold,
  });
});

export const WRITING = {
  number: written,
  letter: written,
  word: written,
  text: written,
  corner: atEach((pen, piece, point) => writeInCorner(pen, piece, point)),
  candidates: atEach((pen, piece, point) => {
    const across = Math.max(2, Math.ceil(Math.sqrt(piece.texts.length)));
    // They keep below the number in a cell's corner.
    const [room, drop] = pen.plan.hasCornerText ? [0.66, 0.12] : [0.84, 0];
    const pitch = room / across;
    const colour = pen.inkOf(piece, point);
    for (const [index, text] of piece.texts.entries()) {
      if (!text) continue;
      const at = moved(
        moved(point, [0, drop]),
        [(index % across) - (across - 1) / 2, Math.floor(index / across) - (across - 1) / 2],
        pitch,
      );
      pen.write(text, at, { size: Math.min(0.34, pitch), room: pitch, colour });
      const stroke = [moved(at, [-0.4, 0.4], pitch), moved(at, [0.4, -0.4], pitch)];
      if (piece.mark.struck) pen.line("pointer", { stroke: pen.pad.palette.inks.clash, thickness: 0.03 }, stroke);
    }
  }),
  sums: atEach((pen, piece, point, place) => {
    const { shade, colours, rule } = pen.pad.palette;
    const isAcross = place.on === "outside" && place.side === "left";
    const [down, across] = isAcross ? ["", piece.texts[0]] : piece.texts;
    pen.fill("fill", shade, point);
    pen.icon("grid", { stroke: rule, thickness: 0.025 }, point, "M-50,-50L50,-50L50,50L-50,50Z");
    if (down || across)
      pen.icon("grid", { stroke: colours.white, thickness: 0.03, ends: "butt" }, point, "M-49,-49L49,49");
    const lettering = { size: 0.34, most: 0.4, room: 0.47, colour: colours.white };
    if (down) pen.write(down, moved(point, [-0.2, 0.26]), lettering);
    if (across) pen.write(across, moved(point, [0.22, -0.24]), lettering);
  }),
  runs: atEach((pen, piece, point, place) => {
    const back: Point = "side" in place && place.side === "top" ? [0, -1] : [-1, 0];
    for (const [index, text] of piece.texts.entries()) {
      const centre = moved(point, back, piece.texts.length - 1 - index);
      const fill = piece.mark.colours && safeColour(piece.mark.colours[index]);
      if (fill && fill !== PAPER) pen.fill("fill", fill, centre);
      pen.write(text, centre, { size: 0.62, most: 0.85, room: 0.88, colour: fill ? inkOn(fill) : pen.inkOf(piece) });
    }
  }),
};
