import { safeText } from "../escape.ts";
import type { EdgeClue, Grid } from "../scene.ts";
import { displayWidth, largest, padStart } from "../text.ts";
import { paint, type TextStyle } from "./paint.ts";

/** A drawn grid, and where its rows and columns came out. */
export interface Body {
  lines: string[];
  /** For each row of cells, the index of its line. */
  rowLines: number[];
  /** For each column of cells, the offset just past its text. */
  columnEnds: number[];
}

const clueWidth = (clue: EdgeClue): number => displayWidth(safeText(clue.text));
const lineWidth = (clues: EdgeClue[]): number => clues.reduce((total, clue) => total + clueWidth(clue) + 1, 0);

export function rowClueWidth(grid: Grid): number {
  return largest(grid.rowClues ?? [], lineWidth);
}

export function widestColumnClue(grid: Grid): number {
  return largest((grid.columnClues ?? []).flat(), clueWidth);
}

function painted(clue: EdgeClue, style: TextStyle): string {
  return paint(safeText(clue.text), { background: clue.fill }, style);
}

/** Puts the grid's clues above and to the left of its body. */
export function withEdgeClues(grid: Grid, body: Body, style: TextStyle): string[] {
  const indent = rowClueWidth(grid);
  const margins = body.lines.map(() => " ".repeat(indent));
  grid.rowClues?.forEach((clues, row) => {
    const shown = clues.map((clue) => `${painted(clue, style)} `).join("");
    margins[body.rowLines[row]] = " ".repeat(indent - lineWidth(clues)) + shown;
  });
  const heading: string[] = [];
  for (let depth = largest(grid.columnClues ?? [], (clues) => clues.length); depth > 0; depth--) {
    const pieces = body.columnEnds.map((end, column) => {
      const room = end - (body.columnEnds[column - 1] ?? 0);
      const clue = grid.columnClues?.[column]?.at(-depth);
      return clue ? padStart("", room - clueWidth(clue)) + painted(clue, style) : " ".repeat(room);
    });
    heading.push(" ".repeat(indent) + pieces.join(""));
  }
  return [...heading, ...body.lines.map((line, index) => margins[index] + line)];
}
