// Turns drags and keys into strokes of paint.
import { useRef, useState } from "preact/hooks";
import type { Size } from "../../src/board/place.ts";
import { cellNear, cellsBetween, cellUnder, columnOf, movedBy, rowOf } from "../board/cells.ts";

export interface Stroke {
  cells: number[];
  colour: number;
}

export interface Brush {
  /** The colour of a stroke that starts here. `isSecondary` is for the right button and the X key. */
  colourAt(cell: number, isSecondary: boolean): number;
  /** What Delete leaves. */
  eraser: number;
  /** Whether a stroke that began at `start` may change this cell. */
  reaches(cell: number, start: number): boolean;
  /** A player's strokes keep to a row or a column, and a designer's follow the pointer. */
  isStraight: boolean;
  onStroke(stroke: Stroke): void;
}

function straightEnd(size: Size, start: number, end: number): number {
  const [down, across] = [rowOf, columnOf].map((along) => Math.abs(along(size, end) - along(size, start)));
  return down > across
    ? cellNear(size, rowOf(size, end), columnOf(size, start))
    : cellNear(size, rowOf(size, start), columnOf(size, end));
}

/** A quick pointer skips cells, so the gap is bridged. */
function trail(size: Size, from: number, to: number): number[] {
  const [down, across] = [rowOf, columnOf].map((along) => along(size, to) - along(size, from));
  const steps = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length: steps }, (_, step) => {
    const part = (step + 1) / steps;
    return cellNear(size, rowOf(size, from) + 0.5 + down * part, columnOf(size, from) + 0.5 + across * part);
  });
}

/** While `isPanning`, a finger scrolls the board in place of painting it. */
export function useStrokes(size: Size, brush: Brush, isPanning: boolean) {
  const [place, setCursor] = useState(0);
  const cursor = Math.min(place, size.width * size.height - 1);
  const [drag, setDrag] = useState<Stroke & { pointer: number }>();
  const [keysPressed, setKeysPressed] = useState(0);
  const lastTyped = useRef<number | undefined>(undefined);
  const allowed = ({ cells, colour }: Stroke) => ({
    colour,
    cells: cells.filter((cell) => brush.reaches(cell, cells[0])),
  });

  function onPointerDown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const cell = cellUnder(size, event);
    setCursor(cell);
    // A second finger means a pinch, which should paint nothing.
    if (isPanning || !event.isPrimary || event.button === 1) return void setDrag(undefined);
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ cells: [cell], colour: brush.colourAt(cell, event.button === 2), pointer: event.pointerId });
  }

  function onPointerMove(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!drag && event.pointerType === "mouse") setCursor(cellUnder(size, event));
    if (drag?.pointer !== event.pointerId) return;
    const [start, under] = [drag.cells[0], cellUnder(size, event)];
    const end = brush.isStraight ? straightEnd(size, start, under) : under;
    if (end === cursor) return;
    const cells = brush.isStraight
      ? [start, ...cellsBetween(size, start, end)]
      : [...drag.cells, ...trail(size, cursor, end)];
    setDrag({ ...drag, cells: [...new Set(cells)] });
    setCursor(end);
  }

  function onPointerUp(): void {
    if (drag) brush.onStroke(allowed(drag));
    setDrag(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const moved = movedBy(event.key, size, cursor);
    const paint = (cells: number[], colour: number) => {
      lastTyped.current = colour;
      brush.onStroke(allowed({ cells, colour }));
    };
    if (moved !== undefined && event.shiftKey) {
      const [others, colour] = [cellsBetween(size, cursor, moved), lastTyped.current ?? brush.colourAt(cursor, false)];
      paint([moved, ...others], colour);
    } else if (moved !== undefined) lastTyped.current = undefined;
    else if ([" ", "Enter"].includes(event.key)) paint([cursor], brush.colourAt(cursor, false));
    else if (["x", "X"].includes(event.key)) paint([cursor], brush.colourAt(cursor, true));
    else if (["Delete", "Backspace"].includes(event.key)) paint([cursor], brush.eraser);
    else return;
    setCursor(moved ?? cursor);
    setKeysPressed(keysPressed + 1);
    event.preventDefault();
  }

  const handlers = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onKeyDown,
    onPointerCancel: () => setDrag(undefined),
    onContextMenu: (event: Event) => event.preventDefault(),
  };
  return { cursor, keysPressed, handlers, stroke: drag && allowed(drag), length: drag?.cells.length ?? 0 };
}
