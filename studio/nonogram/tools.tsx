// The controls that the game and the designer share.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../src/base/english.ts";
import { BLANK, colourWord, type Nonogram } from "../../src/kits/nonogram/door.ts";
import { type History, HistoryButtons, historyKey } from "../board/history.tsx";
import { ZoomButtons } from "../board/parts.tsx";
import { inkOn } from "../engine/core.ts";
import { Button, Panel } from "../ui/controls.tsx";
import { paintOf } from "./picture.tsx";

/** At the closest zoom, a window shows about this many cells across. */
const FEWEST_SHOWN = 8;

export const STROKE_KEYS = [
  ["Arrows", "Move"],
  ["Space", "Paint, or rub out"],
  ["Shift+arrows", "Paint while moving"],
  ["1 to 9", "Choose an ink"],
] as const;

export function useTools({ colours }: Nonogram, history: Omit<History<unknown>, "commit">) {
  const [chosen, setColour] = useState(1);
  const [wantsPanning, setPanning] = useState(false);
  const [zoom, setZoom] = useState(1);
  function choose(colour: number): void {
    setColour(colour);
    setPanning(false);
  }
  /** Says whether it took the key. */
  function takeKey(event: KeyboardEvent): boolean {
    if (event.target instanceof HTMLInputElement) return true;
    if (historyKey(event, history) || event.ctrlKey || event.metaKey || event.altKey) return true;
    const isColour = /^\d$/.test(event.key) && Number(event.key) < colours.length;
    if (isColour) choose(Number(event.key));
    return isColour;
  }
  const colour = Math.min(chosen, colours.length - 1);
  return { colour, choose, isPanning: wantsPanning && zoom > 1, setPanning, zoom, setZoom, history, takeKey };
}

interface Props {
  puzzle: Nonogram;
  tools: ReturnType<typeof useTools>;
  /** What painting a blank is called. */
  blank: "Cross" | "Erase";
  children?: ComponentChildren;
}

export function Tools({ puzzle, tools, blank, children }: Props) {
  const { colour, choose, isPanning, zoom } = tools;
  const { width, height, colours } = puzzle;
  const isChosen = (one: number) => !isPanning && one === colour;
  return (
    <Panel>
      <div class="tools">
        {colours.slice(1).map(({ rgb, symbol }, at) => (
          <button
            key={symbol}
            type="button"
            class="button"
            aria-label={colours.length > 2 ? capitalised(colourWord(puzzle, at + 1)) : undefined}
            aria-pressed={isChosen(at + 1)}
            onClick={() => choose(at + 1)}
          >
            <span class="swatch" style={{ background: paintOf(rgb), color: inkOn(rgb) }}>
              {colours.length > 2 && symbol}
            </span>
            {colours.length === 2 && "Paint"}
          </button>
        ))}
        <Button icon={blank === "Cross" ? "close" : "erase"} pressed={isChosen(BLANK)} onClick={() => choose(BLANK)}>
          {blank}
        </Button>
        {zoom > 1 && (
          <Button icon="move" pressed={isPanning} onClick={() => tools.setPanning(!isPanning)}>
            Scroll
          </Button>
        )}
      </div>
      <div class="tools">
        <HistoryButtons history={tools.history} />
        <ZoomButtons zoom={zoom} most={Math.max(1.4, Math.max(width, height) / FEWEST_SHOWN)} onZoom={tools.setZoom} />
      </div>
      {children}
    </Panel>
  );
}
