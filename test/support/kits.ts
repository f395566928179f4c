import { createContext } from "../../src/api/context.ts";
import { answer } from "../../src/api/verbs/answer.ts";
import { generateOne } from "../../src/api/verbs/generate.ts";
import { PuzzleError } from "../../src/base/errors.ts";
import { intake } from "../../src/base/intake.ts";
import { identify } from "../../src/kits/registry.ts";

/** Runs a kit's verbs on text, in this thread. */
export function harness(kit) {
  const read = (text, options = {}) => {
    const [puzzle] = kit.codec.read(intake(text), createContext(options));
    if (puzzle instanceof PuzzleError) throw puzzle;
    return puzzle;
  };
  /** For a text whose reading may need the solver. */
  const settle = async (text, options = {}) => {
    const [puzzle] = await kit.codec.read(intake(text), createContext(options));
    if (puzzle instanceof PuzzleError) throw puzzle;
    return puzzle;
  };
  return {
    read,
    settle,
    ask: async (verb, text, options = {}, request = {}) =>
      answer(verb, kit, await settle(text, options), createContext(options), request),
    generate: (seed, options = {}) => generateOne(kit, createContext(options), seed),
    /** The problem that reading the text reports, or undefined if it reads. */
    refusal(text) {
      try {
        read(text);
        return undefined;
      } catch (error) {
        if (error instanceof PuzzleError) return error.problem;
        throw error;
      }
    },
  };
}

export const kindOf = (text) => identify(intake(text), {}).kind;

/** Every solution of a program. */
export async function programSolutions(text) {
  const kit = await identify(intake(text), { kind: "program" }).load();
  const context = createContext({ all: true });
  const [program] = await kit.codec.read(intake(text), context);
  return (await answer("solve", kit, program, context)).solutions;
}

/** The rows of a table written as `input => expected`, a line each. */
export function rowsOf(table) {
  return table
    .trim()
    .split(/\n\s*/)
    .map((row) => row.split(/ => (.*)/, 2));
}
