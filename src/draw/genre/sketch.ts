// How one value of a layer is drawn.

import type { Field, Genre, GenreLayer, Ground } from "../../board/genre.ts";
import { type GridStyle, hasFigure, parseLook, WAYS } from "../../board/look.ts";
import type { Size } from "../../board/place.ts";
import type { BoardPuzzle, ClueValue } from "../../board/puzzle.ts";
import type { Sketch } from "../scene.ts";

const SIGNS: Record<string, string> = { Add: "+", Plus: "+", Subtract: "−", Minus: "−", Multiply: "×", Divide: "÷" };
const OUTLINES: Partial<Record<Ground, string>> = { regions: "region", cages: "cage", lines: "line" };
const GRIDS = [
  ["fence", "dots"],
  ["bridge", "faint"],
  ["border", "dashed"],
  ["patch", "dashed"],
] as const;

const leastOf = (field: Field): number => (field.type === "int" ? field.min : 0);

/** All that an answer or a note may hold. */
export function valuesOf({ fields: [field] }: GenreLayer): number[] {
  const count = field.type === "int" ? field.max - field.min + 1 : field.type === "enum" ? field.members.length : 2;
  return Array.from({ length: count }, (_, at) => leastOf(field) + at);
}

/** A layer's looks, or the plain one for its ground and values. */
export function looksOf({ looks, on, rim, role, fields: [field] }: GenreLayer): string[] {
  const outline = OUTLINES[on];
  // A group whose look only says how to write its value still needs its outline.
  if (outline && looks.every((look) => ["number", "corner", "word"].includes(look))) return [outline];
  if (looks.length > 0) return looks;
  if (field && field.type !== "bool" && (on !== "sides" || role === "clue"))
    return [field.type === "int" ? "number" : "word"];
  if (on !== "sides") return [role === "clue" ? "black circle" : "shade"];
  return [role === "clue" ? "wall" : rim === undefined ? "fence" : rim === 0 ? "line" : "border"];
}

export function gridOf({ layers }: Genre): GridStyle {
  const stated = layers.flatMap(({ looks }) => looks.flatMap((look) => parseLook(look).grid ?? []));
  const answers = layers.filter(({ role }) => role === "answer").flatMap(looksOf);
  return stated[0] ?? GRIDS.find(([figure]) => answers.some((look) => hasFigure(look, figure)))?.[1] ?? "ruled";
}

/** As nearly square as the size allows, and wider than they are tall. A puzzle's own regions take their place. */
export function boxesOf({ layers, drawings = [] }: Genre, { width, clues }: BoardPuzzle): Size | undefined {
  const looks = [...layers.flatMap((layer) => layer.looks), ...drawings.map(({ look }) => look)];
  const isBoxed = looks.some((look) => parseLook(look).isBoxed);
  const isJigsaw = layers.some((layer) => clues[layer.name]?.length && hasFigure(looksOf(layer)[0], "region"));
  let height = Math.floor(Math.sqrt(width));
  while (width % height !== 0) height--;
  return isBoxed && !isJigsaw && height > 1 ? { width: width / height, height } : undefined;
}

function wayOf(value: ClueValue): string | undefined {
  const way = String(value)
    .replace(/(?<=.)[A-Z]/, "-$&")
    .toLowerCase();
  return Object.hasOwn(WAYS, way) ? way : undefined;
}

function textOf(value: ClueValue, look: string): string {
  if (typeof value !== "number") return value === null ? "" : Object.hasOwn(SIGNS, value) ? SIGNS[value] : value;
  return hasFigure(look, "letter") && value >= 1 && value <= 26 ? String.fromCharCode(64 + value) : String(value);
}

/** A value's position among those of its field. */
function indexOf(field: Field, value: ClueValue): number {
  if (typeof value === "number") return value - leastOf(field);
  return field.type === "enum" ? field.members.indexOf(String(value)) : -1;
}

export function clueSketch(layer: GenreLayer, value: ClueValue | ClueValue[] = []): Sketch {
  const [looks, values] = [looksOf(layer), [value].flat()];
  if (looks.length > 1 && layer.fields.length === 1) {
    const look = looks[indexOf(layer.fields[0], values[0] ?? null)];
    return look === undefined
      ? { look: "grey circle text:?" }
      : { look, texts: values.map((each) => textOf(each, look)) };
  }
  const look = [...new Set(looks)].join(" ");
  const way = hasFigure(look, "arrow") ? values.map(wayOf).find(Boolean) : undefined;
  const texts = values.filter((each) => !way || !wayOf(each)).map((each) => textOf(each, look));
  return { look: way ? look.replace("arrow", `${way} arrow`) : look, texts };
}

/** Undefined for a value that draws nothing. */
export function answerSketch(layer: GenreLayer, value: number): Sketch | undefined {
  const [field] = layer.fields;
  const looks = looksOf(layer);
  const writesZero = field.type !== "int" && (hasFigure(looks[0], "number") || hasFigure(looks[0], "word"));
  if (value === 0 && looks.length === 1 && !writesZero) return undefined;
  const sketch = clueSketch(layer, field.type === "enum" ? field.members[value] : value);
  return parseLook(sketch.look).figures.length > 0 ? sketch : undefined;
}
