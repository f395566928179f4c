import { PuzzleError } from "../base/errors.ts";
import { stringifyJson } from "../base/json.ts";
import { valuesScene } from "../draw/values.ts";
import type { Model, Values } from "../model/model.ts";
import { factsInValues } from "../model/partial-values.ts";
import type { Kit } from "./kit.ts";

function noText(): never {
  throw new PuzzleError("a built model has no text form", { fix: "give data in place of text" });
}

/** Lets the verbs treat a model from the builder as they do a program. */
export const modelKit: Kit<Model, Values> = {
  kind: "program",
  example: "",
  formats: [],
  read: noText,
  write: noText,
  model: (model) => model,
  solutionOf: (_, values) => values,
  // The evaluator has checked every rule, and a model is nothing more than its rules.
  verify: (model, solution) => [...model.outputs.keys()].every((name) => name in solution),
  factsOf: (model, answer) => ("data" in answer ? factsInValues(model, answer.data) : noText()),
  draw: (_, { solution = {}, other }) => valuesScene(solution, other),
  solutionText: (_, solution) => stringifyJson(solution),
};
