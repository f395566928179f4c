// What the studio's pages may use of the rest. None of src/api/studio/ is exported from the package.
// Everything here loads with the home screen, so it is types and small things; work belongs in tasks.ts.
export { type Problem, PuzzleError } from "../../base/errors.ts";
export type { Content } from "../../base/intake.ts";
export { stringifyJson } from "../../base/json.ts";
export { INK, inkOn, safeColour } from "../../draw/colour.ts";
export type { Cell, EdgeClue, Grid, Part, Scene, Table } from "../../draw/scene.ts";
export { problemOf } from "../../jobs/unfinished.ts";
export { KINDS, type Kind } from "../../kits/options.ts";
export type { Fact } from "../../model/model.ts";
export { LEVELS, type Level, type Step } from "../../reason/step.ts";
export type { Controls, Progress } from "../surface.ts";
