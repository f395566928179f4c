import { PuzzleError } from "../../../base/errors.ts";
import { intake } from "../../../base/intake.ts";
import type { Random } from "../../../base/random.ts";
import { cellName, type Size } from "../../../board/place.ts";
import { hasSidesWithin, parseSize, scaledTo } from "../../../board/size.ts";
import { parseSymmetry, twinsOf } from "../../../board/symmetry.ts";
import { gradePath } from "../../../reason/path.ts";
import { retryForLevel } from "../../../reason/retry.ts";
import type { Level } from "../../../reason/step.ts";
import type { Context, Generated } from "../../kit.ts";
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
import { abstractDesign } from "./abstract.ts";
import { readImage } from "./image.ts";
import { type Design, reduce } from "./reduce.ts";
import { type Brief, Repair, type Standard } from "./repair.ts";

type Made = Generated<Nonogram, NonogramSolution>;

const RANDOM_SIDE = 15;
/** A picture up to this size is taken for pixel art, and keeps its size. A larger one is scaled to `PICTURE_SIDE`. */
const LARGEST_KEPT_SIDE = 60;
const PICTURE_SIDE = 30;
const LEAST_SIDE_FOR_AN_ICON = 8;
/** An icon with a larger share of its cells changed is hard to recognise. */
const MOST_CHANGED = 0.04;
/** Cells times attempts, before a level is declared out of reach at this size. */
const ATTEMPT_WORK = 300_000;

const STANDARDS: Record<Level, Standard> = {
  easy: "line logic",
  medium: "line logic",
  hard: "probing",
  expert: "probing",
  extreme: "search",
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

/** Undefined if the picture would lose an ink, or change too much, in being made symmetric and fair. */
async function fromIcon(design: Design, random: Random, context: Context): Promise<Made | undefined> {
  const standard = STANDARDS[context.options.difficulty ?? "medium"];
  const isAlike = (picture: Picture) =>
    new Set(picture).size === design.colours.length &&
    picture.filter((colour, cell) => colour !== design.picture[cell]).length <= MOST_CHANGED * picture.length;
  const brief = briefOf(design, true, context);
  if (!isAlike(brief.picture)) return undefined;
  const picture = await new Repair(brief, standard, random, context).run();
  return isAlike(picture) ? made(design, picture, context) : undefined;
}

/** Tries each icon that suits the grid, and then abstract patterns. */
async function atRandom(inks: number, random: Random, context: Context<NonogramOptions>): Promise<Made> {
  const { difficulty, size = RANDOM_SIDE, abstract } = context.options;
  const grid = sizeOf(size, { width: 1, height: 1 });
  const { width, height } = grid;
  const attempts = Math.max(4, Math.min(1500, Math.ceil(ATTEMPT_WORK / (width * height))));
  const { iconsFor, designOf } = await import("./icon.ts");
  const canShowIcon = !abstract && Math.min(width, height) >= LEAST_SIDE_FOR_AN_ICON;
  const icons = canShowIcon ? iconsFor(grid, random).slice(0, attempts) : [];
  const notes = abstract ? undefined : ["No picture suits these options, so this is an abstract pattern."];
  return retryForLevel(difficulty, {
    makes: `random ${width}x${height} nonograms`,
    advice:
      "change --size, --colours or --seed: small grids and many colours make easy puzzles, and large grids harder ones",
    attempts: icons.length + attempts,
    async attempt(index) {
      if (index < icons.length) {
        const design = designOf(icons[index], grid, inks, random);
        const pictured = design && (await fromIcon(design, random, context));
        return pictured && { ...pictured, extra: { picture: icons[index].name } };
      }
      const design = briefOf(abstractDesign(grid, inks, difficulty, random), false, context);
      const picture = await new Repair(design, STANDARDS[difficulty ?? "medium"], random, context).run();
      return picture.some(Boolean) ? { ...(await made(design, picture, context)), extra: { notes } } : undefined;
    },
  });
}
