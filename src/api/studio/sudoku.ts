// The light parts of the Sudoku kit, for the tutor's page.
export { type Claim, claimOf, factOf, factsOfCells } from "../../kits/sudoku/facts.ts";
export { geometryOf } from "../../kits/sudoku/geometry.ts";
export { cellsToText, SIZES, type Sudoku, usualSymbols, valuesIn } from "../../kits/sudoku/puzzle.ts";
export { type Family, TECHNIQUES, type Technique, type TechniqueName } from "../../kits/sudoku/techniques/catalogue.ts";
export type { Candidate, Link, Pattern, Role, SudokuStep } from "../../kits/sudoku/techniques/pattern.ts";
export { levelOfRating } from "../../kits/sudoku/techniques/scale.ts";
