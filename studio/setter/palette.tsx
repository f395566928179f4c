// The buttons that choose a layer, and that give the selected clue its value.
import { useMemo } from "preact/hooks";
import { capitalised } from "../../src/base/english.ts";
import { holdsGroups, valuesOf } from "../../src/board/clues.ts";
import type { Field, GenreLayer } from "../../src/board/genre.ts";
import { hasFigure, parseLook } from "../../src/board/look.ts";
import { cell, sideOf } from "../../src/board/place.ts";
import type { BoardPuzzle, ClueValue } from "../../src/board/puzzle.ts";
import { layoutBoard, type Palette } from "../engine/drawing.ts";
import { Choice } from "../ui/controls.tsx";
import { elementFor } from "../ui/scene-grid.tsx";
import { cluesOn, type Told } from "./edits.ts";
import type { SetterHand } from "./hand.ts";
import { choicesOf, inWords, keysOf, sketchOf } from "./values.ts";

const PAIR = { width: 2, height: 1 };
const MOST_ACROSS = 11;
/** More layers than this are in a list that scrolls. */
const MOST_IN_VIEW = 8;

function Sample({ layer, told, palette }: { layer: GenreLayer; told: Told; palette: Palette }) {
  return useMemo(() => {
    // A ray is drawn in the place before its first cell.
    const first = Number(layer.looks.some((look) => hasFigure(look, "ray")));
    const pair = [cell(0, first), cell(0, first + 1)];
    const isOnSide = layer.on === "sides" || layer.on === "points";
    const at = holdsGroups(layer.on) ? pair : [isOnSide ? sideOf(pair[0], "right", PAIR) : pair[0]];
    const sketch = sketchOf(layer, told);
    // Outside the grid, a sign and its number stand apart.
    const isCrowded = layer.on === "outside" && parseLook(sketch.look).figures.length > 1;
    const marks = [{ ...sketch, at, ...(isCrowded && { texts: [] }) }];
    const { shapes, cellWidth, cellHeight } = layoutBoard({ type: "board", ...PAIR, grid: "none", marks }, { palette });
    const width = at.length * cellWidth;
    return (
      <svg
        class="scene-grid sample"
        viewBox={`${isOnSide ? cellWidth / 2 : 0} 0 ${width} ${cellHeight}`}
        style={{ background: palette.paper, aspectRatio: width / cellHeight }}
        aria-hidden="true"
      >
        {shapes.map(elementFor)}
      </svg>
    );
  }, [layer, String(told.value), palette]);
}

function sampleOf(layer: GenreLayer): Told {
  const typical = (field: Field) =>
    field.type === "int" ? Math.max(field.min, Math.min(field.max, 3)) : choicesOf(layer, field)[0];
  return layer.fields.length > 0
    ? { value: layer.fields.length > 1 ? layer.fields.map(typical) : typical(layer.fields[0]) }
    : {};
}

interface Props {
  hand: SetterHand;
  palette: Palette;
}

export function LayerButtons({ hand, palette, puzzle }: Props & { puzzle: BoardPuzzle }) {
  if (hand.layers.length < 2) return null;
  return (
    <fieldset class={hand.layers.length > MOST_IN_VIEW ? "layers many" : "layers"} aria-label="Kind of clue">
      {hand.layers.map((layer) => (
        <button
          key={layer.name}
          type="button"
          class="button"
          aria-label={capitalised(inWords(layer.name))}
          aria-pressed={layer === hand.layer}
          onClick={() => hand.choose(layer.name)}
        >
          <Sample {...{ layer, palette }} told={sampleOf(layer)} />
          <span>{capitalised(inWords(layer.name))}</span>
          {cluesOn(puzzle, layer).length > 0 && <small>{cluesOn(puzzle, layer).length}</small>}
        </button>
      ))}
    </fieldset>
  );
}

function Choices({ hand, palette, layer, index }: Props & { layer: GenreLayer; index: number }) {
  const field = layer.fields[index];
  const held = hand.clue && !layer.list ? valuesOf(layer, hand.clue)[index] : undefined;
  const choices = choicesOf(layer, field);
  const nameOf = (value: ClueValue) =>
    typeof value === "string" ? inWords(value) : (layer.words?.[Number(value)] ?? (value ? "yes" : "no"));
  const alone = (value: ClueValue) =>
    layer.fields.length > 1 ? layer.fields.map((one) => (one === field ? value : null)) : value;
  if (choices.length < 2) return null;
  return (
    <div class="tools">
      {choices.map((value) => (
        <button
          key={value}
          type="button"
          class="button"
          aria-label={capitalised(nameOf(value))}
          title={capitalised(nameOf(value))}
          aria-pressed={value === held}
          onClick={() => hand.pick(index, value)}
        >
          {holdsGroups(layer.on) && layer.fields.length > 1 ? (
            sketchOf(layer, { value: alone(value) }).texts?.join("")
          ) : (
            <Sample {...{ layer, palette }} told={{ value: alone(value) }} />
          )}
        </button>
      ))}
    </div>
  );
}

export function ValueButtons({ hand, palette }: Props) {
  const { layer, field } = hand;
  if (!layer) return null;
  const typed = layer.fields.flatMap(({ type, name }, at) =>
    type === "int" ? [[at, capitalised(inWords(name))] as const] : [],
  );
  const keys = typed.length > 0 ? [...keysOf(layer, layer.fields[field]), ...(layer.gives ? [] : ["?"])] : [];
  const across = Math.ceil(keys.length / Math.ceil(keys.length / MOST_ACROSS));
  return (
    <>
      {typed.length > 1 && (
        <Choice label="Which number" hideLabel options={typed} value={field} onChange={hand.chooseField} />
      )}
      {keys.length > 0 && (
        <div class="pad" style={{ "--across": across }}>
          {keys.map((key) => (
            <button key={key} type="button" class="button" aria-label={`Type ${key}`} onClick={() => hand.press(key)}>
              {key}
            </button>
          ))}
        </div>
      )}
      {layer.fields.map((_, index) => (
        <Choices key={index} {...{ hand, palette, layer, index }} />
      ))}
    </>
  );
}

/** How to place a clue of this layer. */
export function guidanceFor({ layer, isDragged }: SetterHand): string {
  if (!layer) return "These rules declare no clues.";
  const isTyped = layer.fields.some(({ type }) => type === "int");
  const then = layer.fields.length > 0 ? ", then give its value" : "";
  if (layer.on === "lines")
    return `Drag through cells to draw a line${then}. Drag from the selected one's end to go on.`;
  if (holdsGroups(layer.on)) return `Drag over cells to make one${then}. Drag from the selected one to add to it.`;
  const where = { cells: "a cell", sides: "a side", corners: "a corner", points: "a cell, side or corner" };
  const place = where[layer.on as keyof typeof where] ?? "a place outside the grid";
  if (isDragged) return `Tap ${place} to place one${then}. Tap again to take it away.`;
  return isTyped ? `Tap ${place}${then}.` : `Tap ${place} until it shows the clue that you want.`;
}
