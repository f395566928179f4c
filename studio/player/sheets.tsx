// A board's shapes, as sheets to be stacked. A browser repaints all of an <svg> when any of it changes, and text is slow to paint.
import type { ComponentChildren } from "preact";
import { groupedBy } from "../../src/base/lists.ts";
import type { BoardDrawing } from "../engine/drawing.ts";
import { elementFor } from "../ui/scene-grid.tsx";

const ROWS_TO_A_SHEET = 3;

type Label = Extract<BoardDrawing["shapes"][number], { type: "label" }>;

/** The texts of a few rows. While they are unchanged it is the very same, and so is not compared again. */
interface TextSheet {
  labels: Label[];
  element: ComponentChildren;
}

export interface Sheets {
  back: ComponentChildren;
  /** By their bands of rows. */
  texts: Map<number, TextSheet>;
  front: ComponentChildren;
}

const areAlike = (a: Label, b: Label) =>
  a.x === b.x &&
  a.y === b.y &&
  a.text === b.text &&
  a.size === b.size &&
  a.colour === b.colour &&
  a.bold === b.bold &&
  a.anchor === b.anchor &&
  a.turned === b.turned;

export function sheetsOf({ shapes, cellHeight }: BoardDrawing, last?: Sheets): Sheets {
  const labels = shapes.filter((shape) => shape.type === "label");
  const firstText = labels.length > 0 ? shapes.indexOf(labels[0]) : shapes.length;
  const texts = new Map<number, TextSheet>();
  for (const [band, own] of groupedBy(labels, ({ y }) => Math.floor(y / cellHeight / ROWS_TO_A_SHEET))) {
    const kept = last?.texts.get(band);
    const isSame = kept?.labels.length === own.length && own.every((label, at) => areAlike(label, kept.labels[at]));
    texts.set(band, isSame ? kept : { labels: own, element: <g>{own.map(elementFor)}</g> });
  }
  const inFront = shapes.slice(firstText).filter(({ type }) => type !== "label");
  return {
    back: <g>{shapes.slice(0, firstText).map(elementFor)}</g>,
    texts: new Map([...texts].sort(([a], [b]) => a - b)),
    front: <g>{inFront.map(elementFor)}</g>,
  };
}
