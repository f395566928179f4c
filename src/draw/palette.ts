import type { ColourName } from "../board/look.ts";
import { greyOf, INK, PAPER } from "./colour.ts";
import type { Tone } from "./scene.ts";

/** For a file, each is `#rrggbb`. A page may use any CSS colour, such as its theme's variables. */
export interface Palette {
  paper: string;
  /** The grid's thin lines, and those that should hardly show. */
  rule: string;
  faint: string;
  block: string;
  shade: string;
  inks: Record<Tone, string>;
  /** Behind a highlighted place. */
  washes: Record<Tone, string>;
  colours: Record<ColourName, string>;
  /** Pale enough to write on. */
  tints: Record<ColourName, string>;
  /** Coloured lines also get a pattern each, for paper that may have no colour. */
  isPatterned?: boolean;
}

export const SCREEN: Palette = {
  paper: PAPER,
  rule: "#8c8c8c",
  faint: "#dedede",
  block: INK,
  shade: "#505050",
  inks: {
    given: INK,
    answer: "#1d4f9c",
    note: "#666666",
    learnt: "#0a7a37",
    supposed: "#8a35b8",
    focus: "#b87900",
    differs: "#b3261e",
    doubt: "#b3261e",
    clash: "#b3261e",
  },
  washes: {
    given: "#eeeeee",
    answer: "#dce8fa",
    note: "#eeeeee",
    learnt: "#d3f2dc",
    supposed: "#efdcfa",
    focus: "#fff3c4",
    differs: "#fde7c8",
    doubt: "#fde7c8",
    clash: "#fbd5d2",
  },
  colours: {
    black: INK,
    white: PAPER,
    grey: "#8c8c8c",
    red: "#d23b33",
    orange: "#e07b12",
    yellow: "#f5c928",
    green: "#2f8f46",
    teal: "#14918f",
    blue: "#2f6fd0",
    purple: "#8a4fc7",
    pink: "#dd5fa3",
  },
  tints: {
    black: "#9c9c9c",
    white: PAPER,
    grey: "#d2d2d2",
    red: "#f5a9a3",
    orange: "#fbc98b",
    yellow: "#fbea8e",
    green: "#9be0a2",
    teal: "#92dedb",
    blue: "#a6cbf7",
    purple: "#d5b3f2",
    pink: "#f9bddd",
  },
};

/** Answers are black, since a book is often printed or copied without colour. Givens differ from them by being bold. */
export const PRINT: Palette = { ...SCREEN, inks: { ...SCREEN.inks, answer: INK }, isPatterned: true };

export function greyed(palette: Palette): Palette {
  const all = <Name extends string>(colours: Record<Name, string>) =>
    Object.fromEntries(Object.entries<string>(colours).map(([name, colour]) => [name, greyOf(colour)])) as Record<
      Name,
      string
    >;
  const { inks, washes, colours, tints } = palette;
  return { ...palette, inks: all(inks), washes: all(washes), colours: all(colours), tints: all(tints) };
}
