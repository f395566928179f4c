import { INK, PAPER } from "./colour.ts";
import { escapeXml, safeText } from "./escape.ts";
import { layoutGrid } from "./layout/grid.ts";
import { layoutParagraph, layoutTable } from "./layout/prose.ts";
import {
  type Drawing,
  estimateWidth,
  type Fills,
  type Label,
  type Shape,
  type Strokes,
  short,
} from "./layout/shapes.ts";
import type { Scene } from "./scene.ts";
import { largest } from "./text.ts";

const FONTS = "'DejaVu Sans Condensed', 'Helvetica Neue', Helvetica, Arial, sans-serif";
const MARGIN = 24;
const PROSE_WIDTH = 600;
const TABLE_WIDTH = 1200;
const TEXT_SIZE = 15;

const space = (height: number): Drawing => ({ width: 0, height, shapes: [] });

/** A whole SVG document, on white. */
export function sceneToSvg(scene: Scene): string {
  const drawings = stack(scene);
  let top = MARGIN;
  const groups = drawings.flatMap(({ height, shapes }) => {
    const group = `<g transform="translate(${MARGIN} ${top})">\n${shapes.map(shapeToSvg).join("\n")}\n</g>`;
    // Whole pixels keep the cells of a picture sharp.
    top += Math.round(height);
    return shapes.length > 0 ? [group] : [];
  });
  const [width, height] = [Math.ceil(largest(drawings, (drawing) => drawing.width)) + 2 * MARGIN, top + MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"` +
      ` role="img" font-family="${FONTS}" text-anchor="middle">`,
    `<title>${escapeXml(safeText(scene.title || "Puzzle"))}</title>`,
    `<rect width="${width}" height="${height}" fill="${PAPER}"/>`,
    ...groups,
    "</svg>\n",
  ].join("\n");
}

function stack(scene: Scene): Drawing[] {
  const grids = scene.parts.map((part) => (part.type === "grid" ? layoutGrid(part, estimateWidth) : undefined));
  const width = largest(grids, (grid) => grid?.width ?? 0, PROSE_WIDTH);
  const paragraph = (text: string | undefined, size: number, bold: boolean, after: number): Drawing[] =>
    text === undefined ? [] : [...layoutParagraph(text, width, { size, bold }, estimateWidth), space(after)];
  const blocks = scene.parts.map((part, index) => {
    const caption = paragraph(part.caption, TEXT_SIZE + 1, true, 6);
    if (part.type === "lines")
      return caption.concat(part.lines.flatMap((line) => paragraph(line, TEXT_SIZE, false, 3)));
    if (part.type === "table") return caption.concat(layoutTable(part, TABLE_WIDTH, TEXT_SIZE, estimateWidth));
    return caption.concat(grids[index] ?? []);
  });
  const title = paragraph(scene.title || undefined, 22, true, 12);
  return title.concat(blocks.flatMap((block, index) => (index > 0 ? [space(18), ...block] : block)));
}

function shapeToSvg(shape: Shape): string {
  switch (shape.type) {
    case "fills":
      return fillsToSvg(shape);
    case "strokes":
      return strokesToSvg(shape);
    case "label":
      return labelToSvg(shape);
    case "ring":
      return `<circle cx="${short(shape.x)}" cy="${short(shape.y)}" r="${short(shape.radius)}" fill="none" stroke="${shape.colour}"/>`;
  }
}

/** Each run is a line one cell thick, placed relative to the last: about six bytes. */
function fillsToSvg({ colour, x, y, cellWidth, cellHeight, runs }: Fills): string {
  let [lastRow, lastColumn] = [0, 0];
  let path = "M0 .5";
  for (const [row, column, length] of runs) {
    path += `m${column - lastColumn} ${row - lastRow}h${length}`;
    [lastRow, lastColumn] = [row, column + length];
  }
  const transform = `matrix(${short(cellWidth)} 0 0 ${short(cellHeight)} ${short(x)} ${short(y)})`;
  return `<path transform="${transform}" fill="none" stroke="${colour}" shape-rendering="crispEdges" d="${path}"/>`;
}

function strokesToSvg({ colour, thickness, lines }: Strokes): string {
  const path = lines.map(([x1, y1, x2, y2]) => `M${short(x1)} ${short(y1)}l${short(x2 - x1)} ${short(y2 - y1)}`);
  return `<path fill="none" stroke="${colour}" stroke-width="${short(thickness)}" stroke-linecap="square" d="${path.join("")}"/>`;
}

function labelToSvg({ text, x, y, size, bold, colour, anchor }: Label): string {
  const attributes = [
    `x="${short(x)}" y="${short(y)}" font-size="${short(size)}"`,
    anchor !== "middle" && `text-anchor="${anchor}"`,
    colour !== INK && `fill="${colour}"`,
    bold && 'font-weight="bold"',
    text.includes("  ") && 'xml:space="preserve"',
  ];
  return `<text ${attributes.filter(Boolean).join(" ")}>${escapeXml(text)}</text>`;
}
