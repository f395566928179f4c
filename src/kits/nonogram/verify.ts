import type { Clue, Nonogram, NonogramSolution } from "./puzzle.ts";

/** Reads the runs off the answer and compares them with the clues. It shares nothing with any solver. */
export function verify(puzzle: Nonogram, rows: NonogramSolution): boolean {
  const { width, height, colours } = puzzle;
  if (rows.length !== height || rows.some((row) => row.length !== width)) return false;
  const matches = (line: string, clue: Clue) =>
    (line.match(/([^.])\1*/g) ?? []).join(" ") ===
    clue.map(({ length, ink }) => colours[ink].symbol.repeat(length)).join(" ");
  return (
    puzzle.rows.every((clue, row) => matches(rows[row], clue)) &&
    puzzle.columns.every((clue, column) => matches(rows.map((row) => row[column]).join(""), clue)) &&
    puzzle.givens.every((given) =>
      given.colours.some(
        (colour) => colours[colour].symbol === rows[Math.floor(given.cell / width)][given.cell % width],
      ),
    )
  );
}
