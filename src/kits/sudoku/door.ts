// What the kind's screen in the studio may use. It runs on the page's own thread, so keep it light.

export { type Family, TECHNIQUES, type Technique, type TechniqueName } from "../../reason/sudoku/catalogue.ts";
export { geometryOf } from "../../reason/sudoku/geometry.ts";
export type { Candidate, Link, Pattern, Role, SudokuStep } from "../../reason/sudoku/pattern.ts";
export { levelOfRating } from "../../reason/sudoku/scale.ts";
export { drawSudoku } from "./draw.ts";
export { claimOf, factOf } from "./facts.ts";
export { cellsToText, SIZES, type Sudoku, usualSymbols, valuesIn } from "./puzzle.ts";

export type Tasks = typeof import("./tasks.ts");
