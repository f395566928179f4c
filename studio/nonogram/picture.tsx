// Cells as SVG, one unit to a cell and one path to a colour, so that a large picture stays light.
import { useId } from "preact/hooks";
import type { Size } from "../../src/board/place.ts";
import { BLANK, type Nonogram } from "../../src/kits/nonogram/door.ts";
import { columnOf, rowOf } from "../board/cells.ts";
import { inkOn, safeColour } from "../engine/core.ts";

type Canvas = Pick<Nonogram, "width" | "height" | "colours">;

/** The quiet border that a QR code needs. */
const MARGIN = 3;

const THEMED: Record<string, string> = { "#ffffff": "var(--picture-paper)", "#000000": "var(--picture-ink)" };

export const paintOf = (rgb: string) => THEMED[rgb] ?? safeColour(rgb);

/** `shape` drawn from the top left corner of each of these cells. */
export const stamped = (size: Size, cells: readonly number[], shape: string) =>
  cells.map((cell) => `M${columnOf(size, cell)} ${rowOf(size, cell)}${shape}`).join("");

function runsByColour({ width, colours }: Canvas, cells: readonly number[]): string[] {
  const paths = colours.map(() => "");
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    while (end % width > 0 && cells[end] === cells[start]) end++;
    const length = end - start;
    if (cells[start] > BLANK)
      paths[cells[start]] += `M${start % width} ${Math.floor(start / width)}h${length}v1h-${length}z`;
  }
  return paths;
}

/** With `lettered`, each cell of a picture in several inks also shows its ink's letter. */
export function Inks({ canvas, cells, lettered }: { canvas: Canvas; cells: readonly number[]; lettered?: boolean }) {
  const id = useId();
  const { colours } = canvas;
  return (
    <>
      {runsByColour(canvas, cells).map((path, ink) => (
        <g key={ink}>
          <path class="ink" d={path} fill={paintOf(colours[ink].rgb)} />
          {lettered && colours.length > 2 && path && (
            <>
              <pattern id={`${id}-${ink}`} width="1" height="1" viewBox="0 0 20 20" patternUnits="userSpaceOnUse">
                <text class="ink-letter" x="10" y="10" fill={inkOn(colours[ink].rgb)}>
                  {colours[ink].symbol}
                </text>
              </pattern>
              <path d={path} fill={`url(#${id}-${ink})`} />
            </>
          )}
        </g>
      ))}
    </>
  );
}

/** The picture alone, without rules or clues. */
export function Picture({ canvas, cells }: { canvas: Canvas; cells: readonly number[] }) {
  const { width, height, colours } = canvas;
  return (
    <svg
      class="nonogram-picture"
      role="img"
      aria-label="The picture"
      viewBox={`${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`}
      style={{ background: paintOf(colours[BLANK].rgb) }}
    >
      <Inks canvas={canvas} cells={cells} />
    </svg>
  );
}
