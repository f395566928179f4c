import { LARGEST_SIDE, MOST_INKS, type Nonogram } from "../../src/kits/nonogram/door.ts";
import { areWhole, demand, isWhole, recordOfVersion } from "../board/saved.ts";
import { isRecord } from "../work/work.ts";
import type { Drawing } from "./drawing.ts";
import { type Position, UNKNOWN } from "./position.ts";

export interface State {
  version: 1;
  /** Absent until the first move. */
  position?: Position;
  /** Present if the work is a design, and not a game. */
  drawing?: Drawing;
}

export const FRESH: State = { version: 1 };

function readPosition(saved: unknown): Position {
  demand(isRecord(saved));
  const { cells, ruledOut } = saved;
  demand(Array.isArray(cells) && cells.every((cell) => isWhole(cell, UNKNOWN, MOST_INKS)));
  demand(Array.isArray(ruledOut) && ruledOut.every((pair) => areWhole(pair, cells.length + MOST_INKS)));
  return { cells, ruledOut: ruledOut.map(([cell, colour]) => [cell, colour]) };
}

function readDrawing(saved: unknown): Drawing {
  demand(isRecord(saved));
  const { width, height, palette, cells } = saved;
  demand(isWhole(width, 1, LARGEST_SIDE) && isWhole(height, 1, LARGEST_SIDE));
  demand(Array.isArray(palette) && isWhole(palette.length, 2, MOST_INKS + 1));
  demand(palette.every((rgb) => typeof rgb === "string" && /^#[\da-f]{6}$/.test(rgb)));
  demand(areWhole(cells, palette.length - 1) && cells.length === width * height);
  return { width, height, palette, cells };
}

export function readState(saved: unknown): State {
  if (saved === undefined) return FRESH;
  const { position, drawing } = recordOfVersion(1, saved);
  return {
    version: 1,
    position: position === undefined ? undefined : readPosition(position),
    drawing: drawing === undefined ? undefined : readDrawing(drawing),
  };
}

/** The checks that must wait until the puzzle is read. */
export function demandFit({ width, height, colours }: Nonogram, { cells, ruledOut }: Position): void {
  demand(cells.length === width * height && cells.every((colour) => colour < colours.length));
  demand(ruledOut.every(([cell, colour]) => cell < cells.length && colour < colours.length));
}
