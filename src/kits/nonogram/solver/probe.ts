import type { Board } from "./board.ts";

/**
 * Tries every colour of each open cell, and keeps what the tries that survive agree on. It stops when a whole round
 * teaches nothing, or after solving `mostWork` lines. False on a contradiction.
 */
export function probe(board: Board, mostWork = Number.POSITIVE_INFINITY): boolean {
  const limit = board.work + mostWork;
  for (let learnt = true; learnt; ) {
    learnt = false;
    for (const cell of board.openCells()) {
      if (board.work > limit) return true;
      if (board.colourOf(cell) >= 0) continue;
      const mark = board.mark;
      if (!probeCell(board, cell)) return false;
      learnt ||= board.mark > mark;
    }
  }
  return true;
}

function probeCell(board: Board, cell: number): boolean {
  const mark = board.mark;
  let agreed: Map<number, number> | undefined;
  for (const colour of board.coloursOf(cell)) {
    board.assign(cell, colour);
    if (board.propagate()) {
      if (!agreed) agreed = board.changesSince(mark);
      else for (const [at, possible] of agreed) agreed.set(at, possible | board.cells[at]);
    }
    board.undo(mark);
  }
  if (!agreed) return false;
  for (const [at, possible] of agreed) {
    if (board.narrow(at, possible)) board.enqueue(Math.floor(at / board.plane(1, 0)));
  }
  return board.propagate();
}
