import { levelOf } from "../path.ts";
import type { Level } from "../step.ts";

/** The ratings at which medium, hard, expert and extreme begin. */
export const LEVEL_STARTS = [1.7, 3.0, 4.5, 6.5] as const;

export function levelOfRating(rating: number): Level {
  return levelOf(rating, LEVEL_STARTS);
}

export function plusTenths(rating: number, tenths: number): number {
  return Math.round(rating * 10 + tenths) / 10;
}

/** The greatest length that adds only this many tenths: 4, 6, 8, 12, 16, 24, 32 and so on. */
function lengthAt(tenths: number): number {
  return (tenths % 2 ? 6 : 4) * 2 ** (tenths >> 1);
}

/** The rating of a chain or net that passes through `length` candidates between its supposition and its conclusion. */
export function chainRating(base: number, length: number): number {
  let tenths = 0;
  while (length > lengthAt(tenths)) tenths++;
  return plusTenths(base, tenths);
}

/** The greatest length at which `chainRating` is still below `bound`. */
export function longestBelow(base: number, bound: number): number {
  if (!Number.isFinite(bound)) return bound;
  return bound > base ? lengthAt(Math.round((bound - base) * 10) - 1) : 0;
}

/** A chain on one value has a band of its own for two to five strong links. `variety` adds up to three tenths. */
export function strongLinksRating(links: number, variety: number): number {
  const band = [4.0, 4.0, 4.0, 5.4, 5.8, 6.2][links];
  return band ? plusTenths(band, variety) : chainRating(6.6, 2 * links);
}
