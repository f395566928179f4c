import { type Problem, PuzzleError } from "../base/errors.ts";
import { cellName, parseCell, type Size } from "./place.ts";

/** One value for each cell of a board. A solver has its own form of a value, and users see it spelt. */
export interface Layer<Value, Spelt = string> extends Size {
  spell(value: Value): Spelt;
  /** Undefined if no cell may hold it. */
  parse(text: string): Value | undefined;
  /** What `parse` takes, for errors. */
  choices(): string;
}

/** A fact in a solver's terms: the cell holds the value or, if not `holds`, does not. */
export interface Claim<Value = number> {
  cell: number;
  value: Value;
  holds: boolean;
}

type Fact<Spelt> = { name: string; is: Spelt } | { name: string; not: Spelt };

/** A layer whose values are numbers from `first`, each with a symbol. */
export function symbolLayer({ width, height }: Size, symbols: ArrayLike<string>, first = 0): Layer<number> {
  return {
    width,
    height,
    spell: (value) => symbols[value - first],
    parse(text) {
      const all = Array.from(symbols);
      // Case matters only where it tells two symbols apart.
      const index = all.indexOf(all.includes(text) ? text : text.toUpperCase());
      return index < 0 ? undefined : index + first;
    },
    choices: () => `one of ${Array.from(symbols).join(" ")}`,
  };
}

export function factOn<Value, Spelt>(layer: Layer<Value, Spelt>, { cell, value, holds }: Claim<Value>): Fact<Spelt> {
  const name = cellName(cell, layer.width);
  return holds ? { name, is: layer.spell(value) } : { name, not: layer.spell(value) };
}

/** Throws if the fact names a cell or a value that the layer lacks. */
export function claimOn<Value>(layer: Layer<Value, unknown>, fact: Fact<unknown>): Claim<Value> {
  const cell = parseCell(fact.name, layer);
  if (cell === undefined) {
    const last = cellName(layer.width * layer.height - 1, layer.width);
    throw new PuzzleError(`"${fact.name}" is not a cell of this grid`, { fix: `use a name from r1c1 to ${last}` });
  }
  const text = String("is" in fact ? fact.is : fact.not);
  const value = layer.parse(text);
  if (value !== undefined) return { cell, value, holds: "is" in fact };
  throw new PuzzleError(`${fact.name} cannot be ${JSON.stringify(text)}`, { fix: `give ${layer.choices()}` });
}

/** A model's outputs as rows of text, where each cell is an output under its own name. */
export function rowsOfOutputs({ width, height }: Size, outputs: Readonly<Record<string, unknown>>): string[] {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => outputs[cellName(row * width + column, width)]).join(""),
  );
}

/** A row of a user's answer. */
export interface AnswerRow<Mark> {
  marks: readonly Mark[];
  line?: number;
}

/** Throws unless the rows are the shape of the board. */
export function checkShape(size: Size, rows: readonly AnswerRow<unknown>[], details: Partial<Problem> = {}): void {
  const { width, height } = size;
  const odd = rows.length === height ? rows.findIndex(({ marks }) => marks.length !== width) : rows.length - 1;
  if (rows.length === height && odd < 0) return;
  const found = rows.length === height ? `${rows[odd].marks.length} cells in row ${odd + 1}` : `${rows.length} rows`;
  const message = `the answer has ${found}, but the grid is ${width} wide and ${height} high`;
  throw new PuzzleError(message, { ...details, line: rows[odd]?.line });
}
