import { list, option, text, type ValuesOf, whole } from "../option.ts";
import { SHARED_OPTIONS } from "../options.ts";

export const SUDOKU_OPTIONS = {
  size: SHARED_OPTIONS.size,
  symmetry: SHARED_OPTIONS.symmetry,
  ignoreExtras: SHARED_OPTIONS.ignoreExtras,
  symbols: option(text, "SET", "digits, letters, hex, a range such as A-P, or every symbol in order"),
  box: option(text, "WxH", "the shape of a box, where it is not the usual one"),
  techniques: option(list, "LIST", "the techniques that an explanation may use", ["explain"]),
  givens: option(whole(0), "N", "about this many givens, and never fewer", ["generate"]),
  needs: option(text, "TECHNIQUE", "a technique that the puzzle must call for", ["generate"]),
};

export type SudokuOptions = ValuesOf<typeof SUDOKU_OPTIONS>;
