// A nonogram as a game.
import { cellAt, cellName, cellNames } from "../../src/board/place.ts";
import { BLANK, type Colour, colourWord, draw, type Nonogram, rowsOf, verify } from "../../src/kits/nonogram/door.ts";
import { INK } from "../engine/core.ts";
import type { Board, Sketch } from "../engine/drawing.ts";
import { type Game, type Layer, type Position, sitesByName } from "../player/game.ts";
import { cellsOnLine, progressOf, UNKNOWN } from "./lines.ts";

/** In a picture of several inks, each cell also shows its ink's letter. */
function sketchOf({ rgb, symbol }: Colour, isLettered: boolean): Sketch {
  if (isLettered) return { look: `shade small text:${symbol}`, colours: [rgb], symbol };
  return rgb === INK ? { look: "shade" } : { look: "shade", colours: [rgb] };
}

/** `blank` is what painting the background is called. */
export function layerOf(puzzle: Nonogram, blank: string): Layer {
  const choices = puzzle.colours.map((colour, value) => ({
    value,
    symbol: colour.symbol,
    word: value === BLANK ? blank : colourWord(puzzle, value),
    sketch: value === BLANK ? undefined : sketchOf(colour, puzzle.colours.length > 2),
  }));
  return { input: "painted", blanks: [BLANK], choices };
}

/** Each cell's colour, or `UNKNOWN`. */
export function cellsOf(puzzle: Nonogram, { values }: Position): number[] {
  const cells = cellNames(puzzle).map((name) => values[name] ?? UNKNOWN);
  for (const { cell, colours } of puzzle.givens) if (colours.length === 1) cells[cell] = colours[0];
  return cells;
}

/** The picture so far, in which an unknown cell is blank. */
export const pictureOf = (puzzle: Nonogram, position: Position) =>
  cellsOf(puzzle, position).map((colour) => Math.max(BLANK, colour));

export function positionOf(
  width: number,
  cells: readonly number[],
  ruledOut: readonly [number, number][] = [],
): Position {
  const entries = cells.flatMap((colour, cell) => (colour === UNKNOWN ? [] : [[cellName(cell, width), colour]]));
  const struck: Position["struck"] = {};
  for (const [cell, colour] of ruledOut)
    struck[cellName(cell, width)] = [...(struck[cellName(cell, width)] ?? []), colour];
  return { values: Object.fromEntries(entries), marks: {}, struck };
}

export function gameOf(puzzle: Nonogram, question: Game["puzzle"], layer = layerOf(puzzle, "cross")): Game {
  const { width, height, colours, rows, columns } = puzzle;
  const [board, ...extras] = draw(puzzle, {}).parts;
  const given = new Set(puzzle.givens.filter(({ colours }) => colours.length === 1).map(({ cell }) => cell));
  const sites = cellNames(puzzle).flatMap((name, cell) =>
    given.has(cell) ? [] : { name, at: cellAt(cell, width), layer },
  );
  return {
    puzzle: question,
    board: board as Board,
    extras,
    rules: `The numbers give the blocks of each row and column, in order. Blocks${colours.length > 2 ? " of one ink" : ""} have a gap between them.`,
    layers: [layer],
    sites: sitesByName(sites),
    // By the clues alone, so that any solution wins, and blanks need no crosses.
    isSolved: (position) => verify(puzzle, rowsOf(puzzle, Uint8Array.from(pictureOf(puzzle, position)))),
    remarkAt(position, row, column) {
      const cells = cellsOf(puzzle, position);
      const read = (line: number) => {
        const clue = line < height ? rows[line] : columns[line - height];
        const blocks = clue.map(({ length, ink }) =>
          colours.length > 2 ? `${length} ${colourWord(puzzle, ink)}` : length,
        );
        const { isFinished } = progressOf(
          clue,
          cellsOnLine(puzzle, line).map((cell) => cells[cell]),
        );
        return (blocks.join(", ") || "0") + (isFinished ? ", finished" : "");
      };
      return `Row: ${read(row)}. Column: ${read(height + column)}.`;
    },
  };
}
