// A Sudoku as a game.
import { cellAt, cellName, cellNames, parseCell } from "../../src/board/place.ts";
import { cellsToText, drawSudoku, geometryOf, type Sudoku, valuesIn } from "../../src/kits/sudoku/door.ts";
import type { Board } from "../engine/drawing.ts";
import { type Game, type Layer, type Position, sitesByName } from "../player/game.ts";
import { positionOfCells } from "./state.ts";

const bit = (value: number) => (1 << value) >> 1;

const sizeOf = ({ size }: Sudoku) => ({ width: size, height: size });

/** These values alone as a puzzle, with nothing left for the reader to guess. */
export function barePuzzle({ size, boxHeight, symbols, givens }: Sudoku, values: ArrayLike<number> = givens) {
  const options = { symbols, box: `${size / boxHeight}x${boxHeight}` };
  return { kind: "sudoku" as const, text: cellsToText(values, symbols), options };
}

/** Each cell's given or entry, or 0. */
export const valuesOf = (puzzle: Sudoku, { values }: Position) =>
  cellNames(sizeOf(puzzle)).map((name, cell) => puzzle.givens[cell] || (values[name] ?? 0));

const masksOfUnits = (puzzle: Sudoku, values: readonly number[]) =>
  geometryOf(puzzle).units.map((cells) => cells.reduce((mask, cell) => mask | bit(values[cell]), 0));

/** For each cell, the values in its row, column and box. */
function masksSeen(puzzle: Sudoku, position: Position): number[] {
  const masks = masksOfUnits(puzzle, valuesOf(puzzle, position));
  return Array.from(puzzle.givens, (_, cell) =>
    geometryOf(puzzle).unitsOf[cell].reduce((mask, unit) => mask | masks[unit], 0),
  );
}

/** With whatever progress the puzzle's file held. A value that a cell's marks leave out is ruled out. */
export function openingPosition(puzzle: Sudoku): Position {
  const none = new Uint8Array(puzzle.givens.length);
  const { entries = none, marks = none } = puzzle;
  const seen = masksSeen(puzzle, positionOfCells({ entries, marks, struck: none }));
  const struck = Array.from(marks, (mask, cell) => mask && geometryOf(puzzle).everyValue & ~seen[cell] & ~mask);
  return positionOfCells({ entries, marks, struck });
}

export function gameOf(puzzle: Sudoku): Game {
  const { size, symbols, givens } = puzzle;
  const layer: Layer = {
    input: "typed",
    blanks: [],
    choices: Array.from(symbols, (symbol, at) => ({
      value: at + 1,
      symbol,
      word: symbol,
      sketch: { look: "number", texts: [symbol] },
    })),
  };
  const open = [...givens.keys()].filter((cell) => !givens[cell]);
  return {
    puzzle: barePuzzle(puzzle),
    board: drawSudoku(puzzle, {}).parts[0] as Board,
    rules: `Put each of ${symbols[0]} to ${symbols.at(-1)} once in every row, column and box.`,
    layers: [layer],
    sites: sitesByName(open.map((cell) => ({ name: cellName(cell, size), at: cellAt(cell, size), layer }))),
    quota: size,
    isSolved: (position) =>
      masksOfUnits(puzzle, valuesOf(puzzle, position)).every((mask) => mask === geometryOf(puzzle).everyValue),
    barredAt(position) {
      const seen = masksSeen(puzzle, position);
      return ({ name }) => valuesIn(seen[parseCell(name, sizeOf(puzzle)) ?? 0]);
    },
  };
}
