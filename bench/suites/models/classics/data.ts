// A program's params as the peers' models take them.
import { defaultsOf } from "../problems.ts";

type Cell = [row: number, column: number];

export function peerData(problem: string, program: string): object {
  if (problem === "pentominoes") return { placings: placings(defaultsOf(program)) };
  if (problem === "long-multiplication") return { letters: letterCodes(defaultsOf(program)) };
  return defaultsOf(program);
}

/** Each row from its units up: a letter's number from 0, 10 for any digit, or -1 past its end. */
function letterCodes({ rows }: { rows: string[] }): number[][] {
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => [...row.padStart(width)].reverse().map((symbol) => "ABCDEFGHIJ*".indexOf(symbol)));
}

/** Each way to lay a piece: its cells' numbers, then a number of its own. */
function placings({ board, shapes }: { board: string[]; shapes: Cell[][] }): number[][] {
  const width = board[0].length;
  const open = board.flatMap((line, row) => [...line].flatMap((cell, at): Cell[] => (cell === "." ? [[row, at]] : [])));
  const found = new Map<string, number[]>();
  for (const [piece, shape] of shapes.entries()) {
    for (const turned of orientations(shape)) {
      for (const [row, column] of open) {
        const cells = turned.map(([r, c]): Cell => [row + r - turned[0][0], column + c - turned[0][1]]);
        if (!cells.every(([r, c]) => board[r]?.[c] === ".")) continue;
        const items = [...cells.map(([r, c]) => r * width + c).sort((a, b) => a - b), board.length * width + piece];
        found.set(items.join(), items);
      }
    }
  }
  return [...found.values()];
}

function orientations(shape: Cell[]): Cell[][] {
  const mirrored = [1, -1].flatMap((down) =>
    [1, -1].map((across) => shape.map(([r, c]): Cell => [r * down, c * across])),
  );
  return mirrored.flatMap((cells) => [cells, cells.map(([r, c]): Cell => [c, r])]);
}
