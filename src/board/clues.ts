// Whether clues fit their layer. Every reader, and the language, checks them here.

import { listed } from "../base/english.ts";
import { PuzzleError, type Place as TextPlace } from "../base/errors.ts";
import type { Field, GenreLayer, Ground } from "./genre.ts";
import { strayAmong } from "./neighbours.ts";
import { cellName, indexOf, type Place, type Position, parsePlace, placeName, type Size } from "./place.ts";
import type { Clue, ClueValue } from "./puzzle.ts";

/** A clue that fits, with one value for each field, or for each item of its list. */
export interface PlacedClue {
  places: Place[];
  values: ClueValue[];
}

const EXAMPLES: Record<Ground, string> = {
  cells: "a cell, such as r1c1",
  sides: "a side, such as r1c2:left",
  corners: "a corner, such as r2c2:corner",
  points: "a cell, an inner side or an inner corner, such as r1c1, r1c2:left or r2c2:corner",
  outside: "a place outside, such as top:c1 or left:r1",
  regions: "cells, such as r1c1",
  cages: "cells, such as r1c1",
  lines: "cells, such as r1c1",
};

export const holdsGroups = (on: Ground): boolean => on === "regions" || on === "cages" || on === "lines";

function isInner(place: Place, { width, height }: Size): boolean {
  if (place.on === "corner") return place.row % height !== 0 && place.column % width !== 0;
  if (place.on !== "side") return place.on === "cell";
  return (place.side === "top" && place.row > 0) || (place.side === "left" && place.column > 0);
}

/** Whether a clue of this layer may stand at the place, or cover it. */
export function liesOn({ on, rim }: Pick<GenreLayer, "on" | "rim">, place: Place, size: Size): boolean {
  if (on === "points") return isInner(place, size);
  if (on === "sides") return place.on === "side" && (rim === undefined || isInner(place, size));
  return place.on === (on === "corners" ? "corner" : on === "outside" ? "outside" : "cell");
}

/** A lone value that is left out is not told, but a lone boolean is true. */
export function valuesOf({ fields, list }: GenreLayer, { value }: Clue): ClueValue[] {
  const values = value === undefined ? [] : [value].flat();
  if (fields.length === 1 && (values[0] ?? null) === null && values.length < 2) {
    return [fields[0].type === "bool" ? 1 : "?"];
  }
  return list || values.length >= fields.length ? values : fields.map((_, at) => values[at] ?? null);
}

function choicesOf(field: Field): string {
  if (field.type === "enum") return listed(field.members, "or");
  return field.type === "bool" ? "0 or 1" : `a whole number from ${field.min} to ${field.max}`;
}

/** The value as the number that a solution would show. Undefined if the field cannot hold it. */
export function numberIn(field: Field, value: ClueValue): number | undefined {
  if (field.type === "enum")
    return field.members.includes(value as string) ? field.members.indexOf(value as string) : undefined;
  const [min, max] = rangeOf(field);
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max ? value : undefined;
}

export function rangeOf(field: Field): [min: number, max: number] {
  if (field.type === "int") return [field.min, field.max];
  return [0, field.type === "bool" ? 1 : field.members.length - 1];
}

function checkValues(layer: GenreLayer, values: readonly ClueValue[], where: string): void {
  const most = layer.list ?? layer.fields.length;
  if (values.length > most) {
    const allowed = most === 0 ? "takes no value" : `takes at most ${most === 1 ? "one value" : `${most} values`}`;
    throw new PuzzleError(`the ${layer.name} clue at ${where} ${allowed}`);
  }
  for (const [at, value] of values.entries()) {
    const field = layer.fields[layer.list ? 0 : at];
    if (value === "?" || (value === null && !layer.list) || numberIn(field, value) !== undefined) continue;
    throw new PuzzleError(`the ${field.name} clue at ${where} cannot be ${JSON.stringify(value)}`, {
      fix: `give ${choicesOf(field)}`,
    });
  }
}

function placeFor(layer: GenreLayer, name: string, size: Size): Place {
  const place = parsePlace(name, size);
  if (place && liesOn(layer, place, size)) return place;
  const cause = place
    ? `no ${layer.name} clue can be at ${name}`
    : `${name} is not on this ${size.width}x${size.height} board`;
  throw new PuzzleError(cause, { fix: `give ${EXAMPLES[layer.on]}` });
}

function checkIsWhole(places: readonly Place[], size: Size): void {
  const cells = places.map((place) => indexOf(place as Position, size.width));
  const stray = strayAmong(cells, size);
  if (stray === undefined) return;
  const [from, to] = [cells[0], stray].map((cell) => cellName(cell, size.width));
  throw new PuzzleError(`the region at ${from} is not whole: it does not reach ${to}`, {
    fix: "give each piece a name of its own",
  });
}

/** `taken` holds the places of the layer's earlier clues. */
function placeClue(layer: GenreLayer, clue: Clue, size: Size, taken: Set<string>): PlacedClue {
  const { name, on } = layer;
  const places = clue.at.map((at) => placeFor(layer, at, size));
  if (places.length === 0 || (places.length > 1 && !holdsGroups(on))) {
    throw new PuzzleError(`a ${name} clue needs ${EXAMPLES[on]}, but this has ${places.length} places`);
  }
  // Cages may overlap each other, and a line may cross itself.
  const seen = on === "cages" ? new Set<string>() : taken;
  for (const at of on === "lines" ? [] : places.map(placeName)) {
    if (seen.has(at)) throw new PuzzleError(`${at} is given twice among the ${name} clues`);
    seen.add(at);
  }
  if (on === "regions") checkIsWhole(places, size);
  const values = valuesOf(layer, clue);
  checkValues(layer, values, clue.at[0]);
  return { places, values };
}

/** Throws at the first clue that does not fit. `locate` says where a clue was written. */
export function placeClues(
  layer: GenreLayer,
  clues: readonly Clue[],
  size: Size,
  locate?: (clue: Clue, index: number) => TextPlace | undefined,
): PlacedClue[] {
  const taken = new Set<string>();
  return clues.map((clue, index) => {
    try {
      return placeClue(layer, clue, size, taken);
    } catch (error) {
      if (error instanceof PuzzleError) Object.assign(error.problem, locate?.(clue, index));
      throw error;
    }
  });
}
