import type { BoardPuzzle } from "../../board/puzzle.ts";
import type { Written } from "../kit.ts";
import { puzzleToJson } from "./json.ts";
import { sourceOf, withoutPuzzles } from "./rules.ts";
import { puzzleToText } from "./text/write.ts";

/** The rules file, with the puzzle at its end. */
function puzzleToSource(puzzle: BoardPuzzle): string {
  const lines = puzzleToText(puzzle, { withRules: false }).trimEnd().split("\n");
  return `${withoutPuzzles(sourceOf(puzzle))}\n${lines.map((line) => `#| ${line}\n`).join("")}`;
}

const WRITERS: Record<string, (puzzle: BoardPuzzle) => string> = {
  txt: puzzleToText,
  json: puzzleToJson,
  snt: puzzleToSource,
};

export const FORMATS = Object.keys(WRITERS);

export const writePuzzle = (puzzle: BoardPuzzle, format: string): Written => ({ data: WRITERS[format](puzzle) });
