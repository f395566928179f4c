// What a layer's clues may say, and what a key does to one.
import { valuesOf } from "../../src/board/clues.ts";
import type { Field, Genre, GenreLayer } from "../../src/board/genre.ts";
import { hasFigure } from "../../src/board/look.ts";
import type { Clue, ClueValue } from "../../src/board/puzzle.ts";
import { isBlock, toldBy } from "../../src/kits/pencil/door.ts";
import { answerSketch, clueSketch, type Sketch } from "../engine/drawing.ts";
import type { Told } from "./edits.ts";

/** `killerCage` and `DownRight` as a person would write them. */
export const inWords = (name: string) =>
  name
    .replace(/(?<=[a-z])[A-Z]/g, " $&")
    .replaceAll("_", " ")
    .toLowerCase();

/** A given is drawn, typed and named as its answer is. */
export function asShown(genre: Genre, layer: GenreLayer): GenreLayer {
  const answer = layer.looks.length === 0 && genre.layers.find(({ name }) => name === layer.gives);
  return answer ? { ...layer, looks: answer.looks, words: answer.words } : layer;
}

export function sketchOf(layer: GenreLayer, { value }: Told): Sketch {
  if (!layer.gives) return clueSketch(layer, value);
  const [field] = layer.fields;
  const number = field.type === "enum" ? field.members.indexOf(String(value)) : Number(value ?? 1);
  return answerSketch({ ...layer, role: "answer" }, number) ?? { look: "cross" };
}

/** The values of a field that is chosen and not typed. */
export function choicesOf(layer: GenreLayer, field: Field): ClueValue[] {
  if (field.type === "enum") return field.members;
  return field.type === "bool" ? (layer.gives || layer.looks.length > 1 ? [1, 0] : [1]) : [];
}

/** What a place holds after each tap in turn, before it is empty again. None if its clue must be typed. */
export function cycleOf(layer: GenreLayer): Told[] {
  const { fields, list } = layer;
  if (fields.length === 0) return [{}];
  if (isBlock(layer) && !layer.gives) return [toldBy(layer, "#") as Told];
  return fields.length > 1 || list ? [] : choicesOf(layer, fields[0]).map((value) => ({ value }));
}

/** The keys that spell a number of this field. */
export function keysOf(layer: GenreLayer, field: Field): string[] {
  if (field.type !== "int") return [];
  const { min, max } = field;
  const each = (first: number, last: number, radix: number) =>
    Array.from({ length: last - first + 1 }, (_, at) => (first + at).toString(radix).toUpperCase());
  if (min >= 0 && max <= 26 && layer.looks.some((look) => hasFigure(look, "letter")))
    return [...each(Math.max(min, 1) + 9, max + 9, 36), ...(min === 0 ? ["0"] : [])];
  if (min >= 0 && max <= 9) return each(min, max, 10);
  return [..."1234567890", ...(min < 0 ? ["-"] : []), ...(layer.list ? [","] : [])];
}

/** The clue with one of its fields changed. */
export function withField(layer: GenreLayer, clue: Clue | undefined, field: number, value: ClueValue): Told {
  if (layer.list) {
    const items = clue?.value === undefined ? [] : valuesOf(layer, clue);
    return { value: [...(items.length < layer.list ? items : []), value] };
  }
  return { value: layer.fields.length === 1 ? value : valuesOf(layer, clue ?? { at: [] }).with(field, value) };
}

/** Digits that follow each other make one number, for as long as it stays in range. */
function spelt(before: string, key: string, { min, max }: Field & { type: "int" }): string {
  const longer = before + key;
  return /^-?([1-9]\d*)?$/.test(longer) && Number(longer) <= max && Number(longer) >= Math.min(min, 0) ? longer : key;
}

/**
 * What a key makes of a clue. `typed` holds the keys so far for this field, and there is no `told` while they are only
 * the start of a number. Undefined for a key that means nothing here.
 */
export function afterKey(
  layer: GenreLayer,
  clue: Clue | undefined,
  field: number,
  typed: string,
  key: string,
): { typed: string; told?: Told } | undefined {
  const { fields, list } = layer;
  const current = fields[field];
  const read = (one: Field, text: string) => {
    const value = toldBy({ ...layer, fields: [one], list: undefined }, text)?.value as ClueValue | undefined;
    const isOut = one.type === "int" && typeof value === "number" && (value < one.min || value > one.max);
    return isOut ? undefined : value;
  };
  if (current?.type === "int" && (/^[\d?]$/.test(key) || keysOf(layer, current).includes(key.toUpperCase()))) {
    const items = typed.split(",");
    const last = items.pop() as string;
    if (key === ",") return { typed: last ? `${typed},` : typed };
    const item = /[\d-]/.test(key) ? spelt(last, key, current) : key;
    const all = list && last && item === key ? [...items, last, item] : [...items, item];
    const texts = all.length > (list ?? 1) ? [item] : all;
    const values = texts.map((text) => read(current, text));
    if (values.includes(undefined))
      return { typed: Number(item) * 10 <= current.max || item === "-" ? texts.join() : "" };
    const told = list ? { value: values as ClueValue[] } : withField(layer, clue, field, values[0] as ClueValue);
    return { typed: texts.join(), told };
  }
  const chosen = fields.map((one) => (one.type === "int" ? undefined : read(one, key)));
  const index = chosen.findIndex((value, at) => choicesOf(layer, fields[at]).includes(value as ClueValue));
  return index < 0 ? undefined : { typed: "", told: withField(layer, clue, index, chosen[index] as ClueValue) };
}
