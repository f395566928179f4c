import { outside, parsePlace } from "../../board/place.ts";
import { DIFFERS, DOUBT, entryMarks, marksByCell, type Slot } from "../../draw/marks.ts";
import type { Board, Mark, Scene, Sketch } from "../../draw/scene.ts";
import type { View } from "../kit.ts";
import { claimOf } from "./facts.ts";
import { BLANK, type Clue, type Nonogram, type NonogramSolution } from "./puzzle.ts";

const CROSS: Sketch = { look: "text:×" };

/** A sketch for each colour, but none for white paper. */
function paletteOf({ colours }: Nonogram, tone: Sketch["tone"]): (Sketch | undefined)[] {
  return colours.map(({ rgb, symbol }, colour) => {
    if (colour === BLANK && rgb === "#ffffff") return undefined;
    return { look: "shade", colours: [rgb], tone, ...((colours.length > 2 || colour === BLANK) && { symbol }) };
  });
}

function clueMarks(puzzle: Nonogram): Mark[] {
  const { colours } = puzzle;
  const coloured = colours.length > 2 || colours[1].rgb !== "#000000";
  const runs =
    (side: "left" | "top") =>
    (clue: Clue, index: number): Mark => ({
      look: "runs",
      at: [outside(side, index)],
      texts: clue.length === 0 ? ["0"] : clue.map(({ length }) => String(length)),
      ...(coloured && clue.length > 0 && { colours: clue.map(({ ink }) => colours[ink].rgb) }),
    });
  const palette = paletteOf(puzzle, "given");
  const settled = puzzle.givens.filter((given) => given.colours.length === 1);
  const givens = new Map(
    settled.map(({ cell, colours: [colour] }) => [cell, colour === BLANK ? CROSS : palette[colour]]),
  );
  return [
    ...marksByCell(puzzle, (cell) => [givens.get(cell)]),
    ...puzzle.rows.map(runs("left")),
    ...puzzle.columns.map(runs("top")),
  ];
}

/** The bare puzzle is drawn with its clues; an answer is drawn as the picture alone. */
export function draw(puzzle: Nonogram, { solution, other, facts, entries = [] }: View<NonogramSolution>): Scene {
  const { width, height, colours, credits } = puzzle;
  const palette = paletteOf(puzzle, "answer");
  const sketchOf = new Map<unknown, Sketch | undefined>(colours.map(({ symbol }, colour) => [symbol, palette[colour]]));
  const boardOf = (marks: Mark[]): Board => ({ type: "board", grid: "picture", width, height, marks });
  const pictureOf = (sketchesAt: Parameters<typeof marksByCell>[1]): Scene => ({
    title: credits.title,
    parts: [boardOf(marksByCell(puzzle, sketchesAt))],
  });

  if (facts) {
    const claims = facts.map((fact) => claimOf(puzzle, fact)).filter(({ holds }) => holds);
    const settled = new Map(claims.map(({ cell, value }) => [cell, palette[value]]));
    return pictureOf((cell) => [settled.has(cell) ? settled.get(cell) : DOUBT]);
  }
  if (solution) {
    const symbolIn = (rows: NonogramSolution, cell: number) => rows[Math.floor(cell / width)][cell % width];
    const differs = (cell: number) => other !== undefined && symbolIn(other, cell) !== symbolIn(solution, cell);
    return pictureOf((cell) => [sketchOf.get(symbolIn(solution, cell)), differs(cell) && DIFFERS]);
  }
  const slotOf = (name: string): Slot | undefined => {
    const at = parsePlace(name, puzzle);
    return at && { at, values: colours.map(({ symbol }) => symbol), sketch: (symbol) => sketchOf.get(symbol) };
  };
  const board = { ...boardOf([...clueMarks(puzzle), ...entryMarks(entries, slotOf)]), boxes: { width: 5, height: 5 } };
  const about = [credits.author && `by ${credits.author}`, credits.copyright, credits.licence]
    .filter(Boolean)
    .join(" · ");
  return { title: credits.title, parts: about ? [board, { type: "lines", lines: [about] }] : [board] };
}
