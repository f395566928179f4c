import { bitCount } from "../../base/counting.ts";
import type { Board } from "./board.ts";
import { looseDigits } from "./loose-digits.ts";

/** A unit's places for a digit, split in two. An end of several candidates lies within one line and one box. */
export interface StrongLink {
  unit: number;
  ends: [number[], number[]];
}

/** The positions in a row, a column and a box that each crossing unit takes. */
function segmentsOf({ geometry: { size, boxHeight, boxWidth } }: Board): number[][] {
  const runs = (length: number) =>
    Array.from({ length: size / length }, (_, at) => ((1 << length) - 1) << (at * length));
  let leftColumn = 0;
  for (let row = 0; row < boxHeight; row++) leftColumn |= 1 << (row * boxWidth);
  const boxColumns = Array.from({ length: boxWidth }, (_, column) => leftColumn << column);
  return [runs(boxWidth), runs(boxHeight), [...runs(boxWidth), ...boxColumns]];
}

/** For each digit, the units in which it has just two places. */
export function conjugatePairs(board: Board): StrongLink[][] {
  return board.units[0].map((_, digit) => {
    const links: StrongLink[] = [];
    for (let unit = 0; unit < board.units.length; unit++) {
      if (bitCount(board.placesOf(unit, digit)) !== 2) continue;
      const [one, other] = board.candidatesIn(unit, digit);
      links.push({ unit, ends: [[one], [other]] });
    }
    return links;
  });
}

/** For each digit, the units in which its three or more places fall into two groups. Only for `digits`. */
export function groupedLinks(board: Board, digits = -1): StrongLink[][] {
  const segments = digits === 0 ? [] : segmentsOf(board);
  return board.units[0].map((_, digit) => {
    const links: StrongLink[] = [];
    if (!(digits & (1 << digit))) return links;
    for (let unit = 0; unit < board.units.length; unit++) {
      const places = board.placesOf(unit, digit);
      if (bitCount(places) < 3) continue;
      const own = segments[board.kindOf(unit)];
      for (let first = 0; first < own.length; first++) {
        for (let second = first + 1; second < own.length; second++) {
          const [one, other] = [places & own[first], places & own[second]];
          if ((one | other) !== places || one === places || other === places) continue;
          links.push({ unit, ends: [board.candidatesIn(unit, digit, one), board.candidatesIn(unit, digit, other)] });
        }
      }
    }
    return links;
  });
}

/** The links that a pattern on one digit can make use of. */
export function loosePairs(board: Board): StrongLink[][] {
  const loose = board.shared(looseDigits);
  return board.shared(conjugatePairs).map((links, digit) => (loose & (1 << digit) ? links : []));
}

export const looseGroups = (board: Board): StrongLink[][] => groupedLinks(board, board.shared(looseDigits));
