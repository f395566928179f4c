// Sudoku's named techniques, for a board that has a Sudoku among its rules.
import type { Budget } from "../../base/budget.ts";
import { cellAt } from "../../board/place.ts";
import { Board, cellOf, digitOf } from "../sudoku/board.ts";
import { TECHNIQUES, type TechniqueName } from "../sudoku/catalogue.ts";
import { FINDERS } from "../sudoku/finders.ts";
import type { Grid } from "../sudoku/grid.ts";
import { Sketch } from "../sudoku/sketch.ts";
import { Words } from "../sudoku/words.ts";
import type { Finding } from "./finding.ts";
import type { Sheet } from "./sheet.ts";
import type { Spot } from "./spots.ts";

/**
 * What each costs, and whether it leans on the shape of a box. Other rules break the patterns of uniqueness, and the
 * general chains can use those rules too, so neither family is here.
 */
const LADDER: readonly [name: TechniqueName, effort: number, needsBoxes?: true][] = [
  ["pointing", 2.5],
  ["claiming", 2.5],
  ["naked-pair", 3],
  ["hidden-pair", 3],
  ["locked-pair", 3],
  ["naked-triple", 3.5],
  ["locked-triple", 3.5],
  ["x-wing", 3.5],
  ["hidden-triple", 4],
  ["swordfish", 4.5],
  ["skyscraper", 4.5, true],
  ["two-string-kite", 4.5, true],
  ["xy-wing", 4.5],
  ["xyz-wing", 5],
  ["turbot-fish", 5, true],
  ["empty-rectangle", 5, true],
  ["finned-x-wing", 5, true],
  ["sashimi-x-wing", 5, true],
  ["naked-quad", 5],
  ["hidden-quad", 5.5],
  ["jellyfish", 5.5],
  ["w-wing", 6],
];

/** The general explainer's names for singles, and a Sudoku player's. */
export const SINGLES: Readonly<Record<string, TechniqueName>> = {
  "only place left": "hidden-single",
  "only value left": "naked-single",
};

/** The easiest that costs at most `most`. Each value on the sheet must have been taken from the cells that see it. */
export function namedTechnique(grid: Grid, sheet: Sheet, most: number, budget: Budget): Finding | undefined {
  const { geometry, hasBoxes, houses, terms } = grid;
  const { size } = geometry;
  const ladder = LADDER.filter(([, effort, needsBoxes]) => effort <= most && (hasBoxes || !needsBoxes));
  if (ladder.length === 0) return undefined;
  const spots = terms.map((term) => sheet.spots.byTerm.get(term) as Spot);
  const optionFor = (candidate: number) => spots[cellOf(candidate)].first + digitOf(candidate);
  const filled = Uint8Array.from(spots, (spot) =>
    sheet.left[spot.index] > 1 ? 0 : sheet.valueAt(spot) - spot.first + 1,
  );
  const board = new Board(geometry, filled, budget);
  for (const [cell, { first }] of spots.entries()) {
    for (let digit = 0; digit < size; digit++) if (sheet.open[first + digit] === 0) board.eliminate(cell, digit);
  }
  for (const [name, effort] of ladder) {
    budget.tick(size);
    const [found] = FINDERS[name](board, { rating: Number.POSITIVE_INFINITY });
    if (!found) continue;
    const sketch = new Sketch(board);
    const digits = Array.from({ length: size }, (_, digit) => String(digit + 1));
    const argument = found.teach(sketch, new Words(geometry, digits));
    const absent = [...sketch.absent].map(optionFor).filter((option) => sheet.open[option] === 0);
    return {
      method: "named",
      drops: (found.eliminations ?? []).map(optionFor),
      effort,
      premises: absent.map((option) => sheet.claimAgainst(option)),
      rules: Array.from(sketch.rules, (unit) => houses[unit].rule),
      places: sketch.toPattern([], []).cells.map((cell) => cellAt(cell, size)),
      named: { name, title: TECHNIQUES.find((technique) => technique.name === name)?.title ?? name, argument },
    };
  }
  return undefined;
}
