// Figures that other things stand on.

import type { Place } from "../../board/place.ts";
import { moved, type Point } from "../board/geometry.ts";
import { atEach, type Layer, type Pen, scaleOf } from "../board/pen.ts";
import { isWriting, type Piece, stepOf } from "../board/plan.ts";
import { INK, inkOn, isDark, safeColour } from "../colour.ts";
import type { Paint } from "../layout/shapes.ts";

const isPlain = ({ tone }: Piece) => tone === "given" || tone === "answer";

function filling(pen: Pen, piece: Piece, point: Point, dark: string): void {
  const { palette } = pen.pad;
  const isPicture = pen.plan.board.grid === "picture";
  // In a picture the ink covers the lines, so that its blocks are solid.
  const layer = isPicture && piece.tone !== "given" ? "ink" : "fill";
  const own = piece.mark.colours && safeColour(piece.mark.colours[0]);
  if (own && own !== INK) {
    pen.fill(layer, own, point);
    if (!isPicture || isDark(own)) pen.cover(point, inkOn(own));
  } else if (piece.colour && piece.colour !== "black") pen.fill(layer, palette.tints[piece.colour], point);
  else if (piece.tone === "note") pen.fill(layer, palette.tints.grey, point);
  else {
    const plain = isPicture ? palette.block : dark;
    pen.fill(layer, isPlain(piece) || piece.tone === "differs" ? plain : palette.inks[piece.tone], point);
    pen.cover(point, palette.colours.white);
  }
}

/** White and outlined unless it has a colour. */
function solid(pen: Pen, piece: Piece, point: Point, place: Place): { layer: Layer; paint: Paint; radius: number } {
  const { colours, tints, inks } = pen.pad.palette;
  const { colour = piece.name === "dot" ? "black" : "white" } = piece;
  const isWritten = piece.beside.some(isWriting);
  const isInCell = place.on === "cell" || place.on === "outside";
  const onLines = place.on === "corner" && piece.texts.length > 1 ? 0.34 : isWritten ? 0.28 : 0.16;
  const radius = piece.name === "dot" ? 0.14 : !isInCell ? onLines : isWritten ? 0.42 : 0.36;
  const ink = isPlain(piece) ? inks.given : inks[piece.tone];
  const sized = { radius: radius * scaleOf(piece), layer: isWritten || !isInCell ? "plate" : "object" } as const;
  if (colour === "black") {
    if (isWritten) pen.cover(point, colours.white);
    return { ...sized, paint: { fill: isPlain(piece) ? colours.black : ink, stroke: ink, thickness: 0.04 } };
  }
  if (colour !== "white") return { ...sized, layer: isInCell ? "tint" : sized.layer, paint: { fill: tints[colour] } };
  if (isWritten) pen.cover(point, isPlain(piece) ? colours.black : ink);
  return { ...sized, paint: { fill: colours.white, stroke: ink, thickness: 0.04 } };
}

const disc = atEach((pen, piece, point, place) => {
  const { layer, paint, radius } = solid(pen, piece, point, place);
  // A large circle only rings a cell, whose colour and writing show through.
  if (piece.size === "large" && !piece.colour && piece.name === "circle" && place.on === "cell") {
    pen.circle("grid", { stroke: pen.pad.palette.rule, thickness: 0.03 }, point, 0.475);
  } else if (piece.tone === "note") pen.circle(layer, { fill: pen.inkOf(piece) }, point, radius / 2);
  else pen.circle(layer, paint, point, radius);
});

const cornered = (outline: string) =>
  atEach((pen, piece, point, place) => {
    const { layer, paint, radius } = solid(pen, piece, point, place);
    pen.icon(layer, paint, point, outline, radius);
  });

export const SOLIDS = {
  shade: atEach((pen, piece, point) => filling(pen, piece, point, pen.pad.palette.shade)),
  block: atEach((pen, piece, point) => filling(pen, piece, point, pen.pad.palette.block)),
  hole: () => {},
  circle: disc,
  dot: disc,
  square: cornered("M-95,-95L95,-95L95,95L-95,95Z"),
  diamond: cornered("M0,-120L120,0L0,120L-120,0Z"),
  triangle: atEach((pen, piece, point) => {
    const [x, y] = stepOf(piece) ?? [-1, -1];
    const corners: Point[] =
      x * y === 0
        ? [
            [x, y],
            [y - x, x - y],
            [-y - x, -x - y],
          ]
        : [
            [x, y],
            [-x, y],
            [x, -y],
          ];
    const fill = isPlain(piece) && !piece.colour ? pen.pad.palette.shade : pen.inkOf(piece);
    pen.polygon(
      "fill",
      { fill },
      corners.map((corner) => moved(point, corner, 0.5)),
    );
  }),
};
