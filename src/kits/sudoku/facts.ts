import { type Claim, claimOn, factOn, symbolLayer } from "../../board/layer.ts";
import type { Fact } from "../../model/model.ts";
import { geometryOf } from "../../reason/sudoku/geometry.ts";
import { type Candidates, type Cells, type Sudoku, valuesIn } from "./puzzle.ts";

const layerOf = ({ size, symbols }: Sudoku) => symbolLayer({ width: size, height: size }, symbols, 1);

export function givenLabel(puzzle: Sudoku, cell: number): string {
  return `${geometryOf(puzzle).cellName(cell)} = ${puzzle.symbols[puzzle.givens[cell] - 1]}`;
}

export const factOf = (puzzle: Sudoku, claim: Claim): Fact => factOn(layerOf(puzzle), claim);
export const claimOf = (puzzle: Sudoku, fact: Fact): Claim => claimOn(layerOf(puzzle), fact);

/** The candidates of the claim's cell that agree with it. */
export function maskOf({ value, holds }: Claim): number {
  return holds ? 1 << (value - 1) : ~(1 << (value - 1));
}

/** A fact for each filled cell. */
export function factsOfCells(puzzle: Sudoku, cells: Cells): Fact[] {
  return [...cells].flatMap((value, cell) => (value ? [factOf(puzzle, { cell, value, holds: true })] : []));
}

/** What pencil marks rule out, short of what a filled cell nearby shows anyway. */
export function factsOfMarks(puzzle: Sudoku, marks: Candidates, filled: Cells): Fact[] {
  const { peers, everyValue } = geometryOf(puzzle);
  return [...marks].flatMap((mask, cell) => {
    if (mask === 0 || filled[cell]) return [];
    const seen = peers[cell].reduce((values, peer) => values | ((1 << filled[peer]) >> 1), 0);
    return valuesIn(everyValue & ~mask & ~seen).map((value) => factOf(puzzle, { cell, value, holds: false }));
  });
}

/** The entries and pencil marks that were saved with a puzzle. */
export function savedFacts(puzzle: Sudoku): Fact[] {
  const { givens, entries, marks } = puzzle;
  const filled = givens.map((value, cell) => value || (entries?.[cell] ?? 0));
  return [...(entries ? factsOfCells(puzzle, entries) : []), ...(marks ? factsOfMarks(puzzle, marks, filled) : [])];
}
