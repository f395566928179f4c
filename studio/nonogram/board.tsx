import { useEffect, useMemo, useRef } from "preact/hooks";
import { cellName } from "../../src/board/place.ts";
import { BLANK, type Clue, colourWord, type Nonogram } from "../../src/kits/nonogram/door.ts";
import { columnOf, rowOf } from "../board/cells.ts";
import { Spoken } from "../board/parts.tsx";
import { inkOn } from "../engine/core.ts";
import { Clues, depthOf } from "./clues.tsx";
import { Inks, paintOf, stamped } from "./picture.tsx";
import { cellsOnLine, painted, progressOf, UNKNOWN } from "./position.ts";
import { type Brush, useStrokes } from "./strokes.ts";

/** Cells singled out, each kind with a shape of its own. */
export type Flag = "hinted" | "mistake" | "in doubt" | "narrowed" | "given";

interface Props {
  puzzle: Nonogram;
  cells: number[];
  brush: Brush;
  /** A game has crosses and ticks, and a design has neither. */
  look: "game" | "won" | "design";
  zoom: number;
  isPanning: boolean;
  /** Numbered through the rows, and then on through the columns. */
  litLines?: readonly number[];
  flags?: Partial<Record<Flag, readonly number[]>>;
}

const CROSS = "m.32.32.36.36m0-.36-.36.36";
const FRAME = "m.1.1h.8v.8h-.8z";
const FLAG_SHAPES: Record<Flag, string> = {
  given: "m.5.5h.01",
  narrowed: "m.2.2h.01",
  hinted: FRAME,
  mistake: `${FRAME}m0 .8.8-.8`,
  "in doubt": "m.35.37a.15.15 0 1 1 .22.14q-.07.04-.07.1m0 .17v.01",
};
/** Clues that took more of the window than this would hide the grid if they stayed in view. */
const MOST_PINNED = 0.55;
const LARGEST_CELL_REM = 2.75;
/** A design keeps room for this many blocks, so that the grid seldom moves under the pointer. */
const designRoom = (length: number) => Math.min(6, Math.ceil(length / 3));

function rulesOf({ width, height }: Nonogram, every: number): string {
  const places = (length: number) =>
    Array.from({ length: length + 1 }, (_, at) => at).filter((at) => at % every === 0 || at === length);
  return [...places(width).map((x) => `M${x} 0v${height}`), ...places(height).map((y) => `M0 ${y}h${width}`)].join("");
}

function spokenAt({ puzzle, cells, look, flags = {} }: Props, cell: number): string {
  const read = (clue: Clue, line: number) => {
    const blocks = clue.map(({ length, ink }) =>
      puzzle.colours.length > 2 ? `${length} ${colourWord(puzzle, ink)}` : length,
    );
    const onLine = cellsOnLine(puzzle, line).map((at) => cells[at]);
    return (blocks.join(", ") || "0") + (look !== "design" && progressOf(clue, onLine).isFinished ? ", finished" : "");
  };
  const [row, column] = [rowOf(puzzle, cell), columnOf(puzzle, cell)];
  const remarks = Object.entries(flags).flatMap(([flag, flagged]) => (flagged?.includes(cell) ? flag : []));
  const content = [cells[cell] === UNKNOWN ? "unknown" : colourWord(puzzle, cells[cell]), ...remarks].join(", ");
  return `${cellName(cell, puzzle.width)}, ${content}. Row: ${read(puzzle.rows[row], row)}. Column: ${read(puzzle.columns[column], puzzle.height + column)}.`;
}

export function Board(props: Props) {
  const { puzzle, brush, look, zoom, isPanning, litLines = [], flags = {} } = props;
  const { width, height, colours } = puzzle;
  const { cursor, keysPressed, handlers, stroke, length } = useStrokes(puzzle, brush, isPanning);
  const cells = stroke ? painted(props.cells, stroke.cells, stroke.colour) : props.cells;
  const [row, column] = [rowOf(puzzle, cursor), columnOf(puzzle, cursor)];
  const marker = useRef<SVGRectElement>(null);
  useEffect(() => {
    if (keysPressed > 0) marker.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [keysPressed]);

  const left = depthOf(puzzle.rows, colours, look === "design" ? designRoom(width) : 1);
  const top = depthOf(puzzle.columns, colours, look === "design" ? designRoom(height) : 1);
  const aspect = (left + width) / (top + height);
  const pinned = [
    zoom > 1 && (zoom * left) / (left + width) < MOST_PINNED && "pin-rows",
    zoom > 1 && (zoom * top) / (top + height) < MOST_PINNED && "pin-columns",
  ];
  const lineCells = (first: number) =>
    look === "design" ? undefined : (index: number) => cellsOnLine(puzzle, first + index).map((cell) => cells[cell]);
  const litRows = litLines.filter((line) => line < height);
  const litColumns = litLines.filter((line) => line >= height).map((line) => line - height);
  const crossed = useMemo(
    () =>
      look === "game"
        ? stamped(
            puzzle,
            [...cells.keys()].filter((cell) => cells[cell] === BLANK),
            CROSS,
          )
        : "",
    [cells, look],
  );
  const fitted = `min(var(--board-room) * ${aspect}, ${(left + width) * LARGEST_CELL_REM}rem, 100%)`;
  return (
    <div class={zoom > 1 ? "board-window zoomed nonogram-window" : "nonogram-window"}>
      <div
        class={["nonogram", look, isPanning && "panning", ...pinned].filter(Boolean).join(" ")}
        style={{
          width: `calc(${fitted} * ${zoom})`,
          gridTemplateColumns: `minmax(0, ${left}fr) minmax(0, ${width}fr)`,
          "--on-paper": inkOn(colours[BLANK].rgb),
        }}
      >
        <div class="corner" aria-hidden="true">
          {brush.isStraight && length > 1 ? length : ""}
        </div>
        <Clues
          puzzle={puzzle}
          isRow={false}
          depth={top}
          cellsOf={lineCells(height)}
          current={column}
          lit={litColumns}
        />
        <Clues puzzle={puzzle} isRow depth={left} cellsOf={lineCells(0)} current={row} lit={litRows} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes its own keys */}
        <div class="cells" role="application" aria-label="Nonogram grid" tabIndex={0} {...handlers}>
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <rect width={width} height={height} fill={paintOf(colours[BLANK].rgb)} />
            <Inks canvas={puzzle} cells={cells} lettered={look !== "won"} />
            <path class="crosses" d={crossed} />
            <path class="rule" d={rulesOf(puzzle, 1)} />
            <path class="rule heavy" d={rulesOf(puzzle, 5)} />
            {litRows.map((at) => (
              <rect key={`row ${at}`} class="lit" y={at} width={width} height="1" />
            ))}
            {litColumns.map((at) => (
              <rect key={`column ${at}`} class="lit" x={at} width="1" height={height} />
            ))}
            {Object.entries(flags).map(([flag, flagged = []]) => {
              if (flagged.length === 0) return null;
              const path = stamped(puzzle, flagged, FLAG_SHAPES[flag as Flag]);
              return (
                <g key={flag} class={`flag ${flag.replace(" ", "-")}`}>
                  <path class="halo" d={path} />
                  <path d={path} />
                </g>
              );
            })}
            <g class="cursor">
              <rect class="halo" x={column} y={row} width="1" height="1" />
              <rect ref={marker} x={column} y={row} width="1" height="1" />
            </g>
          </svg>
        </div>
      </div>
      <Spoken>{spokenAt(props, cursor)}</Spoken>
    </div>
  );
}
