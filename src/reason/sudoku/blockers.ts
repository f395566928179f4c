import type { Board } from "./board.ts";

/** A few filled cells that between them rule the digit out of these empty cells, and the cells that none of them sees. */
export function blockersOf(
  board: Board,
  cells: readonly number[],
  digit: number,
): { blockers: number[]; unblocked: number[] } {
  const holders = [...board.values.keys()].filter((cell) => board.values[cell] === digit + 1);
  const blockers: number[] = [];
  let unblocked = [...cells];
  for (;;) {
    const reach = holders.map((holder) => unblocked.filter((cell) => board.sees(holder, cell)).length);
    const most = Math.max(0, ...reach);
    if (most === 0) return { blockers: blockers.sort((a, b) => a - b), unblocked };
    const blocker = holders[reach.indexOf(most)];
    blockers.push(blocker);
    unblocked = unblocked.filter((cell) => !board.sees(blocker, cell));
  }
}
