import { PuzzleError } from "../../../base/errors.ts";
import { intake } from "../../../base/intake.ts";
import type { Random } from "../../../base/random.ts";
import { ACROSS_SIDES, stepFrom } from "../../../board/neighbours.ts";
import { cellName, type Size } from "../../../board/place.ts";
import { hasSidesWithin, parseSize, scaledTo } from "../../../board/size.ts";
import { parseSymmetry, twinsOf } from "../../../board/symmetry.ts";
import { gradePath } from "../../../reason/path.ts";
import { retryForLevel } from "../../../reason/retry.ts";
import type { Level } from "../../../reason/step.ts";
import type { Context, Generated } from "../../kit.ts";
import { standInColour } from "../formats/colours.ts";
import { nonogramPath } from "../hints/explain.ts";
import type { NonogramOptions } from "../options.ts";
import {
  BLACK_AND_WHITE,
  BLANK,
  LARGEST_SIDE,
  MOST_INKS,
  type Nonogram,
  type NonogramSolution,
  type Picture,
  puzzleOf,
  rowsOf,
} from "../puzzle.ts";
import { readImage } from "./image.ts";
import { type Design, INK_SYMBOLS, reduce } from "./reduce.ts";
import { type Brief, Repair, type Standard } from "./repair.ts";

type Made = Generated<Nonogram, NonogramSolution>;

const RANDOM_SIDE = 15;
/** A picture up to this size is taken for pixel art, and keeps its size. A larger one is scaled to `PICTURE_SIDE`. */
const LARGEST_KEPT_SIDE = 60;
const PICTURE_SIDE = 30;
/** Cells times attempts, before a level is declared out of reach at this size. */
const ATTEMPT_WORK = 300_000;

const STANDARDS: Record<Level, Standard> = {
  easy: "line logic",
  medium: "line logic",
  hard: "probing",
  expert: "probing",
  extreme: "search",
};
/** Sparse noise is hard, and large smooth shapes are easy. */
const TEXTURES: Record<Level, { ink: number; smoothing: number }> = {
  easy: { ink: 0.62, smoothing: 2 },
  medium: { ink: 0.5, smoothing: 1 },
  hard: { ink: 0.48, smoothing: 0 },
  expert: { ink: 0.42, smoothing: 0 },
  extreme: { ink: 0.34, smoothing: 0 },
};

export async function generate(random: Random, context: Context<NonogramOptions>): Promise<Made> {
  const { from, colours: inks = 1 } = context.options;
  if (!Number.isInteger(inks) || inks < 1 || inks > MOST_INKS)
    throw new PuzzleError(`a nonogram has from 1 to ${MOST_INKS} colours, not ${inks}`);
  if (from === undefined) return atRandom(inks, random, context);
  const image = await readImage(intake(from));
  const longest = Math.max(image.width, image.height);
  const { width, height } = sizeOf(
    context.options.size ?? (longest <= LARGEST_KEPT_SIDE ? longest : PICTURE_SIDE),
    image,
  );
  const design = briefOf(reduce(image, width, height, inks), true, context);
  const picture = await new Repair(design, STANDARDS[context.options.difficulty ?? "medium"], random, context).run();
  const changed = [...picture.keys()]
    .filter((cell) => picture[cell] !== design.picture[cell])
    .map((cell) => cellName(cell, design.width));
  const note =
    changed.length === 0
      ? "No cell had to change."
      : `Changed ${changed.length} of ${picture.length} cells to make it fair: ${changed.join(", ")}.`;
  return { ...(await made(design, picture, context)), extra: { changed, notes: [note] } };
}

function briefOf(design: Design, faithful: boolean, { options }: Context): Brief {
  const symmetry = parseSymmetry(options.symmetry ?? "none", design, "nonogram");
  const twins = (cell: number) => twinsOf(cell, design, symmetry);
  return {
    ...design,
    picture: design.picture.map((_, cell) => design.picture[Math.min(...twins(cell))]),
    faithful,
    twins,
  };
}

/** N is the longer side, and the other keeps the shape's proportions. */
function sizeOf(size: number | string, shape: Size): Size {
  const parsed = parseSize(size, (side) => scaledTo(side, shape));
  if (parsed && hasSidesWithin(parsed, 1, LARGEST_SIDE)) return parsed;
  throw new PuzzleError(`"${size}" is not a size for a nonogram`, {
    fix: `give N or WxH, from 1 to the limit of ${LARGEST_SIDE}`,
  });
}

async function made(design: Design, picture: Picture, context: Context): Promise<Made> {
  // Inks that the picture does not use are dropped, as a reader drops them, so that the symbols agree.
  const used = design.colours.flatMap((_, colour) => (colour === BLANK || picture.includes(colour) ? [colour] : []));
  const kept = used.map((colour) => design.colours[colour]);
  const colours = kept.length > 2 ? kept : [kept[0], { ...(kept[1] ?? BLACK_AND_WHITE[1]), symbol: "#" }];
  const renumbered = picture.map((colour) => used.indexOf(colour));
  const puzzle = puzzleOf(design, colours, renumbered);
  const { level } = await gradePath(nonogramPath(puzzle, [], context));
  return { puzzle, solution: rowsOf(puzzle, renumbered), level };
}

async function atRandom(inks: number, random: Random, context: Context): Promise<Made> {
  const { difficulty, size = RANDOM_SIDE } = context.options;
  const { width, height } = sizeOf(size, { width: 1, height: 1 });
  return retryForLevel(difficulty, {
    makes: `random ${width}x${height} nonograms`,
    advice:
      "change --size, --colours or --seed: small grids and many colours make easy puzzles, and large grids harder ones",
    attempts: Math.max(4, Math.min(1500, Math.ceil(ATTEMPT_WORK / (width * height)))),
    async attempt() {
      const design = briefOf(noise({ width, height }, inks, difficulty, random), false, context);
      const picture = await new Repair(design, STANDARDS[difficulty ?? "medium"], random, context).run();
      return picture.some(Boolean) ? made(design, picture, context) : undefined;
    },
  });
}

function noise(size: Size, inks: number, level: Level | undefined, random: Random): Design {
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
  const colours = [
    BLACK_AND_WHITE[0],
    ...tints.map((_, index) => ({ symbol: INK_SYMBOLS[index], rgb: standInColour(index) })),
  ];
  const picture = Uint8Array.from(depth, (value, cell) => (value <= shore ? 1 + strongest(cell) : BLANK));
  return { width, height, colours: inks === 1 ? [...BLACK_AND_WHITE] : colours, picture };
}
