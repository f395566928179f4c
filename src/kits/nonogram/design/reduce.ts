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
const [BLACK, PALE, WHITE] = [0, 208, 255];
const ROWS_SAMPLED = 256;

const lightness = (rgb: ArrayLike<number>) => 0.299 * rgb[0] + 0.587 * rgb[1] + 0.114 * rgb[2];
const distance = (a: Rgb, b: Rgb) => 2 * (a[0] - b[0]) ** 2 + 4 * (a[1] - b[1]) ** 2 + 3 * (a[2] - b[2]) ** 2;

/** The image on a grid of this size, in black and white or in a background and up to `inks` colours of its own. */
export function reduce(image: Image, width: number, height: number, inks: number): Design {
  const paper = paperFor(image);
  const cells = averaged(image, width, height, paper);
  const paleness = (cell: Rgb) => (paper === WHITE ? lightness(cell) : WHITE - lightness(cell));
  if (inks === 1) {
    const levels = cells.map((cell) => Math.abs(Math.round(paleness(cell))));
    const darkest = threshold(levels);
    return {
      width,
      height,
      colours: [...BLACK_AND_WHITE],
      picture: Uint8Array.from(levels, (level) => Number(level <= darkest)),
    };
  }
  const centres = clusters(cells, inks + 1).sort((a, b) => paleness(b) - paleness(a));
  const hex = (centre: Rgb) => `#${centre.map((sample) => Math.round(sample).toString(16).padStart(2, "0")).join("")}`;
  const colours = centres.map((centre, index) => ({
    symbol: index === 0 ? "." : centres.length === 2 ? "#" : INK_SYMBOLS[index - 1],
    rgb: hex(centre),
  }));
  if (colours.length === 1) colours.push(BLACK_AND_WHITE[1]);
  return { width, height, colours, picture: Uint8Array.from(cells, (cell) => nearest(centres, cell)) };
}

/**
 * What to show through a transparent picture. A shape that is white at its edge would vanish on white, so it gets black,
 * unless it is only a card with clipped corners that carries a darker drawing.
 */
function paperFor(image: Image): number {
  const pixel = new Float64Array(4);
  let [pixels, clear, dark, edges, paleEdges] = [0, 0, 0, 0, 0];
  for (let y = 0; y < image.height; y += Math.ceil(image.height / ROWS_SAMPLED)) {
    let before: "clear" | "pale" | "dark" | undefined;
    for (let x = 0; x < image.width; x++, pixels++) {
      image.readPixel(x, y, pixel);
      const shade = pixel[3] < 0.25 ? "clear" : lightness(pixel) > PALE ? "pale" : "dark";
      if (shade === "clear") clear++;
      if (shade === "dark") dark++;
      if (before && (shade === "clear") !== (before === "clear")) {
        edges++;
        if (shade === "pale" || before === "pale") paleEdges++;
      }
      before = shade;
    }
  }
  if (dark === 0) return clear > 0 && clear < pixels ? BLACK : WHITE;
  return paleEdges * 2 > edges && clear * 4 > pixels ? BLACK : WHITE;
}

function averaged(image: Image, width: number, height: number, paper: number): Rgb[] {
  const pixel = new Float64Array(4);
  const span = (index: number, cells: number, pixels: number) => {
    const from = Math.floor((index * pixels) / cells);
    return [from, Math.max(from + 1, Math.floor(((index + 1) * pixels) / cells))];
  };
  return Array.from({ length: width * height }, (_, cell) => {
    const [left, right] = span(cell % width, width, image.width);
    const [top, bottom] = span(Math.floor(cell / width), height, image.height);
    const sums = new Float64Array(3);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        image.readPixel(x, y, pixel);
        for (let channel = 0; channel < 3; channel++) sums[channel] += paper + pixel[3] * (pixel[channel] - paper);
      }
    }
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
