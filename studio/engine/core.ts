// What every page may use of src/. It loads with the home screen, so it is types and small things.

export type { Controls, Progress } from "../../src/api/surface.ts";
export { type Problem, PuzzleError } from "../../src/base/errors.ts";
export type { Content } from "../../src/base/intake.ts";
export { stringifyJson } from "../../src/base/json.ts";
export { INK, inkOn, safeColour } from "../../src/draw/colour.ts";
export type { Part, Scene, Table } from "../../src/draw/scene.ts";
export { problemOf } from "../../src/jobs/unfinished.ts";
export { KINDS, type Kind } from "../../src/kits/registry.ts";
export { factKey, factValue } from "../../src/model/facts.ts";
export type { Fact } from "../../src/model/model.ts";
export { LEVELS, type Level, type Step } from "../../src/reason/step.ts";
