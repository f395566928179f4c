import { orError, PuzzleError } from "../../base/errors.ts";
import { intake, type Source } from "../../base/intake.ts";
import type { BoardPuzzle, OptionValue } from "../../board/puzzle.ts";
import { type Link, linkError } from "../../links/link.ts";
import { isVariant, readVariant } from "../../links/sudoku/read.ts";
import { jsonPuzzles } from "../json-puzzles.ts";
import type { Context } from "../kit.ts";
import { commentsIn } from "../losses.ts";
import { agreed, type Choice, choiceOf, chosenBy, ownRules } from "./choice.ts";
import { JSON_VERSION, puzzleFromJson } from "./json.ts";
import { decodeLink } from "./links/read.ts";
import { isJson, isRulesFile, nameKey } from "./names.ts";
import type { PencilOptions } from "./options.ts";
import { passingOver } from "./passed-over.ts";
import { genreOf, PUZZLE_LINE, type Rules, sourceOf } from "./rules.ts";
import { optionIn } from "./text/body.ts";
import { textPuzzles } from "./text/read.ts";
import { validated } from "./validate.ts";

type Reading = Pick<Context<PencilOptions>, "options" | "resources">;

/** The puzzles at the end of a rules file, on the lines where they stand. */
function puzzleLines(source: Source): Source {
  const lines = source.text.split("\n").map((line) => [...line.matchAll(PUZZLE_LINE)][0]?.[1] ?? "");
  return { name: source.name, firstLine: source.firstLine, text: lines.join("\n") };
}

export function blankPuzzle({ size, layers: _, ...choice }: Choice): BoardPuzzle {
  return { ...choice, ...(size ?? genreOf(choice).size), clues: {} };
}

/** A rules file stands for the first puzzle at its end, or else for a blank board. */
export function inRulesFile(source: Source, { resources }: Reading): BoardPuzzle | PuzzleError {
  const choice = choiceOf(ownRules({ name: source.name, data: source.text }, resources));
  const [first = blankPuzzle(choice), second] = textPuzzles(puzzleLines(source), choice);
  return first instanceof PuzzleError ? first : passingOver(first, [second && "the puzzles after the first"]);
}

/** The text of a genre's example: the one that is headed with this name, or else the first. */
export function exampleOf(rules: Rules, name = rules.genre): string {
  const examples = puzzleLines(intake(sourceOf(rules)))
    .text.trim()
    .split(/\n{2,}/);
  const headings = examples.map((example) => nameKey(example.split("\n")[0].replace(/\d+x\d+/, "")));
  // "Killer Sudoku" is the killer.
  const nearly = headings.findIndex((heading) => nameKey(name).startsWith(heading));
  return `${examples[headings.indexOf(nameKey(name))] ?? examples[nearly] ?? examples[0]}\n`;
}

/** The values of `--param`, each of the kind that its default is. */
export function optionsIn(rules: Rules, { param = {} }: PencilOptions): BoardPuzzle["options"] {
  const usual = genreOf({ genre: rules.genre, rules: rules.rules }).options;
  const read = (name: string, given: unknown): OptionValue => {
    const text = typeof given === "object" && !Array.isArray(given) ? intake(given as Uint8Array).text : String(given);
    const value = Object.hasOwn(usual, name) ? optionIn(text, usual[name]) : text;
    if (value !== undefined) return value;
    throw new PuzzleError(`${name} cannot be "${text}"`, { fix: `give such as --param ${name}=${usual[name]}` });
  };
  return Object.fromEntries(Object.entries(param).map(([name, given]) => [name, read(name, given)]));
}

function chosenIn({ options: { genre }, resources }: Reading): Choice | undefined {
  return genre === undefined ? undefined : chosenBy(genre, resources);
}

function puzzlesIn(source: Source, context: Reading): Iterable<BoardPuzzle | PuzzleError> {
  const chosen = chosenIn(context);
  if (isJson(source.text)) {
    const bare = { name: source.name, firstLine: source.firstLine, text: source.text.replace(/^ *# .*/gm, "") };
    return jsonPuzzles(bare, JSON_VERSION, (input) => passingOver(puzzleFromJson(input, chosen), commentsIn(source)));
  }
  if (isRulesFile(source.text)) return [inRulesFile(source, context)];
  return textPuzzles(source, chosen);
}

function withParams(puzzle: BoardPuzzle, { options }: Reading): BoardPuzzle {
  return { ...puzzle, options: { ...puzzle.options, ...optionsIn(puzzle, options) } };
}

export function* readPuzzles(source: Source, context: Reading): Generator<BoardPuzzle | PuzzleError> {
  for (const puzzle of puzzlesIn(source, context)) {
    if (puzzle instanceof PuzzleError || !context.options.param) yield puzzle;
    else yield orError(() => validated(withParams(puzzle, context)));
  }
}

export function readLink(link: Link, context: Reading & Pick<Context, "warn">): BoardPuzzle {
  const chosen = chosenIn(context);
  const held = isVariant(link) ? readVariant(link, context) : decodeLink(link, chosen?.genre);
  const choice = orError(() => agreed(chosen, held.genre));
  if (choice instanceof PuzzleError) throw linkError(link, choice.message, choice.problem);
  const { size: _, layers: __, ...rules } = choice;
  const puzzle = { ...held, ...rules, options: { ...rules.options, ...held.options } };
  return validated(withParams(passingOver(puzzle, link.unread), context), { puzzle: link.place });
}
