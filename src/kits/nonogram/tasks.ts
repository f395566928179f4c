// The two halves of `generate` with `from`, taken apart so that a designer can draw between them and keep a palette.
import { type Content, intake } from "../../base/intake.ts";
import { Random } from "../../base/random.ts";
import type { Context } from "../kit.ts";
import { readImage } from "./design/image.ts";
import { type Design, reduce } from "./design/reduce.ts";
import { Repair } from "./design/repair.ts";
import type { Picture } from "./puzzle.ts";

/** A picture up to this size is taken for pixel art. */
const LARGEST_KEPT_SIDE = 60;
const USUAL_SIDE = 30;

/** `side` is the number of cells along the longer side. */
export async function trace(_: Context, file: Content, inks: number, side?: number): Promise<Design> {
  const image = await readImage(intake(file));
  const longest = Math.max(image.width, image.height);
  const scale = (side ?? (longest <= LARGEST_KEPT_SIDE ? longest : USUAL_SIDE)) / longest;
  const [width, height] = [image.width, image.height].map((length) => Math.max(1, Math.round(length * scale)));
  return reduce(image, width, height, inks);
}

/** The picture with a few cells changed, so that it has one solution and line logic finds it. */
export function makeFair(context: Context, design: Design): Promise<Picture> {
  const brief = { ...design, faithful: true, twins: (cell: number) => [cell] };
  return new Repair(brief, "line logic", new Random(1), context).run();
}
