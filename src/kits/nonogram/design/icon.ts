import type { Random } from "../../../base/random.ts";
import { ACROSS_SIDES, stepFrom } from "../../../board/neighbours.ts";
import type { Size } from "../../../board/place.ts";
import { inkColours } from "./abstract.ts";
import { ICONS } from "./icons.generated.ts";
import type { Image } from "./image.ts";
import { type Design, reduce } from "./reduce.ts";

type Icon = (typeof ICONS)[number];

/** An icon is stretched this far to fill the grid, and beyond that has a margin. */
const MOST_STRETCH = 1.25;
/** It must then cover this share of the grid. */
const LEAST_COVER = 0.7;

const misfit = (icon: Size, grid: Size) => (grid.width / grid.height) * (icon.height / icon.width);

/** The icons that suit a grid of this shape, in a random order. */
export function iconsFor(grid: Size, random: Random): Icon[] {
  const suits = (icon: Icon) => MOST_STRETCH * Math.min(misfit(icon, grid), 1 / misfit(icon, grid)) >= LEAST_COVER;
  return random.shuffle(ICONS.filter(suits));
}

function imageOf(icon: Icon, grid: Size, isMirrored: boolean): Image {
  const ink = icon.runs.flatMap((length, index) => Array<boolean>(length).fill(index % 2 === 1));
  const width = Math.round(icon.width * Math.max(1, misfit(icon, grid) / MOST_STRETCH));
  const height = Math.round(icon.height * Math.max(1, 1 / misfit(icon, grid) / MOST_STRETCH));
  const [left, top] = [(width - icon.width) >> 1, (height - icon.height) >> 1];
  return {
    width,
    height,
    readPixel(x, y, into) {
      const column = (isMirrored ? width - 1 - x : x) - left;
      const isInk = column >= 0 && column < icon.width && ink[(y - top) * icon.width + column];
      into.fill(isInk ? 0 : 255);
      into[3] = 1;
    },
  };
}

/** The pieces of the picture, and the holes in them, largest first. */
function partsOf(design: Design): number[][] {
  const { picture } = design;
  const seen = new Set<number>();
  const parts: number[][] = [];
  for (const start of picture.keys()) {
    if (seen.has(start)) continue;
    const part = new Set([start]);
    let isOutside = false;
    for (const cell of part) {
      seen.add(cell);
      for (const next of ACROSS_SIDES.map((step) => stepFrom(cell, step, design))) {
        if (next === undefined) isOutside ||= picture[start] === 0;
        else if (picture[next] === picture[start]) part.add(next);
      }
    }
    if (!isOutside) parts.push([...part]);
  }
  return parts.sort((a, b) => b.length - a.length);
}

/** The icon on the grid. With several inks, its parts take them in turn; undefined if it has too few parts. */
export function designOf(icon: Icon, grid: Size, inks: number, random: Random): Design | undefined {
  const design = reduce(imageOf(icon, grid, random.below(2) === 0), grid.width, grid.height, 1);
  if (inks === 1) return design;
  const parts = partsOf(design);
  if (parts.length < inks) return undefined;
  for (const [index, part] of parts.entries())
    for (const cell of part) design.picture[cell] = index === 0 ? 1 : 2 + ((index - 1) % (inks - 1));
  return { ...design, colours: inkColours(inks) };
}
