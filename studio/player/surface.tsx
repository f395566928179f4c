// Any board, as large as its window allows, which says where it is touched.
import type { ComponentChildren } from "preact";
import { useId, useMemo, useRef } from "preact/hooks";
import { type Board, layoutBoard, type Mark, type Palette, type Point } from "../engine/drawing.ts";
import { paletteFor } from "../ui/scene-grid.tsx";
import { type Sheets, sheetsOf } from "./sheets.tsx";
import "./player.css";

/** In cells: room for a finger on the rim, and for what is drawn there. */
const MARGIN = 0.22;
const LARGEST_CELL_REM = 4.5;
/** Clues that took more of the window than this would hide the grid if they stayed in view. */
const MOST_PINNED = 0.55;
const NO_MARKS: Mark[] = [];

export type Phase = "down" | "move" | "up" | "cancel";

interface Props {
  /** It sets the frame, so keep the same object while it does not change. */
  board: Board;
  /** Drawn on it, without moving it. */
  marks?: Mark[];
  palette?: Palette;
  label: string;
  /** 1 shows the whole board. */
  zoom?: number;
  /** A finger draws on it, and does not scroll. */
  isDragged?: boolean;
  /** The point is in cells, from the grid's top left corner. Without this, the board is only a picture. */
  onPoint?(phase: Phase, point: Point, event: PointerEvent): void;
  /** SVG in cells, behind the board and in front of it. */
  under?: ComponentChildren;
  children?: ComponentChildren;
}

export function Surface(props: Props) {
  const { board, marks = NO_MARKS, label, zoom = 1, isDragged, onPoint, under, children } = props;
  const id = useId();
  const palette = useMemo(() => props.palette ?? paletteFor(board), [props.palette, board]);
  const { origin, cellWidth, cellHeight, ...frame } = useMemo(() => layoutBoard(board, { palette }), [board]);
  const grids = useMemo(() => new Map(), [board, palette]);
  const last = useRef<Sheets | undefined>(undefined);
  const drawn = useMemo(
    () => sheetsOf(layoutBoard({ ...board, marks: [...board.marks, ...marks] }, { palette, grids }), last.current),
    [board, marks, palette],
  );
  last.current = drawn;

  const margin = MARGIN * cellHeight;
  const [left, top] = [origin.x + margin, origin.y + margin];
  const [width, height] = [frame.width + 2 * margin, frame.height + 2 * margin];

  const pointing = (phase: Phase) => (event: PointerEvent & { currentTarget: HTMLElement }) => {
    if (phase === "down" && isDragged) event.currentTarget.setPointerCapture(event.pointerId);
    const box = event.currentTarget.getBoundingClientRect();
    const scale = width / box.width;
    const [x, y] = [(event.clientX - box.left) * scale - left, (event.clientY - box.top) * scale - top];
    onPoint?.(phase, [x / cellWidth, y / cellHeight], event);
  };
  const controls = onPoint && {
    role: "application" as const,
    tabIndex: 0,
    onPointerDown: pointing("down"),
    onPointerMove: pointing("move"),
    onPointerUp: pointing("up"),
    onPointerCancel: pointing("cancel"),
    onContextMenu: (event: Event) => event.preventDefault(),
  };

  const inCells = `scale(${cellWidth} ${cellHeight})`;
  const sheets: (readonly [name: string | number, content: ComponentChildren])[] = [
    [
      "back",
      <>
        <g class="cell-space" transform={inCells}>
          {under}
        </g>
        {drawn.back}
      </>,
    ],
    ...Array.from(drawn.texts, ([band, { element }]) => [band, element] as const),
    [
      "front",
      <>
        {drawn.front}
        <g transform={inCells}>{children}</g>
      </>,
    ],
  ];
  const isPinned = (depth: number, length: number) =>
    zoom > 1 && depth > cellHeight && (zoom * depth) / length < MOST_PINNED;
  const pinned = (side: string, across: number, down: number) => (
    <svg
      class={`scene-grid pinned-${side}`}
      viewBox={`${-left} ${-top} ${across} ${down}`}
      aria-hidden="true"
      style={{ width: `${(100 * across) / width}%` }}
    >
      {sheets.map(([name]) => (
        <use key={name} href={`#${id}-${name}`} />
      ))}
    </svg>
  );
  const fitted = `min(var(--board-room) * ${width / height}, ${(width / cellHeight) * LARGEST_CELL_REM}rem, 100%)`;
  return (
    <div class={zoom > 1 ? "board-window zoomed" : "board-window whole"}>
      <div
        class={isDragged ? "surface dragged" : "surface"}
        style={{ width: `calc(${fitted} * ${zoom})`, "--paper": palette.paper, "--pen": palette.inks.answer }}
        role="img"
        aria-label={label}
        {...controls}
      >
        {sheets.map(([name, content]) => (
          <svg key={name} class="scene-grid" viewBox={`${-left} ${-top} ${width} ${height}`} aria-hidden="true">
            <g id={`${id}-${name}`}>{content}</g>
          </svg>
        ))}
        {isPinned(left, width) && pinned("left", left, height)}
        {isPinned(top, height) && pinned("top", width, top)}
      </div>
    </div>
  );
}
