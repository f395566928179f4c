import { PuzzleError } from "../../base/errors.ts";
import type { Source } from "../../base/intake.ts";
import { type Claim, checkShape, claimOn, factOn, type Layer } from "../../board/layer.ts";
import { cellName } from "../../board/place.ts";
import type { Fact } from "../../model/model.ts";
import { type Crossword, isEmpty } from "./crossword.ts";
import { readRows } from "./formats/text.ts";
import { foldSquare } from "./words/fold.ts";

/** The letters in `kept` are not folded. */
function layerOf({ width, height }: Crossword, kept = ""): Layer<string> {
  const parse = (text: string) => (text === "" ? undefined : foldSquare(text, kept));
  return { width, height, spell: (letter) => letter, parse, choices: () => "a letter" };
}

export const factOf = (crossword: Crossword, claim: Claim<string>): Fact => factOn(layerOf(crossword), claim);
export const claimOf = (crossword: Crossword, fact: Fact, kept: string) => claimOn(layerOf(crossword, kept), fact);

/** The letters in something shaped like a fill. */
export function factsIn(crossword: Crossword, answer: { source: Source } | { data: unknown }): Fact[] {
  const { height, squares } = crossword;
  const file = "source" in answer ? answer.source.name : undefined;
  const rows = "source" in answer ? readRows(answer.source, height) : rowsIn(answer.data);
  checkShape(
    crossword,
    rows.map((marks) => ({ marks })),
    { file },
  );
  return rows.flat().flatMap((mark, square) => {
    if (mark === "." || (mark === "#" && squares[square].block)) return [];
    return { name: cellName(square, crossword.width), is: mark };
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
    isEmpty(square) && square.saved ? { name: cellName(at, crossword.width), is: square.saved } : [],
  );
}
