import type { Random } from "../../../base/random.ts";
import type { Picture } from "../puzzle.ts";
import type { Beliefs } from "./beliefs.ts";
import type { Board } from "./board.ts";

/** Between two exchanges of beliefs, this many times the square root of the open cells are guessed. */
const GUESSED_AT_ONCE = 0.7;
/** Most dives go on from a random point of the last one; every so often one starts afresh. */
const DIVES_BETWEEN_RESTARTS = 4;
/** A dive that leaves under this share of the cells that the median dive leaves has passed what stops the others. */
const BREAKTHROUGH = 0.6;
/** It earns this many further dives, which go back a little further each time. */
const FOLLOW_UPS = 12;

/**
 * Looks for one solution by fixing the cells that beliefs are surest of, a few at a time. It proves nothing if it
 * fails, but where solutions are many it finds one long before SAT would. The board is left as it was.
 * `leftOpen` gathers how many cells each ordinary dive left open, over all calls.
 */
export function dive(
  board: Board,
  beliefs: Beliefs,
  random: Random,
  dives: number,
  leftOpen: number[],
): Picture | undefined {
  const start = board.mark;
  const marks: number[] = [];
  let picture: Picture | undefined;
  for (let attempt = 0, followUps = 0; (attempt < dives || followUps > 0) && !picture; ) {
    let open = board.openCells();
    do {
      marks.push(board.mark);
      beliefs.sweep();
      if (!guessSurest(board, beliefs, open, random)) break;
      open = board.openCells();
    } while (open.length > 0);
    if (open.length === 0) picture = board.picture();
    if (followUps > 0) followUps--;
    else {
      attempt++;
      leftOpen.push(open.length);
      if (open.length < BREAKTHROUGH * leftOpen.toSorted((a, b) => a - b)[leftOpen.length >> 1]) followUps = FOLLOW_UPS;
    }
    let kept = attempt % DIVES_BETWEEN_RESTARTS === 0 ? 0 : random.below(marks.length);
    if (followUps > 0) kept = marks.length - 1 - random.below(Math.ceil(marks.length / (followUps + 1)));
    board.undo(marks[kept]);
    marks.length = kept;
    if (!picture) beliefs.sweep();
  }
  board.undo(start);
  return picture;
}

function guessSurest(board: Board, beliefs: Beliefs, open: readonly number[], random: Random): boolean {
  const doubts = Float64Array.from(open, (cell) => beliefs.doubt(cell) * (1 + random.fraction()));
  const most = doubts.toSorted()[Math.floor(Math.sqrt(open.length) * GUESSED_AT_ONCE)];
  for (const [index, cell] of open.entries()) {
    if (doubts[index] > most || board.colourOf(cell) >= 0) continue;
    const colour = beliefs.likeliest(cell);
    const mark = board.mark;
    board.assign(cell, colour);
    if (board.propagate()) continue;
    board.undo(mark);
    board.exclude(cell, colour);
    if (!board.propagate()) return false;
  }
  return true;
}
