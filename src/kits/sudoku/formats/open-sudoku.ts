import { PuzzleError } from "../../../base/errors.ts";
import { type Source, tidy } from "../../../base/intake.ts";
import { inRuns } from "../../../base/lists.ts";
import { childrenNamed, parseXml } from "../../../base/xml.ts";
import type { Sudoku } from "../puzzle.ts";
import { type CellSettings, fromCells, fromLine } from "./cells.ts";

/** A collection (version 1), or exported folders with their saved play (version 2). */
export function readOpenSudoku(source: Source, settings: CellSettings): (Sudoku | PuzzleError)[] {
  const file = source.name;
  const root = parseXml({ ...source, text: tidy(source.text) });
  const puzzles = [root, ...childrenNamed(root, "folder")].flatMap((folder) => {
    const name = folder.attributes.name ?? childrenNamed(folder, "name")[0]?.text.trim();
    return childrenNamed(folder, "game").map(({ attributes, line }, index) => {
      try {
        const puzzle = { ...fromData(attributes.data ?? "", settings), unread: ["the details of the collection"] };
        return name ? { ...puzzle, title: `${name} ${index + 1}` } : puzzle;
      } catch (error) {
        if (!(error instanceof PuzzleError)) throw error;
        return new PuzzleError(error.message, { ...error.problem, file, line });
      }
    });
  });
  if (puzzles.length === 0) throw new PuzzleError("there is no <game> in this collection", { file, line: root.line });
  return puzzles;
}

/** 81 digits, or `version: N` and then `value|notes|editable|` for each cell. */
function fromData(data: string, settings: CellSettings): Sudoku {
  const [, version, rest] = /^version: *(\d+)\s*(.*)$/is.exec(data) ?? [];
  if (version === undefined) return fromLine(data.replace(/\s/g, ""), settings);
  const fields = rest.replace(/\|\s*$/, "").split("|");
  const stride = fields.length / 81;
  if (stride !== 3 && stride !== 4) throw new PuzzleError("this saved game does not have 81 cells");
  const cells = inRuns(fields, stride);
  const words = cells.map((cell) => (cell[0] !== "0" && cell[stride - 1] === "1" ? `u${cell[0]}` : cell[0]));
  const maskOf = (notes: string) =>
    version === "1" ? [...notes].reduce((mask, note) => mask | ((1 << Number(note)) >> 1), 0) : Number(notes);
  const marks = Int32Array.from(cells, ([, notes]) => maskOf(notes) & 0x1ff);
  return { ...fromCells(words, settings), ...(marks.some(Boolean) && { marks }) };
}
