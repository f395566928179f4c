import { displayWidth, largest, padStart } from "../text.ts";
import type { Chart, EdgeClue } from "./chart.ts";
import { paint, type TextStyle } from "./paint.ts";

/** A drawn grid, and where its rows and columns came out. */
export interface Body {
  lines: string[];
  /** For each row of cells, the index of its line. */
  rowLines: number[];
  /** For each column of cells, the offset just past its text. */
  columnEnds: number[];
}

const textOf = ({ text, marked }: EdgeClue): string => (marked ? `[${text}]` : text);
const clueWidth = (clue: EdgeClue): number => displayWidth(textOf(clue));
const lineWidth = (clues: EdgeClue[]): number => clues.reduce((total, clue) => total + clueWidth(clue) + 1, 0);

export const rowClueWidth = ({ outside }: Chart): number => largest(outside.left, lineWidth);

export function widestColumnClue({ outside }: Chart): number {
  return largest([...outside.top.flat(), ...outside.bottom.flat()], clueWidth);
}

function painted(clue: EdgeClue, style: TextStyle): string {
  return paint(textOf(clue), { background: clue.fill, marked: clue.marked }, style);
}

/** Puts the clues that stand outside a grid around its body. */
export function withEdgeClues(chart: Chart, body: Body, style: TextStyle): string[] {
  const { top, left, bottom, right } = chart.outside;
  const indent = rowClueWidth(chart);
  const lines = body.lines.map((line, index) => {
    const row = body.rowLines.indexOf(index);
    const [before, after] = [left[row] ?? [], right[row] ?? []];
    const margin = " ".repeat(indent - lineWidth(before)) + before.map((clue) => `${painted(clue, style)} `).join("");
    return margin + line + after.map((clue) => ` ${painted(clue, style)}`).join("");
  });
  const across = (columns: EdgeClue[][]): string[] => {
    const depth = largest(columns, (clues) => clues.length);
    return Array.from({ length: depth }, (_, level) => {
      const pieces = body.columnEnds.map((end, column) => {
        const room = end - (body.columnEnds[column - 1] ?? 0);
        const clue = columns[column]?.at(level - depth);
        return clue ? padStart("", room - clueWidth(clue)) + painted(clue, style) : " ".repeat(room);
      });
      return " ".repeat(indent) + pieces.join("");
    });
  };
  return [...across(top), ...lines, ...across(bottom)];
}
