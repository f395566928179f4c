import { PuzzleError } from "../../base/errors.ts";
import { Random } from "../../base/random.ts";
import type { Context, Kit } from "../../kits/kit.ts";
import type { GenerateResult } from "../results.ts";
import { finish } from "./finish.ts";
import { Task } from "./task.ts";

/**
 * One new puzzle: of the kit's kind or, given a program, by revealing parts of one of its solutions. `onMade` takes a
 * puzzle of the kit's kind in the kit's own form.
 */
export function generateOne(
  kit: Kit,
  context: Context,
  seed: number,
  program?: unknown,
  onMade?: (puzzle: unknown) => void,
): Promise<GenerateResult> {
  const result = { kind: kit.kind, status: "generated", seed } as GenerateResult;
  // The puzzle depends on its own seed alone, not on the batch that it is part of.
  const seeded: Context = {
    ...context,
    seed,
    engine: async () => ({ ...(await context.engine()), seed: 0, style: "balanced" }),
  };
  const random = new Random(seed);
  return finish(result, seeded, async (context) => {
    if (program !== undefined && !kit.generateLike) return reveal(new Task(kit, program, context), random, result);
    const making =
      program === undefined ? kit.generate?.(random, context) : kit.generateLike?.(program, random, context);
    if (!making) {
      throw new PuzzleError("generating needs a program to work from", {
        fix: "cluewright generate FILE.snt --clues NAME",
      });
    }
    const { puzzle, solution, level, extra } = await making;
    new Task(kit, puzzle, context).verified(solution);
    const { data, readWith } = await kit.codec.write(puzzle, kit.codec.formats[0]);
    Object.assign(result, { puzzle: data, solution, level }, readWith && { readWith }, extra);
    onMade?.(puzzle);
  });
}

async function reveal(task: Task, random: Random, result: GenerateResult): Promise<void> {
  const { context } = task;
  const { difficulty, clues }: Context<{ clues?: string | readonly string[] }>["options"] = context.options;
  const model = await task.model();
  const names = [clues ?? []].flat().flatMap((name) => name.split(","));
  const unknown = names.find((name) => !model.outputs.has(name));
  if (names.length === 0 || unknown !== undefined) {
    throw new PuzzleError(unknown === undefined ? "say what may be revealed as clues" : `"${unknown}" is not exposed`, {
      fix: `use --clues with one or more of ${[...model.outputs.keys()].join(", ")}`,
    });
  }
  if (model.objectives.length > 0) {
    throw new PuzzleError("puzzles cannot be generated from a program with an objective", {
      fix: "add --ignore-objective",
    });
  }
  const { revealForLevel } = await import("../../reason/reveal.ts");
  const { assign, solution, level } = await revealForLevel(model, await context.engine(), names, random, difficulty);
  Object.assign(result, { assign, solution: task.solutionOf(solution), level });
}
