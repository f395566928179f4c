import type { Kind } from "../../src/api/studio/index.ts";

/** What each kind is called: its place in the studio, and one puzzle of it. */
export const KIND_INFO: Record<Kind, { place: string; noun: string }> = {
  sudoku: { place: "Sudoku", noun: "Sudoku" },
  nonogram: { place: "Nonograms", noun: "Nonogram" },
  crossword: { place: "Crosswords", noun: "Crossword" },
  logic: { place: "Logic grids", noun: "Logic grid" },
  lock: { place: "Locks", noun: "Lock" },
  program: { place: "Playground", noun: "Program" },
};
