// The setter's pointer and keys: which layer is in hand, where the cursor is, and what a tap, a drag or a key does.
import { useMemo, useRef, useState } from "preact/hooks";
import { holdsGroups } from "../../src/board/clues.ts";
import { clueLayersOf, type GenreLayer } from "../../src/board/genre.ts";
import type { BoardPuzzle, ClueValue } from "../../src/board/puzzle.ts";
import type { Point } from "../engine/drawing.ts";
import type { Phase } from "../player/surface.tsx";
import type { Design } from "./design.ts";
import { cluesOn, type Told, withGroup, withoutCells, withPlaced, withReplaced } from "./edits.ts";
import { extended, nearest, nextFrom, type Spot, spotsOf } from "./places.ts";
import { afterKey, asShown, cycleOf, withField } from "./values.ts";

/** The last four are the diagonals, as on a number pad. */
const STEPS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  Home: [-1, -1],
  PageUp: [1, -1],
  End: [-1, 1],
  PageDown: [1, 1],
};

interface Cursor {
  point: Point;
  /** Which of the groups there is selected, back from the latest. Absent until the board is first touched. */
  depth?: number;
  /** The field that digits go to, and the keys typed into it so far. */
  field: number;
  typed: string;
  /** Tells one spell of typing from the next, so that each is undone by itself. */
  visit: number;
}

interface Stroke {
  path: Spot[];
  isErasing: boolean;
}

export type SetterHand = ReturnType<typeof useSetterHand>;

