import type { Kind } from "../engine/core.ts";
import { aboutKind } from "../shell/kinds.ts";

const SIDE = 20;

export function Emblem({ kind }: { kind: Kind }) {
  const rows = aboutKind(kind).emblem.map((row) => [...row]);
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
