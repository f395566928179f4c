import { lowestBit } from "../../../base/counting.ts";
import { isSingle } from "../bits.ts";
import { blockersOf } from "../blockers.ts";
import { type Board, candidateAt } from "../board.ts";
import type { Finding } from "../finding.ts";
import type { Words } from "../words.ts";

const IN_A_LINE = 1.5;

export function* lastValues(board: Board): Iterable<Finding> {
  for (let unit = 0; unit < board.units.length; unit++) {
    let open = 0;
    for (let digit = 0; digit < board.size; digit++) open |= board.placesOf(unit, digit);
    if (!isSingle(open)) continue;
    const cell = board.units[unit][lowestBit(open)];
    const digit = lowestBit(board.masks[cell]);
    yield {
      placement: candidateAt(cell, digit),
      teach(sketch, say) {
        sketch.look(unit);
        sketch.onlyPlaces(unit, digit);
        sketch.mark("base", [candidateAt(cell, digit)]);
        return `${say.cell(cell)} is the only empty cell of ${say.unit(unit)}, which still lacks ${say.digit(digit)}.`;
      },
    };
  }
}

/** Boxes come first, since they are easier to scan. */
export function* hiddenSingles(board: Board): Iterable<Finding> {
  const { size, units } = board;
  for (let turn = 0; turn < units.length; turn++) {
    const unit = (turn + 2 * size) % units.length;
    for (let digit = 0; digit < size; digit++) {
      if (isSingle(board.placesOf(unit, digit))) yield hiddenSingle(board, unit, digit);
    }
  }
}

function hiddenSingle(board: Board, unit: number, digit: number): Finding {
  const cell = board.units[unit][lowestBit(board.placesOf(unit, digit))];
  return {
    rating: board.kindOf(unit) === 2 ? undefined : IN_A_LINE,
    placement: candidateAt(cell, digit),
    teach(sketch, say) {
      sketch.look(unit);
      sketch.onlyPlaces(unit, digit);
      sketch.mark("base", [candidateAt(cell, digit)]);
      return `${say.unit(unit)} needs ${say.digit(digit)} somewhere. ${whyNowhereElse(board, unit, digit, cell, say)}`;
    },
  };
}

function whyNowhereElse(board: Board, unit: number, digit: number, cell: number, say: Words): string {
  const others = board.units[unit].filter((other) => other !== cell && !board.values[other]);
  if (others.length === 0) return `Its only empty cell is ${say.cell(cell)}.`;
  const { blockers, unblocked } = blockersOf(board, others, digit);
  const value = say.digit(digit);
  const seen = `the ${value} in ${say.cells(blockers, "or")}`;
  if (unblocked.length === 0) return `Each of its empty cells but ${say.cell(cell)} already sees ${seen}.`;
  const rest = blockers.length > 0 ? `, and each other empty cell but ${say.cell(cell)} sees ${seen}` : "";
  return `It has been crossed out of ${say.cells(unblocked)}${rest || `, which leaves ${say.cell(cell)}`}.`;
}

function whyNothingElse(board: Board, cell: number, digit: number, say: Words): string {
  let others = board.geometry.everyValue & ~(1 << digit);
  const reasons: string[] = [];
  for (const unit of board.geometry.unitsOf[cell]) {
    const taken = board.units[unit].reduce((mask, peer) => mask | ((1 << board.values[peer]) >> 1), 0) & others;
    if (taken) reasons.push(`${say.unit(unit)} already has ${say.digits(taken)}`);
    others &= ~taken;
  }
  if (others) reasons.push(`${say.digits(others)} ${isSingle(others) ? "has" : "have"} been crossed out`);
  return `only ${say.digit(digit)} is left for ${say.cell(cell)}, since ${reasons.join("; ")}.`;
}

export function* nakedSingles(board: Board): Iterable<Finding> {
  for (let cell = 0; cell < board.masks.length; cell++) {
    if (!isSingle(board.masks[cell])) continue;
    const digit = lowestBit(board.masks[cell]);
    yield {
      placement: candidateAt(cell, digit),
      teach(sketch, say) {
        sketch.onlyCandidates([cell]);
        sketch.mark("base", [candidateAt(cell, digit)]);
        return whyNothingElse(board, cell, digit, say);
      },
    };
  }
}

/** Places hidden singles until there are none. */
export function fillHiddenSingles(board: Board): void {
  const { places, size, units } = board;
  for (let before = -1; before !== board.empty && board.empty > 0; ) {
    before = board.empty;
    for (let index = 0; index < places.length; index++) {
      if (isSingle(places[index])) board.place(units[Math.floor(index / size)][lowestBit(places[index])], index % size);
    }
  }
}

/** One sweep. True if it placed any. */
export function fillNakedSingles(board: Board): boolean {
  const { masks, empty } = board;
  for (let cell = 0; cell < masks.length; cell++) if (isSingle(masks[cell])) board.place(cell, lowestBit(masks[cell]));
  return board.empty < empty;
}
