import type { Kind } from "../../src/api/studio/index.ts";

/** Tiny boards: `#` is ink, `*` is highlighted, `.` is empty, and anything else is written in its cell. */
const BOARDS: Record<Kind, string[]> = {
  nonogram: ["###.#.#", "#.#..#.", "###.*.#", "...#.##", "#.#.#.."],
  sudoku: ["5..7.", ".8*.1", "3..9."],
  lock: ["9285", "1937", "3*.."],
  logic: ["×✓×..", "×××*.", "✓××.×"],
  crossword: ["#.S#.", "CLUE*", "#.M#."],
  program: ["a+b=9", "a<b..", "a=*.."],
};

const SIDE = 20;

export function Emblem({ kind }: { kind: Kind }) {
  const rows = BOARDS[kind].map((row) => [...row]);
  return (
    <svg class="emblem" viewBox={`-1 -1 ${rows[0].length * SIDE + 2} ${rows.length * SIDE + 2}`} aria-hidden="true">
      {rows.map((row, y) =>
        row.map((mark, x) => (
          <g key={`${x},${y}`} transform={`translate(${x * SIDE} ${y * SIDE})`}>
            <rect
              class={mark === "#" ? "ink" : mark === "*" ? "spot" : undefined}
              x={1}
              y={1}
              width={SIDE - 2}
              height={SIDE - 2}
              rx={3}
            />
            {!"#*.".includes(mark) && (
              <text x={SIDE / 2} y={SIDE / 2}>
                {mark}
              </text>
            )}
          </g>
        )),
      )}
    </svg>
  );
}
