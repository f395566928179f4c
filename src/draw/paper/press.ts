import type { Content } from "../../base/intake.ts";
import type { Size } from "../../board/place.ts";
import type { Drawing, Measure } from "../layout/shapes.ts";

/** A drawing's place on a page, in points from the top left. */
export interface Placed {
  drawing: Drawing;
  x: number;
  y: number;
  scale: number;
}

/** What finished pages go to. */
export interface Press {
  measure: Measure;
  addPage(size: Size, contents: readonly Placed[]): void;
  finish(): void;
}

/** Starts a file, whose bytes go to `write` as its pages are added. */
export type OpenPress = (
  settings: { title?: string; font?: Content | readonly Content[] },
  write: (bytes: Uint8Array) => void,
) => Promise<Press>;
