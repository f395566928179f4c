import { listed } from "../../../base/english.ts";
import { bitsOf, type Choice, choices, isSingle } from "../bits.ts";
import type { Board } from "../board.ts";
import type { Finder, Finding } from "../finding.ts";
import type { Sketch } from "../sketch.ts";
import type { Words } from "../words.ts";

/** For each unit, the candidates of its cells. */
export function masksByUnit(board: Board): number[][] {
  return board.units.map((cells) => cells.map((cell) => board.masks[cell]));
}

/** For each unit, the places of each digit. */
function placesByUnit(board: Board): number[][] {
  return board.units.map((cells, unit) => cells.map((_, digit) => board.placesOf(unit, digit)));
}

function nakedSubset(board: Board, units: number[], cells: number[], digits: number): Finding {
  const others = new Set(units.flatMap((unit) => board.units[unit]).filter((cell) => !cells.includes(cell)));
  return {
    eliminations: board.candidatesOf([...others], digits),
    teach(sketch, say) {
      sketch.look(...units);
      sketch.onlyCandidates(cells);
      sketch.mark("base", board.candidatesOf(cells));
      const count = say.number(cells.length);
      return `${say.cells(cells)} can only hold ${say.digits(digits)}. These ${count} cells use up ${say.all(cells.length)} values, leaving none for the rest of ${listed(units.map((unit) => say.unit(unit)))}.`;
    },
  };
}

function* nakedChoices(board: Board, count: number): Iterable<Choice & { unit: number }> {
  const masks = board.shared(masksByUnit);
  for (let unit = 0; unit < masks.length; unit++) {
    for (const { chosen, union } of choices(masks[unit], count)) {
      if (masks[unit].some((mask, position) => mask & union && !(chosen & (1 << position)))) {
        yield { unit, chosen, union };
      }
    }
  }
}

export function nakedSubsets(count: number): Finder {
  return function* (board) {
    for (const { unit, chosen, union } of nakedChoices(board, count)) {
      yield nakedSubset(board, [unit], board.cellsAt(unit, chosen), union);
    }
  };
}

/** Naked subsets that have work to do in both a line and a box. */
export function lockedSubsets(count: number): Finder {
  return function* (board) {
    const lines = new Map<string, number>();
    for (const { unit, chosen, union } of nakedChoices(board, count)) {
      const cells = board.cellsAt(unit, chosen);
      const line = lines.get(cells.join());
      if (line === undefined) lines.set(cells.join(), unit);
      else yield nakedSubset(board, [line, unit], cells, union);
    }
  };
}

/** `chosen` holds the digits, and `union` their places. */
function teachHidden(board: Board, unit: number, { chosen, union }: Choice, sketch: Sketch, say: Words): string {
  const cells = board.cellsAt(unit, union);
  sketch.look(unit);
  for (const digit of bitsOf(chosen)) sketch.onlyPlaces(unit, digit);
  sketch.mark("base", board.candidatesOf(cells, chosen));
  const count = say.number(cells.length);
  return `in ${say.unit(unit)}, ${say.digits(chosen)} can only go in ${say.cells(cells)}. These ${count} values fill ${say.all(cells.length)} cells, leaving no room there for any other.`;
}

export function hiddenSubsets(count: number): Finder {
  return function* (board) {
    const places = board.shared(placesByUnit);
    for (let unit = 0; unit < places.length; unit++) {
      for (const subset of choices(places[unit], count)) {
        if (!places[unit].some((mask, digit) => mask & subset.union && !(subset.chosen & (1 << digit)))) continue;
        yield {
          eliminations: board.candidatesOf(board.cellsAt(unit, subset.union), ~subset.chosen),
          teach: (sketch, say) => teachHidden(board, unit, subset, sketch, say),
        };
      }
    }
  };
}

/** Hidden subsets that leave a hidden single in the same unit. */
export function directHiddenSubsets(count: number): Finder {
  return function* (board) {
    const places = board.shared(placesByUnit);
    for (let unit = places.length - 1; unit >= 0; unit--) {
      for (const subset of choices(places[unit], count)) {
        for (let digit = 0; digit < board.size; digit++) {
          if (!(places[unit][digit] & subset.union) || !isSingle(places[unit][digit] & ~subset.union)) continue;
          const left = board.candidatesIn(unit, digit, ~subset.union);
          yield {
            placement: left[0],
            teach(sketch, say) {
              const argument = teachHidden(board, unit, subset, sketch, say);
              sketch.onlyPlaces(unit, digit);
              sketch.mark("on", left);
              sketch.mark("off", board.candidatesIn(unit, digit));
              return `${argument} This leaves ${say.unit(unit)} just one place for ${say.digit(digit)}.`;
            },
          };
        }
      }
    }
  };
}
