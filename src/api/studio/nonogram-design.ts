// The two halves of `generate` with `from`, taken apart so that a designer can draw between them and keep a palette.
import { type Content, intake } from "../../base/intake.ts";
import { Random } from "../../base/random.ts";
import { readImage } from "../../kits/nonogram/design/image.ts";
import { type Design, reduce } from "../../kits/nonogram/design/reduce.ts";
import { Repair } from "../../kits/nonogram/design/repair.ts";
import type { Picture } from "../../kits/nonogram/puzzle.ts";
import { createContext } from "../context.ts";

/** A picture up to this size is taken for pixel art. */
const LARGEST_KEPT_SIDE = 60;
const USUAL_SIDE = 30;

/** `side` is the number of cells along the longer side. */
export async function trace(file: Content, inks: number, side?: number): Promise<Design> {
  const image = await readImage(intake(file));
  const longest = Math.max(image.width, image.height);
  const scale = (side ?? (longest <= LARGEST_KEPT_SIDE ? longest : USUAL_SIDE)) / longest;
  const [width, height] = [image.width, image.height].map((length) => Math.max(1, Math.round(length * scale)));
  return reduce(image, width, height, inks);
}

/** The picture with a few cells changed, so that it has one solution and line logic finds it. */
export function makeFair(design: Design): Promise<Picture> {
  const brief = { ...design, faithful: true, twins: (cell: number) => [cell] };
  return new Repair(brief, "line logic", new Random(1), createContext({})).run();
}
