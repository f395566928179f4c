import { lowestBit } from "../../../base/counting.ts";
import type { Board } from "./board.ts";

/** One colour for one cell, and how the search stands with it: being tried, or already tried in full. */
export interface Choice {
  cell: number;
  colour: number;
  exhausted: boolean;
}

export type Ending = { finished: true } | { finished: false; path: Choice[] | undefined };

/**
 * Plain backtracking over line logic. It lists solutions far faster than SAT does, as long as they keep coming, so it
 * gives up only after `patience` dead ends in a row. Then `path` tells what it has covered; it is undefined if
 * `onSolution` ended the search. The board is left as it was.
 */
export function backtrack(board: Board, patience: number, onSolution: () => boolean): Ending {
  const start = board.mark;
  const path: (Choice & { mark: number })[] = [];
  const end = (ending: Ending) => {
    board.undo(start);
    return ending;
  };
  for (let deadEnds = 0, consistent = true; ; consistent = board.propagate()) {
    const cell = consistent ? nextCell(board) : -1;
    if (cell >= 0) {
      const colour = board.coloursOf(cell).pop() as number;
      path.push({ cell, colour, exhausted: false, mark: board.mark });
      board.assign(cell, colour);
      continue;
    }
    if (consistent && !onSolution()) return end({ finished: false, path: undefined });
    deadEnds = consistent ? 0 : deadEnds + 1;
    while (path.at(-1)?.exhausted) path.pop();
    const choice = path.at(-1);
    if (!choice) return end({ finished: true });
    choice.exhausted = true;
    if (deadEnds > patience) return end({ finished: false, path });
    board.undo(choice.mark);
    board.exclude(choice.cell, choice.colour);
  }
}

/** The first open cell, row by row, or -1. Working along one front keeps each guess near the last. */
function nextCell(board: Board): number {
  for (let row = 0; row < board.height; row++) {
    for (let word = 0; word < board.words; word++) {
      const open = board.openIn(row, word);
      if (open !== 0) return row * board.width + 32 * word + lowestBit(open);
    }
  }
  return -1;
}
