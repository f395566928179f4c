import type { BoardPuzzle } from "../../board/puzzle.ts";

/** The puzzle, with those of these things that its reader did leave out. */
export function passingOver(puzzle: BoardPuzzle, things: readonly (string | false | undefined)[] = []): BoardPuzzle {
  const passedOver = [...(puzzle.passedOver ?? []), ...things.flatMap((thing) => thing || [])];
  return passedOver.length > 0 ? { ...puzzle, passedOver } : puzzle;
}
