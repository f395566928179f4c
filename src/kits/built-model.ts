import { PuzzleError } from "../base/errors.ts";
import { valuesScene } from "../draw/values.ts";
import type { Model, Values } from "../model/model.ts";
import type { Kit } from "./kit.ts";
import { MODEL_KIND } from "./named.ts";
import { PROGRAM_OPTIONS } from "./program/options.ts";

export const MODEL_OPTIONS = { ignoreObjective: PROGRAM_OPTIONS.ignoreObjective, clues: PROGRAM_OPTIONS.clues };

function noText(): never {
  throw new PuzzleError("a built model has no text form", { fix: "give data in place of text" });
}

/** Lets the verbs treat a model from the builder as they do a program. */
export const modelKit: Kit<Model, Values> = {
  kind: MODEL_KIND,
  codec: { example: "", formats: [], read: noText, write: noText },
  model: (model) => model,
  draw: (_, { solution = {}, other, shown }) => valuesScene(solution, { other, shown }),
};
