import { placeName } from "../../board/place.ts";
import type { BoardPuzzle, Clue, ClueValue } from "../../board/puzzle.ts";
import type { Planting, Showing, Site } from "./planter.ts";

function clueAt(site: Site, told: readonly (number | null)[], isTold: boolean): Clue {
  const { fields, list } = site.manner.layer;
  const at = site.places.map(placeName);
  const values = told.flatMap((number, slot): ClueValue[] => {
    const field = fields[list ? 0 : slot];
    if (list && slot > 0 && number === 0) return [];
    if (number === null || !isTold) return [number === null ? null : "?"];
    return [field.type === "enum" ? field.members[number] : number];
  });
  if (fields.length === 0 || (fields.length === 1 && (!isTold || told[0] === null) && site.manner.isLaid))
    return { at };
  return { at, value: list || fields.length > 1 ? values : values[0] };
}

/** The clues of a puzzle that shows so much of a planting. */
export function cluesShown(sites: readonly Site[], { clues }: Planting, showing: Showing): BoardPuzzle["clues"] {
  const layers: BoardPuzzle["clues"] = {};
  for (const site of sites) {
    const told = clues.get(site.key);
    if (!told || showing(site) === "absent") continue;
    layers[site.manner.layer.name] ??= [];
    layers[site.manner.layer.name].push(clueAt(site, told, showing(site) === "told"));
  }
  return layers;
}
