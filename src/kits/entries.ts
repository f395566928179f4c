import { PuzzleError } from "../base/errors.ts";
import { intake, type Source } from "../base/intake.ts";
import type { Context, Kit, KitCard } from "./kit.ts";
import type { CommonOptions } from "./options.ts";
import { holdsResults, puzzleOn, resultLines } from "./result-lines.ts";

/** One of a file's puzzles, or the error in its place, with the kit that answers it. */
export interface Entry {
  kit: Kit;
  puzzle: unknown;
}

export type Identify = (source: Source, options: CommonOptions) => KitCard;

/** The puzzles in a source. They are `kit`'s, unless the source only carries puzzles that name their own kinds. */
export async function readEntries(source: Source, kit: Kit, context: Context, identify: Identify): Promise<Entry[]> {
  const read = async (kit: Kit, source: Source, context: Context) =>
    Array.from(await kit.codec.read(source, context), (puzzle) => ({ kit, puzzle }));
  if (!holdsResults(source)) return read(kit, source, context);
  const entries: Entry[] = [];
  for (const line of resultLines(source)) {
    let own = kit;
    try {
      const { content, options } = puzzleOn(line, context.options);
      const carried = intake(content);
      own = await identify(carried, options).load();
      const puzzles = await read(own, carried, { ...context, options });
      if (puzzles.length !== 1) throw new PuzzleError(`this line holds ${puzzles.length} puzzles, where one is wanted`);
      entries.push(puzzles[0]);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      const { message, file } = error.problem;
      const placed = file ? error : new PuzzleError(message, { ...error.problem, file: line.file, line: line.line });
      entries.push({ kit: own, puzzle: placed });
    }
  }
  return entries;
}
