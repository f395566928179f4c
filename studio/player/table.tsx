// A board with the controls that fill it in, beside whatever panels its user adds.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { placeName } from "../../src/board/place.ts";
import { HistoryButtons, type Travel, takeShortcut } from "../board/history.tsx";
import { useKeys } from "../board/keys.ts";
import { Spoken, useReveal, ZoomButtons } from "../board/parts.tsx";
import { type Mark, type Point, pointOf } from "../engine/drawing.ts";
import { Button, Panel } from "../ui/controls.tsx";
import { paletteFor } from "../ui/scene-grid.tsx";
import type { Game } from "./game.ts";
import type { Hand } from "./hand.ts";
import { positionMarks } from "./marks.ts";
import { Pad, ToolButtons } from "./pad.tsx";
import { marksShown } from "./position.ts";
import { spokenAt } from "./spoken.ts";
import { followsCorners } from "./strokes.ts";
import { Surface } from "./surface.tsx";

/** At the closest zoom, a window shows about this many cells across. */
const FEWEST_SHOWN = 6;
const NO_MARKS: Mark[] = [];

interface Props {
  game: Game;
  hand: Hand;
  history: Travel;
  /** What a hint or a check adds to the board, and SVG in cells to go over it. */
  marks?: Mark[];
  overlay?: ComponentChildren;
  isWon?: boolean;
  /** Says whether it took a key that the board did not. */
  onKey?(key: string): boolean;
  /** More buttons, beside Undo. */
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

const square = ([x, y]: Point) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`;

export function Table({ game, hand, history, marks = NO_MARKS, overlay, isWon, onKey, buttons, children }: Props) {
  const { board } = game;
  const { shown, cursor, tool, typed, site } = hand;
  const [zoom, setZoom] = useState(1);
  const [keysPressed, setKeysPressed] = useState(0);
  const area = useRef<HTMLDivElement>(null);
  const palette = useMemo(() => {
    const choices = game.layers.flatMap(({ choices, note }) => (note ? [] : choices));
    return paletteFor(
      board,
      choices.flatMap(({ sketch }) => sketch ?? []),
    );
  }, [game]);
  const marksAt = useMemo(() => marksShown(game, shown, hand.hasAutomaticMarks), [game, shown, hand.hasAutomaticMarks]);
  const entries = useMemo(() => positionMarks(game, shown, marksAt), [marksAt]);
  const allMarks = useMemo(() => {
    // A number that a hint writes in a cell takes the place of its pencil marks.
    const isValue = ({ look, tone }: Mark) =>
      look !== "candidates" && look !== "highlight" && (tone === "learnt" || tone === "supposed");
    const taken = new Set(marks.filter(isValue).flatMap(({ at }) => at.map(placeName)));
    return [...entries.filter(({ look, at }) => look !== "candidates" || !taken.has(placeName(at[0]))), ...marks];
  }, [entries, marks]);

  useKeys((event, isOnBoard) => {
    if (takeShortcut(event, history)) return false;
    if (onKey?.(event.key)) return true;
    const isTaken = hand.takeKey(event, isOnBoard);
    if (isTaken) setKeysPressed(keysPressed + 1);
    return isTaken;
  });
  useReveal(marks.length > 0 && marks, [".spot"]);
  useReveal(keysPressed, [".cursor"]);
  useLayoutEffect(() => {
    // On a small phone, or one on its side, the board and its pad fit only without the page's heading.
    const isLow = matchMedia("(max-height: 30rem), (max-width: 32rem) and (max-height: 44rem)");
    const reveal = () => isLow.matches && area.current?.scrollIntoView();
    reveal();
    isLow.addEventListener("change", reveal);
    return () => isLow.removeEventListener("change", reveal);
  }, []);

  const written = (text?: string) =>
    [...board.marks, ...entries].flatMap(({ look, texts, at }) =>
      look !== "candidates" && text !== undefined && texts?.join() === text && at[0].on === "cell" ? at : [],
    );
  const textHere = [...board.marks, ...entries].find(
    ({ look, at }) =>
      game.quota && look.startsWith("number") && at.some((place) => String(pointOf(place, board)) === String(cursor)),
  )?.texts?.[0];
  const alike = game.quota ? written(textHere).map((place) => square(pointOf(place, board))) : [];
  const [x, y] = cursor;
  const spot = marks[0]?.at[0] && pointOf(marks[0].at[0], board);
  const mostZoom = Math.max(1.4, Math.max(board.width, board.height) / FEWEST_SHOWN);
  const isPanning = hand.isPanning && zoom > 1;
  const strokeLength = board.grid === "picture" && !game.isFreehand ? (hand.stroke?.nodes.length ?? 0) : 0;
  return (
    <div ref={area} class={`play pinned table ${isWon ? "won" : ""} ${typed || keysPressed > 0 ? "keyed" : ""}`}>
      <div class="play-board">
        <Surface
          {...{ board, palette, zoom }}
          marks={allMarks}
          label={`Board, ${board.height} rows by ${board.width} columns`}
          isDragged={tool !== undefined && !isPanning}
          onPoint={hand.onPoint}
          under={
            !isWon && (
              <>
                {(game.quota || board.grid === "picture") && (
                  <path class="in-line" d={`M0 ${y - 0.5}h${board.width}v1H0zM${x - 0.5} 0h1v${board.height}h-1z`} />
                )}
                <path class="alike" d={alike.join("")} />
              </>
            )
          }
        >
          {overlay}
          {spot && <path class="spot" d={square(spot)} />}
          {followsCorners(tool) ? (
            <circle class="cursor" cx={x} cy={y} r="0.22" />
          ) : (
            <path class="cursor" d={square(cursor)} />
          )}
        </Surface>
        {strokeLength > 1 && <span class="tag stroke-length">{strokeLength}</span>}
        <Spoken>{spokenAt(game, shown, cursor, marksAt)}</Spoken>
      </div>
      <div class="stack">
        <Panel>
          {typed && (
            <Pad
              layer={typed}
              isPencil={hand.isPencil}
              marks={site ? marksAt(site) : []}
              leftOf={(text) => game.quota && Math.max(0, game.quota - written(text).length)}
              onKey={hand.press}
            />
          )}
          {hand.tools.length > 0 && (
            <ToolButtons
              {...{ board, palette }}
              tools={hand.tools}
              chosen={isPanning ? undefined : tool}
              onTool={(chosen) => hand.choose(typed && chosen === tool ? -1 : hand.tools.indexOf(chosen))}
            />
          )}
          <div class="tools">
            {typed && (
              <>
                <Button
                  icon="pencil"
                  label="Pencil"
                  pressed={hand.isPencil}
                  onClick={() => hand.setPencil(!hand.isPencil)}
                />
                <Button icon="erase" label="Erase" onClick={hand.erase} />
              </>
            )}
            <HistoryButtons history={history} />
            <ZoomButtons
              zoom={zoom}
              most={mostZoom}
              onZoom={(next) => {
                setZoom(next);
                if (next === 1) hand.setPanning(false);
              }}
            />
            {tool && zoom > 1 && (
              <Button icon="move" label="Scroll" pressed={isPanning} onClick={() => hand.setPanning(!isPanning)} />
            )}
            {buttons}
          </div>
        </Panel>
        {children}
      </div>
    </div>
  );
}

/** For `KeyHelp`. */
export function keysOf({ typed, tools }: Hand): [keys: string, effect: string][] {
  const paints = tools.some(({ layer }) => layer.input === "painted");
  const keys: ([string, string] | false | undefined)[] = [
    ["Arrows", "Move"],
    typed && ["A value", "Enter it, or take it back"],
    typed && ["Shift+value", "Pencil mark"],
    typed && ["Space", "Pencil on or off"],
    !typed && paints && ["Space", "Mark the cell, or rub out"],
    tools.length > 0 && ["Shift+arrows", "Draw while moving"],
    tools.length > 0 && ["X, right button", "The opposite mark"],
    !typed && ["1 to 9", "Choose a tool"],
    ["Delete", "Erase"],
  ];
  return keys.filter((key) => Array.isArray(key));
}
