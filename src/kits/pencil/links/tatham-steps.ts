// The descriptions that only one of Tatham's games uses.

import { stepFrom } from "../../../board/neighbours.ts";
import { cellAt, cellName, placeName, type Side, type Size, sideOf } from "../../../board/place.ts";
import { counted, type Reading, sequence, span, spelt } from "../../../links/codes.ts";
import type { Cursor } from "../../../links/cursor.ts";
import { gapped, spaced } from "../../../links/tatham.ts";
import { addClue, MARK, type Step } from "./parts.ts";
import { along, type Pair, pairsAcross, pairsDown, regionsOf } from "./places.ts";

/** Each run of open sides and the border after it. */
export const GAPS = `_${span("a", "y")}`;

/** By the bit that stands for each. */
const TRACK_SIDES: Side[] = ["right", "top", "left", "bottom"];

/** The pieces, and then the counts, of which S marks the column that the track leaves and the row that it enters. */
export const tracks: Step = (cursor, puzzle) => {
  const { width, height } = puzzle;
  const side = (index: number, which: Side) => placeName(sideOf(cellAt(index, width), which, puzzle));
  const pieces = spaced(spelt({ 3: 3, 5: 5, 6: 6, 9: 9, A: 10, C: 12 }))(cursor, width * height);
  const laid = pieces.flatMap((bits = 0, index) =>
    TRACK_SIDES.filter((_, bit) => bits & (1 << bit)).map((which) => side(index, which)),
  );
  for (const place of new Set(laid)) addClue(puzzle, "given", [place], 1);
  for (const [index, place] of along("top", "left")(puzzle).entries()) {
    const [, isEnd, count] = cursor.expect(/,(S?)(\d+)/y, "a count for each row and column");
    addClue(puzzle, "count", [place], Number(count));
    const end = index < width ? side((height - 1) * width + index, "bottom") : side((index - width) * width, "left");
    if (isEnd) addClue(puzzle, "end", [end]);
  }
  if (puzzle.clues.end?.length !== 2) throw cursor.damaged("the track must have two ends");
};

const PARTNERS = { L: [0, 1], R: [0, -1], T: [1, 0], B: [-1, 0], "*": [0, 0] } as const;

/** Each cell says which half of its plate it is. */
export const plates: Step = (cursor, puzzle) => {
  const nameOf = (index: number) => cellName(index, puzzle.width);
  const halves = sequence(spelt(PARTNERS)).read(cursor, puzzle.width * puzzle.height);
  const partners = halves.map((step, index) => step && stepFrom(index, step, puzzle));
  for (const [index, partner] of partners.entries()) {
    if (partner === undefined || partners[partner] !== index) throw cursor.damaged(`${nameOf(index)} is half a plate`);
    if (partner === index) addClue(puzzle, "block", [nameOf(index)]);
    else if (partner > index) addClue(puzzle, "plate", [nameOf(index), nameOf(partner)]);
  }
};

const OPERATIONS: Record<string, string> = { a: "Add", s: "Subtract", m: "Multiply", d: "Divide" };

/** The borders between rows go a column at a time. */
export function regionsBetweenBorders(cursor: Cursor, size: Size): number[][] {
  const byColumn = (a: Pair, b: Pair) => (a[0] % size.width) - (b[0] % size.width);
  const pairs = [...pairsAcross(size), ...pairsDown(size).sort(byColumn)];
  const borders = gapped([[GAPS, MARK]], { repeats: true })(cursor, pairs.length);
  const joins = pairs.filter((_, index) => !borders[index]);
  return regionsOf(size, joins);
}

/** The borders, and then a clue for each cage. */
export const cages: Step = (cursor, puzzle) => {
  const { width } = puzzle;
  const regions = regionsBetweenBorders(cursor, puzzle);
  cursor.expect(/,/y, "a comma");
  for (const region of regions) {
    const [, sign, target] = cursor.expect(/([asmd])(\d{1,15})/y, "a clue for each cage");
    if ("sd".includes(sign) && region.length !== 2) throw cursor.damaged("only two cells can be subtracted or divided");
    const at = region.map((index) => cellName(index, width));
    addClue(puzzle, "cage", at, [Number(target), OPERATIONS[sign]]);
  }
};

const FLAGS = {
  U: { side: "top", step: [-1, 0], sign: "Less" },
  L: { side: "left", step: [0, -1], sign: "Less" },
  D: { side: "bottom", step: [1, 0], sign: "Greater" },
  R: { side: "right", step: [0, 1], sign: "Greater" },
} as const;

const SKIPPED = counted(span("a", "z"), 1);

/** Each cell has a number or 0, and a letter for each neighbour that is smaller or, in adjacent mode, one apart. */
export const comparisons: Step = (cursor, puzzle) => {
  const { width, height, options } = puzzle;
  const signs = new Map<string, string>();
  for (let index = 0; index < width * height; index++) {
    index += SKIPPED.read(cursor) ?? 0;
    if (index >= width * height) throw cursor.damaged("it runs off the board");
    const [, number, letters] = cursor.expect(/(\d+)([ULDR]*),?/y, "a number for each cell");
    const name = cellName(index, width);
    if (Number(number) > 0) addClue(puzzle, "given", [name], Number(number));
    for (const { side, step, sign } of [...letters].map((letter) => FLAGS[letter as keyof typeof FLAGS])) {
      if (stepFrom(index, step, puzzle) === undefined) throw cursor.damaged(`a sign at ${name} points off the board`);
      const place = placeName(sideOf(cellAt(index, width), side, puzzle));
      if (signs.has(place) && !options.adjacent) throw cursor.damaged(`two signs at ${name} point at each other`);
      signs.set(place, sign);
    }
  }
  for (const [place, sign] of signs) {
    if (options.adjacent) addClue(puzzle, "bar", [place]);
    else addClue(puzzle, "sign", [place], sign);
  }
};

/** Towers' clues have a slash between each two, and nothing for a blank. */
export const slashed: Reading<number> = (cursor, count) =>
  Array.from({ length: count }, (_, index) => {
    const [, number] = cursor.expect(index === 0 ? /(\d*)/y : /\/(\d*)/y, "a slash for each place outside");
    return Number(number) || undefined;
  });
