// Places on a board, and their names. Rows and columns count from 0 here, and from 1 in a name.

export interface Size {
  width: number;
  height: number;
}

export type Side = "top" | "left" | "bottom" | "right";

export interface Position {
  row: number;
  column: number;
}

/**
 * A side is the top or left of a cell, except on the rim. A corner is the top left of its position, which may lie one
 * past the last row or column. A place outside stands beside a row or a column.
 */
export type Place =
  | ({ on: "cell" } & Position)
  | ({ on: "corner" } & Position)
  | ({ on: "side"; side: Side } & Position)
  | { on: "outside"; side: Side; index: number };

export type Cell = Extract<Place, { on: "cell" }>;

export const cell = (row: number, column: number): Cell => ({ on: "cell", row, column });

export const corner = (row: number, column: number): Place => ({ on: "corner", row, column });

export const outside = (side: Side, index: number): Place => ({ on: "outside", side, index });

/** Cells are indexed row by row, from 0. */
export const cellAt = (index: number, width: number): Cell => cell(Math.floor(index / width), index % width);

export const indexOf = ({ row, column }: Position, width: number): number => row * width + column;

export function isWithin({ row, column }: Position, { width, height }: Size): boolean {
  return row >= 0 && row < height && column >= 0 && column < width;
}

/** Two cells that share a side give the same place for it. */
export function sideOf({ row, column }: Position, side: Side, { width, height }: Size): Place {
  if (side === "bottom" && row + 1 < height) return { on: "side", side: "top", row: row + 1, column };
  if (side === "right" && column + 1 < width) return { on: "side", side: "left", row, column: column + 1 };
  return { on: "side", side, row, column };
}

/** `r3c4`, `r3c4:top`, `r3c4:corner`, or outside the grid `top:c4` and `left:r3`. */
export function placeName(place: Place): string {
  if (place.on === "outside") return `${place.side}:${facesRows(place.side) ? "r" : "c"}${place.index + 1}`;
  const name = `r${place.row + 1}c${place.column + 1}`;
  if (place.on === "cell") return name;
  return `${name}:${place.on === "side" ? place.side : "corner"}`;
}

export const cellName = (index: number, width: number): string => placeName(cellAt(index, width));

export const cellNames = ({ width, height }: Size): string[] =>
  Array.from({ length: width * height }, (_, index) => cellName(index, width));

/** The place that a user names, in either case. Undefined if a board of this size has none such. */
export function parsePlace(name: string, size: Size): Place | undefined {
  const text = name.trim().toLowerCase();
  const [, rim, axis, number] = /^(top|left|bottom|right):([rc])0*([1-9]\d*)$/.exec(text) ?? [];
  if (rim) {
    const isRow = facesRows(rim as Side);
    const fits = isRow === (axis === "r") && Number(number) <= (isRow ? size.height : size.width);
    return fits ? outside(rim as Side, Number(number) - 1) : undefined;
  }
  const [, row, column, part] = /^r(\d+)c(\d+)(?::(top|left|bottom|right|corner))?$/.exec(text) ?? [];
  const at = cell(Number(row) - 1, Number(column) - 1);
  if (part === "corner") {
    return isWithin(at, { width: size.width + 1, height: size.height + 1 }) ? corner(at.row, at.column) : undefined;
  }
  if (!isWithin(at, size)) return undefined;
  return part ? sideOf(at, part as Side, size) : at;
}

/** The index of the cell that a user names. */
export function parseCell(name: string, size: Size): number | undefined {
  const place = parsePlace(name, size);
  return place?.on === "cell" ? indexOf(place, size.width) : undefined;
}

const facesRows = (side: Side) => side === "left" || side === "right";

/** As a player would say it: "r3c4", "the side between r3c4 and r3c5", "left of row 3". */
export function placeInWords(place: Place, { width, height }: Size): string {
  if (place.on === "cell") return placeName(place);
  if (place.on === "outside") {
    const where = { top: "above column", bottom: "below column", left: "left of row", right: "right of row" };
    return `${where[place.side]} ${place.index + 1}`;
  }
  const { row, column } = place;
  const near = placeName(cell(Math.min(row, height - 1), Math.min(column, width - 1)));
  if (place.on === "corner") {
    return `the ${row < height ? "top" : "bottom"} ${column < width ? "left" : "right"} corner of ${near}`;
  }
  const before = cell(row - Number(place.side === "top"), column - Number(place.side === "left"));
  const isInner = isWithin(before, { width, height }) && placeName(before) !== near;
  return isInner ? `the side between ${placeName(before)} and ${near}` : `the ${place.side} side of ${near}`;
}
