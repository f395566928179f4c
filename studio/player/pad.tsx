// The keys for values that are typed, and the buttons for those that are drawn.
import { useMemo } from "preact/hooks";
import { capitalised } from "../../src/base/english.ts";
import { cell, sideOf } from "../../src/board/place.ts";
import { type Board, layoutBoard, type Palette, pointOf } from "../engine/drawing.ts";
import { elementFor } from "../ui/scene-grid.tsx";
import { type Layer, textOf } from "./game.ts";
import { valueMark } from "./marks.ts";
import type { Tool } from "./strokes.ts";

/** With more values than this, numbers are typed digit by digit. */
const MOST_KEYS = 25;
const MOST_ACROSS = 10;

export const isSpelt = ({ choices }: Layer) => choices.length > MOST_KEYS;

interface PadProps {
  layer: Layer;
  isPencil: boolean;
  /** The pencil marks of the cell at the cursor. */
  marks: readonly number[];
  /** How many of this are still to be placed, where that is known. */
  leftOf(text: string): number | undefined;
  onKey(text: string): void;
}

export function Pad({ layer, isPencil, marks, leftOf, onKey }: PadProps) {
  const keys = isSpelt(layer)
    ? Array.from("1234567890", (text) => ({ text, word: text, value: Number(text) }))
    : layer.choices.map((choice) => ({ ...choice, text: textOf(choice) }));
  const across = Math.ceil(keys.length / Math.ceil(keys.length / MOST_ACROSS));
  return (
    <div class={isPencil ? "pad pencil" : "pad"} style={{ "--across": across }}>
      {keys.map(({ text, word, value }) => {
        const left = leftOf(text);
        return (
          <button
            key={text}
            type="button"
            class={marks.includes(value) ? "button marked" : "button"}
            aria-label={`${isPencil ? "Mark" : "Enter"} ${word}${left === undefined ? "" : `, ${left} left`}`}
            onClick={() => onKey(text)}
          >
            <span>{text}</span>
            {left !== undefined && <small>{left || "✓"}</small>}
          </button>
        );
      })}
    </div>
  );
}

const SWATCH = { width: 2, height: 1 };

function Swatch({ tool: { layer, choice }, board, palette }: { tool: Tool; board: Board; palette: Palette }) {
  return useMemo(() => {
    const at = layer.input === "painted" ? cell(0, 0) : sideOf(cell(0, 0), "right", SWATCH);
    const marks = [valueMark({ ...board, marks: [] }, { at, layer }, choice, "answer")];
    const { shapes, cellHeight: side } = layoutBoard({ type: "board", ...SWATCH, grid: "none", marks }, { palette });
    const [x, y] = pointOf(at, SWATCH).map((middle) => (middle - 0.5) * side);
    return (
      <svg
        class="scene-grid swatch"
        viewBox={`${x} ${y} ${side} ${side}`}
        style={{ background: palette.paper }}
        aria-hidden="true"
      >
        {shapes.map(elementFor)}
      </svg>
    );
  }, [choice, palette]);
}

/** More names than this would crowd the figures. */
const MOST_NAMED = 4;

interface ToolProps {
  tools: Tool[];
  chosen?: Tool;
  board: Board;
  palette: Palette;
  onTool(tool: Tool): void;
}

export function ToolButtons({ tools, chosen, board, palette, onTool }: ToolProps) {
  return (
    <div class="tools brushes">
      {tools.map((tool) => {
        const name = capitalised(tool.choice.word.replace(/^an? /, ""));
        return (
          <button
            key={tool.choice}
            type="button"
            class="button"
            aria-label={name}
            title={name}
            aria-pressed={tool === chosen}
            onClick={() => onTool(tool)}
          >
            <Swatch {...{ tool, board, palette }} />
            {tools.length <= MOST_NAMED && <span>{name}</span>}
          </button>
        );
      })}
    </div>
  );
}
