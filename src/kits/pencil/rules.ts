// Finds a puzzle's rules, and runs them.
import { PuzzleError } from "../../base/errors.ts";
import { isRecord } from "../../base/json.ts";
import type { Genre } from "../../board/genre.ts";
import type { BoardPuzzle } from "../../board/puzzle.ts";
import type { Setting } from "../../language/board/genre-run.ts";
import { type Compiled, type CompileOptions, compile } from "../../language/compile.ts";
import type { ImportReader } from "../../language/run/imports.ts";
import { didYouMean } from "../../language/suggest.ts";
import type { Model, ModelBoard } from "../../model/model.ts";
import type { Context } from "../kit.ts";
import { GENRE_NAMES } from "./names.ts";
import type { PencilOptions } from "./options.ts";
import { SOURCES } from "./sources.generated.ts";

/** Which rules: a built-in genre's, unless there is source. */
export type Rules = Pick<BoardPuzzle, "genre" | "rules">;

export type BoardModel = Model & { board: ModelBoard };

/** A rules file may end in puzzles, as comments that start so. */
export const PUZZLE_LINE = /^#\| ?(.*)$/gm;

const KEPT_GENRES = 256;
const described = new Map<string, Genre>();

export const withoutPuzzles = (source: string): string => `${source.replace(PUZZLE_LINE, "").trimEnd()}\n`;

export const readBuiltIn: ImportReader = (path, from = "") => {
  const bare = path.replace(/^(\.\.?\/|genres\/)+/, "");
  const name = [from.replace(/[^/]*$/, "") + bare, bare].find((candidate) => SOURCES.has(candidate));
  return name === undefined ? undefined : { name, data: SOURCES.get(name) as string };
};

export function noSuchGenre(name: string): PuzzleError {
  const fix = didYouMean(name, GENRE_NAMES) ?? "`cluewright genres` lists them; give your own with --genre FILE.snt";
  return new PuzzleError(`there is no genre "${name}"`, { fix });
}

export function sourceOf({ genre, rules }: Rules): string {
  const source = rules ?? SOURCES.get(`${genre}.snt`);
  if (source === undefined) throw noSuchGenre(genre);
  return source;
}

export function runRules(puzzle: Rules & Partial<BoardPuzzle>, board: Setting, more: CompileOptions = {}): Compiled {
  const { genre, width, height, options = {} } = puzzle;
  const params = new Map(Object.entries(options).map(([name, data]) => [name, { data }]));
  const size = width === undefined || height === undefined ? undefined : { width, height };
  const name = puzzle.rules === undefined ? `${genre}.snt` : `the rules of ${genre}`;
  const settings = { name, params, readImport: readBuiltIn, board: { size, ...board } };
  const compiled = compile(sourceOf(puzzle), { ...settings, ...more });
  if (compiled.model.board) return compiled;
  throw new PuzzleError("this file declares no genre", {
    file: more.name,
    fix: "`cluewright genres slitherlink --to snt` prints one to start from",
  });
}

/** The puzzle's genre, with its ranges and words for that size and those options; without them, for the usual ones. */
export function genreOf(puzzle: Rules & Partial<BoardPuzzle>): Genre {
  const key = JSON.stringify([puzzle.rules ?? puzzle.genre, puzzle.width, puzzle.height, puzzle.options ?? {}]);
  if (!described.has(key)) {
    if (described.size >= KEPT_GENRES) described.clear();
    described.set(key, (runRules(puzzle, { isOutline: true }).model as BoardModel).board.genre);
  }
  return described.get(key) as Genre;
}

export function modelOf(
  puzzle: BoardPuzzle,
  context?: Pick<Context<PencilOptions>, "budget" | "options" | "warn">,
  purpose: Pick<Setting, "withHints" | "open"> = {},
): BoardModel {
  const limits = { budget: context?.budget, maxOperations: context?.options.maxOperations };
  const chosen = context?.options.genre;
  const file = puzzle.rules !== undefined && isRecord(chosen) && "name" in chosen && chosen.name;
  const settings = typeof file === "string" ? { ...limits, name: file } : limits;
  const { model, warnings } = runRules(puzzle, { clues: puzzle.clues, ...purpose }, settings);
  for (const { message, file, line, column } of warnings) context?.warn(message, { file, line, column });
  return model as BoardModel;
}
