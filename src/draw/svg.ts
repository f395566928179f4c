import type { Size } from "../board/place.ts";
import { layoutBoard } from "./board/layout.ts";
import { PAPER } from "./colour.ts";
import { escapeXml, safeText } from "./escape.ts";
import { layoutParagraph, layoutTable } from "./layout/prose.ts";
import { type Drawing, estimateWidth, type Measure, type Shape, short } from "./layout/shapes.ts";
import type { Placed, Press } from "./paper/press.ts";
import type { Scene } from "./scene.ts";
import { elementOf, type SvgElement } from "./svg-element.ts";
import { largest } from "./text.ts";

const FONTS = "'DejaVu Sans Condensed', 'Helvetica Neue', Helvetica, Arial, sans-serif";
const MARGIN = 24;
const PROSE_WIDTH = 600;
const TABLE_WIDTH = 1200;
const TEXT_SIZE = 15;

const space = (height: number): Drawing => ({ width: 0, height, shapes: [] });

/** A whole SVG document, on white. `family` is the font to prefer. */
export function sceneToSvg(scene: Scene, measure = estimateWidth, family?: string): string {
  const drawings = stack(scene, measure);
  let top = MARGIN;
  const contents = drawings.map((drawing) => {
    const y = top;
    // Whole pixels keep the cells of a picture sharp.
    top += Math.round(drawing.height);
    return { drawing, x: MARGIN, y, scale: 1 };
  });
  const size = { width: Math.ceil(largest(drawings, (drawing) => drawing.width)) + 2 * MARGIN, height: top + MARGIN };
  return documentOf(size, "", contents, scene.title || "Puzzle", family);
}

/** Adds each page to `pages`, as an SVG document of the paper's size. */
export function svgPress(pages: string[]): Press {
  return {
    measure: estimateWidth,
    addPage: (size, contents) => pages.push(documentOf(size, "pt", contents, `Page ${pages.length + 1}`)),
    finish() {},
  };
}

function documentOf(
  { width, height }: Size,
  unit: string,
  contents: readonly Placed[],
  title: string,
  family?: string,
): string {
  const groups = contents.flatMap(({ drawing, x, y, scale }) => {
    const { shapes, origin = { x: 0, y: 0 } } = drawing;
    const moved = `translate(${short(x)} ${short(y)})${scale === 1 ? "" : ` scale(${scale.toFixed(5)})`}`;
    const inner = drawing.origin
      ? `<g transform="translate(${origin.x} ${origin.y})">${shapesToSvg(shapes)}</g>`
      : shapesToSvg(shapes);
    const body = drawing.isClipped ? `<svg width="${drawing.width}" height="${drawing.height}">${inner}</svg>` : inner;
    return shapes.length > 0 ? `<g transform="${moved}">\n${body}\n</g>` : [];
  });
  const fonts = family ? `'${escapeXml(safeText(family).replaceAll("'", ""))}', ${FONTS}` : FONTS;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}${unit}" height="${height}${unit}" viewBox="0 0 ${width} ${height}"` +
      ` role="img" font-family="${fonts}" text-anchor="middle">`,
    `<title>${escapeXml(safeText(title))}</title>`,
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
  const markup = ({ tag, attributes, text, isRtl }: SvgElement): string => {
    // An embedding gives the direction without changing what an anchor means, on which renderers differ.
    const [open, close] = isRtl ? ["&#x202B;", "&#x202C;"] : ["", ""];
    const set = Object.entries(attributes).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}="${value}"`,
    );
    return `<${tag} ${set.join(" ")}${text === undefined ? "/>" : `>${open}${escapeXml(text)}${close}</${tag}>`}`;
  };
  return shapes.map((shape) => markup(elementOf(shape))).join("\n");
}
