import type { Nonogram } from "../puzzle.ts";

/** The X11 names that puzzle files use. */
const NAMED: Record<string, string> = {
  black: "000000",
  white: "ffffff",
  red: "ff0000",
  green: "00ff00",
  blue: "0000ff",
  yellow: "ffff00",
  cyan: "00ffff",
  magenta: "ff00ff",
  orange: "ffa500",
  brown: "a52a2a",
  pink: "ffc0cb",
  purple: "a020f0",
  violet: "ee82ee",
  gray: "bebebe",
  grey: "bebebe",
  gold: "ffd700",
  navy: "000080",
  maroon: "b03060",
  beige: "f5f5dc",
  tan: "d2b48c",
};

/** For inks that a file uses without saying what they look like. */
const STAND_INS = ["d62728", "1f77b4", "2ca02c", "ff7f0e", "9467bd", "8c564b", "e377c2", "17becf", "bcbd22", "7f7f7f"];

/** From three or six hex digits, or a common name. */
export function rgbOf(text: string): string | undefined {
  const lower = text.trim().toLowerCase();
  const hex =
    /^#?([\da-f]{3}|[\da-f]{6})$/.exec(lower)?.[1] ?? (Object.hasOwn(NAMED, lower) ? NAMED[lower] : undefined);
  return hex && `#${hex.length === 3 ? hex.replace(/./g, "$&$&") : hex}`;
}

export function standInColour(index: number): string {
  return `#${STAND_INS[index % STAND_INS.length]}`;
}

export function isBlackAndWhite({ colours }: Nonogram): boolean {
  return colours.length === 2 && colours[0].rgb === "#ffffff" && colours[1].rgb === "#000000";
}

/** A letter for each colour, for formats that mark a block's colour with one. The background's is `0`. */
export function colourKeys({ colours }: Nonogram): string[] {
  const keys = colours.map(({ symbol }, index) => (index === 0 ? "0" : /^[a-z]$/i.test(symbol) ? symbol : ""));
  for (const [index, { name = "" }] of colours.entries()) {
    const letters = [...`${name}abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ`];
    keys[index] ||= letters.find((letter) => /[a-z]/i.test(letter) && !keys.includes(letter)) as string;
  }
  return keys;
}
