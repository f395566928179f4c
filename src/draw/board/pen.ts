import type { ColourName } from "../../board/look.ts";
import type { Place } from "../../board/place.ts";
import {
  ANCHOR_SHIFTS,
  BASELINE_DROP,
  type Fills,
  type Label,
  type Measure,
  type Paint,
  type Path,
  type Shape,
  short,
} from "../layout/shapes.ts";
import type { Palette } from "../palette.ts";
import { readsRightToLeft } from "../text.ts";
import { keyOf, type Point } from "./geometry.ts";
import type { Piece, Plan } from "./plan.ts";

/** From back to front. A plate is a figure that is written on. */
const LAYERS = ["wash", "fill", "tint", "grid", "ink", "border", "object", "line", "plate", "text", "pointer"] as const;
export type Layer = (typeof LAYERS)[number];

export interface Pad {
  /** Of one cell, in the drawing's units. */
  cellWidth: number;
  cellHeight: number;
  palette: Palette;
  measure: Measure;
  /** No text is smaller than this, in cells. */
  least: number;
}

/** Sizes are in cells. */
export interface Lettering {
  size: number;
  colour: string;
  /** The largest that it could be, and the width that it has. */
  most?: number;
  room?: number;
  bold?: boolean;
  anchor?: Label["anchor"];
  turned?: boolean;
  /** The point is the top of the text, not its middle. */
  hangs?: boolean;
}

/** What comes before a point of an outline, and that point. The last has no point. */
type Step = [command: string, x: number | undefined, y: number];
const outlines = new Map<string, Step[]>();

function stepsOf(outline: string): Step[] {
  const read = ([, command, x, y]: string[]): Step => [command, x === undefined ? x : Number(x), Number(y)];
  const steps = outlines.get(outline) ?? Array.from(outline.matchAll(/([A-Z ]+)(?:(-?[\d.]+),(-?[\d.]+))?/g), read);
  outlines.set(outline, steps);
  return steps;
}

/** Draws in cells, and gathers what is alike into few shapes. */
export class Pen {
  /** The smallest text so far, and the most that `least` could be without crowding any. */
  readonly text = { smallest: Number.POSITIVE_INFINITY, limit: Number.POSITIVE_INFINITY };
  readonly bounds: { left: number; top: number; right: number; bottom: number };
  /** Shapes of different figures are kept apart, so that each figure's parts stay in order. */
  figure = "";
  private readonly layers = new Map<Layer, Map<string | number, Shape>>(LAYERS.map((layer) => [layer, new Map()]));
  private readonly inks = new Map<number, string>();

  constructor(
    readonly plan: Plan,
    readonly pad: Pad,
  ) {
    this.bounds = { left: 0, top: 0, right: plan.board.width, bottom: plan.board.height };
  }

  get shapes(): Shape[] {
    return [...this.layers.values()].flatMap((shapes) => [...shapes.values()]);
  }

  /** Takes a copy of all that another pen has drawn. */
  trace(other: Pen): void {
    for (const [layer, shapes] of other.layers) {
      for (const [key, shape] of shapes)
        this.layers.get(layer)?.set(key, shape.type === "fills" ? structuredClone(shape) : { ...shape });
    }
    Object.assign(this.bounds, other.bounds);
  }

  /** Says what can be read on the dark figure that was drawn there. */
  cover(point: Point, ink: string): void {
    this.inks.set(keyOf(point), ink);
  }

  /** A piece's own colour, or else its tone's, unless it lies on something dark. */
  inkOf({ colour, tone }: Piece, point?: Point): string {
    const { colours, inks } = this.pad.palette;
    return (point && this.inks.get(keyOf(point))) ?? (colour ? colours[colour] : inks[tone]);
  }

  /** For a figure with a colour by nature, which gives way when a step or a difference is being shown. */
  colourOf(piece: Piece, usual: ColourName): string {
    const isPlain = piece.tone === "given" || piece.tone === "answer";
    return isPlain ? this.pad.palette.colours[piece.colour ?? usual] : this.pad.palette.inks[piece.tone];
  }

  /** Makes room for something outside the grid. */
  reach([x, y]: Point, across = 0, down = across): void {
    const { bounds } = this;
    bounds.left = Math.min(bounds.left, x - across);
    bounds.right = Math.max(bounds.right, x + across);
    bounds.top = Math.min(bounds.top, y - down);
    bounds.bottom = Math.max(bounds.bottom, y + down);
  }

