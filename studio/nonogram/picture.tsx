// Cells as SVG, one unit to a cell and one path to a colour, so that a large picture stays light.
import { BLANK, type Nonogram } from "../../src/kits/nonogram/door.ts";
import { safeColour } from "../engine/core.ts";

type Canvas = Pick<Nonogram, "width" | "height" | "colours">;

/** The quiet border that a QR code needs. */
const MARGIN = 3;

const THEMED: Record<string, string> = { "#ffffff": "var(--picture-paper)", "#000000": "var(--picture-ink)" };

const paintOf = (rgb: string) => THEMED[rgb] ?? safeColour(rgb);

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
      {runsByColour(canvas, cells).map((path, ink) => (
        <path key={ink} d={path} fill={paintOf(colours[ink].rgb)} />
      ))}
    </svg>
  );
}
