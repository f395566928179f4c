import { cellAt, parseCell, sideOf } from "../../board/place.ts";
import { DIFFERS, DOUBT, entryMarks, marksByCell, type Slot } from "../../draw/marks.ts";
import type { Lines, Scene, Sketch } from "../../draw/scene.ts";
import { readsRightToLeft } from "../../draw/text.ts";
import type { View } from "../kit.ts";
import { type Crossword, type Fill, filledWith, isFinished, labelsOf } from "./crossword.ts";
import { asSpelt } from "./words/fold.ts";

const BLOCK: Sketch = { look: "block", symbol: "#" };
const CIRCLE: Sketch = { look: "large circle" };
const HOLE: Sketch = { look: "hole" };

const letter = (text: unknown, tone?: Sketch["tone"]): Sketch => ({ look: "letter", texts: [String(text)], tone });

/** The numbered grid, then the clues. A published puzzle shows its letters only when it is drawn with an answer. */
export function drawCrossword(crossword: Crossword, { solution, other, facts, entries = [] }: View<Fill>): Scene {
  const { width, height, squares, title, clues = [] } = crossword;
  const labels = labelsOf(crossword);
  const answered = solution !== undefined || facts !== undefined;
  const hidden = isFinished(crossword);
  const shown = asSpelt(filledWith(crossword, facts ? undefined : solution)).squares.map(({ text }) => text);
  const second = other && asSpelt(filledWith(crossword, other)).squares;
  for (const fact of facts ?? []) {
    const square = parseCell(fact.name, crossword);
    if (square !== undefined && "is" in fact) shown[square] ||= String(fact.is);
  }
  // A diagramless puzzle's solver has to find the blocks and the numbers too.
  const isBlank = crossword.diagramless && hidden && !answered;
  // In Hebrew or Arabic, an entry across starts on the right.
  const isMirrored = readsRightToLeft(shown.join(""));
  const turned = (at: number) => (isMirrored ? at + width - 1 - 2 * (at % width) : at);
  const cellOf = (at: number) => cellAt(turned(at), width);
  const marks = marksByCell(crossword, (place) => {
    const at = turned(place);
    const { block, colour, circled, revealed, text } = squares[at];
    if (block === "absent") return [HOLE];
    if (isBlank) return [];
    if (block) return [colour ? { ...BLOCK, colours: [colour] } : BLOCK];
    const differs = second !== undefined && second[at].text !== shown[at];
    const isGiven = hidden ? revealed : text !== "";
    const isShown = shown[at] !== "" && (!hidden || answered || revealed === true);
    const label = labels[at];
    return [
      colour !== undefined && { look: "shade", colours: [colour] },
      circled && CIRCLE,
      label !== undefined && { look: "corner", texts: [label] },
      isShown && letter(shown[at], differs ? "differs" : isGiven ? "given" : "answer"),
      facts ? shown[at] === "" && DOUBT : differs && DIFFERS,
    ];
  });
  const bars = squares.flatMap(({ barRight, barBelow }, at) => [
    ...(barRight ? [sideOf(cellOf(at), isMirrored ? "left" : "right", crossword)] : []),
    ...(barBelow ? [sideOf(cellOf(at), "bottom", crossword)] : []),
  ]);
  if (bars.length > 0 && !isBlank) marks.push({ look: "wall", at: bars });
  const slotOf = (name: string): Slot | undefined => {
    const square = parseCell(name, crossword);
    return square === undefined ? undefined : { at: cellOf(square), values: [], sketch: letter };
  };
  marks.push(...entryMarks(entries, slotOf));
  const lines = (list: (string | undefined)[], caption?: string): Lines[] => {
    const present = list.filter((line) => line) as string[];
    return present.length > 0 && !answered ? [{ type: "lines", caption, lines: present }] : [];
  };
  const cluesGoing = (direction: string) =>
    clues.filter((clue) => clue.direction === direction).map(({ label, text }) => `${label}. ${text}`);
  return {
    title,
    parts: [
      ...lines([crossword.author, crossword.details?.intro]),
      { type: "board", grid: "ruled", width, height, marks },
      ...lines(cluesGoing("across"), crossword.headings?.across ?? "Across"),
      ...lines(cluesGoing("down"), crossword.headings?.down ?? "Down"),
      ...lines([...(crossword.notes?.split(/\r?\n/) ?? []), crossword.copyright]),
    ],
  };
}