  fill(layer: Layer, colour: string, centre: Point): void {
    const { cellWidth, cellHeight } = this.pad;
    const { runs } = this.gathered<Fills>(layer, colour, () => ({
      type: "fills",
      colour,
      x: 0,
      y: 0,
      cellWidth,
      cellHeight,
      runs: [],
    }));
    const [column, row] = [Math.floor(centre[0]), Math.floor(centre[1])];
    const last = runs.at(-1);
    if (last && last[0] === row && last[1] + last[2] === column) last[2]++;
    else runs.push([row, column, 1]);
    this.reach(centre, 0.5);
  }

  line(layer: Layer, paint: Paint, points: readonly Point[]): void {
    this.path(layer, paint, `M${points.map((point) => this.at(point)).join("L")}`);
    for (const point of points) this.reach(point);
  }

  polygon(layer: Layer, paint: Paint, points: readonly Point[]): void {
    this.path(layer, paint, `M${points.map((point) => this.at(point)).join("L")}Z`);
  }

  circle(layer: Layer, paint: Paint, centre: Point, radius: number): void {
    const reach = short(radius * this.pad.cellHeight);
    const half = (way: number) => `a${reach} ${reach} 0 1 0 ${2 * way * reach} 0`;
    this.path(layer, paint, `M${this.at(centre, [-radius, 0])}${half(1)}${half(-1)}Z`);
    this.reach(centre, radius);
  }

  /** `outline` is an SVG path of absolute points, written `x,y`, in which 100 is `scale` cells. */
  icon(layer: Layer, paint: Paint, centre: Point, outline: string, scale = 1): void {
    const unit = scale / 100;
    let d = "";
    for (const [command, x, y] of stepsOf(outline))
      d += x === undefined ? command : command + this.at(centre, [x * unit, y * unit]);
    this.path(layer, paint, d);
    this.reach(centre, scale / 2);
  }

  /** Gives the size and width that it came to. */
  write(text: string, [x, y]: Point, lettering: Lettering): { size: number; width: number } {
    const { cellWidth, cellHeight, least, measure } = this.pad;
    const { colour, bold, turned, anchor = "middle", room = Number.POSITIVE_INFINITY } = lettering;
    const unitWidth = (measure(text, { size: 1, bold }) * cellHeight) / cellWidth;
    const size = Math.max(least, Math.min(lettering.size, room / unitWidth));
    this.text.smallest = Math.min(this.text.smallest, size);
    this.text.limit = Math.min(this.text.limit, lettering.most ?? lettering.size, room / unitWidth);
    const drop = size * BASELINE_DROP * (lettering.hangs ? 2 : 1);
    const [left, baseline] = turned ? [x + drop, y] : [x, y + drop];
    const label: Label = {
      type: "label",
      text,
      x: left * cellWidth,
      y: baseline * cellHeight,
      size: size * cellHeight,
      colour,
      bold,
      anchor,
      turned,
      isRtl: readsRightToLeft(text),
    };
    const labels = this.layers.get("text");
    labels?.set(labels.size, label);
    const width = unitWidth * size;
    const offset = width * (0.5 - ANCHOR_SHIFTS[anchor]);
    if (turned) this.reach([x, y - offset], size / 2, width / 2);
    else this.reach([x + offset, baseline - size * BASELINE_DROP], width / 2, size * 0.4);
    return { size, width };
  }

  private at([x, y]: Point, [across, down]: Point = [0, 0]): string {
    const { cellWidth, cellHeight } = this.pad;
    return `${short(x * cellWidth + across * cellHeight)} ${short((y + down) * cellHeight)}`;
  }

  private path(layer: Layer, paint: Paint, d: string): void {
    const { fill, stroke, thickness = 0, dash, ends } = paint;
    const unit = this.pad.cellHeight;
    const path = this.gathered<Path>(layer, `${this.figure} ${fill} ${stroke} ${thickness} ${dash} ${ends}`, () => ({
      ...paint,
      type: "path",
      d: "",
      thickness: thickness * unit,
      dash: dash && [dash[0] * unit, dash[1] * unit],
    }));
    path.d += d;
  }

  private gathered<Kind extends Shape>(layer: Layer, key: string, make: () => Kind): Kind {
    const shapes = this.layers.get(layer) as Map<string, Kind>;
    const shape = shapes.get(key) ?? make();
    shapes.set(key, shape);
    return shape;
  }
}

export type Painter = (pen: Pen, piece: Piece) => void;

/** A painter that draws the same at each of a mark's places. */
export function atEach(paint: (pen: Pen, piece: Piece, point: Point, place: Place) => void): Painter {
  return (pen, piece) => {
    for (const place of piece.mark.at) paint(pen, piece, pen.plan.pointOf(place), place);
  };
}

/** How much a look's size scales a figure. */
export const scaleOf = ({ size }: Piece): number => (size === "small" ? 0.6 : size === "large" ? 1.2 : 1);