export function useSetterHand(design: Design, commit: (puzzle: BoardPuzzle, run?: string) => void) {
  const { puzzle, genre } = design;
  const layers = useMemo(() => clueLayersOf(genre).map((one) => asShown(genre, one)), [genre]);
  const [chosen, setChosen] = useState<string>();
  const layer: GenreLayer | undefined = layers.find(({ name }) => name === chosen) ?? layers[0];
  const spots = useMemo(() => (layer ? spotsOf(layer, puzzle) : []), [layer, puzzle.width, puzzle.height]);
  const [cursor, setCursor] = useState<Cursor>({ point: [0.5, 0.5], field: 0, typed: "", visit: 0 });
  const [stroke, showStroke] = useState<Stroke>();
  // Several moves of the pointer may come before the next drawing.
  const live = useRef(stroke);
  function setStroke(next?: Stroke): void {
    live.current = next;
    showStroke(next);
  }

  const spot = useMemo(() => nearest(spots, cursor.point), [spots, cursor.point]);
  const isGrouped = layer !== undefined && holdsGroups(layer.on);
  const cluesAt = (one?: Spot) =>
    layer && one ? cluesOn(puzzle, layer).filter(({ at }) => at.includes(one.name)) : [];
  const here = cluesAt(spot);
  const clue = isGrouped && cursor.depth === undefined ? undefined : here.at(-1 - ((cursor.depth ?? 0) % here.length));
  const cycle = layer && !isGrouped ? cycleOf(layer) : [];
  const field = Math.min(cursor.field, Math.max(0, (layer?.fields.length ?? 0) - 1));

  const moveTo = ({ point }: { point: Point }, depth = 0) =>
    setCursor({ point, depth, field: 0, typed: "", visit: Date.now() });

  function set(told: Told | undefined, run?: string): void {
    if (!layer || !spot) return;
    if (!isGrouped) commit(withPlaced(design, layer, [spot.name], told), run);
    else if (clue) commit(withReplaced(puzzle, layer, clue, told), run);
  }

  /** Undefined if the stroke changes nothing. */
  function drawn({ path, isErasing }: Stroke): BoardPuzzle | undefined {
    const names = path.map(({ name }) => name);
    if (!layer) return undefined;
    if (isErasing) return isGrouped ? withoutCells(puzzle, layer, names) : withPlaced(design, layer, names);
    if (path.length < 2) return undefined;
    if (isGrouped) {
      const grows = layer.on === "lines" ? clue?.at.at(-1) === names[0] : clue?.at.includes(names[0]);
      return withGroup(puzzle, layer, names, grows ? clue : undefined);
    }
    if (cycle.length !== 1) return undefined;
    if (cluesAt(path[0]).length > 0) return withPlaced(design, layer, names);
    const empty = new Set(path.filter((one) => cluesAt(one).length === 0).map(({ name }) => name));
    return withPlaced(design, layer, [...empty], cycle[0]);
  }

  function tap(target: Spot): void {
    const there = cluesAt(target);
    const isAgain = target === spot && cursor.depth !== undefined;
    moveTo(target, isAgain && isGrouped ? (cursor.depth ?? 0) + 1 : 0);
    if (!layer) return;
    if (isGrouped) {
      if (there.length === 0 && layer.on !== "lines") commit(withGroup(puzzle, layer, [target.name]));
      return;
    }
    const turn = cycle.findIndex(({ value }) => String(value) === String(there[0]?.value ?? cycle[0].value));
    // A block may be about to get its number, so only a second tap takes it away, and never once it has one.
    const isKept = there.length > 0 && layer.fields.some(({ type }) => type === "int") && (!isAgain || turn < 0);
    if (cycle.length > 0 && !isKept) commit(withPlaced(design, layer, [target.name], cycle[there.length && turn + 1]));
  }

  function finish(done: Stroke): void {
    const next = drawn(done);
    const end = done.path[done.path.length - 1];
    if (next) commit(next);
    if (!next && done.path.length === 1) tap(end);
    else moveTo(end);
  }

  function onPoint(phase: Phase, point: Point, event: PointerEvent): void {
    const now = live.current;
    if (phase === "down") {
      const [x, y] = point;
      const beyond = Math.max(-x, -y, x - puzzle.width, y - puzzle.height);
      // A tap in the margin means the clues outside the grid, and one in the grid means the others.
      const isElsewhere = layer?.on === "outside" ? beyond < 0 : beyond > 0.2;
      const other = isElsewhere && layers.find(({ on }) => (on === "outside") !== (layer?.on === "outside"));
      const start = nearest(spots, point);
      if (other) {
        setChosen(other.name);
        moveTo({ point });
      } else if (start) setStroke({ path: [start], isErasing: event.button === 2 });
    } else if (phase === "move") {
      const path = now && layer && extended(now.path, spots, point, layer);
      if (now && path && path.length !== now.path.length) setStroke({ ...now, path });
    } else {
      setStroke(undefined);
      if (now && phase === "up") finish(now);
    }
  }

  const chooseField = (next: number) => setCursor({ ...cursor, field: next, typed: "" });

  /** Says whether the key meant anything. */
  function press(key: string): boolean {
    const result = layer && afterKey(layer, clue, field, cursor.typed, key);
    if (!result) return false;
    setCursor({ ...cursor, typed: result.typed });
    if (result.told) set(result.told, `${layer.name} ${spot?.name} ${cursor.visit}`);
    return true;
  }

  function erase(): void {
    if (clue) set(undefined);
    if (spot) moveTo(spot);
  }

  function choose(name: string): void {
    setChosen(name);
    setCursor({ ...cursor, depth: undefined, field: 0, typed: "" });
  }

  function takeKey({ key, shiftKey }: KeyboardEvent, isOnBoard: boolean): boolean {
    if (!layer || !spot) return false;
    if (Object.hasOwn(STEPS, key)) {
      const next = nextFrom(spots, spot.point, STEPS[key]);
      if (next && shiftKey) finish({ path: extended([spot], spots, next.point, layer), isErasing: false });
      else moveTo(next ?? spot);
    } else if (key === "Delete" && shiftKey) finish({ path: [spot], isErasing: true });
    else if (key === "Delete" || key === "Backspace") erase();
    else if (key === " " && isOnBoard) tap(spot);
    else if (key === "Enter" && isOnBoard && isGrouped) {
      commit(withGroup(puzzle, layer, [spot.name]));
      moveTo(spot);
    } else if (key === "[" || key === "]")
      choose(layers[(layers.indexOf(layer) + (key === "]" ? 1 : layers.length - 1)) % layers.length].name);
    else if (key === "\\" && layer.fields.length > 1) chooseField((field + 1) % layer.fields.length);
    else return key.length === 1 && press(key);
    return true;
  }

  return {
    ...{ layers, layer, spot, clue, field, isGrouped, choose, chooseField, press, erase, onPoint, takeKey },
    /** The puzzle as it would be if the stroke ended now. */
    shown: useMemo(() => (stroke && drawn(stroke)) || puzzle, [stroke, puzzle]),
    isDragged: isGrouped || cycle.length === 1,
    pick(index: number, value: ClueValue): void {
      if (layer) set(withField(layer, clue, index, value));
      setCursor({ ...cursor, typed: "" });
    },
  };
}
