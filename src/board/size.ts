import type { Size } from "./place.ts";

/** A user's `N` or `WxH`. `fromSide` says what a lone number means. Undefined if it is neither. */
export function parseSize(
  size: number | string,
  fromSide = (side: number): Size => ({ width: side, height: side }),
): Size | undefined {
  const [, width, height] = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(String(size).trim()) ?? [];
  if (width === undefined) return undefined;
  return height === undefined ? fromSide(Number(width)) : { width: Number(width), height: Number(height) };
}

export function hasSidesWithin({ width, height }: Size, least: number, most: number): boolean {
  return Math.min(width, height) >= least && Math.max(width, height) <= most;
}

/** The same proportions, with this as the longer side. */
export function scaledTo(longer: number, { width, height }: Size): Size {
  const scaled = (side: number) => Math.max(Math.min(1, longer), Math.round((side * longer) / Math.max(width, height)));
  return { width: scaled(width), height: scaled(height) };
}
