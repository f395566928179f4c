import { layoutBoard } from "./board/layout.ts";
import { PAPER } from "./colour.ts";
import { escapeXml, safeText } from "./escape.ts";
import { layoutParagraph, layoutTable } from "./layout/prose.ts";
import { type Drawing, estimateWidth, type Measure, type Shape } from "./layout/shapes.ts";
import type { Scene } from "./scene.ts";
import { elementOf, type SvgElement } from "./svg-element.ts";
import { largest } from "./text.ts";

const FONTS = "'DejaVu Sans Condensed', 'Helvetica Neue', Helvetica, Arial, sans-serif";
const MARGIN = 24;
const PROSE_WIDTH = 600;
const TABLE_WIDTH = 1200;
const TEXT_SIZE = 15;

const space = (height: number): Drawing => ({ width: 0, height, shapes: [] });

/** A whole SVG document, on white. */
export function sceneToSvg(scene: Scene, measure = estimateWidth): string {
  const drawings = stack(scene, measure);
  let top = MARGIN;
  const groups = drawings.flatMap(({ height, shapes, origin = { x: 0, y: 0 } }) => {
    const group = `<g transform="translate(${MARGIN + origin.x} ${top + origin.y})">\n${shapesToSvg(shapes)}\n</g>`;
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

function stack(scene: Scene, measure: Measure): Drawing[] {
  const grids = scene.parts.map((part) => (part.type === "board" ? layoutBoard(part, { measure }) : undefined));
  const width = largest(grids, (grid) => grid?.width ?? 0, PROSE_WIDTH);
  const paragraph = (text: string | undefined, size: number, bold: boolean, after: number): Drawing[] =>
    text === undefined ? [] : [...layoutParagraph(text, width, { size, bold }, measure), space(after)];
  const blocks = scene.parts.map((part, index) => {
    const caption = paragraph(part.caption, TEXT_SIZE + 1, true, 6);
    if (part.type === "lines")
      return caption.concat(part.lines.flatMap((line) => paragraph(line, TEXT_SIZE, false, 3)));
    if (part.type === "table") return caption.concat(layoutTable(part, TABLE_WIDTH, TEXT_SIZE, measure));
    return caption.concat(grids[index] ?? []);
  });
  const title = paragraph(scene.title || undefined, 22, true, 12);
  return title.concat(blocks.flatMap((block, index) => (index > 0 ? [space(18), ...block] : block)));
}

function shapesToSvg(shapes: readonly Shape[]): string {
  const markup = ({ tag, attributes, text }: SvgElement): string => {
    const set = Object.entries(attributes).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}="${value}"`,
    );
    return `<${tag} ${set.join(" ")}${text === undefined ? "/>" : `>${escapeXml(text)}</${tag}>`}`;
  };
  return shapes.map((shape) => markup(elementOf(shape))).join("\n");
}
