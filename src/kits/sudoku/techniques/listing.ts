import { TECHNIQUES } from "../../../reason/sudoku/catalogue.ts";
import type { Listed } from "../../kit.ts";

/** The names that `--techniques` takes, easiest first. */
export function techniqueListing(): Listed[] {
  const width = Math.max(...TECHNIQUES.map(({ name }) => name.length));
  return TECHNIQUES.map(({ name, rating, summary }) => ({
    fields: { kind: "sudoku", name, rating, summary },
    text: [name.padEnd(width), rating.toFixed(1).padStart(4), summary].join("  "),
  }));
}
