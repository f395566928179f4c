import { type Claim, claimOn, factOn, symbolLayer } from "../../board/layer.ts";
import type { Fact } from "../../model/model.ts";
import type { Nonogram } from "./puzzle.ts";
import type { Board } from "./solver/board.ts";

function layerOf(puzzle: Nonogram) {
  const symbols = puzzle.colours.map(({ symbol }) => symbol);
  return symbolLayer(puzzle, symbols);
}

export const factOf = (puzzle: Nonogram, claim: Claim): Fact => factOn(layerOf(puzzle), claim);
export const claimOf = (puzzle: Nonogram, fact: Fact): Claim => claimOn(layerOf(puzzle), fact);

export function apply(board: Board, { cell, value, holds }: Claim): void {
  if (holds) board.assign(cell, value);
  else board.exclude(cell, value);
}

/** What the board knows of a cell. */
export const factsAt = (puzzle: Nonogram, board: Board, cell: number) =>
  factsOfCell(puzzle, cell, board.coloursOf(cell));

/** The progress that was saved with a puzzle. */
export function savedFacts(puzzle: Nonogram): Fact[] {
  return (puzzle.entries ?? []).flatMap(({ cell, colours }) => factsOfCell(puzzle, cell, colours));
}

/** Its colour, or else the colours that it cannot have. */
function factsOfCell(puzzle: Nonogram, cell: number, possible: readonly number[]): Fact[] {
  const holds = possible.length === 1;
  const values = holds ? possible : [...puzzle.colours.keys()].filter((colour) => !possible.includes(colour));
  return values.map((value) => factOf(puzzle, { cell, value, holds }));
}
