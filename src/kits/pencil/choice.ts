// Which rules a name, a preset or a user's file stands for.
import { PuzzleError } from "../../base/errors.ts";
import { type Content, intake } from "../../base/intake.ts";
import type { Size } from "../../board/place.ts";
import type { BoardPuzzle } from "../../board/puzzle.ts";
import { withImports } from "../../language/rewrite.ts";
import type { ImportReader } from "../../language/run/imports.ts";
import type { Resources } from "../kit.ts";
import { genreNamed, isRulesFile, nameKey } from "./names.ts";
import { type BoardModel, genreOf, noSuchGenre, type Rules, readBuiltIn, runRules, withoutPuzzles } from "./rules.ts";
import { SOURCES } from "./sources.generated.ts";

/** What a name or a rules file asks for. A preset adds options, and perhaps a size and layers to generate. */
export interface Choice extends Rules {
  options: BoardPuzzle["options"];
  size?: Size;
  layers: string[];
}

/** The rules under one of their names, which may be a preset's. */
export function choiceOf({ genre, rules: source }: Rules, name = genre): Choice {
  const rules = source === undefined ? { genre } : { genre, rules: source };
  const preset = genreOf(rules).presets.find((one) => nameKey(one.name) === nameKey(name));
  return { ...rules, options: { ...preset?.options }, size: preset?.size, layers: preset?.layers ?? [] };
}

export function builtInChoice(name: string): Choice {
  const genre = genreNamed(name);
  if (genre === undefined) throw noSuchGenre(name);
  return choiceOf({ genre }, name);
}

/** A user's rules file, with their own imports written into it. It is run once, so that a fault is found in its place. */
export function ownRules(content: Content, { readImport }: Resources = {}): Rules {
  const { name, text } = intake(content);
  const readOwn: ImportReader = (path, from) => (from === undefined ? undefined : readImport?.(path, from));
  const readEither: ImportReader = (path, from) =>
    (SOURCES.has(from ?? "") && from !== name ? undefined : readOwn(path, from)) ?? readBuiltIn(path, from);
  const everything = { withHints: true, open: [] };
  const { model } = runRules({ genre: "", rules: text }, everything, { name, readImport: readEither });
  const genre = (model as BoardModel).board.genre.name;
  const rules = withoutPuzzles(withImports({ name, text }, readOwn));
  const isLoneImport = /^\s*import\s+"[^"]*";\s*$/.test(rules.replace(/^#.*/gm, ""));
  return isLoneImport || rules === withoutPuzzles(SOURCES.get(`${genre}.snt`) ?? "") ? { genre } : { genre, rules };
}

/** What `--genre` asks for. */
export function chosenBy(given: Content, resources: Resources): Choice {
  if (typeof given !== "string" || isRulesFile(given)) return choiceOf(ownRules(given, resources));
  if (/\.snt$/i.test(given)) throw new PuzzleError("there is no such rules file", { file: given });
  return builtInChoice(given);
}

/** Rules that were chosen by a file take the place of those that a puzzle names. */
export function agreed(chosen: Choice | undefined, name: string | undefined, rules?: string): Choice {
  if (chosen?.rules !== undefined) return name === undefined ? chosen : choiceOf(chosen, name);
  if (rules !== undefined) return choiceOf(ownRules(rules), name);
  const named = name === undefined ? chosen : builtInChoice(name);
  if (!named) throw new PuzzleError("this puzzle does not name its genre", { fix: "name it, or add --genre NAME" });
  if (chosen && chosen.genre !== named.genre) {
    throw new PuzzleError(`this is a ${named.genre} puzzle, but --genre says ${chosen.genre}`);
  }
  return { ...named, options: { ...chosen?.options, ...named.options } };
}
