// Ways for a kit to come by its marks.

import { groupedBy } from "../base/lists.ts";
import { cellAt, type Place, type Size } from "../board/place.ts";
import type { Fact, Scalar } from "../model/model.ts";
import type { Board, Mark, Sketch, TableCell, Tone } from "./scene.ts";

/** A game in progress: what is known, and then what a step supposes or learns. */
export type Entries = readonly { facts: readonly Fact[]; tone: Tone }[];

/** A place that takes one of several values. */
export interface Slot {
  at: Place;
  values: readonly Scalar[];
  /** Undefined for a value that draws nothing. */
  sketch(value: Scalar): Sketch | undefined;
  /** A value as a pencil mark, where that is not the value itself. */
  pencil?(value: Scalar): string;
}

/** More than this many pencil marks cannot be read in a cell. */
const MOST_CANDIDATES = 25;

export const DIFFERS: Sketch = { look: "highlight", tone: "differs" };
export const DOUBT: Sketch = { look: "highlight", tone: "doubt" };

/** Cells that are given the very same sketch share one mark, which keeps a large picture small. */
export function marksByCell(
  { width, height }: Size,
  sketchesAt: (index: number) => (Sketch | undefined | false)[],
): Mark[] {
  const marks = new Map<Sketch, Mark>();
  for (let index = 0; index < width * height; index++) {
    for (const sketch of sketchesAt(index)) {
      if (!sketch) continue;
      const mark = marks.get(sketch) ?? { ...sketch, at: [] };
      marks.set(sketch, mark);
      mark.at.push(cellAt(index, width));
    }
  }
  return [...marks.values()];
}

/** Rows of texts as a grid. */
export function boardOfTexts(rows: TableCell[][], names?: string[]): Board {
  const size = { width: rows[0].length, height: rows.length };
  const cells = rows.flat();
  const marks = marksByCell(size, (at) => {
    const { text, marked } = cells[at] ?? {};
    return [
      text ? { look: "word", texts: [text], tone: marked ? "differs" : "answer" } : undefined,
      marked && (text ? DIFFERS : DOUBT),
    ];
  });
  return { type: "board", grid: "ruled", ...size, marks, names };
}

/** A player notes a place that is known to be empty: a cross on a side, and a dot in a cell. */
function emptyMark(at: Place, tone: Tone): Mark {
  return { look: at.on === "side" ? "cross" : "dot", at: [at], tone: tone === "answer" ? "note" : tone };
}

/** Settled places get their values. Others get the pencil marks that are left, with those that a step rules out struck. */
export function entryMarks(entries: Entries, slotOf: (name: string) => Slot | undefined): Mark[] {
  const toned = entries.flatMap(({ facts, tone }) => facts.map((fact) => ({ fact, tone })));
  return [...groupedBy(toned, ({ fact }) => fact.name)].flatMap(([name, known]): Mark[] => {
    const slot = slotOf(name);
    if (!slot) return [];
    const { at, values, pencil = String } = slot;
    const toneAgainst = (value: Scalar) => known.find(({ fact }) => "not" in fact && fact.not === value)?.tone;
    const told = known.find(({ fact }) => "is" in fact);
    const left = told && "is" in told.fact ? [told.fact.is] : values.filter((value) => !toneAgainst(value));
    if (told || (left.length === 1 && values.length === 2)) {
      const { tone } = told ?? known[0];
      const sketch = slot.sketch(left[0]);
      return [
        sketch
          ? { at: [at], tone, look: sketch.look, texts: sketch.texts, colours: sketch.colours, symbol: sketch.symbol }
          : emptyMark(at, tone),
      ];
    }
    if (at.on !== "cell" || values.length > MOST_CANDIDATES) return [];
    const pencilled = (tone: Tone, has: (value: Scalar) => boolean): Mark[] => {
      const texts = values.map((value) => (has(value) ? pencil(value) : ""));
      return texts.some(Boolean) ? [{ look: "candidates", at: [at], texts, tone, struck: tone !== "note" }] : [];
    };
    const striking = [...new Set(known.map(({ tone }) => tone))].filter((tone) => tone !== "answer");
    return [
      ...pencilled("note", (value) => left.includes(value)),
      ...striking.flatMap((tone) => pencilled(tone, (value) => toneAgainst(value) === tone)),
    ];
  });
}
