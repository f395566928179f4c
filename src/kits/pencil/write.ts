import { hasFigure } from "../../board/look.ts";
import type { BoardPuzzle } from "../../board/puzzle.ts";
import { cannotHold } from "../../links/codes.ts";
import { writeFPuzzles } from "../../links/sudoku/write.ts";
import type { Written } from "../kit.ts";
import { puzzleToJson } from "./json.ts";
import { writePuzzlink } from "./links/puzzlink.ts";
import { genreOf, sourceOf, withoutPuzzles } from "./rules.ts";
import { puzzleToComments, puzzleToText } from "./text/write.ts";

/** The rules file, with the puzzle at its end. */
const puzzleToSource = (puzzle: BoardPuzzle): string =>
  `${withoutPuzzles(sourceOf(puzzle))}\n${puzzleToComments(puzzle, genreOf(puzzle))}`;

function puzzleToLink(puzzle: BoardPuzzle): string {
  if (puzzle.rules !== undefined) throw cannotHold("rules of your own");
  return `${writePuzzlink({ ...puzzle, options: { ...genreOf(puzzle).options, ...puzzle.options } })}\n`;
}

function puzzleToFPuzzles(puzzle: BoardPuzzle): string {
  const shaded = genreOf(puzzle).drawings?.filter(({ look }) => hasFigure(look, "shade"));
  return `${writeFPuzzles(
    puzzle,
    shaded?.map(({ at }) => at),
  )}\n`;
}

const WRITERS: Record<string, (puzzle: BoardPuzzle) => string> = {
  txt: (puzzle) => puzzleToText(puzzle, genreOf(puzzle)),
  json: puzzleToJson,
  snt: puzzleToSource,
  puzzlink: puzzleToLink,
  fpuzzles: puzzleToFPuzzles,
};

export const FORMATS = Object.keys(WRITERS);

const NOT_IN_LINKS = { title: "the title", author: "the author", unread: "the rule text" } as const;

export function writePuzzle(puzzle: BoardPuzzle, format: string): Written {
  const lost = Object.entries(NOT_IN_LINKS).filter(
    ([field]) => format === "puzzlink" && puzzle[field as keyof BoardPuzzle],
  );
  return { data: WRITERS[format](puzzle), losses: [...lost.map(([, words]) => words), ...(puzzle.passedOver ?? [])] };
}
