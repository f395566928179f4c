// What our text form's reader and writer agree on.
import { clueLayersOf, type Genre, type GenreLayer } from "../../../board/genre.ts";

export const RIMS = ["top", "left", "bottom", "right"] as const;
export const CREDITS = ["title", "author", "unread"] as const;

/** Each line of a puzzle's own rules starts so. */
export const RULES_MARK = "|>";

/** The layers of the grid that needs no heading: all those on cells, unless regions are declared before them. */
export function mainLayers(genre: Genre): GenreLayer[] {
  const layers = clueLayersOf(genre);
  const first =
    layers.find(({ on }) => on === "cells" || on === "regions") ?? layers.find(({ on }) => on === "corners");
  if (first?.on === "cells") return layers.filter(({ on }) => on === "cells");
  return first ? [first] : [];
}

export function aligned(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) => row.map((token, column) => token.padStart(widths[column])).join(" "));
}
