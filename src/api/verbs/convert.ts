import { PuzzleError } from "../../base/errors.ts";
import type { ConvertResult, Results } from "../results.ts";
import type { Task } from "./task.ts";

export async function convert(task: Task, result: ConvertResult): Promise<void> {
  const { kit, puzzle, context } = task;
  const { budget, stats, options } = context;
  const format = options.to?.toLowerCase().replace(/^\./, "") ?? "";
  result.format = format;
  if (format === "dimacs" || format === "cnf") {
    const { modelToDimacs } = await import("../../search/dimacs.ts");
    const model = await task.model();
    result.data = modelToDimacs(model, { budget, stats, maxClauses: options.maxClauses });
    if (model.objectives.length > 0) result.losses = ["DIMACS has no objectives"];
  } else if (format === "svg") {
    const { sceneToSvg } = await import("../../draw/svg.ts");
    result.data = sceneToSvg(kit.draw(puzzle, {}));
  } else if (kit.codec.formats.includes(format)) {
    const { data, losses } = await kit.codec.write(puzzle, format, undefined, context);
    result.data = data;
    if (losses?.length) result.losses = losses;
  } else {
    const cause = format ? `a ${kit.kind} puzzle cannot be written as "${format}"` : "no format was named";
    throw new PuzzleError(cause, {
      fix: `use --to with one of ${[...kit.codec.formats, "dimacs", "svg", "html"].join(", ")}`,
    });
  }
}

export async function candidates({ kit, puzzle, context }: Task, result: Results["candidates"]): Promise<void> {
  if (!kit.ownVerbs?.candidates)
    throw new PuzzleError(`candidates lists the words for a crossword's slot, and this is a ${kit.kind} puzzle`);
  Object.assign(result, await kit.ownVerbs.candidates(puzzle, context));
}
