import { PuzzleError } from "../../base/errors.ts";
import type { Fact } from "../../model/model.ts";
import { geometryOf } from "./geometry.ts";
import { type Candidates, type Cells, type Sudoku, valuesIn } from "./puzzle.ts";

/** A fact in the solver's terms: the cell holds the value or, if not `holds`, does not. */
export interface Claim {
  cell: number;
  value: number;
  holds: boolean;
}

export function givenLabel(puzzle: Sudoku, cell: number): string {
  return `${geometryOf(puzzle).cellName(cell)} = ${puzzle.symbols[puzzle.givens[cell] - 1]}`;
}

export function factOf(puzzle: Sudoku, { cell, value, holds }: Claim): Fact {
  const [name, symbol] = [geometryOf(puzzle).cellName(cell), puzzle.symbols[value - 1]];
  return holds ? { name, is: symbol } : { name, not: symbol };
}

/** Throws if the fact names a cell or a symbol that the puzzle lacks. */
export function claimOf(puzzle: Sudoku, fact: Fact): Claim {
  const { size, symbols } = puzzle;
  const cell = geometryOf(puzzle).cellNamed(fact.name.toLowerCase());
  if (cell === undefined) {
    throw new PuzzleError(`"${fact.name}" is not a cell of this grid`, { fix: `use r1c1 to r${size}c${size}` });
  }
  const symbol = String("is" in fact ? fact.is : fact.not);
  const value = [...symbols].findIndex((own) => own.toUpperCase() === symbol.toUpperCase()) + 1;
  if (value === 0) {
    throw new PuzzleError(`${fact.name} cannot be ${JSON.stringify(symbol)}`, {
      fix: `give one of ${[...symbols].join(", ")}`,
    });
  }
  return { cell, value, holds: "is" in fact };
}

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
