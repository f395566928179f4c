import { PuzzleError } from "../base/errors.ts";
import { intake, type Source } from "../base/intake.ts";
import { linkError } from "../links/link.ts";
import { type RuleText, ruleTextOf } from "../links/sudoku/read.ts";
import type { Context, Kit, KitCard } from "./kit.ts";
import { holdsLinks, linkLines } from "./link-lines.ts";
import type { CommonOptions } from "./options.ts";
import { holdsResults, puzzleOn, resultLines } from "./result-lines.ts";

/** One of a file's puzzles, or the error in its place, with the kit that answers it. */
export interface Entry {
  kit: Kit;
  puzzle: unknown;
  ruleText?: RuleText;
}

export type Identify = (source: Source, options: CommonOptions) => KitCard;

/** The puzzles in a source. They are `kit`'s, unless the source only carries puzzles that name their own kinds. */
export async function readEntries(source: Source, kit: Kit, context: Context, identify: Identify): Promise<Entry[]> {
  const read = async (kit: Kit, source: Source, context: Context) =>
    Array.from(await kit.codec.read(source, context), (puzzle) => ({ kit, puzzle }));
  if (holdsLinks(source, context.options)) return readLinks(source, kit, context, identify);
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

async function readLinks(source: Source, first: Kit, context: Context, identify: Identify): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const link of linkLines(source, context.options, context.warn)) {
    let kit = first;
    try {
      if (link instanceof PuzzleError) throw link;
      const alone = { text: link.text, firstLine: 1 };
      const card = identify(alone, context.options);
      kit = await card.load();
      if (!card.takesLink?.(link) || !kit.codec.readLink) {
        throw linkError(
          link,
          `this link holds a ${identify(alone, {}).kind} puzzle, where a ${kit.kind} puzzle is wanted`,
        );
      }
      const puzzle = await kit.codec.readLink(link, context);
      entries.push({ kit, puzzle, ruleText: ruleTextOf(link, context.options) });
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      entries.push({ kit, puzzle: error });
    }
  }
  return entries;
}
