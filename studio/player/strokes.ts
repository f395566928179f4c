// What a tap or a drag does with a tool.
import { hasFigure } from "../../src/board/look.ts";
import { placeName } from "../../src/board/place.ts";
import { type Point, placeAt, pointOf } from "../engine/drawing.ts";
import type { Choice, Game, Layer, Position, Site } from "./game.ts";
import { entered } from "./position.ts";

export interface Tool {
  layer: Layer;
  choice: Choice;
}

export interface Stroke {
  tool: Tool;
  start: Point;
  /** The centres or corners that it has passed, in order. */
  nodes: Point[];
}

/** How near a drag must come to a centre or a corner to reach it, and a tap to a centre to mean the cell. */
const [REACH, CENTRE] = [0.5, 0.3];

const isLine = ({ input }: Layer) => input === "centres" || input === "corners";
const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** What is drawn comes first, then what notes a place as empty. Notes that are numbers, or on corners, are left to hints. */
export function toolsOf({ layers }: Game): Tool[] {
  const isOffered = ({ input, note, choices }: Layer) =>
    input !== "typed" && input !== "none" && (!note || choices.length === 2);
  const rank = (layer: Layer) => (layer.note ? 2 : isLine(layer) ? 0 : 1);
  return layers
    .filter(isOffered)
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((layer) => {
      const isEmpty = ({ value }: Choice) => Number(value === layer.blanks[0]);
      return layer.choices.toSorted((a, b) => isEmpty(a) - isEmpty(b)).map((choice) => ({ layer, choice }));
    });
}

/** The right button's: the layer's last tool, or its first if that one is in hand. */
export function otherTool(game: Game, { layer, choice }: Tool): Tool {
  const own = toolsOf(game).filter((tool) => tool.layer === layer);
  return own[own[own.length - 1].choice === choice ? 0 : own.length - 1];
}

/** Crosses are dragged across the sides that they mark. */
export const followsCorners = (tool?: Tool) => tool?.layer.input === "corners" && tool.choice.sketch !== undefined;

export function nodeNear([x, y]: Point, tool?: Tool): Point {
  return followsCorners(tool) ? [Math.round(x), Math.round(y)] : [Math.floor(x) + 0.5, Math.floor(y) + 0.5];
}

export function siteAt({ board, sites }: Game, layer: Layer, point: Point): Site | undefined {
  const place = placeAt(point, isLine(layer) ? "side" : "cell", board);
  if (!place || distance(pointOf(place, board), point) > Math.SQRT1_2) return undefined;
  const site = sites.get(layer.note ? `${layer.note}(${placeName(place)})` : placeName(place));
  return site?.layer === layer ? site : undefined;
}

/** A quick pointer skips nodes, so the gap is bridged. */
function stepsBetween(from: Point, to: Point): Point[] {
  const steps: Point[] = [];
  for (let [x, y] = from; x !== to[0] || y !== to[1]; steps.push([x, y])) {
    if (Math.abs(to[0] - x) >= Math.abs(to[1] - y)) x += Math.sign(to[0] - x);
    else y += Math.sign(to[1] - y);
  }
  return steps;
}

export const begun = (tool: Tool, start: Point): Stroke => ({ tool, start, nodes: [nodeNear(start, tool)] });

/** The same stroke if the pointer has reached nothing new. On a picture, it keeps to a row or a column. */
export function extended({ board, isFreehand }: Game, stroke: Stroke, point: Point): Stroke {
  const { tool, nodes } = stroke;
  const [first, last, node] = [nodes[0], nodes[nodes.length - 1], nodeNear(point, tool)];
  if (distance(node, last) === 0 || (isLine(tool.layer) && distance(node, point) > REACH)) return stroke;
  if (board.grid === "picture" && !isFreehand) {
    const isAcross = Math.abs(node[0] - first[0]) >= Math.abs(node[1] - first[1]);
    return { ...stroke, nodes: [first, ...stepsBetween(first, isAcross ? [node[0], first[1]] : [first[0], node[1]])] };
  }
  const path = [...nodes];
  for (const step of stepsBetween(last, node)) {
    const isRetreat = isLine(tool.layer) && path.length > 1 && distance(step, path[path.length - 2]) === 0;
    if (isRetreat) path.pop();
    else path.push(step);
  }
  // Once it has moved, it is no longer a tap.
  return { tool, nodes: path, start: [Number.NaN, Number.NaN] };
}

/** A bridge runs from one island to the next, wherever it is touched. */
function spanOf(game: Game, site: Site): Site[] {
  const { at, layer } = site;
  if (at.on !== "side" || !layer.choices.some(({ sketch }) => sketch && hasFigure(sketch.look, "bridge")))
    return [site];
  const islands = new Set(
    game.board.marks.flatMap((mark) => mark.at.map((place) => pointOf(place, game.board).join())),
  );
  const [x, y] = pointOf(at, game.board);
  const along = (steps: number): Point => (at.side === "top" ? [x, y + steps] : [x + steps, y]);
  const span = [site];
  for (const way of [-1, 1]) {
    for (let steps = 1; !islands.has(along(way * (steps - 0.5)).join()); steps++) {
      const next = siteAt(game, layer, along(way * steps));
      if (!next) return [];
      span.push(next);
    }
  }
  return span;
}

function sitesOf(game: Game, { tool: { layer }, start, nodes }: Stroke): Site[] {
  const middles = nodes.slice(1).map(([x, y], at): Point => [(x + nodes[at][0]) / 2, (y + nodes[at][1]) / 2]);
  const points = !isLine(layer) ? nodes : Number.isNaN(start[0]) || nodes.length > 1 ? middles : [start];
  return points.flatMap((point) => siteAt(game, layer, point) ?? []).flatMap((site) => spanOf(game, site));
}

/** Where both lines and cells are the answer, a tap in the middle of a cell means the cell. */
function meant(game: Game, stroke: Stroke): Stroke {
  const { tool, start } = stroke;
  if (!isLine(tool.layer) || !(distance(start, nodeNear(start)) < CENTRE)) return stroke;
  const painter = toolsOf(game).find(({ layer }) => layer.input === "painted" && !layer.note);
  return painter ? begun(tool.choice.sketch ? painter : otherTool(game, painter), start) : stroke;
}

/** Touching a place again goes on through the layer's other figures, and then rubs it out. Inks are only chosen. */
function valueAfter({ layer, choice }: Tool, present: number | undefined): number | undefined {
  const figures = choice.sketch && !choice.sketch.colours ? layer.choices.filter(({ sketch }) => sketch) : [choice];
  const first = figures.indexOf(choice);
  const round = [...figures.slice(first), ...figures.slice(0, first)];
  return round[round.findIndex(({ value }) => value === present) + 1]?.value;
}

export function stroked(game: Game, position: Position, drawn: Stroke): Position {
  const stroke = meant(game, drawn);
  const names = sitesOf(game, stroke).map(({ name }) => name);
  if (names.length === 0) return position;
  const present = position.values[names[0]];
  // So that crosses can be dragged along a line without wiping what is drawn there.
  const reached = names.filter((name) => game.isFreehand || [undefined, present].includes(position.values[name]));
  return entered(position, reached, valueAfter(stroke.tool, present));
}
