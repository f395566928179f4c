import { createContext } from "../../src/api/context.ts";
import { Stopped } from "../../src/base/budget.ts";
import type { Place, Problem } from "../../src/base/errors.ts";
import { problemOf } from "../../src/jobs/unfinished.ts";
import { slotsOf } from "../../src/model/facts.ts";
import type { Look } from "../../src/model/model.ts";
import { load, type PuzzleText } from "./puzzle.ts";

/** Compiling as the user types should not hold a core for long. Solve has no such limit. */
const SECONDS_WHILE_TYPING = 10;

export interface Diagnosis {
  errors: Problem[];
  warnings: Problem[];
  exposed: string[];
  looks?: Look[];
}

/** What the compiler makes of a program. */
export async function diagnose(from: PuzzleText): Promise<Diagnosis> {
  const warnings: Problem[] = [];
  const warn = (message: string, place?: Place) => warnings.push({ message, ...place });
  try {
    const { kit, puzzle } = await load(from);
    const context = createContext({ ...from.options, timeout: SECONDS_WHILE_TYPING }, undefined, { warn });
    const { outputs, looks } = await kit.model(puzzle, context);
    return { errors: [], warnings, exposed: [...outputs.keys()], looks };
  } catch (error) {
    if (error instanceof Stopped) return { errors: [], warnings, exposed: [] };
    const { others = [], ...first } = problemOf(error);
    return { errors: [first, ...others], warnings, exposed: [] };
  }
}

/** Where each rule is written, and the slots that are settled before the first step. */
export async function outline(from: PuzzleText) {
  const { kit, puzzle } = await load(from);
  const model = await kit.model(puzzle, createContext({ ...from.options }));
  const constant = slotsOf(model).filter(({ output }) => model.graph.isConstant(output.term));
  const assigned = model.rules.flatMap(({ slot }) => slot ?? []);
  return {
    looks: model.looks,
    spans: new Map(model.rules.map(({ label, spans }) => [label, spans])),
    given: [...constant.map(({ name }) => name), ...assigned],
  };
}
