import { inRuns } from "../../base/lists.ts";
import type { Board } from "../scene.ts";
import { Chart } from "../terminal/chart.ts";

const MOST_CELLS_SPOKEN = 700;

/** For a screen reader: its size, and then its cells row by row. */
export function describeBoard(board: Board): string {
  const { caption = "Grid", width, height } = board;
  const name = `${caption}, ${height} rows by ${width} columns`;
  if (width * height > MOST_CELLS_SPOKEN) return name;
  const words = new Chart(board).cells.map(({ text, fill, symbol, marked }) => {
    const doubt = marked === "doubt" || marked === "differs" ? "?" : "";
    return (text?.trim() || (fill ? symbol || "#" : ".")) + doubt;
  });
  const rows = inRuns(words, width).map((row) => row.join(" "));
  return `${name}: ${rows.join("; ")}`;
}
