import { host } from "#host";
import type { KitVerbs } from "../api/surface.ts";
import { PuzzleError } from "../base/errors.ts";
import type { Content } from "../base/intake.ts";
import type { Genre } from "../board/genre.ts";
import type { BoardPuzzle, BoardSolution, Clue } from "../board/puzzle.ts";
import { kitVerbs } from "../jobs/kit-entry.ts";
import { pencilCard } from "../kits/pencil/card.ts";
import type { PencilOptions } from "../kits/pencil/options.ts";

export { type Clue, type Genre, type PencilOptions, PuzzleError };

export type PencilPuzzle = Omit<BoardPuzzle, "options" | "clues"> & Partial<Pick<BoardPuzzle, "options" | "clues">>;
export type PencilSolution = BoardSolution;

type Verbs = KitVerbs<PencilPuzzle, PencilSolution, PencilOptions>;
type GenerateOptions = NonNullable<Parameters<Verbs["generate"]>[0]>;
type Generated = Awaited<ReturnType<Verbs["generate"]>>;

const verbs: Verbs = kitVerbs(pencilCard, host, (puzzle) => JSON.stringify(puzzle));

export const { solve, check, count, forced, explain, whyNot, grade, convert, solutions, batch, print } = verbs;

/** A new proper puzzle or, with `count`, a list of them. The genre is a name or a rules file, here or in the options. */
export function generate(genre: Content, options: GenerateOptions & { count: number }): Promise<Generated[]>;
export function generate(genre: Content, options?: GenerateOptions): Promise<Generated>;
export function generate(options: GenerateOptions & { count: number }): Promise<Generated[]>;
export function generate(options: GenerateOptions): Promise<Generated>;
export function generate(
  first: Content | GenerateOptions,
  options?: GenerateOptions,
): Promise<Generated | Generated[]> {
  const isGenre = typeof first === "string" || first instanceof Uint8Array || "data" in Object(first);
  return verbs.generate(isGenre ? { ...options, genre: first as Content } : (first as GenerateOptions));
}

/** What each built-in genre declares: its names, rules in words, options and layers. */
export async function genres(): Promise<Genre[]> {
  return (await import("../kits/pencil/listing.ts")).builtInGenres();
}
