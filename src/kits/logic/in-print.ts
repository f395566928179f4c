import type { InPrint } from "../kit.ts";
import type { LogicPuzzle } from "./puzzle.ts";
import { tickGrids } from "./tick-grid.ts";

export const inPrint = (puzzle: LogicPuzzle): InPrint => ({
  noun: "Logic puzzle",
  rules:
    "Use the clues to match each item with one from every other list. In the tick grid, mark ✓ for a match and × where there is none.",
  aids: tickGrids(puzzle),
});
