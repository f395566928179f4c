import type { Board } from "../solver/board.ts";

/** "If this cell had this colour, then these lines in turn would leave the last of them no way to fit its clue." */
export interface Contradiction {
  cell: number;
  colour: number;
  lines: number[];
}

/** Chains compared before the shortest is taken, unless one is as short as can be. */
const CHAINS_COMPARED = 40;
const SHORTEST_CHAIN = 3;

function chainOf(board: Board, cell: number, colour: number, only?: ReadonlySet<number>): number[] | undefined {
  const mark = board.mark;
  const lines: number[] = [];
  board.log = lines;
  board.assign(cell, colour);
  const consistent = board.propagate(only);
  board.log = undefined;
  board.undo(mark);
  return consistent ? undefined : lines;
}

/** A short contradiction on a board where line logic has run out, without any line that it can do without. */
export function findContradiction(board: Board): Contradiction | undefined {
  let best: Contradiction | undefined;
  let compared = 0;
  for (const cell of board.openCells()) {
    for (const colour of board.coloursOf(cell)) {
      const lines = chainOf(board, cell, colour);
      if (!lines) continue;
      compared++;
      if (!best || lines.length < best.lines.length) best = { cell, colour, lines };
    }
    if (best && (compared >= CHAINS_COMPARED || best.lines.length <= SHORTEST_CHAIN)) break;
  }
  if (!best) return undefined;
  let { lines } = best;
  for (const line of new Set(lines)) {
    const others = new Set(lines);
    if (others.delete(line)) lines = chainOf(board, best.cell, best.colour, others) ?? lines;
  }
  return { ...best, lines };
}
