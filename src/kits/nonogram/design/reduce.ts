import { BLACK_AND_WHITE, type Colour, type Picture } from "../puzzle.ts";
import type { Image } from "./image.ts";

/** A picture in a puzzle's colours, before it is made fair. */
export interface Design {
  width: number;
  height: number;
  colours: Colour[];
  picture: Picture;
}

type Rgb = number[];

export const INK_SYMBOLS = "abcdefghijklmnopqrstuvwyzABCDEFGH";

const CLUSTERING_ROUNDS = 20;

const lightness = ([red, green, blue]: Rgb) => 0.299 * red + 0.587 * green + 0.114 * blue;
const distance = (a: Rgb, b: Rgb) => 2 * (a[0] - b[0]) ** 2 + 4 * (a[1] - b[1]) ** 2 + 3 * (a[2] - b[2]) ** 2;

/** The image on a grid of this size, in black and white or in a background and up to `inks` colours of its own. */
export function reduce(image: Image, width: number, height: number, inks: number): Design {
  const cells = averaged(image, width, height);
  if (inks === 1) {
    const levels = cells.map((cell) => Math.round(lightness(cell)));
    const darkest = threshold(levels);
    return {
      width,
      height,
      colours: [...BLACK_AND_WHITE],
      picture: Uint8Array.from(levels, (level) => Number(level <= darkest)),
    };
  }
  const centres = clusters(cells, inks + 1).sort((a, b) => lightness(b) - lightness(a));
  const hex = (centre: Rgb) => `#${centre.map((sample) => Math.round(sample).toString(16).padStart(2, "0")).join("")}`;
  const colours = centres.map((centre, index) => ({
    symbol: index === 0 ? "." : centres.length === 2 ? "#" : INK_SYMBOLS[index - 1],
    rgb: hex(centre),
  }));
  if (colours.length === 1) colours.push(BLACK_AND_WHITE[1]);
  return { width, height, colours, picture: Uint8Array.from(cells, (cell) => nearest(centres, cell)) };
}

function averaged(image: Image, width: number, height: number): Rgb[] {
  const span = (index: number, cells: number, pixels: number) => {
    const from = Math.floor((index * pixels) / cells);
    return [from, Math.max(from + 1, Math.floor(((index + 1) * pixels) / cells))];
  };
  return Array.from({ length: width * height }, (_, cell) => {
    const [left, right] = span(cell % width, width, image.width);
    const [top, bottom] = span(Math.floor(cell / width), height, image.height);
    const sums = new Float64Array(3);
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) image.addPixel(x, y, sums, 0);
    return Array.from(sums, (sum) => sum / ((right - left) * (bottom - top)));
  });
}

/** The level that parts dark from light with the most variance between them (Otsu's method). */
function threshold(levels: readonly number[]): number {
  const counts = new Float64Array(256);
  for (const level of levels) counts[level]++;
  const total = levels.reduce((sum, level) => sum + level, 0);
  let [best, bestSpread, dark, darkTotal] = [127, 0, 0, 0];
  for (let level = 0; level < 255; level++) {
    dark += counts[level];
    darkTotal += level * counts[level];
    const light = levels.length - dark;
    const spread = dark * light * (darkTotal / dark - (total - darkTotal) / light) ** 2;
    if (spread > bestSpread) [best, bestSpread] = [level, spread];
  }
  return best;
}

function nearest(centres: readonly Rgb[], cell: Rgb): number {
  let best = 0;
  for (let index = 1; index < centres.length; index++)
    if (distance(centres[index], cell) < distance(centres[best], cell)) best = index;
  return best;
}

/** K-means, started from colours that are as far apart as can be, so that a small bright detail keeps its own. */
function clusters(cells: readonly Rgb[], count: number): Rgb[] {
  let centres = [cells.reduce((a, b) => (lightness(b) > lightness(a) ? b : a))];
  const gaps = cells.map(() => Number.POSITIVE_INFINITY);
  while (centres.length < count) {
    let farthest = 0;
    for (const [index, cell] of cells.entries()) {
      gaps[index] = Math.min(gaps[index], distance(cell, centres[centres.length - 1]));
      if (gaps[index] > gaps[farthest]) farthest = index;
    }
    if (gaps[farthest] < 1) break;
    centres.push(cells[farthest]);
  }
  for (let round = 0; round < CLUSTERING_ROUNDS; round++) {
    const sums = centres.map(() => [0, 0, 0, 0]);
    for (const cell of cells) {
      const sum = sums[nearest(centres, cell)];
      for (let channel = 0; channel < 4; channel++) sum[channel] += cell[channel] ?? 1;
    }
    centres = sums.filter((sum) => sum[3] > 0).map((sum) => sum.slice(0, 3).map((channel) => channel / sum[3]));
  }
  return centres;
}
