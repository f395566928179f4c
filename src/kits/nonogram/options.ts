import { file, flag, option, type ValuesOf, whole } from "../option.ts";
import { SHARED_OPTIONS } from "../options.ts";

export const NONOGRAM_OPTIONS = {
  size: SHARED_OPTIONS.size,
  symmetry: SHARED_OPTIONS.symmetry,
  from: option(file, "PICTURE", "a PNG, JPEG or PBM to make the puzzle from", ["generate"]),
  abstract: option(flag, "", "a random pattern in place of a picture", ["generate"]),
  colours: option(whole(1), "N", "how many inks a new puzzle has (default 1)", ["generate"]),
};

export type NonogramOptions = ValuesOf<typeof NONOGRAM_OPTIONS>;
