export const INK = "#000000";
export const PAPER = "#ffffff";

/** A fill may come from a user's file, so anything but `#rrggbb` becomes ink. */
export function safeColour(fill: string): string {
  return /^#[0-9a-f]{6}$/i.test(fill) ? fill.toLowerCase() : INK;
}

/** Red, green and blue, from 0 to 255. */
export function channels(fill: string): number[] {
  const value = Number.parseInt(safeColour(fill).slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function lightnessOf(fill: string): number {
  const [red, green, blue] = channels(fill);
  return Math.round(0.299 * red + 0.587 * green + 0.114 * blue);
}

export const isDark = (fill: string): boolean => lightnessOf(fill) < 140;

export const greyOf = (fill: string): string => `#${lightnessOf(fill).toString(16).padStart(2, "0").repeat(3)}`;

/** Black or white, whichever can be read on `fill`. */
export function inkOn(fill: string | undefined): string {
  return fill !== undefined && isDark(fill) ? PAPER : INK;
}
