// What the kind's screen in the studio may use. It runs on the page's own thread, so keep it light.
export { drawSudoku } from "./draw.ts";
export { claimOf, factOf } from "./facts.ts";
export { geometryOf } from "./geometry.ts";
export { cellsToText, SIZES, type Sudoku, usualSymbols, valuesIn } from "./puzzle.ts";
export { type Family, TECHNIQUES, type Technique, type TechniqueName } from "./techniques/catalogue.ts";
export type { Candidate, Link, Pattern, Role, SudokuStep } from "./techniques/pattern.ts";
export { levelOfRating } from "./techniques/scale.ts";

export type Tasks = typeof import("./tasks.ts");
