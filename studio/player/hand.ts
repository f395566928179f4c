// The player's hand: the cursor, the tool in it, and what pointers and keys do with them.
import { useMemo, useRef, useState } from "preact/hooks";
import { clamp, stepOfKey } from "../board/cells.ts";
import { type Point, pointOf } from "../engine/drawing.ts";
import { type Game, type Position, textOf } from "./game.ts";
import { isSpelt } from "./pad.tsx";
import { entered, erased, markToggled } from "./position.ts";
import {
  begun,
  extended,
  followsCorners,
  nodeNear,
  otherTool,
  type Stroke,
  siteAt,
  stroked,
  toolsOf,
} from "./strokes.ts";
import type { Phase } from "./surface.tsx";

interface Setting {
  game: Game;
  position: Position;
  commit(next: Position, run?: string): void;
  hasAutomaticMarks?: boolean;
}

export type Hand = ReturnType<typeof useHand>;

function firstPoint({ sites, board }: Game): Point {
  const [first] = sites.values();
  return first?.at.on === "cell" ? pointOf(first.at, board) : [0.4, 0.4];
}

export function useHand({ game, position, commit, hasAutomaticMarks = false }: Setting) {
  const { width, height } = game.board;
  const tools = useMemo(() => toolsOf(game), [game.layers]);
  const typed = game.layers.find(({ input, note }) => input === "typed" && !note);
  const [chosen, setChosen] = useState(typed ? -1 : 0);
  const [point, setPoint] = useState(() => firstPoint(game));
  const [isPencil, setPencil] = useState(false);
  const [isPanning, setPanning] = useState(false);
  const [stroke, setStroke] = useState<Stroke>();
  const live = useRef({ stroke, digits: "", begunAt: 0, keyed: undefined as Keyed | undefined }).current;
  const tool = chosen < 0 ? undefined : tools[Math.min(chosen, tools.length - 1)];

  const within = ([x, y]: Point, inset: number): Point => [
    clamp(x, inset, width - inset),
    clamp(y, inset, height - inset),
  ];
  const inset = followsCorners(tool) ? 0 : 0.5;
  const cursor = within(nodeNear(point, tool), inset);
  const centre = within(nodeNear(point), 0.5);
  const site = typed && siteAt(game, typed, centre);

  function moveTo(next: Point): void {
    live.digits = "";
    setPoint(next);
  }

  function choose(index: number): void {
    setChosen(index);
    setPanning(false);
  }

  function hold(next: Stroke | undefined): void {
    live.stroke = next;
    setStroke(next);
  }

  function onPoint(phase: Phase, at: Point, event: PointerEvent): void {
    if (phase === "down") {
      moveTo(at);
      // A second finger means a pinch, which should draw nothing.
      const draws = tool && !isPanning && event.isPrimary && event.button !== 1;
      hold(draws ? begun(event.button === 2 ? otherTool(game, tool) : tool, at) : undefined);
    } else if (live.stroke && phase === "move") {
      const next = extended(game, live.stroke, at);
      if (next !== live.stroke) moveTo(next.nodes[next.nodes.length - 1]);
      hold(next);
    } else if (live.stroke) {
      if (phase === "up") commit(stroked(game, position, live.stroke));
      hold(undefined);
    }
  }

  const choiceWritten = (text: string) =>
    typed?.choices.find((one) => textOf(one).toUpperCase() === text.toUpperCase());

  /** Says whether the text is a value. Digits in a row make one number, if `mayGoOn`. */
  function type(text: string, asMark: boolean, mayGoOn: boolean): boolean {
    const longer = mayGoOn && live.digits ? choiceWritten(live.digits + text) : undefined;
    const choice = longer ?? choiceWritten(text);
    if (!choice || !site || (asMark && site.name in position.values)) return choice !== undefined;
    const { name } = site;
    const isStart = mayGoOn && choiceWritten(`${textOf(choice)}0`) !== undefined;
    live.digits = asMark ? "" : textOf(choice);
    if (!longer) live.begunAt = Date.now();
    const isAgain = position.values[name] === choice.value && !isStart;
    if (asMark) commit(markToggled(position, name, choice.value, hasAutomaticMarks));
    else
      commit(
        entered(position, [name], isAgain ? undefined : choice.value),
        isStart || longer ? `${name} ${live.begunAt}` : undefined,
      );
    return true;
  }

  function erase(): void {
    live.digits = "";
    const around = [
      [0, 0],
      [0.5, 0],
      [-0.5, 0],
      [0, 0.5],
      [0, -0.5],
    ].map(([x, y]): Point => [cursor[0] + x, cursor[1] + y]);
    const layer = tool?.layer ?? typed;
    const isLine = layer?.input === "centres" || layer?.input === "corners";
    const sites = (isLine ? around.slice(1) : [centre]).flatMap((at) => (layer && siteAt(game, layer, at)) ?? []);
    commit(
      erased(
        position,
        sites.map(({ name }) => name),
      ),
    );
  }

  /** Strokes made with Shift and the arrows grow from one position, and are one move. */
  function drawTo(target: Point): void {
    if (!tool) return;
    const keyed = live.keyed ?? { from: position, stroke: begun(tool, cursor), run: `stroke ${Date.now()}` };
    live.keyed = { ...keyed, stroke: extended(game, keyed.stroke, target) };
    commit(stroked(game, keyed.from, live.keyed.stroke), keyed.run);
  }

  /** Says whether it took the key. */
  function takeKey({ key, code, shiftKey }: KeyboardEvent, isOnBoard: boolean): boolean {
    const step = stepOfKey(key);
    const isDrawing = step && shiftKey && key.startsWith("Arrow");
    if (!isDrawing) live.keyed = undefined;
    if (step) {
      const target: Point = [cursor[0] + step[1], cursor[1] + step[0]];
      if (isDrawing) drawTo(target);
      // A stroke that has left the board starts afresh.
      if (String(within(target, inset)) !== String(target)) live.keyed = undefined;
      moveTo(within(target, inset));
      return true;
    }
    // Some keyboards need Shift for a digit, and the others give a sign in the digit's place.
    const digit = /^\d$/.test(key) ? key : shiftKey ? /^Digit(\d)$/.exec(code)?.[1] : undefined;
    if (type(digit ?? key, isPencil !== (shiftKey && digit !== key), true)) return true;
    if (["Delete", "Backspace", "0", "."].includes(key)) erase();
    else if (!tool && key === " " && isOnBoard) setPencil(!isPencil);
    else if (tool?.layer.input === "painted" && isOnBoard && [" ", "Enter"].includes(key)) tap(tool);
    else if (tool && key.toLowerCase() === "x") cross(otherTool(game, tool));
    else if (!typed && tools[Number(key) - 1]) choose(Number(key) - 1);
    else return false;
    return true;
  }

  const tap = (using: Stroke["tool"]) => commit(stroked(game, position, begun(using, centre)));

  /** A side has no cursor of its own, so there the key changes the tool. */
  function cross(other: Stroke["tool"]): void {
    if (other.layer.input === "painted") tap(other);
    else choose(tools.findIndex(({ choice }) => choice === other.choice));
  }

  function press(text: string): void {
    choose(-1);
    type(text, isPencil, typed !== undefined && isSpelt(typed));
  }

  const shown = useMemo(() => (stroke ? stroked(game, position, stroke) : position), [game, position, stroke]);
  return {
    ...{ tools, tool, typed, site, cursor, centre, stroke, shown, isPencil, isPanning, hasAutomaticMarks },
    ...{ choose, setPencil, setPanning, onPoint, takeKey, press, erase },
  };
}

interface Keyed {
  from: Position;
  stroke: Stroke;
  run: string;
}
