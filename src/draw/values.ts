// A program's values as grids, pictures and lines.

import type { Look, Scalar, Value, Values } from "../model/model.ts";
import { DIFFERS, marksByCell } from "./marks.ts";
import { drawnAs, type Shown } from "./program-looks.ts";
import type { Board, Part, Scene, Sketch } from "./scene.ts";
import { graphemes } from "./text.ts";

export interface ValuesView {
  /** A second solution: mark where it differs. */
  other?: Values;
  /** Only these slots, such as `grid[0][1]`, show their values, and the rest are to be filled in. */
  shown?: ReadonlySet<string>;
  /** A list of up to this many values is drawn as a row of cells. */
  longestRow?: number;
  looks?: readonly Look[];
}

const SHADE: Sketch = { look: "shade", tone: "answer" };
const BLOCK: Sketch = { look: "block" };

/** In the order of their names. */
export function valuesScene(values: Values, view: ValuesView = {}): Scene {
  const parts: Part[] = [];
  const add = (name: string, value: Value, second: Value | undefined): void => {
    const board = boardOf(name, value, second, view);
    if (board) parts.push(board);
    else if (Array.isArray(value) && value.length > 0 && value.every((item) => rowsOf(item))) {
      value.forEach((item, index) => {
        add(`${name}[${index}]`, item, second === undefined ? undefined : (itemOf(second, index) ?? []));
      });
    } else {
      const differs = second !== undefined && show(second) !== show(value);
      const line = `${name} = ${show(view.shown ? masked(value, name, view.shown) : value)}${differs ? `  (or ${show(second)})` : ""}`;
      const last = parts.at(-1);
      if (last?.type === "lines") last.lines.push(line);
      else parts.push({ type: "lines", lines: [line] });
    }
  };
  const shownAs = (name: string): Shown => ({
    name,
    value: values[name],
    second: view.other?.[name],
    isBlank: (slot) => view.shown?.has(slot) === false,
    plain: () => boardOf(name, values[name], view.other?.[name], view),
  });
  const looks = view.looks?.filter(({ names }) => names.every((name) => Object.hasOwn(values, name))) ?? [];
  const drawn = new Map(
    looks.flatMap(({ look, names, with: constants }) => [...drawnAs(look, names.map(shownAs), constants)]),
  );
  for (const [name, value] of Object.entries(values)) {
    const own = drawn.get(name);
    if (own) parts.push(...own);
    else add(name, value, view.other?.[name]);
  }
  return { parts };
}

function masked(value: Value, path: string, shown: ReadonlySet<string>): Value {
  if (Array.isArray(value)) return value.map((item, at) => masked(item, `${path}[${at}]`, shown));
  if (shown.has(path)) return value;
  const letters = typeof value === "string" ? graphemes(value) : [];
  const partly = letters.some((_, at) => shown.has(`${path}[${at}]`));
  return partly ? letters.map((letter, at) => (shown.has(`${path}[${at}]`) ? letter : "_")).join("") : "___";
}

function show(value: Value): string {
  return Array.isArray(value) ? `[${value.map(show).join(", ")}]` : String(value);
}

function itemOf(value: Value | undefined, index: number): Value | undefined {
  if (typeof value === "string") return graphemes(value)[index];
  return Array.isArray(value) ? value[index] : undefined;
}

const isFlat = (row: Value): row is Scalar[] => Array.isArray(row) && !row.some(Array.isArray);

/** The rows of a 2-D array, or of an array of equally long strings. */
function rowsOf(value: Value): Scalar[][] | undefined {
  if (!Array.isArray(value)) return undefined;
  if (value.every((row) => typeof row === "string")) {
    const rows = value.map(graphemes);
    const even = rows.length > 1 && rows[0].length > 1 && rows.every((row) => row.length === rows[0].length);
    return even ? rows : undefined;
  }
  return value.every(isFlat) && value.some((row) => row.length > 0) ? value : undefined;
}

function boardOf(
  name: string,
  value: Value,
  second: Value | undefined,
  { shown, longestRow = 0 }: ValuesView,
): Board | undefined {
  const table = rowsOf(value);
  const rows = table ?? (isFlat(value) && value.length > 0 && value.length <= longestRow ? [value] : undefined);
  if (!rows) return undefined;
  const others = table || second === undefined ? second : [second];
  const size = { width: Math.max(...rows.map((row) => row.length)), height: rows.length };
  const isPicture = rows.every((row) => row.every((item) => typeof item === "boolean"));
  const positionOf = (cell: number) => [Math.floor(cell / size.width), cell % size.width];
  const nameAt = (cell: number) => (table ? `${name}[${positionOf(cell).join("][")}]` : `${name}[${cell}]`);
  const marks = marksByCell(size, (cell) => {
    const [row, column] = positionOf(cell);
    const item = rows[row][column];
    if (item === undefined) return [{ look: "hole" }];
    const differs = others !== undefined && itemOf(itemOf(others, row), column) !== item;
    // Spaces keep a grid its size while it is being filled in.
    if (shown && !shown.has(nameAt(cell)))
      return isPicture ? [] : [{ look: "word", texts: [" ".repeat(String(item).length)] }];
    if (isPicture) return [item ? SHADE : shown && { look: "text:×" }, differs && DIFFERS];
    const tone = differs ? "differs" : shown ? "given" : "answer";
    return [item === "#" ? BLOCK : { look: "word", texts: [String(item)], tone }, differs && DIFFERS];
  });
  const names = shown && Array.from({ length: size.width * size.height }, (_, cell) => nameAt(cell));
  return { type: "board", caption: name, ...size, grid: isPicture && !shown ? "picture" : "ruled", marks, names };
}
