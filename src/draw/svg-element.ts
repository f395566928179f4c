import { type Fills, type Label, type Path, type Shape, short } from "./layout/shapes.ts";

/** For a file or a page. What holds these must set `text-anchor` to "middle". */
export interface SvgElement {
  tag: "path" | "text";
  attributes: Record<string, string | number | undefined>;
  text?: string;
  isRtl?: boolean;
}

export function elementOf(shape: Shape): SvgElement {
  if (shape.type === "label") return { tag: "text", attributes: ofLabel(shape), text: shape.text, isRtl: shape.isRtl };
  return { tag: "path", attributes: shape.type === "fills" ? ofFills(shape) : ofPath(shape) };
}

/** Each run is a line one cell thick, placed relative to the last: about six bytes. */
function ofFills({ colour, x, y, cellWidth, cellHeight, runs }: Fills): SvgElement["attributes"] {
  let [lastRow, lastColumn] = [0, 0];
  let d = "M0 .5";
  for (const [row, column, length] of runs) {
    d += `m${column - lastColumn} ${row - lastRow}h${length}`;
    [lastRow, lastColumn] = [row, column + length];
  }
  const transform = `matrix(${short(cellWidth)} 0 0 ${short(cellHeight)} ${short(x)} ${short(y)})`;
  return { transform, fill: "none", stroke: colour, "shape-rendering": "crispEdges", d };
}

function ofPath({ d, fill = "none", stroke, thickness = 1, dash, ends }: Path): SvgElement["attributes"] {
  if (!stroke) return { fill, d };
  return {
    fill,
    stroke,
    "stroke-width": short(thickness),
    "stroke-linecap": ends ?? "square",
    "stroke-linejoin": ends === "round" ? ends : undefined,
    "stroke-dasharray": dash?.map(short).join(" "),
    d,
  };
}

function ofLabel({ text, x, y, size, bold, colour, anchor, turned }: Label): SvgElement["attributes"] {
  return {
    x: short(x),
    y: short(y),
    "font-size": short(size),
    "text-anchor": anchor === "middle" ? undefined : anchor,
    fill: colour,
    "font-weight": bold ? "bold" : undefined,
    transform: turned ? `rotate(-90 ${short(x)} ${short(y)})` : undefined,
    "xml:space": text.includes("  ") ? "preserve" : undefined,
  };
}
