import { listed, someOf } from "../../base/english.ts";
import { groupedBy } from "../../base/lists.ts";
import type { GenreLayer } from "../../board/genre.ts";
import { cell, type Place, type Position, placeName, type Side, sideOf } from "../../board/place.ts";
import { factValue } from "../../model/facts.ts";
import type { Graph } from "../../model/graph.ts";
import type { Fact, ModelBoard, Rule } from "../../model/model.ts";
import { clausesOf, type Voice } from "./voice.ts";

const SIDES: readonly Side[] = ["top", "left", "right", "bottom"];
const MOST_CELLS_NAMED = 6;
const SHORTEST_RUN = 4;

/** Without `words`, a number is itself, a member has its name, and a mark is called after its layer. */
function layerWord({ name, words, looks, fields: [field] }: GenreLayer, value: number): string {
  const own = words?.[value - (field.type === "int" ? field.min : 0)];
  if (own !== undefined) return own;
  if (looks[0]?.includes("letter")) return value > 0 ? String.fromCharCode(64 + value) : "empty";
  if (field.type === "bool") return value ? `marked "${name}"` : `not marked "${name}"`;
  return field.type === "enum" ? field.members[value] : String(value);
}

/** A note's bare number would be taken for the answer's. */
const isNamedNote = ({ role, words, fields }: GenreLayer) => role === "note" && !words && fields[0].type !== "bool";

const inWords = (name: string) => name.replace(/_|(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();

/** Rows and columns count from 1, and every place is named by its cells. */
export function boardVoice(board: ModelBoard, graph: Graph): Voice {
  const slots = new Map(
    board.layers.flatMap(({ layer, slots }) => slots.map(({ name, place, term }) => [name, { layer, place, term }])),
  );

  /** A side is named from a cell that the rule is about, if it has one. */
  const sideFrom = (place: Place & { on: "side" }, rule?: Rule): { of: Position; side: Side } => {
    for (const of of rule?.places ?? []) {
      if (of.on !== "cell") continue;
      const side = SIDES.find((way) => placeName(sideOf(of, way, board)) === placeName(place));
      if (side) return { of, side };
    }
    return { of: place, side: place.side };
  };

  const subject = (facts: readonly Fact[], rule?: Rule): string => {
    const names: string[] = [];
    const cells: Position[] = [];
    const sides: { of: Position; side: Side }[] = [];
    for (const { name } of facts) {
      const { layer, place } = slots.get(name) ?? {};
      if (!layer || !place) names.push(name);
      else if (isNamedNote(layer)) names.push(`the ${inWords(layer.name)} at ${placeName(place)}`);
      else if (place.on === "cell") cells.push(place);
      else if (place.on !== "side") names.push(place.on === "corner" ? cornerName(place, board) : placeName(place));
      else if (layer.rim === 0) names.push(linkName(place));
      else sides.push(sideFrom(place, rule));
    }
    const byCell = groupedBy(sides, ({ of }) => placeName(cell(of.row, of.column)));
    const edges = Array.from(
      byCell,
      ([name, own]) => `the ${listed(SIDES.filter((way) => own.some(({ side }) => side === way)))} of ${name}`,
    );
    return someOf([...inRuns(cells), ...names, ...edges], "and", edges.length > 0 ? MOST_CELLS_NAMED : undefined);
  };

  const wordFor = (fact: Fact) => {
    const layer = slots.get(fact.name)?.layer;
    return layer ? layerWord(layer, Number(factValue(fact))) : String(factValue(fact));
  };

  const valuesAt = (name: string) => {
    const term = slots.get(name)?.term;
    const [least, most] = term === undefined ? [0, -1] : graph.range(term).map(Number);
    return Array.from({ length: most - least + 1 }, (_, offset) => least + offset);
  };

  return {
    placeOf: (fact) => subject([fact]),
    wordFor,
    phrases: (facts, rule) => clausesOf(facts, wordFor, (alike) => subject(alike, rule), valuesAt),
  };
}

/** Cells' names, with "r4c4 to r4c9" for a run along a row or down a column. They come row by row. */
function inRuns(cells: readonly Position[]): string[] {
  const left = new Set(cells.map(({ row, column }) => placeName(cell(row, column))));
  return cells.flatMap(({ row, column }) => {
    const runs = [0, 1].map((down) => {
      const run: string[] = [];
      const nameAt = (at: number) => placeName(cell(row + down * at, column + (1 - down) * at));
      while (left.has(nameAt(run.length))) run.push(nameAt(run.length));
      return run;
    });
    const run = runs.find(({ length }) => length >= SHORTEST_RUN) ?? runs[0].slice(0, 1);
    for (const name of run) left.delete(name);
    return run.length > 1 ? `${run[0]} to ${run.at(-1)}` : run;
  });
}

/** "r1c1-r1c2" */
function linkName({ row, column, side }: Place & { on: "side" }): string {
  const before = side === "top" ? cell(row - 1, column) : cell(row, column - 1);
  return `${placeName(before)}-${placeName(cell(row, column))}`;
}

function cornerName({ row, column }: Position, { width, height }: ModelBoard): string {
  const owner = cell(Math.min(row, height - 1), Math.min(column, width - 1));
  return `the ${row < height ? "top" : "bottom"} ${column < width ? "left" : "right"} corner of ${placeName(owner)}`;
}
