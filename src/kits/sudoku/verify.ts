import type { Sudoku } from "./puzzle.ts";

const seen = new Int32Array(75);

/** By the rules of the game alone: the givens stand, and no row, column or box has a symbol twice. */
export function isSolution({ size, boxHeight, symbols, givens }: Sudoku, solution: string): boolean {
  if (solution.length !== size * size) return false;
  const boxWidth = size / boxHeight;
  seen.fill(0);
  for (let row = 0, cell = 0; row < size; row++) {
    for (let column = 0; column < size; column++, cell++) {
      const value = symbols.indexOf(solution[cell]) + 1;
      if (value === 0 || (givens[cell] !== 0 && givens[cell] !== value)) return false;
      const box = row - (row % boxHeight) + Math.floor(column / boxWidth);
      const bit = 1 << value;
      if ((seen[row] | seen[size + column] | seen[2 * size + box]) & bit) return false;
      seen[row] |= bit;
      seen[size + column] |= bit;
      seen[2 * size + box] |= bit;
    }
  }
  return true;
}
