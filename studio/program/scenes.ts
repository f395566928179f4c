// A program's values as pictures.
import { type Value, type Values, valuesScene } from "../../src/kits/program/door.ts";
import type { Cell, Grid, Part, Scene } from "../engine/core.ts";

/** A longer list reads better as text than as a row of cells. */
const LONGEST_ROW = 16;
const UNDECIDED: Cell = { text: "·", fill: "#aeb1af" };

export interface NamedGrid extends Grid {
  /** Each cell as facts name it, such as `grid[2][0]`. */
  names?: string[][];
}

const isRow = (value: Value | undefined): value is Value[] =>
  Array.isArray(value) && value.length > 0 && value.length <= LONGEST_ROW && !value.some(Array.isArray);

function partsOf(name: string, value: Value, other: Value | undefined): (NamedGrid | Part)[] {
  const draw = (one: Value, second?: Value) =>
    valuesScene({ [name]: one }, second === undefined ? undefined : { [name]: second }).parts;
  const parts = draw(value, other);
  const asRow = parts[0]?.type === "lines" && isRow(value);
  return (asRow ? draw([value], other === undefined ? undefined : [other]) : parts).map((part) => {
    if (part.type !== "grid") return part;
    const rowName = (row: number) => (asRow ? name : `${part.caption}[${row}]`);
    return { ...part, names: part.rows.map((cells, row) => cells.map((_, column) => `${rowName(row)}[${column}]`)) };
  });
}

/** Runs of single lines are joined, so that they sit close together. */
function sceneOf(parts: Part[]): Scene {
  const joined: Part[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (part.type === "lines" && last?.type === "lines") last.lines.push(...part.lines);
    else joined.push(part);
  }
  return { parts: joined };
}

/** A solution, with what differs in `other` marked. */
export function solutionScene(values: Values, other?: Values): Scene {
  return sceneOf(Object.entries(values).flatMap(([name, value]) => partsOf(name, value, other?.[name])));
}

/** So that a grid keeps its size from step to step. */
const blankAsWideAs = ({ text = "" }: Cell): Cell => ({ text: " ".repeat(text.length) });

/** A solution with only the `settled` slots showing. */
export function settledScene(values: Values, settled: ReadonlySet<string>): Scene {
  const masked = (value: Value, path: string): string => {
    if (Array.isArray(value)) return `[${value.map((item, at) => masked(item, `${path}[${at}]`)).join(", ")}]`;
    if (settled.has(path)) return String(value);
    const letters = typeof value === "string" ? [...value] : [];
    const shown = letters.map((letter, at) => (settled.has(`${path}[${at}]`) ? letter : undefined));
    return shown.some(Boolean) ? shown.map((letter) => letter ?? "?").join("") : "?";
  };
  const blanked = (grid: NamedGrid): NamedGrid => ({
    ...grid,
    rows: grid.rows.map((cells, row) =>
      cells.map((cell, column) =>
        settled.has(grid.names?.[row][column] ?? "")
          ? cell
          : grid.style === "picture"
            ? UNDECIDED
            : blankAsWideAs(cell),
      ),
    ),
  });
  return sceneOf(
    Object.entries(values).flatMap(([name, value]): Part[] => {
      const parts = partsOf(name, value, undefined);
      if (parts.every((part) => part.type === "grid")) return parts.map(blanked);
      return [{ type: "lines", lines: [`${name} = ${masked(value, name)}`] }];
    }),
  );
}
