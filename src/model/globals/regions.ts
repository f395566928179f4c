// Global constraints that divide a grid into regions.
import type { Int } from "../../base/integer.ts";
import type { Size } from "../../board/place.ts";
import { declareGlobal, type Terms } from "./declare.ts";
import { cellsAt, type Division, type DivisionParts, mirrorOf, SHAPES, splitDivision } from "./division.ts";
import { piecesOf, tally } from "./pieces.ts";
import { rectangleEdges } from "./spec.ts";

/**
 * The cells that are inside fall into regions, parted by walls and by the other cells. Each region has exactly one
 * clue, and that clue's size and shape. No wall stands within a region.
 */
export const regions = declareGlobal({
  kind: "regions",
  of: (_, { inside, walls, present, sizes }: DivisionParts<number>, division: Division) => ({
    args: [...inside, ...walls, ...present, ...sizes],
    identity: [[division.width, division.height, SHAPES.indexOf(division.shape)], ...division.points],
    data: () => division,
  }),
  holds(values, division) {
    const { inside, walls, present, sizes } = splitDivision(values, division);
    const edges = rectangleEdges(division);
    const pieces = piecesOf(
      inside.length,
      edges.filter(([a, b], edge) => inside[a] && inside[b] && !walls[edge]),
    );
    if (edges.some(([a, b], edge) => walls[edge] && pieces[a] === pieces[b])) return false;
    const unclaimed = new Map<number, number[]>(pieces.map((piece) => [piece, []]));
    for (const [cell, piece] of pieces.entries()) if (inside[cell]) unclaimed.get(piece)?.push(cell);
    for (const [clue, point] of division.points.entries()) {
      if (!present[clue]) continue;
      const under = cellsAt(point, division);
      const region = new Set(unclaimed.get(pieces[under[0]]));
      unclaimed.delete(pieces[under[0]]);
      if (!under.every((cell) => region.has(cell)) || !fits(region, clue, sizes[clue], division)) return false;
    }
    return [...unclaimed.values()].every((cells) => cells.length === 0);
  },
});

function fits(region: Set<number>, clue: number, size: Int | undefined, division: Division): boolean {
  const { shape, width, points } = division;
  const cells = [...region];
  if (size !== undefined && size !== region.size) return false;
  if (shape === "symmetric") return cells.every((cell) => region.has(mirrorOf(cell, points[clue], division)));
  if (shape === "any") return true;
  const rows = new Set(cells.map((cell) => Math.floor(cell / width)));
  return rows.size * new Set(cells.map((cell) => cell % width)).size === region.size;
}

export const polyominoes = declareGlobal({
  kind: "polyominoes",
  offer: {
    signature: "grid.polyominoes?",
    help: "Each number is the size of the region of equal numbers that it is in.",
    takes: ["rectangle"],
  },
  of: (_, sizes: Terms, { width, height }: Size) => ({
    args: sizes,
    identity: [[width, height]],
    data: (): Size => ({ width, height }),
  }),
  holds(sizes, size) {
    const pieces = piecesOf(
      sizes.length,
      rectangleEdges(size).filter(([a, b]) => sizes[a] === sizes[b]),
    );
    const counts = tally(sizes.length, pieces);
    return sizes.every((value, cell) => value === counts[pieces[cell]]);
  },
  ranges: (count) => Array.from({ length: count }, () => [1, count]),
});
