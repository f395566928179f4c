import type { Random } from "../../../base/random.ts";
import { ACROSS_SIDES, stepFrom } from "../../../board/neighbours.ts";
import type { Size } from "../../../board/place.ts";
import type { Level } from "../../../reason/step.ts";
import { standInColour } from "../formats/colours.ts";
import { BLACK_AND_WHITE, BLANK, type Colour } from "../puzzle.ts";
import { type Design, INK_SYMBOLS } from "./reduce.ts";

/** Sparse noise is hard, and large smooth shapes are easy. */
const TEXTURES: Record<Level, { ink: number; smoothing: number }> = {
  easy: { ink: 0.62, smoothing: 2 },
  medium: { ink: 0.5, smoothing: 1 },
  hard: { ink: 0.48, smoothing: 0 },
  expert: { ink: 0.42, smoothing: 0 },
  extreme: { ink: 0.34, smoothing: 0 },
};

export function inkColours(inks: number): Colour[] {
  if (inks === 1) return [...BLACK_AND_WHITE];
  const colours = Array.from({ length: inks }, (_, index) => ({
    symbol: INK_SYMBOLS[index],
    rgb: standInColour(index),
  }));
  return [BLACK_AND_WHITE[0], ...colours];
}

/** A random pattern of blots. */
export function abstractDesign(size: Size, inks: number, level: Level | undefined, random: Random): Design {
  const { width, height } = size;
  const texture = level ? TEXTURES[level] : { ink: 0.56, smoothing: 1 };
  // Larger grids need larger shapes to stay within reach, and smaller ones rougher shapes to be a puzzle at all.
  const smoothing = Math.max(0, texture.smoothing + Math.floor(Math.max(width, height) / 30) - random.below(2));
  const field = () => {
    let values = Array.from({ length: width * height }, () => random.fraction());
    for (let pass = 0; pass < smoothing; pass++) {
      values = values.map((value, cell, old) => {
        const around = ACROSS_SIDES.map((step) => old[stepFrom(cell, step, size) ?? cell]);
        return around.reduce((sum, next) => sum + next, value) / 5;
      });
    }
    return values;
  };
  const depth = field();
  const shore = depth.toSorted((a, b) => a - b)[
    Math.floor(depth.length * (texture.ink + (random.fraction() - 0.5) / 10))
  ];
  const tints = Array.from({ length: inks }, field);
  const strongest = (cell: number) =>
    tints.reduce((best, tint, index) => (tint[cell] > tints[best][cell] ? index : best), 0);
  const picture = Uint8Array.from(depth, (value, cell) => (value <= shore ? 1 + strongest(cell) : BLANK));
  return { width, height, colours: inkColours(inks), picture };
}
