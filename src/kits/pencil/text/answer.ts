// A solution as plain text: its cells as rows of numbers, then its sides as a drawing.

import { PuzzleError } from "../../../base/errors.ts";
import { contentLines, type Source } from "../../../base/intake.ts";
import { type GenreLayer, solutionPartOf } from "../../../board/genre.ts";
import { hasFigure } from "../../../board/look.ts";
import type { BoardPuzzle, BoardSolution, SideDigits } from "../../../board/puzzle.ts";
import type { Fact } from "../../../model/model.ts";
import { answerLayers, factsInSolution } from "../solution.ts";
import { aligned } from "./layout.ts";

const CORNER = "+";
const DIGIT_OF: Record<string, string> = { "-": "1", "|": "1", "=": "2", H: "2", " ": "0", x: "0" };

const runsAlong = ({ looks }: GenreLayer) =>
  looks.some((look) => hasFigure(look, "fence") || hasFigure(look, "border"));

function drawing(layer: GenreLayer, { h, v }: SideDigits): string[] {
  const isAlong = runsAlong(layer);
  const strokes = (digits: string, isLevel: boolean) =>
    [...digits].map((digit) => (isLevel ? " -=" : " |H")[Number(digit)] ?? digit);
  return h.flatMap((digits, row) => {
    const above = CORNER + strokes(digits, isAlong).join(isAlong || row % v.length === 0 ? CORNER : " ") + CORNER;
    return row < v.length
      ? [
          above,
          strokes(v[row], !isAlong)
            .join(isAlong ? "." : "o")
            .trimEnd(),
        ]
      : above;
  });
}

export function solutionToText(puzzle: BoardPuzzle, solution: BoardSolution): string {
  const blocks = answerLayers(puzzle).map((layer) => {
    const part = solutionPartOf(layer);
    if (part !== "cells") return drawing(layer, solution[part] as SideDigits);
    return aligned((solution.cells ?? []).map((row) => row.map(String)));
  });
  return blocks.map((lines) => lines.join("\n")).join("\n\n");
}

function digitsIn(lines: readonly string[], width: number): SideDigits {
  const margin = lines[0].indexOf(CORNER);
  const read = (line: string, first: number, count: number) =>
    Array.from({ length: count }, (_, at) => line[margin + first + 2 * at] ?? " ")
      .map((mark) => DIGIT_OF[mark] ?? mark)
      .join("");
  return {
    h: lines.filter((_, row) => row % 2 === 0).map((line) => read(line, 1, width)),
    v: lines.filter((_, row) => row % 2 === 1).map((line) => read(line, 0, width + 1)),
  };
}

/** The reverse of `solutionToText`, with `.` for what is unknown. Rows may also be parted by `/`. */
export function factsInText(puzzle: BoardPuzzle, source: Source): Fact[] {
  const lines = contentLines(source).flatMap(({ text }) => text.split("/"));
  const where = { file: source.name, line: source.firstLine };
  const answer: Record<string, unknown> = {};
  for (const part of answerLayers(puzzle).map(solutionPartOf)) {
    const isDrawn = lines[0]?.trimStart().startsWith(CORNER);
    if (lines.length === 0 || isDrawn === (part === "cells")) continue;
    if (part === "cells") answer.cells = lines.splice(0, puzzle.height);
    else answer[part] = digitsIn(lines.splice(0, 2 * puzzle.height + 1), puzzle.width);
  }
  if (lines.length === 0) return factsInSolution(puzzle, answer, where);
  throw new PuzzleError(`the answer does not fit this ${puzzle.width}x${puzzle.height} ${puzzle.genre} puzzle`, {
    ...where,
    fix: "shape it as `solve` prints it, in a pipe or with --json, with . for an unknown",
  });
}
