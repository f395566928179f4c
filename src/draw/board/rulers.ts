import type { Pen } from "./pen.ts";

/** On a longer side, only every fifth is numbered. */
const MOST_NUMBERED = 20;
const GAP = 0.1;

/** "r1" and "c1", beyond all else that is drawn. The letters keep them from being taken for clues. */
export function drawRulers(pen: Pen): void {
  const { width, height } = pen.plan.board;
  const { left, top } = pen.bounds;
  const stride = Math.max(width, height) > MOST_NUMBERED ? 5 : 1;
  const size = stride > 1 ? 0.6 : 0.3;
  const lettering = { size, most: 2 * size, colour: pen.pad.palette.inks.note };
  for (let row = stride; row <= height; row += stride) {
    pen.write(`r${row}`, [left - GAP, row - 0.5], { ...lettering, anchor: "end" });
  }
  for (let column = stride; column <= width; column += stride) {
    pen.write(`c${column}`, [column - 0.5, top - GAP - size / 2], { ...lettering, room: 0.95 * stride });
  }
}
