// How one clue's value is typed. It follows from the layer's fields and looks, so it serves any genre.

import { valuesOf } from "../../../board/clues.ts";
import type { Field, GenreLayer } from "../../../board/genre.ts";
import { hasFigure } from "../../../board/look.ts";
import type { Clue, ClueValue } from "../../../board/puzzle.ts";

/** The signs that stand for an enum's member, by its name. The first is the one that we write. */
const SIGNS: Record<string, string> = {
  Up: "^↑",
  Down: "v↓",
  Left: "<←",
  Right: ">→",
  Top: "^",
  Bottom: "v",
  Leftmost: "<",
  Rightmost: ">",
  Single: "o",
  Less: "<",
  Greater: ">",
  Same: "=",
  Differ: "x×",
  Add: "+",
  Subtract: "-",
  Multiply: "x*×",
  Divide: "/÷:",
  Plus: "+",
  Minus: "-",
  White: "Wo○",
  Black: "B*●",
};

const BLOCK = "#";
const NUMBER = /^-?\d{1,15}$/;

/** A clue without its place. */
export type Told = Pick<Clue, "value">;

export const isBlank = (token: string): boolean => /^[._·-]+$/.test(token);

export const isBlock = ({ looks }: GenreLayer) =>
  looks.some((look) => hasFigure(look, "block") || hasFigure(look, "sums"));
const isLettered = ({ looks }: GenreLayer) => looks.some((look) => hasFigure(look, "letter"));
const begins = (name: string, typed: string) => name.toLowerCase().startsWith(typed.toLowerCase());
const signsOf = (member: string) => (Object.hasOwn(SIGNS, member) ? [...SIGNS[member]] : []);

function memberIn(members: readonly string[], token: string): string | undefined {
  const typed = token.toLowerCase();
  const meanings = [
    members.filter((member) => member.toLowerCase() === typed),
    members.filter((member) => signsOf(member).some((sign) => sign.toLowerCase() === typed)),
    members.filter((member) => begins(member, typed)),
  ];
  return meanings.find((fitting) => fitting.length === 1)?.[0];
}

/** Undefined if the field has no such value. Whether a number is in range is checked later. */
function fieldValue(layer: GenreLayer, field: Field, token: string): ClueValue | undefined {
  if (token === "") return null;
  if (token === "?") return token;
  if (field.type === "enum") return memberIn(field.members, token);
  if (NUMBER.test(token)) return Number(token);
  if (field.type === "bool") return { White: 0, Black: 1 }[memberIn(["White", "Black"], token) ?? ""];
  return isLettered(layer) && /^[a-z]$/i.test(token) ? Number.parseInt(token, 36) - 9 : undefined;
}

/** A number and a sign need nothing between them, as in `12+`. */
const isNumberAndSign = ({ fields }: GenreLayer) => fields.map(({ type }) => type).join() === "int,enum";

function partsOf(layer: GenreLayer, token: string): string[] {
  if (layer.list) return token.split(",");
  if (layer.fields.length < 2 || token.includes("\\") || !isNumberAndSign(layer)) return token.split("\\");
  return (/^(\d+|\??)(.*)$/.exec(token) as string[]).slice(1);
}

/** Undefined if the token is not a clue of this layer. A block's `#` may be left out before its number. */
export function toldBy(layer: GenreLayer, typed: string): Told | undefined {
  const { fields, list } = layer;
  const token = isBlock(layer) ? typed.replace(/^[#■]|^x$/i, "") : typed;
  if (fields.length === 0) return token === "" || begins(layer.name, token) || /^[x*~]$/i.test(token) ? {} : undefined;
  if (token === "") return { value: valuesOf(layer, { at: [] }).length > 1 ? fields.map(() => null) : "?" };
  const parts = partsOf(layer, token);
  if (!list && parts.length !== fields.length) return undefined;
  const values = parts.map((part, at) => fieldValue(layer, fields[list ? 0 : at], part));
  if (values.includes(undefined) || (list && values.includes(null))) return undefined;
  return { value: list || fields.length > 1 ? (values as ClueValue[]) : values[0] };
}

/** Which of the layers that share a grid a token belongs to. A block takes a bare number only if no other will. */
export function readToken(layers: readonly GenreLayer[], token: string): { layer: GenreLayer; told: Told } | undefined {
  const isMarked = token.startsWith(BLOCK);
  for (const layer of layers.toSorted((a, b) => Number(isBlock(a) !== isMarked) - Number(isBlock(b) !== isMarked))) {
    const told = toldBy(layer, token);
    if (told) return { layer, told };
  }
  return undefined;
}

function spelt(layer: GenreLayer, field: Field, value: ClueValue): string {
  if (value === null) return "";
  if (field.type === "enum" && value !== "?") {
    const spellings = [signsOf(String(value))[0], String(value)[0]].filter((sign) => sign !== undefined);
    return spellings.find((sign) => memberIn(field.members, sign) === value) ?? String(value);
  }
  const isLetter = isLettered(layer) && typeof value === "number" && value >= 1 && value <= 26;
  return isLetter ? (value + 9).toString(36).toUpperCase() : String(value);
}

/** `isMarked` puts `#` before a block's number, to tell it from another layer's. */
export function tokenOf(layer: GenreLayer, clue: Clue, isMarked = false): string {
  if (layer.fields.length === 0) return isBlock(layer) ? BLOCK : layer.name[0].toUpperCase();
  const values = valuesOf(layer, clue);
  const parts = values.map((value, at) => spelt(layer, layer.fields[layer.list ? 0 : at], value));
  if (layer.list) return parts.join(",");
  const isEmpty = parts.join("") === "" || parts.join() === "?";
  if (isBlock(layer) && isEmpty) return BLOCK;
  const token = parts.join(isNumberAndSign(layer) && !isEmpty && !parts[0].startsWith("-") ? "" : "\\");
  return isBlock(layer) && isMarked && parts.length === 1 ? BLOCK + token : token;
}

/** What may be typed for a layer, for an error. */
export function choicesFor(layer: GenreLayer): string {
  const example = (field: Field): ClueValue => (field.type === "enum" ? field.members[0] : 1);
  const [field] = layer.fields;
  const values = layer.fields.length === 1 && field.type === "enum" ? field.members : [layer.fields.map(example)];
  return `${values.map((value) => tokenOf(layer, { at: [], value })).join(" or ")} (${layer.name})`;
}
