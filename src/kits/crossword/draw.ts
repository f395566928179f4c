import { parseCell } from "../../board/place.ts";
import type { Cell, Lines, Scene } from "../../draw/scene.ts";
import type { View } from "../kit.ts";
import { type Crossword, type Fill, filledWith, isFinished, labelsOf } from "./crossword.ts";
import { asSpelt } from "./words/fold.ts";

const BLOCK_COLOUR = "#000000";

/** The numbered grid, then the clues. A published puzzle shows its letters only when it is drawn with an answer. */
export function drawCrossword(crossword: Crossword, { solution, other, facts }: View<Fill>): Scene {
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
  const cells = squares.map((square, at): Cell => {
    if (square.block === "absent") return { absent: true };
    // A diagramless puzzle's solver has to find the blocks and the numbers too.
    if (crossword.diagramless && hidden && !answered) return {};
    if (square.block) return { fill: square.colour ?? BLOCK_COLOUR, symbol: "#" };
    const bars = [...(square.barRight ? ["right" as const] : []), ...(square.barBelow ? ["bottom" as const] : [])];
    return {
      text: hidden && !answered && !square.revealed ? undefined : shown[at] || undefined,
      given: hidden ? square.revealed : square.text !== "",
      marked: facts ? shown[at] === "" : second && second[at].text !== shown[at],
      corner: labels[at],
      circled: square.circled,
      fill: square.colour,
      bars: bars.length > 0 ? bars : undefined,
    };
  });
  const rows = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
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
      { type: "grid", style: "ruled", rows },
      ...lines(cluesGoing("across"), crossword.headings?.across ?? "Across"),
      ...lines(cluesGoing("down"), crossword.headings?.down ?? "Down"),
      ...lines([...(crossword.notes?.split(/\r?\n/) ?? []), crossword.copyright]),
    ],
  };
}
