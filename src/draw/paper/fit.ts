// Fits a board to the room that a page has for it.

import type { Size } from "../../board/place.ts";
import { type BoardDrawing, layoutBoard } from "../board/layout.ts";
import type { Drawing, Measure } from "../layout/shapes.ts";
import type { Palette } from "../palette.ts";
import type { Board } from "../scene.ts";

export interface Fitting {
  measure: Measure;
  palette: Palette;
  /** In points. No text is smaller. */
  minFont: number;
  /** How much larger than on A4 things may be. */
  zoom: number;
}

export interface Fit {
  drawing: BoardDrawing;
  scale: number;
  /** False if some text is under the least size. */
  isLegible: boolean;
}

/** Cells are either written in or only shaded and ticked. */
export type CellUse = "ruled" | "picture";
export const useOf = ({ grid }: Board): CellUse => (grid === "picture" || grid === "bare" ? "picture" : "ruled");

/** In points. A larger cell would look like a poster. */
const LARGEST_CELL = { ruled: 72, picture: 40 };
/** Small text grows to this where its cell has room, even if no least size was asked for. */
const COMFORTABLE_FONT = 9;
const MOST_CELLS_TO_COMFORT = 2500;
/** In cells. Sizes of text are rounded up to this, so that few layouts are made. */
const STEP = 0.01;
/** In cells: how far each part of a divided board reaches into the next. */
const OVERLAP = 0.06;

export class Fitter {
  private readonly layouts = new Map<number, BoardDrawing>();

  constructor(
    readonly board: Board,
    private readonly fitting: Fitting,
  ) {}

  /** With no text under `least` cells. */
  layout(least = 0): BoardDrawing {
    const drawing = this.layouts.get(least) ?? layoutBoard(this.board, { ...this.fitting, least });
    this.layouts.set(least, drawing);
    return drawing;
  }

  /** As large as the room allows. Text that is too small grows within its cell, as far as it can. */
  within({ width, height }: Size): Fit {
    const { minFont, zoom } = this.fitting;
    const isSmall = this.board.width * this.board.height <= MOST_CELLS_TO_COMFORT;
    const wanted = Math.max(minFont, isSmall ? COMFORTABLE_FONT : 0);
    const { limit, smallest } = this.layout().text;
    const most = minFont > 0 ? limit : Math.min(limit, 1.3 * smallest);
    const largest = Math.max(LARGEST_CELL[useOf(this.board)] * zoom, (1.02 * minFont) / limit);
    // Larger text outside the grid leaves less room for the grid, so this may take a few rounds.
    for (let least = 0; ; ) {
      const drawing = this.layout(least);
      const scale = Math.min(width / drawing.width, height / drawing.height, largest / drawing.cellHeight);
      const cell = drawing.cellHeight * scale;
      const next = Math.min(most, Math.ceil(wanted / cell / STEP) * STEP);
      const isLegible = drawing.text.smallest * cell >= minFont;
      if (next <= drawing.text.smallest || next <= least) return { drawing, scale, isLegible };
      least = next;
    }
  }

  /** At the least size at which it is legible, cut along its lines into rows of parts that each fit the room. */
  divided(room: Size): { parts: Drawing[][]; scale: number } {
    const drawing = this.layout(this.layout().text.limit);
    const { origin, cellWidth, cellHeight, shapes } = drawing;
    const scale = (1.002 * this.fitting.minFont) / (drawing.text.smallest * cellHeight);
    const cuts = (start: number, length: number, cell: number, space: number): [number, number][] => {
      const cells = Math.ceil(length / cell);
      const count = Math.ceil(cells / Math.max(1, Math.floor(space / scale / cell) - 1));
      const at = (index: number) =>
        index === 0
          ? start
          : index === count
            ? start + length
            : Math.round((start + (length * index) / count) / cell) * cell;
      return Array.from({ length: count }, (_, index) => [at(index), at(index + 1)]);
    };
    const overlap = OVERLAP * cellHeight;
    const parts = cuts(-origin.y, drawing.height, cellHeight, room.height).map(([top, bottom]) =>
      cuts(-origin.x, drawing.width, cellWidth, room.width).map(([left, right]) => ({
        width: right - left + 2 * overlap,
        height: bottom - top + 2 * overlap,
        origin: { x: overlap - left, y: overlap - top },
        isClipped: true,
        shapes: shapes.filter((shape) => {
          if (shape.type !== "label") return true;
          // A word or a number on a line may lie across a cut, and is then in both parts.
          const reach = Math.max(0, this.fitting.measure(shape.text, shape) - cellWidth / 2);
          const [across, down] = shape.turned ? [0, reach] : [reach, 0];
          const y = shape.y - shape.size / 3;
          return (
            shape.x + across + overlap > left &&
            shape.x - across - overlap < right &&
            y + down + overlap > top &&
            y - down - overlap < bottom
          );
        }),
      })),
    );
    return { parts, scale };
  }
}
