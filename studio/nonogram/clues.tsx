// The clues along one edge of the board. A cell is `UNIT` wide here, since browsers set very small type badly.
import { useMemo } from "preact/hooks";
import type { Clue, Colour, Nonogram } from "../../src/kits/nonogram/door.ts";
import { inkOn, safeColour } from "../engine/core.ts";
import { progressOf } from "./position.ts";

const UNIT = 20;
/** In cells, as are the other lengths. */
const TICK_ROOM = 0.7;

const isColoured = (colours: readonly Colour[]) => colours.length > 2;

const pitchOf = (colours: readonly Colour[]) => (isColoured(colours) ? 1 : 0.8);

/** How far the clues reach from the grid. */
export const depthOf = (clues: readonly Clue[], colours: readonly Colour[], least: number) =>
  Math.max(least, ...clues.map(({ length }) => length)) * pitchOf(colours) + TICK_ROOM + 0.1;

interface LineProps {
  clue: Clue;
  colours: readonly Colour[];
  isRow: boolean;
  index: number;
  /** The line's cells. Without them, nothing is ticked. */
  cells?: readonly number[];
}

function LineClue({ clue, colours, isRow, index, cells }: LineProps) {
  const { isFinished = false, first = 0, last = 0 } = cells ? progressOf(clue, cells) : {};
  const text = clue.map(({ length, ink }) => `${length}:${ink}`).join();
  return useMemo(() => {
    const pitch = pitchOf(colours);
    const blocks = clue.length > 0 ? clue : [{ length: 0, ink: 0 }];
    const at = (depth: number) => {
      const [along, away] = [(index + 0.5) * UNIT, -(depth + 0.1) * UNIT];
      return isRow ? `translate(${away} ${along})` : `translate(${along} ${away})`;
    };
    return (
      <g>
        {blocks.map(({ length, ink }, block) => {
          const isDone = isFinished || block < first || block >= blocks.length - last;
          const { rgb, symbol } = colours[ink];
          const hasChip = isColoured(colours) && length > 0;
          const size = Math.min(hasChip ? 11.5 : 13, 24 / (String(length).length + (hasChip ? 0.6 : 0)));
          return (
            <g key={block} class={isDone ? "done" : undefined} transform={at((blocks.length - block - 0.5) * pitch)}>
              {hasChip && (
                <rect class="chip" x="-9.3" y="-9.3" width="18.6" height="18.6" rx="3" fill={safeColour(rgb)} />
              )}
              <text font-size={size} fill={hasChip ? inkOn(rgb) : undefined}>
                {length}
                {hasChip && <tspan font-size={size * 0.72}>{symbol}</tspan>}
              </text>
              {isDone && <path class="strike" d="M-5 5 5-5" stroke={hasChip ? inkOn(rgb) : "currentColor"} />}
            </g>
          );
        })}
        {isFinished && <path class="tick" d="M-4 0l3 3 5-7" transform={at(blocks.length * pitch + TICK_ROOM / 2)} />}
      </g>
    );
  }, [text, colours, isFinished, first, last]);
}

interface Props {
  puzzle: Nonogram;
  isRow: boolean;
  depth: number;
  /** Gives the cells of the row or column with this index. */
  cellsOf?(index: number): number[];
  current: number;
  lit: readonly number[];
}

export function Clues({ puzzle, isRow, depth, cellsOf, current, lit }: Props) {
  const clues = isRow ? puzzle.rows : puzzle.columns;
  const band = (from: number, count = 1) => {
    const [along, length, away] = [from * UNIT, count * UNIT, depth * UNIT];
    return isRow
      ? { x: -away, y: along, width: away, height: length }
      : { x: along, y: -away, width: length, height: away };
  };
  const { x, y, width, height } = band(0, clues.length);
  return (
    <svg class={isRow ? "clues rows" : "clues columns"} viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
      {clues.map((_, index) => index % 2 === 0 && <rect key={index} class="band" {...band(index)} />)}
      <rect class="band current" {...band(current)} />
      {lit.map((index) => (
        <rect key={`lit ${index}`} class="band lit" {...band(index)} />
      ))}
      {clues.map((clue, index) => (
        <LineClue key={`clue ${index}`} {...{ clue, isRow, index }} colours={puzzle.colours} cells={cellsOf?.(index)} />
      ))}
    </svg>
  );
}
