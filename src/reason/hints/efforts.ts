// What each kind of step costs, and the rating that comes of it. A chain costs the sum of its links.
import type { Genre, GenreLayer } from "../../board/genre.ts";
import { levelOf, type Rating } from "../path.ts";

export const EFFORTS = {
  /** In a chain, for each plain exclusion that a link takes in. */
  glance: 0.5,
  /** A rule that settles nothing, and only leaves pencil marks. */
  pencilling: 1.5,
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

/** Where the answer is yes or no, little can be done without the shortest chains, so those are easy. */
const LEVELS_FOR_FLAGS = [3.5, 4.5, 6.5, 10];
const LEVELS_FOR_NUMBERS = [2, 3.5, 5, 8];

/** The ratings at which medium, hard, expert and extreme begin. */
export function levelStartsOf(genre: Genre | undefined): readonly number[] {
  const isFlag = ({ fields: [field] }: GenreLayer) =>
    field.type === "bool" || (field.type === "int" && field.max - field.min === 1);
  const isYesOrNo = genre?.layers.every((layer) => layer.role !== "answer" || isFlag(layer));
  return genre?.levels ?? (isYesOrNo ? LEVELS_FOR_FLAGS : LEVELS_FOR_NUMBERS);
}

/** So many more steps of the highest cost add a quarter to a rating. */
const HALFWAY = 8;

/** Efforts come in halves, and what lies between them in a rating only breaks ties. */
const inHalves = (effort: number): number => Math.ceil(2 * effort) / 2;

export const weighingEffort = (ways: number): number => inHalves(1 + Math.log2(Math.max(2, ways)) / 3);

export const countingEffort = (counts: number): number => 1.5 + counts / 2;

/** The costliest step. Less than a half is added for the others, the more the nearer they come to it. */
export function byCostliest(efforts: readonly number[], levelStarts: readonly number[]): Rating {
  const costliest = efforts.reduce((a, b) => Math.max(a, b), 0);
  const others = efforts.reduce((sum, effort) => sum + (effort / costliest) ** 4, costliest > 0 ? -1 : 0);
  const rating = Math.round(100 * (costliest + (0.49 * others) / (others + HALFWAY))) / 100;
  return { rating, level: levelOf(rating, levelStarts) };
}
