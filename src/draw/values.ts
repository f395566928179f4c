import type { Scalar, Value, Values } from "../model/model.ts";
import { INK } from "./colour.ts";
import type { Cell, Grid, Part, Scene } from "./scene.ts";
import { graphemes } from "./text.ts";

/** A model's solution as grids, pictures and lines, in the order of its names. What differs in `other` is marked. */
export function valuesScene(values: Values, other?: Values): Scene {
  const parts: Part[] = [];
  const add = (name: string, value: Value, second: Value | undefined): void => {
    const grid = gridOf(value, second);
    if (grid) parts.push({ ...grid, caption: name });
    else if (Array.isArray(value) && value.length > 0 && value.every((item) => rowsOf(item))) {
      value.forEach((item, index) => {
        add(`${name}[${index}]`, item, second === undefined ? undefined : (itemOf(second, index) ?? []));
      });
    } else {
      const differs = second !== undefined && show(second) !== show(value);
      const line = `${name} = ${show(value)}${differs ? `  (or ${show(second)})` : ""}`;
      const last = parts.at(-1);
      if (last?.type === "lines") last.lines.push(line);
      else parts.push({ type: "lines", lines: [line] });
    }
  };
  for (const [name, value] of Object.entries(values)) add(name, value, other?.[name]);
  return { parts };
}

/** A solution as a puzzle to fill in: only the slots named in `given`, such as `grid[0][1]`, keep their values. */
export function givensScene(values: Values, given: ReadonlySet<string>): Scene {
  const hidden = (value: Value, path: string): Value => {
    if (Array.isArray(value)) return value.map((item, at) => hidden(item, `${path}[${at}]`));
    if (given.has(path)) return value;
    const letters = typeof value === "string" ? graphemes(value) : [];
    const partly = letters.some((_, at) => given.has(`${path}[${at}]`));
    return partly ? letters.map((letter, at) => (given.has(`${path}[${at}]`) ? letter : "_")).join("") : "___";
  };
  const blanked = (grid: Grid): Grid => ({
    ...grid,
    style: "ruled",
    rows: grid.rows.map((row, at) =>
      row.map((cell, column): Cell => {
        if (!given.has(`${grid.caption}[${at}][${column}]`)) return {};
        return cell.fill || cell.text ? { ...cell, given: true } : { text: "×", given: true };
      }),
    ),
  });
  const parts = Object.entries(values).flatMap(([name, value]): Part[] =>
    valuesScene({ [name]: value }).parts.map((part) =>
      part.type === "grid" ? blanked(part) : { type: "lines", lines: [`${name} = ${show(hidden(value, name))}`] },
    ),
  );
  return { parts };
}

function show(value: Value): string {
  return Array.isArray(value) ? `[${value.map(show).join(", ")}]` : String(value);
}

function itemOf(value: Value | undefined, index: number): Value | undefined {
  if (typeof value === "string") return graphemes(value)[index];
  return Array.isArray(value) ? value[index] : undefined;
}

/** The rows of a 2-D array, or of an array of equally long strings. */
function rowsOf(value: Value): Scalar[][] | undefined {
  if (!Array.isArray(value)) return undefined;
  if (value.every((row) => typeof row === "string")) {
    const rows = value.map(graphemes);
    const even = rows.length > 1 && rows[0].length > 1 && rows.every((row) => row.length === rows[0].length);
    return even ? rows : undefined;
  }
  const flat = (row: Value): row is Scalar[] => Array.isArray(row) && !row.some(Array.isArray);
  return value.every(flat) && value.some((row) => row.length > 0) ? value : undefined;
}

function gridOf(value: Value, second: Value | undefined): Grid | undefined {
  const rows = rowsOf(value);
  if (!rows) return undefined;
  const picture = rows.every((row) => row.every((item) => typeof item === "boolean"));
  const cells = rows.map((row, at) =>
    row.map((item, column) => {
      const cell: Cell = item === "#" || (picture && item) ? { fill: INK } : picture ? {} : { text: String(item) };
      return second !== undefined && itemOf(itemOf(second, at), column) !== item ? { ...cell, marked: true } : cell;
    }),
  );
  return {
    type: "grid",
    style: picture ? "picture" : "ruled",
    rows: cells,
    boxes: picture ? undefined : boxesOf(rows),
  };
}

/** A square whose square boxes each hold every one of its values is a Sudoku, and reads better with them drawn. */
function boxesOf(rows: Scalar[][]): Grid["boxes"] {
  const side = Math.sqrt(rows.length);
  if (!Number.isInteger(side) || side < 2 || rows.some((row) => row.length !== rows.length)) return undefined;
  if (new Set(rows.flat()).size !== rows.length) return undefined;
  const boxes = rows.map(() => new Set<Scalar>());
  for (const [at, row] of rows.entries()) {
    for (const [column, item] of row.entries()) boxes[at - (at % side) + Math.floor(column / side)].add(item);
  }
  return boxes.every((box) => box.size === rows.length) ? { width: side, height: side } : undefined;
}
