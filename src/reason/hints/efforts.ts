// What each kind of step costs, and the rating that comes of it. A chain costs the sum of its links.
import { levelOf, type Rating } from "../path.ts";

export const EFFORTS = {
  wholeBoard: 1.5,
  /** The most that is taken before aids are pencilled in. */
  unaided: 4,
  aid: 4.5,
  /** A step that costs more is trial and error. */
  followable: 12,
  search: 100,
};

/** A supposition, one consequence and the contradiction. */
export const SHORTEST_CHAIN = 3;

/** The ratings at which medium, hard, expert and extreme begin, unless a kind or a genre has its own. */
export const USUAL_LEVELS: readonly number[] = [2.5, 4, 7, 12.5];

/** Efforts come in halves, and what lies between them in a rating only breaks ties. */
export const inHalves = (effort: number): number => Math.ceil(2 * effort) / 2;

export const weighingEffort = (ways: number): number => inHalves(1 + Math.log2(Math.max(2, ways)) / 3);

export const countingEffort = (counts: number): number => 1.5 + counts / 2;

/** The costliest step. The next two add less than a half. */
export function byCostliest(efforts: readonly number[], levelStarts = USUAL_LEVELS): Rating {
  const [first = 0, second = 0, third = 0] = efforts.toSorted((a, b) => b - a);
  const rating = Math.round(100 * (first + (0.2 * (second + third)) / Math.max(1, first))) / 100;
  return { rating, level: levelOf(rating, levelStarts) };
}
