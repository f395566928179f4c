// A program's values as pictures.
import { type Look, type Values, valuesScene } from "../../src/kits/program/door.ts";
import type { Scene } from "../engine/core.ts";

/** A longer list reads better as text than as a row of cells. */
const longestRow = 16;

/** A solution, with what differs in `other` marked. */
export const solutionScene = (values: Values, looks?: Look[], other?: Values): Scene =>
  valuesScene(values, { other, looks, longestRow });

/** A solution with only the `shown` slots showing. */
export const settledScene = (values: Values, shown: ReadonlySet<string>, looks?: Look[]): Scene =>
  valuesScene(values, { shown, looks, longestRow });
