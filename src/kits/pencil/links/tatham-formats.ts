// One line for each of Simon Tatham's games.

import { type BoardPuzzle, MAX_BOARD_SIDE } from "../../../board/puzzle.ts";
import { counted, type Reading, runs, sequence, span, spelt, type Token } from "../../../links/codes.ts";
import type { Cursor } from "../../../links/cursor.ts";
import { decimal, gapped, SPACED_NUMBERS, spaced, twoTone } from "../../../links/tatham.ts";
import { clues, MARK, type Step, type Value } from "./parts.ts";
import { allAround, along, cells, corners, points } from "./places.ts";
import { cages, comparisons, GAPS, plates, slashed, tracks } from "./tatham-steps.ts";

/** Takes in what follows the size in an ID. Most of it only steers his generator. */
type Settings = (settings: string, puzzle: BoardPuzzle, cursor: Cursor) => void;

export interface TathamFormat {
  genre: string;
  game: string;
  steps: Step[];
  settle?: Settings;
}

const format = (genre: string, game: string, steps: Step[], settle?: Settings) => ({ genre, game, steps, settle });

const LOOPY_GRIDS = `square, triangular, honeycomb, snub-square, Cairo, great-hexagonal, octagonal, kites, floret,
  dodecagonal, great-dodecagonal, Penrose kite/dart, Penrose rhombs, great-great-dodecagonal, Kagome,
  compass-dodecagonal, hats, spectres`.split(/,\s+/);

const squaresOnly: Settings = (settings, _, cursor) => {
  const grid = Number(/^t(\d+)/.exec(settings)?.[1] ?? 0);
  if (grid !== 0) throw cursor.unsupported(`the grid shape "${LOOPY_GRIDS[grid] ?? grid}"`);
};
const bridges: Settings = (settings, { options }) => {
  options.bridges = Number(/m(\d+)/.exec(settings)?.[1] ?? 2);
  options.loops = !settings.includes("L");
};
const flag =
  (letter: string, name: string): Settings =>
  (settings, { options }) => {
    options[name] = settings.startsWith(letter);
  };
/** The size is the highest number. */
const dominoes: Settings = (_, puzzle, cursor) => {
  Object.assign(puzzle, cursor.checkSize({ width: puzzle.width + 2, height: puzzle.width + 1 }, MAX_BOARD_SIDE));
};

const comma: Step = (cursor) => cursor.expect(/,/y, "a comma");
const afterAnyComma =
  (step: Step): Step =>
  (cursor, puzzle) =>
    !cursor.isDone && cursor.skip(",") && step(cursor, puzzle);

const each = (token: Token<Value>): Reading<Value> => sequence(token).read;
const DIGIT = counted(span("0", "9"));
const DIGITS = spaced(DIGIT);
const BASE_62 = counted(span("0", "Z"));
const ISLANDS = spaced(counted(span("1", "9") + span("A", "G"), 1));
const BLOCKS = spaced<Value>(spelt({ 0: 0, 1: 1, 2: 2, 3: 3, 4: 4, B: "?" }));
const COUNTS = clues("count", along("top", "left"), each(decimal(/,(\d+)/y)));
/** Fillomino's older IDs have a 0 for each blank. */
const SIZES = sequence(DIGIT, [...runs(span("a", "z")), ...runs("0")]).read;

const poles = (name: string, ...sides: Parameters<typeof along>) =>
  sides.flatMap((side) => [clues(name, along(side), sequence(BASE_62, runs(".")).read), comma]);

export const TATHAM_FORMATS: readonly TathamFormat[] = [
  format("slitherlink", "loopy", [clues("number", cells, DIGITS)], squaresOnly),
  format("masyu", "pearl", [clues("pearl", cells, spaced(spelt({ W: "White", B: "Black" })))]),
  format("hashi", "bridges", [clues("island", cells, ISLANDS)], bridges),
  format("tracks", "tracks", [tracks]),
  format("hitori", "singles", [clues("number", cells, each(BASE_62))]),
  format("kurodoko", "range", [clues("number", cells, SPACED_NUMBERS)]),
  format("mosaic", "mosaic", [clues("number", cells, DIGITS)]),
  format("akari", "lightup", [clues("block", cells, BLOCKS)]),
  format("tents", "tents", [clues("tree", cells, gapped([[GAPS, MARK]])), COUNTS]),
  format("magnets", "magnets", [...poles("plus", "top", "left"), ...poles("minus", "bottom", "right"), plates]),
  format("slant", "slant", [clues("number", corners, DIGITS)]),
  format("binairo", "unruly", [clues("given", cells, twoTone(0, 1, true))], flag("u", "distinct")),
  format("shikaku", "rect", [clues("number", cells, SPACED_NUMBERS)]),
  format("fillomino", "filling", [clues("given", cells, SIZES)]),
  format("galaxies", "galaxies", [clues("dot", points, twoTone("White", "Black", false))]),
  format("dominosa", "dominosa", [clues("number", cells, each(decimal(/(\d)|\[(\d+)\]/y)))], dominoes),
  format("kenken", "keen", [cages]),
  format("futoshiki", "unequal", [comparisons], flag("a", "adjacent")),
  format("skyscrapers", "towers", [
    clues("number", allAround, slashed),
    afterAnyComma(clues("given", cells, SPACED_NUMBERS)),
  ]),
];
