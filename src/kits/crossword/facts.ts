import { PuzzleError } from "../../base/errors.ts";
import type { Source } from "../../base/intake.ts";
import type { Fact } from "../../model/model.ts";
import { type Crossword, isEmpty, squareName, squareNamed } from "./crossword.ts";
import { readRows } from "./formats/text.ts";
import { foldSquare } from "./words/fold.ts";

/** A fact about one square. */
export interface Claim {
  square: number;
  letter: string;
  holds: boolean;
}

export function factOf(crossword: Crossword, { square, letter, holds }: Claim): Fact {
  const name = squareName(crossword, square);
  return holds ? { name, is: letter } : { name, not: letter };
}

/** The letters in `kept` are not folded. */
export function claimOf(crossword: Crossword, fact: Fact, kept: string): Claim {
  const square = squareNamed(crossword, fact.name);
  if (square === undefined) {
    throw new PuzzleError(`"${fact.name}" is not a square of this grid`, {
      fix: `use a name from r1c1 to r${crossword.height}c${crossword.width}`,
    });
  }
  const value = String("is" in fact ? fact.is : fact.not);
  if (value === "") throw new PuzzleError(`the fact about ${fact.name} has no letter`);
  return { square, letter: foldSquare(value, kept), holds: "is" in fact };
}

/** The letters in something shaped like a fill. */
export function factsIn(crossword: Crossword, answer: { source: Source } | { data: unknown }): Fact[] {
  const { width, height, squares } = crossword;
  const file = "source" in answer ? answer.source.name : undefined;
  const rows = "source" in answer ? readRows(answer.source, height) : rowsIn(answer.data);
  const wrong = rows.findIndex((row) => row.length !== width);
  if (rows.length !== height || wrong >= 0) {
    const found = wrong < 0 ? `has ${rows.length} rows` : `has ${rows[wrong].length} squares in row ${wrong + 1}`;
    throw new PuzzleError(`the answer ${found}, but the grid is ${width} wide and ${height} high`, { file });
  }
  return rows.flat().flatMap((mark, square) => {
    if (mark === "." || (mark === "#" && squares[square].block)) return [];
    return { name: squareName(crossword, square), is: mark };
  });
}

function rowsIn(data: unknown): string[][] {
  const rows = (data as { solutions?: unknown[] } | null)?.solutions?.[0] ?? data;
  if (!Array.isArray(rows) || !rows.every((row) => typeof row === "string" || Array.isArray(row))) {
    throw new PuzzleError("a crossword's answer is a list of rows", { fix: 'write it like ["CAT", "A.#", "B.."]' });
  }
  return rows.map((row) => Array.from(row, (mark) => (mark === null ? "." : String(mark).toUpperCase())));
}

/** What a solver had entered in the squares whose answer the file does not give. */
export function savedFacts(crossword: Crossword): Fact[] {
  return crossword.squares.flatMap((square, at) =>
    isEmpty(square) && square.saved ? { name: squareName(crossword, at), is: square.saved } : [],
  );
}
