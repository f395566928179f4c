import * as v from "valibot";
import { flag, number, oneOf, onOrOff, option, text, type ValuesOf, whole } from "../kits/option.ts";

export const LARGE_PRINT = 16;
const LARGEST_FONT = 48;

const points = {
  ...number(1),
  schema: v.pipe(v.number(), v.minValue(1), v.maxValue(LARGEST_FONT)),
  expected: `a number from 1 to ${LARGEST_FONT}`,
};

export const PRINT_OPTIONS = {
  paper: option(oneOf(["a4", "letter", "a5", "a3"]), "SIZE", "the size of a page: a4 (the default), letter, a5, a3"),
  perPage: option(whole(1, 16), "N", "puzzles on a page (default: 1); one too large for its share takes more"),
  title: option(text, "TEXT", "the book's title, at the head of every page"),
  answers: option(oneOf(["back", "none"]), "WHERE", "where the answers go: back (the default), none"),
  answersPerPage: option(whole(1, 36), "N", "answers on a page (default: 6, or --per-page if that is more)"),
  largePrint: option(flag, "", `no text under ${LARGE_PRINT} points`),
  minFont: option(points, "POINTS", "no text under this size; puzzles take more pages instead"),
  blackAndWhite: option(flag, "", "use no colour: a puzzle's own colours become letters"),
  levels: option(onOrOff, "", "grade the puzzles and print their levels (the default)"),
};

export type PrintOptions = ValuesOf<typeof PRINT_OPTIONS>;
