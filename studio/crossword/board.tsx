// The grid's keys and pointer. A real input lies under the cursor, so that a phone offers its keyboard.
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { cellName, type Size } from "../../src/board/place.ts";
import { spelling } from "../../src/kits/crossword/door.ts";
import { cellUnder, columnOf, movedBy, rowOf } from "../board/cells.ts";
import { type Travel, takeShortcut } from "../board/history.tsx";
import { useKeys } from "../board/keys.ts";
import { Spoken } from "../board/parts.tsx";
import type { Edits } from "./edits.ts";
import { GridDrawing } from "./grid.tsx";
import type { Selection } from "./selection.ts";
import type { Sheet } from "./sheet.ts";

/** What a tap or a drag does. */
export type Tool = "type" | "blocks" | "region";

export const MOVING_KEYS = [
  ["Arrows", "Move"],
  ["Space", "Across or down"],
  ["Enter, Shift+Enter", "Next entry, previous entry"],
  ["Insert", "Several letters in one square"],
] as const;

export const KEYS = [
  ...MOVING_KEYS,
  [". or #", "Block"],
  ["*", "Circle"],
  ["!", "Lock or unlock"],
  ["Shift+arrows", "Mark out a region"],
  ["Ctrl+Enter", "Fill"],
] as const;

/** Kept in the input, since a phone reports no Backspace where there is nothing to delete. */
const FILLER = "\u200b";
const LARGEST_CELL_REM = 4.5;
/** At the closest zoom, a window shows about this many squares across. */
const FEWEST_SHOWN = 7;

export const mostZoom = ({ width, height }: Size) => Math.max(width, height) / FEWEST_SHOWN;

interface Props {
  sheet: Sheet;
  selection: Selection;
  edits: Edits;
  tool: Tool;
  zoom: number;
  clashing: readonly number[][];
  input: RefObject<HTMLInputElement | null>;
  /** The signs that edit the frame are only signs to a solver. */
  isSolving?: boolean;
  history: Travel;
  onRebus(): void;
}

function spokenAt({ crossword, locked }: Sheet, { cursor, entry, region }: Selection): string {
  const { block, text, circled } = crossword.squares[cursor];
  const content = [block ? "block" : text || "empty", locked.includes(cursor) && "locked", circled && "circled"];
  const letters = entry && [...spelling(crossword, entry)].join(" ").replaceAll(".", "blank");
  const within = region
    ? `Region from ${cellName(region[0], crossword.width)} to ${cellName(region[region.length - 1], crossword.width)}.`
    : entry && `${entry.number} ${entry.direction}: ${letters}.`;
  return `${[cellName(cursor, crossword.width), ...content].filter(Boolean).join(", ")}. ${within ?? ""}`;
}

export function Board({ sheet, selection, edits, tool, zoom, clashing, input, isSolving, history, onRebus }: Props) {
  const { crossword } = sheet;
  const { width, height } = crossword;
  const { cursor } = selection;
  const press = useRef<{ isDrag: boolean; hasMoved: boolean; wasOnCursor: boolean } | undefined>(undefined);
  useEffect(() => {
    if (input.current?.matches(":focus") && !press.current)
      input.current.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [cursor]);

  type Pointed = PointerEvent & { currentTarget: HTMLElement };
  function onPointerDown(event: Pointed): void {
    if (event.button !== 0) return;
    const square = cellUnder(crossword, event);
    // A finger scrolls the page unless it has been told to mark out a region.
    const isDrag = tool === "region" || (tool === "type" && event.pointerType === "mouse");
    press.current = { isDrag, hasMoved: event.shiftKey, wasOnCursor: square === cursor && !selection.region };
    if (!isDrag) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    if (event.shiftKey) selection.extendTo(square);
    else selection.moveTo(square);
  }

  function onPointerMove(event: Pointed): void {
    const square = cellUnder(crossword, event);
    if (!press.current?.isDrag || square === cursor) return;
    press.current.hasMoved = true;
    selection.extendTo(square);
  }

  function onPointerUp(event: Pointed): void {
    const [square, pressed] = [cellUnder(crossword, event), press.current];
    press.current = undefined;
    if (!pressed) return;
    input.current?.focus({ preventScroll: true });
    if (pressed.isDrag && pressed.hasMoved) return;
    if (tool === "type" && pressed.wasOnCursor) selection.turn();
    else selection.moveTo(square);
    if (tool === "blocks") edits.toggleBlock(square);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (takeShortcut(event, history) || event.isComposing) return;
    const moved = movedBy(event.key, crossword, cursor);
    if (moved !== undefined) selection[event.shiftKey ? "extendTo" : "moveTo"](moved);
    else if (event.key === "Enter") selection.step(event.shiftKey ? -1 : 1);
    else if (event.key === "Escape") selection.moveTo(cursor);
    else if (event.key === "Delete") edits.erase();
    else if (event.key === "Backspace") edits.backspace();
    else if (event.key === "Insert") onRebus();
    else return;
    event.preventDefault();
  }

  // With the focus elsewhere, as after a reload, a key that the grid can use takes it there.
  useKeys((event, isOnPage) => {
    if (takeShortcut(event, history)) return false;
    const isForGrid =
      /^(\S|Arrow.*|Home|End|Backspace|Delete|Insert|Dead)$/u.test(event.key) ||
      (isOnPage && [" ", "Enter"].includes(event.key));
    if (!isForGrid || (event.target as Element).matches(".clue-fields")) return false;
    input.current?.focus({ preventScroll: true });
    onKeyDown(event);
    return false;
  });

  function onInput(event: InputEvent & { currentTarget: HTMLInputElement }): void {
    const field = event.currentTarget;
    const typed = field.value.replace(FILLER, "");
    // An accent that still waits for its letter.
    if (event.isComposing && /^[\p{Sk}\p{Lm}\p{M}'"~]+$/u.test(typed)) return;
    if (field.value === "") edits.backspace();
    else if (typed === " ") selection.turn();
    else if (isSolving) edits.type(typed);
    else if (typed === "." || typed === "#") edits.toggleBlock(cursor);
    else if (typed === "*") edits.toggleCircle();
    else if (typed === "!") edits.toggleLock();
    else edits.type(typed);
    field.value = FILLER;
  }

  const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
  const fitted = `min(var(--board-room) * ${width / height}, ${width * LARGEST_CELL_REM}rem, 100%)`;
  return (
    <div class={zoom > 1 ? "board-window zoomed" : undefined}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the input inside it is the way in for the keyboard */}
      <div
        class={`crossword ${tool}`}
        style={{ width: `calc(${fitted} * ${zoom})` }}
        {...{ onPointerDown, onPointerMove, onPointerUp }}
        onPointerCancel={() => (press.current = undefined)}
        onMouseDown={(event) => event.preventDefault()}
      >
        <input
          ref={input}
          aria-label="Crossword grid"
          defaultValue={FILLER}
          inputMode={tool === "type" ? "text" : "none"}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          style={{
            left: percent(columnOf(crossword, cursor), width),
            top: percent(rowOf(crossword, cursor), height),
            width: percent(1, width),
            height: percent(1, height),
          }}
          {...{ onKeyDown, onInput }}
        />
        <GridDrawing sheet={sheet} selection={selection} clashing={clashing} />
      </div>
      <Spoken>{spokenAt(sheet, selection)}</Spoken>
    </div>
  );
}
