import { PuzzleError } from "../base/errors.ts";

/** Rows down, and columns across. */
type Square = readonly [down: number, across: number];

/** Each distinct turn and flip of a shape drawn as in "###/.#", as steps from its first square in reading order. */
export function orientationsOf(drawing: string): Square[][] {
  if (!/^[#./]*#[#./]*$/.test(drawing)) {
    throw new PuzzleError(`"${drawing}" is not a shape`, { fix: 'draw it with # and ., and / between rows: "###/.#"' });
  }
  let squares = drawing
    .split("/")
    .flatMap((row, down) => [...row].flatMap((mark, across): Square[] => (mark === "#" ? [[down, across]] : [])));
  const found = new Map<string, Square[]>();
  for (let step = 0; step < 8; step++) {
    squares = squares.map(([down, across]): Square => (step % 2 === 0 ? [across, down] : [-down, across]));
    const sorted = squares.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
    const steps = sorted.map(([down, across]): Square => [down - sorted[0][0], across - sorted[0][1]]);
    found.set(steps.join(" "), steps);
  }
  return [...found.values()];
}
