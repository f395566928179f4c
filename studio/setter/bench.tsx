// The setter's bench: a board to put clues on, for any genre, and what the solver makes of them.
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { clueLayersOf, rulesInWords } from "../../src/board/genre.ts";
import { type Place, parsePlace, placeInWords } from "../../src/board/place.ts";
import { HistoryButtons, takeShortcut, useHistory } from "../board/history.tsx";
import { useKeys } from "../board/keys.ts";
import { KeyHelp, Spoken, useReveal, ZoomButtons } from "../board/parts.tsx";
import { type Board, genreBoard, looksOf, pointOf } from "../engine/drawing.ts";
import { Surface } from "../player/surface.tsx";
import { Button, Panel } from "../ui/controls.tsx";
import { paletteFor } from "../ui/scene-grid.tsx";
import type { Design } from "./design.ts";
import { cluesOn, countOf } from "./edits.ts";
import { type SetterHand, useSetterHand } from "./hand.ts";
import { guidanceFor, LayerButtons, ValueButtons } from "./palette.tsx";
import { spotsOf } from "./places.ts";
import { Settings } from "./settings.tsx";
import { inWords } from "./values.ts";
import { type Verdict, VerdictLine, VerdictText, verdictMarks } from "./verdict.tsx";
import "./setter.css";

/** At the closest zoom, a window shows about this many cells across. */
const FEWEST_SHOWN = 6;

const KEYS = [
  ["Arrows", "Move. Home, End, Page Up and Page Down go diagonally."],
  ["A value", "Give it to the clue"],
  ["Space", "As a tap does"],
  ["Shift+arrows", "As a drag does"],
  ["Enter", "Start a new region, cage or line"],
  ["Delete", "Take the clue away"],
  ["Shift+Delete, right button", "Take cells out of a region or cage"],
  ["\\", "The clue's other number"],
  ["[ and ]", "Another kind of clue"],
] as const;

/** With a blank at each place outside that may have a clue, so that the grid does not move when one does. */
function boardOf({ genre, puzzle }: Design): Board {
  const board = genreBoard(genre, puzzle);
  const outer = clueLayersOf(genre).filter(({ on }) => on === "outside");
  const taken = new Set(outer.flatMap((layer) => cluesOn(puzzle, layer).map(({ at }) => at[0])));
  const free = new Map(outer.flatMap((layer) => spotsOf(layer, puzzle)).map(({ name, place }) => [name, place]));
  const at = [...free].flatMap(([name, place]) => (taken.has(name) ? [] : place));
  return { ...board, marks: [{ look: "text:·", at, tone: "note" }, ...board.marks] };
}

function spokenAt({ layer, spot, clue, shown }: SetterHand): string {
  if (!layer || !spot) return "";
  const cells = clue && clue.at.length > 1 ? ` over ${clue.at.join(" ")}` : "";
  const held = clue
    ? `${inWords(layer.name)} ${[clue.value ?? []]
        .flat()
        .map((value) => value ?? "none")
        .join(" ")}`
    : `no ${inWords(layer.name)}`;
  return `${placeInWords(spot.place, shown)}: ${held.trim()}${cells}`;
}

interface Props {
  design: Design;
  verdict: Verdict;
  onDesign(design: Design): void;
  /** The design is not that of the text, which is being read or has a fault. */
  isStale?: boolean;
  /** In one column, to stand beside something else. */
  isNarrow?: boolean;
  /** Buttons for the finished puzzle. */
  children?: ComponentChildren;
}

export function Bench({ design, verdict, onDesign, isStale, isNarrow, children }: Props) {
  const { genre, puzzle } = design;
  const latest = useRef(design);
  latest.current = design;
  const history = useHistory<Design>((next) => isStale || onDesign(next));
  const hand = useSetterHand(design, (next, run) => history.commit({ genre, puzzle: next }, run));
  const [zoom, setZoom] = useState(1);
  const [isPanning, setPanning] = useState(false);
  const [keysPressed, setKeysPressed] = useState(0);
  useKeys((event, isOnBoard) => {
    if (takeShortcut(event, history)) return false;
    const isTaken = hand.takeKey(event, isOnBoard);
    if (isTaken) setKeysPressed(keysPressed + 1);
    return isTaken;
  });
  useReveal(keysPressed, [".cursor"]);

  const board = useMemo(() => boardOf({ genre, puzzle: hand.shown }), [genre, hand.shown]);
  const palette = useMemo(() => {
    const drawn = genre.layers.filter(({ role, gives }) => role !== "note" && !gives);
    return paletteFor(
      board,
      drawn.flatMap(looksOf).map((look) => ({ look })),
    );
  }, [genre]);
  const marks = useMemo(() => verdictMarks(verdict), [verdict.checked, verdict.detail, verdict.view, verdict.isFresh]);
  const square = (place: Place) => `M${pointOf(place, puzzle).map((middle) => middle - 0.5)}h1v1h-1z`;
  const selected = hand.isGrouped && hand.shown === puzzle ? [...new Set(hand.clue?.at)] : [];
  const { spot } = hand;

  const tools = (
    <Panel>
      <h2 class="visually-hidden">Clues</h2>
      <LayerButtons {...{ hand, palette, puzzle }} />
      <ValueButtons {...{ hand, palette }} />
      <div class="tools">
        <Button icon="erase" label="Erase" disabled={!hand.clue} onClick={hand.erase} />
        <HistoryButtons history={history} />
        <ZoomButtons
          zoom={zoom}
          most={Math.max(1.4, Math.max(puzzle.width, puzzle.height) / FEWEST_SHOWN)}
          onZoom={setZoom}
        />
        {hand.isDragged && zoom > 1 && (
          <Button icon="move" label="Scroll" pressed={isPanning} onClick={() => setPanning(!isPanning)} />
        )}
      </div>
      <p class="small muted">
        {guidanceFor(hand)} {hand.layer?.says}
      </p>
    </Panel>
  );
  return (
    <div class={`play bench keyed ${isNarrow ? "narrow" : "pinned table"} ${isStale ? "stale" : ""}`}>
      <div class="play-board">
        <Surface
          {...{ board, marks, palette, zoom }}
          label={`Board, ${puzzle.height} rows by ${puzzle.width} columns`}
          isDragged={hand.isDragged && !(isPanning && zoom > 1)}
          onPoint={hand.onPoint}
        >
          <path class="alike" d={selected.map((name) => square(parsePlace(name, puzzle) as Place)).join("")} />
          {spot &&
            (spot.place.on === "side" || spot.place.on === "corner" ? (
              <circle class="cursor" cx={spot.point[0]} cy={spot.point[1]} r="0.3" />
            ) : (
              <path class="cursor" d={square(spot.place)} />
            ))}
        </Surface>
        <VerdictLine verdict={verdict} />
        <Spoken>{spokenAt(hand)}</Spoken>
      </div>
      <div class="stack">
        {tools}
        <Panel title="Is it unique?" actions={verdict.isBusy && <span class="tag">Checking…</span>}>
          <VerdictText verdict={verdict} />
          <div class="tools">{children}</div>
        </Panel>
        <Panel title={genre.title}>
          <p class="rules-text">{rulesInWords(genre, puzzle)}</p>
          <Settings design={design} latest={() => latest.current} commit={history.commit} />
          <Button
            icon="bin"
            disabled={countOf(puzzle) === 0}
            onClick={() => history.commit({ genre, puzzle: { ...puzzle, clues: {} } })}
          >
            Take all the clues away
          </Button>
          <KeyHelp keys={KEYS} />
        </Panel>
      </div>
    </div>
  );
}
