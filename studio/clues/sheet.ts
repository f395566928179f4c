import type { Fact, Scene } from "../engine/core.ts";

export interface Heading {
  /** As facts name it. */
  id: string;
  label: string;
}

export interface Group {
  name: string;
  headings: Heading[];
}

/** A puzzle as a grid to tick, with its clues. Locks and logic grids differ only in how they fill this in. */
export interface Sheet {
  columns: Group[];
  /** Each group of rows meets the first `span` groups of columns, which makes the classic staircase. */
  rows: (Group & { span: number })[];
  /** A tick rules out the rest of its row in a block, and with this the rest of its column too. */
  oneToOne: boolean;
  /** What a column stands for in a fact about a row. */
  valueOf(column: Heading): string | number;
  /** The ids of the two headings that a fact is about, in either order. */
  pairOf(fact: Fact): [string, string];
  /** What to show of a drawn solution, if not all of it. */
  answerIn?(scene: Scene): Scene;
  /** What a win is called, if it has a word of its own. */
  cheer?: string;
  before: string[];
  /** `label` is that of the clue's rule. */
  clues: { number: string; label: string; lead?: string; text: string; reading: string }[];
  after: string[];
}

export interface Square {
  key: string;
  row: Heading;
  column: Heading;
  /** The keys of its row within its block. */
  inRow(): string[];
  /** The keys of the squares that a tick here rules out. */
  rivals(): string[];
}

/** A tick is true and a cross is false. The keys are those of squares. */
export type Marks = Record<string, boolean>;

export const keyOf = (row: string, column: string) => `${row}|${column}`;

export function squaresOf({ rows, columns, oneToOne }: Sheet): Map<string, Square> {
  const squares = new Map<string, Square>();
  for (const { headings: down, span } of rows) {
    for (const { headings: across } of columns.slice(0, span)) {
      for (const [row, column] of down.flatMap((one) => across.map((other) => [one, other]))) {
        const key = keyOf(row.id, column.id);
        const inRow = () => across.map(({ id }) => keyOf(row.id, id));
        const inColumn = () => (oneToOne ? down.map(({ id }) => keyOf(id, column.id)) : []);
        squares.set(key, {
          key,
          row,
          column,
          inRow,
          rivals: () => [...inRow(), ...inColumn()].filter((one) => one !== key),
        });
      }
    }
  }
  return squares;
}

export function factOf(sheet: Sheet, { row, column }: Square, holds: boolean): Fact {
  return holds ? { name: row.id, is: sheet.valueOf(column) } : { name: row.id, not: sheet.valueOf(column) };
}

export const factsOf = (sheet: Sheet, squares: Map<string, Square>, marks: Marks): Fact[] =>
  [...squares.values()].flatMap((square) => (square.key in marks ? factOf(sheet, square, marks[square.key]) : []));

/** The marks that say these facts, as far as the sheet has squares for them. */
export function marksOf(sheet: Sheet, squares: Map<string, Square>, facts: readonly Fact[]): Marks {
  const marks: Marks = {};
  for (const fact of facts) {
    const [one, other] = sheet.pairOf(fact);
    const key = [keyOf(one, other), keyOf(other, one)].find((candidate) => squares.has(candidate));
    if (key) marks[key] = "is" in fact;
  }
  return marks;
}

/** In hundredths: the rows that have their tick against the first group of columns. All of them give the whole answer. */
export function shareOf({ rows, columns }: Sheet, marks: Marks): number {
  const all = rows.flatMap(({ headings }) => headings);
  const ticked = all.filter((row) => columns[0].headings.some((column) => marks[keyOf(row.id, column.id)]));
  return Math.floor((100 * ticked.length) / all.length) || 0;
}

/** All that marks may rest on: the grid, and what each clue means. */
export function groundsOf({ rows, columns, oneToOne, clues }: Sheet): string[] {
  const grid = [rows, columns].map((groups) => groups.map(({ headings }) => headings.map(({ id }) => id)));
  return [
    JSON.stringify(grid),
    ...(oneToOne ? ["one to one"] : []),
    ...clues.map(({ lead = "", reading }) => `${lead} ${reading}`),
  ];
}
