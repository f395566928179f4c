// The looks that a program may give its answer: `expose names as "look" with constants`.

import { hasFigure, type ProgramLook, parseLook } from "../board/look.ts";
import { cell, outside, type Size, sideOf } from "../board/place.ts";
import type { Scalar, Value } from "../model/model.ts";
import { DIFFERS, marksByCell } from "./marks.ts";
import { type Board, type Mark, type Part, SMALLEST_CODE } from "./scene.ts";

/** One exposed name. */
export interface Shown {
  name: string;
  value: Value;
  /** Its value in a second solution. */
  second?: Value;
  /** Whether a slot such as `grid[0][1]` is to be left blank. */
  isBlank(slot: string): boolean;
  /** As it is drawn with no look, if that is a grid. */
  plain(): Board | undefined;
}

/** Undefined if the values have another shape than the look needs. */
type Drawer = (names: Shown[], constants: Value[], look: string) => Part | undefined;

const listOf = (value: Value | undefined): Value[] =>
  typeof value === "string" ? [...value] : Array.isArray(value) ? value : [];
const tableOf = (value: Value | undefined): Value[][] => (Array.isArray(value) ? value.map(listOf) : []);
const isIndex = (value: Value, count: number): value is number =>
  typeof value === "number" && value >= 0 && value < count;

const MOST_COLUMNS = 1000;

const boardOf = (caption: string | undefined, grid: Board["grid"], size: Size, marks: Mark[]): Board => ({
  type: "board",
  caption,
  grid,
  ...size,
  marks,
});

/** A figure in each true cell of a grid or, for a list, in the column that it gives for each row. */
const figures: Drawer = ([{ name, value, second, isBlank, plain }], _, look) => {
  const grid = parseLook(look).grid ?? (hasFigure(look, "queen") ? "chequered" : "ruled");
  const list = listOf(value);
  if (list.length > 0 && list.every((item) => isIndex(item, MOST_COLUMNS))) {
    const marks = list.flatMap((column, row): Mark[] => {
      const at = [cell(row, column)];
      if (isBlank(`${name}[${row}]`)) return [];
      return [
        { look, at, tone: "given" },
        ...(second !== undefined && listOf(second)[row] !== column ? [{ ...DIFFERS, at }] : []),
      ];
    });
    return boardOf(name, grid, { width: Math.max(list.length, Math.max(...list) + 1), height: list.length }, marks);
  }
  const board = plain();
  const restyled = (mark: Mark): Mark =>
    mark.look === "shade" || (mark.look === "word" && mark.texts?.[0].trim()) ? { ...mark, look } : mark;
  return board && { ...board, grid, marks: board.marks.map(restyled) };
};

/** A grid of the cell that follows each, numbered row by row from 0, as the order in which they are visited. */
const tour: Drawer = ([{ name, value, second, isBlank }]) => {
  const rows = tableOf(value);
  const [next, others] = [rows.flat(), tableOf(second ?? value).flat()];
  const size = { width: rows[0]?.length, height: rows.length };
  const isPartial = rows.some((row, at) => row.some((_, column) => isBlank(`${name}[${at}][${column}]`)));
  if (isPartial || next.length !== size.width * size.height || !next.every((item) => isIndex(item, next.length)))
    return undefined;
  const order = new Map<number, number>();
  for (let at = 0; !order.has(at); at = next[at]) order.set(at, order.size + 1);
  const marks = marksByCell(size, (at) => [
    order.has(at) && { look: "number trail", texts: [String(order.get(at))], tone: "answer" },
    others[at] !== next[at] && DIFFERS,
  ]);
  return boardOf(name, "chequered", size, marks);
};

/** Letters and their digits, as the words of a sum and as its numbers. */
const sum: Drawer = ([letters, digits], [terms, total]) => {
  const words = [...listOf(terms), total].map(listOf);
  const alphabet = listOf(letters.value);
  if (!digits || !words.flat().every((letter) => alphabet.includes(letter))) return undefined;
  const span = Math.max(...words.map((word) => word.length)) + 1;
  const size = { width: 2 * span + 1, height: words.length };
  const digitOf = (letter: Value, at: Mark["at"]): Mark[] => {
    const index = alphabet.indexOf(letter);
    if (digits.isBlank(`${digits.name}[${index}]`)) return [{ look: "square", at }];
    const digit = listOf(digits.value)[index];
    const differs = digits.second !== undefined && listOf(digits.second)[index] !== digit;
    return [{ look: "number", at, texts: [String(digit)], tone: "answer" }, ...(differs ? [{ ...DIFFERS, at }] : [])];
  };
  const marks = words.flatMap((word, row) =>
    word.flatMap((letter, index): Mark[] => {
      const column = span - word.length + index;
      return [
        { look: "letter", at: [cell(row, column)], texts: [String(letter)] },
        ...digitOf(letter, [cell(row, column + span + 1)]),
      ];
    }),
  );
  const last = words.length - 1;
  for (const left of [0, span + 1]) {
    const line = Array.from({ length: span }, (_, column) => sideOf(cell(last, left + column), "top", size));
    marks.push({ look: "text:+", at: [cell(last - 1, left)] }, { look: "border", at: line });
  }
  return boardOf(undefined, "none", size, marks);
};

/** A grid with a name for each row and for each column. */
const table: Drawer = ([{ plain }], [rows, columns]) => {
  const board = plain();
  const headings = (side: "left" | "top", names: Value | undefined): Mark[] => {
    const texts = (Array.isArray(names) ? (names as Scalar[]) : []).map(String);
    const look = side === "top" && texts.every((text) => text.length <= 3) ? "number" : "word";
    return texts.map((text, index) => ({ look, at: [outside(side, index)], texts: [text] }));
  };
  return (
    board && {
      ...board,
      grid: "ruled",
      marks: [...board.marks, ...headings("left", rows), ...headings("top", columns)],
    }
  );
};

const boxes: Drawer = ([{ plain }], [height, width = height]) => {
  const board = plain();
  const isSide = (side: Value): side is number => typeof side === "number" && side > 0;
  return board && isSide(height) && isSide(width) ? { ...board, boxes: { width, height } } : undefined;
};

/** A picture with the runs of its rows and columns. A large one that is finished stands alone, as it may be a code. */
const nonogram: Drawer = ([{ plain }], [rows, columns]) => {
  const board = plain();
  if (!board || (board.grid === "picture" && Math.min(board.width, board.height) >= SMALLEST_CODE)) return board;
  const runs = (side: "left" | "top", clues: Value | undefined, count: number): Mark[] =>
    tableOf(clues)
      .slice(0, count)
      .map((clue, index) => ({
        look: "runs",
        at: [outside(side, index)],
        texts: clue.length > 0 ? clue.map(String) : ["0"],
      }));
  const clues = [...runs("left", rows, board.height), ...runs("top", columns, board.width)];
  return { ...board, grid: "picture", marks: [...board.marks, ...clues] };
};

const DRAWERS: Record<ProgramLook, Drawer> = { tour, sum, table, boxes, nonogram };

/** The parts for each of the names that share a look, leaving out any that it does not suit. */
export function drawnAs(look: string, names: Shown[], constants: Value[]): Map<string, Part[]> {
  const drawer = Object.hasOwn(DRAWERS, look) ? DRAWERS[look as ProgramLook] : figures;
  const groups = drawer === sum ? [names] : names.map((name) => [name]);
  return new Map(
    groups.flatMap((group) => {
      const part = drawer(group, constants, look);
      return part ? group.map(({ name }, index): [string, Part[]] => [name, index === 0 ? [part] : []]) : [];
    }),
  );
}
