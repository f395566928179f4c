import { Budget } from "../../../src/base/budget.ts";
import { type Cells, type Sudoku, textToCells, usualSymbols } from "../../../src/kits/sudoku/puzzle.ts";
import { allowedBy } from "../../../src/kits/sudoku/techniques/names.ts";
import { Board, candidateAt, cellOf, digitOf } from "../../../src/reason/sudoku/board.ts";
import { FINDERS } from "../../../src/reason/sudoku/finders.ts";
import type { Finding } from "../../../src/reason/sudoku/finding.ts";

/** A position, and what one instance of a technique eliminates there. */
export interface Case {
  kind: string;
  puzzle: Sudoku;
  solution: Cells;
  board: Board;
  eliminations: number[];
}

export function nineByNine(grid: string): Sudoku {
  const symbols = usualSymbols(9);
  return { size: 9, boxHeight: 3, symbols, givens: textToCells(grid, symbols) };
}

/** Items are three digits: value, row, column. */
function candidatesIn(list: string): number[] {
  return (list.match(/\d{3}/g) ?? []).map((item) => {
    const [value, row, column] = [...item].map((digit) => Number(digit) - 1);
    return candidateAt(9 * row + column, value);
  });
}

/** A placement counts as eliminating the cell's other candidates, since programs report it either way. */
function effectOf(board: Board, { eliminations = [], placement }: Omit<Finding, "teach">): number[] {
  return placement === undefined ? eliminations : board.candidatesOf([cellOf(placement)], ~(1 << digitOf(placement)));
}

/** The rows of techniques/steps.tsv. */
export function readCases(text: string): Case[] {
  return text
    .trim()
    .split("\n")
    .map((line) => {
      const [kind, fields, solution] = line.split("\t");
      const [, , , grid, removed, eliminated, placed] = fields.split(":");
      const puzzle = nineByNine(grid.replace(/\+\d/g, "."));
      const board = new Board(puzzle, nineByNine(grid.replaceAll("+", "")).givens, new Budget());
      for (const candidate of candidatesIn(removed)) board.eliminate(cellOf(candidate), digitOf(candidate));
      const eliminations = effectOf(board, {
        eliminations: candidatesIn(eliminated),
        placement: candidatesIn(placed)[0],
      });
      return { kind, puzzle, solution: nineByNine(solution).givens, board, eliminations };
    });
}

export function contradicts({ eliminations = [], placement }: Finding, solution: Cells): boolean {
  const isTrue = (candidate: number) => solution[cellOf(candidate)] === digitOf(candidate) + 1;
  return eliminations.some(isTrue) || (placement !== undefined && !isTrue(placement));
}

/** Whether the techniques that go by the case's name make its eliminations in one instance, in several, or not at all. */
export function outcomeOf({ kind, board, eliminations }: Case): "one" | "several" | "missed" {
  const made = new Set<number>();
  for (const { name } of allowedBy(kind).named) {
    for (const finding of FINDERS[name](board, { rating: Number.POSITIVE_INFINITY })) {
      const effect = effectOf(board, finding);
      if (eliminations.every((candidate) => effect.includes(candidate))) return "one";
      for (const candidate of effect) made.add(candidate);
    }
  }
  return eliminations.every((candidate) => made.has(candidate)) ? "several" : "missed";
}
