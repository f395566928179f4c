import type { Cell, Grid, Scene } from "../../draw/scene.ts";
import type { View } from "../kit.ts";
import { claimOf } from "./facts.ts";
import { BLANK, type Clue, type Nonogram, type NonogramSolution } from "./puzzle.ts";

/** The bare puzzle is drawn with its clues; an answer is drawn as the picture alone. */
export function draw(puzzle: Nonogram, { solution, other, facts }: View<NonogramSolution>): Scene {
  const { width, height, colours, credits } = puzzle;
  const coloured = colours.length > 2 || colours[1].rgb !== "#000000";
  // A large picture's cells share these few objects.
  const empty: Cell = {};
  const palette = colours.map(({ rgb, symbol }, colour): Cell => {
    if (colour === BLANK && rgb === "#ffffff") return empty;
    return colours.length > 2 || colour === BLANK ? { fill: rgb, symbol } : { fill: rgb };
  });
  const painted = (colour: number | undefined): Cell => (colour === undefined ? empty : palette[colour]);
  const gridOf = (cellAt: (row: number, column: number) => Cell): Grid => ({
    type: "grid",
    style: "picture",
    rows: Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, column) => cellAt(row, column))),
  });
  const scene = (grid: Grid): Scene => {
    const about = [credits.author && `by ${credits.author}`, credits.copyright, credits.licence]
      .filter(Boolean)
      .join(" · ");
    return { title: credits.title, parts: about && grid.rowClues ? [grid, { type: "lines", lines: [about] }] : [grid] };
  };

  if (facts) {
    const settled = new Map(
      facts
        .map((fact) => claimOf(puzzle, fact))
        .filter(({ holds }) => holds)
        .map(({ cell, value }) => [cell, value]),
    );
    return scene(
      gridOf((row, column) =>
        settled.has(row * width + column) ? painted(settled.get(row * width + column)) : { marked: true },
      ),
    );
  }
  if (solution) {
    const colourOf = new Map(colours.map(({ symbol }, colour) => [symbol, colour]));
    return scene(
      gridOf((row, column) => {
        const cell = painted(colourOf.get(solution[row][column]));
        return other && other[row][column] !== solution[row][column] ? { ...cell, marked: true } : cell;
      }),
    );
  }
  const givens = new Map(
    puzzle.givens.filter((given) => given.colours.length === 1).map((given) => [given.cell, given.colours[0]]),
  );
  const edge = (clue: Clue) =>
    clue.length === 0
      ? [{ text: "0" }]
      : clue.map(({ length, ink }) => ({ text: String(length), ...(coloured && { fill: colours[ink].rgb }) }));
  const blank = gridOf((row, column) => {
    const colour = givens.get(row * width + column);
    if (colour === undefined) return empty;
    return { ...(colour === BLANK ? { text: "×" } : painted(colour)), given: true };
  });
  return scene({
    ...blank,
    boxes: { width: 5, height: 5 },
    rowClues: puzzle.rows.map(edge),
    columnClues: puzzle.columns.map(edge),
  });
}
