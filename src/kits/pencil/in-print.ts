import { rulesInWords } from "../../board/genre.ts";
import type { BoardPuzzle } from "../../board/puzzle.ts";
import { keyOf } from "../../draw/genre/key.ts";
import type { InPrint } from "../kit.ts";
import { genreOf } from "./rules.ts";

export function inPrint(puzzle: BoardPuzzle): InPrint {
  const genre = genreOf(puzzle);
  const own = puzzle.unread ? ` In the setter's words: ${puzzle.unread.trim().replace(/\s+/g, " ")}` : "";
  return { noun: genre.title, rules: rulesInWords(genre, puzzle) + own, key: keyOf(genre, puzzle) };
}
