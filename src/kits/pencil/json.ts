import * as v from "valibot";
import { placing } from "../../base/errors.ts";
import { checked, type JsonInput, RECORD, TEXT, WHOLE } from "../../base/json-input.ts";
import type { Genre } from "../../board/genre.ts";
import type { BoardPuzzle, Clue, ClueValue } from "../../board/puzzle.ts";
import { agreed, type Choice } from "./choice.ts";
import { genreOf } from "./rules.ts";
import { validated } from "./validate.ts";

export const JSON_VERSION = 1;

const VALUE = v.nullable(v.union([v.number(), v.string()]));
const PLACES = v.pipe(
  v.union([v.string(), v.array(v.string())], "must be a place's name, or a list of them"),
  v.transform((at) => [at].flat()),
);
const CLUE = v.strictObject({
  at: PLACES,
  value: v.optional(v.union([VALUE, v.array(VALUE)], "must be a number, text or a list of them")),
});
const OPTION = v.union([v.number(), v.boolean(), v.string(), v.array(v.number())], "is no value for an option");

const PUZZLE = v.strictObject({
  kind: v.optional(v.literal("pencil", 'must be "pencil"')),
  version: v.optional(v.unknown()),
  genre: v.optional(v.string()),
  rules: v.optional(v.string()),
  width: WHOLE,
  height: WHOLE,
  options: v.optional(v.pipe(RECORD, v.record(v.string(), OPTION)), {}),
  clues: v.optional(v.pipe(RECORD, v.record(v.string(), v.array(CLUE))), {}),
  title: v.optional(TEXT),
  author: v.optional(TEXT),
  unread: v.optional(TEXT),
});

/** Members as the genre spells them, whatever their case, and numbers that were written as text. */
function respelt(clues: BoardPuzzle["clues"], { layers }: Genre): BoardPuzzle["clues"] {
  const members = layers.flatMap(({ fields }) =>
    fields.flatMap((field) => (field.type === "enum" ? field.members : [])),
  );
  const spelt = (value: ClueValue): ClueValue => {
    if (typeof value !== "string" || members.includes(value)) return value;
    const text = value.trim().toLowerCase();
    return /^-?\d{1,15}$/.test(text)
      ? Number(text)
      : (members.find((member) => member.toLowerCase() === text) ?? value);
  };
  const clueOf = ({ at, value }: Clue): Clue =>
    value === undefined ? { at } : { at, value: Array.isArray(value) ? value.map(spelt) : spelt(value) };
  return Object.fromEntries(Object.entries(clues).map(([layer, list]) => [layer, list.map(clueOf)]));
}

export function puzzleFromJson(input: JsonInput, chosen?: Choice): BoardPuzzle {
  const { kind: _, version: __, genre: name, rules: source, options, ...rest } = checked(PUZZLE, input);
  const choice = placing(input.placeOf("genre"), () => agreed(chosen, name, source));
  const { genre, rules } = choice;
  return validated(
    {
      genre,
      ...(rules && { rules }),
      ...rest,
      clues: respelt(rest.clues, genreOf({ genre, rules })),
      options: { ...choice.options, ...options },
    },
    {
      puzzle: input.placeOf(),
      option: (option) => input.placeOf("options", option),
      clue: (layer, _clue, index) => input.placeOf("clues", layer, index),
    },
  );
}

export function puzzleToJson(puzzle: BoardPuzzle): string {
  const { genre, width, height, passedOver: _, ...rest } = puzzle;
  return `${JSON.stringify({ kind: "pencil", version: JSON_VERSION, genre, width, height, ...rest })}\n`;
}
