import { bitCount, lowestBit } from "../../../base/counting.ts";
import { listed } from "../../../base/english.ts";
import { bitsOf, choices, isSingle } from "../bits.ts";
import { type Board, candidateAt, cellOf, digitOf } from "../board.ts";
import { type Deadly, graveOf, loopsOf, rectanglesOf } from "../deadly.ts";
import type { Finder, Finding } from "../finding.ts";
import { plusTenths } from "../scale.ts";
import type { Sketch } from "../sketch.ts";
import type { Words } from "../words.ts";

/** One way to use the fact that some extra candidate is true. */
type Escape = (board: Board, deadly: Deadly) => Finding[];

function teachDeadly(board: Board, { cells, digits, extras }: Deadly, sketch: Sketch, say: Words): string {
  sketch.onlyCandidates(cells);
  sketch.mark("fin", extras);
  for (const cell of cells) for (const unit of board.geometry.unitsOf[cell]) sketch.rules.add(unit);
  if (digits === undefined) {
    const list = listed(extras.map((each) => `${say.digit(digitOf(each))} in ${say.cell(cellOf(each))}`));
    return `this puzzle has just one solution. Without the ${extras.length > 1 ? "candidates" : "candidate"} ${list}, every empty cell would have two candidates and every value two places in each unit, and such a grid has no solution or several.`;
  }
  sketch.mark("base", board.candidatesOf(cells));
  return `this puzzle has just one solution. If ${say.cells(cells)} held only ${say.digits(digits)}, swapping the two values there would give a second.`;
}

function found(board: Board, deadly: Deadly, eliminations: number[], rest: Finding["teach"], tenths = 0): Finding[] {
  if (eliminations.length === 0) return [];
  const teach: Finding["teach"] = (sketch, say) => `${teachDeadly(board, deadly, sketch, say)} ${rest(sketch, say)}`;
  return [{ eliminations, teach, rating: plusTenths(deadly.rating, tenths) }];
}

function digitsAmong(candidates: number[]): number {
  return candidates.reduce((mask, candidate) => mask | (1 << digitOf(candidate)), 0);
}

function otherCandidates(board: Board, { roof, extras }: Deadly, digits = -1): number[] {
  return board.candidatesOf(roof, digits).filter((candidate) => !extras.includes(candidate));
}

const loneCell: Escape = (board, deadly) => {
  if (deadly.roof.length !== 1) return [];
  const rest: Finding["teach"] = (_, say) =>
    `Only ${say.cell(deadly.roof[0])} can prevent that, by being ${say.digits(digitsAmong(deadly.extras), "or")}.`;
  return found(board, deadly, otherCandidates(board, deadly), rest);
};

const sameExtra: Escape = (board, deadly) => {
  const { roof, extras } = deadly;
  if (roof.length < 2 || !isSingle(digitsAmong(extras))) return [];
  const eliminations = board.seeingAll(roof, digitOf(extras[0]));
  return found(board, deadly, eliminations, (sketch, say) => {
    sketch.excludes(extras, eliminations);
    return `To prevent that, ${say.holds(extras)}, and no cell that sees ${say.all(extras.length)} can be.`;
  });
};

const extrasInSubset: Escape = (board, deadly) => {
  const { roof } = deadly;
  const extra = digitsAmong(deadly.extras);
  if (roof.length < 2) return [];
  return board.unitsHolding(roof).flatMap((unit) => {
    const masks = board.units[unit].map((cell) => (roof.includes(cell) ? 0 : board.masks[cell]));
    return [1, 2, 3].flatMap((count) =>
      choices(masks, count, count + 1).flatMap(({ chosen, union }) => {
        const digits = union | extra;
        if (bitCount(digits) !== count + 1) return [];
        const partners = board.cellsAt(unit, chosen);
        const members = [...roof, ...partners];
        const units = board.unitsHolding(members);
        const others = new Set(units.flatMap((each) => board.units[each]).filter((cell) => !members.includes(cell)));
        const rest: Finding["teach"] = (sketch, say) => {
          sketch.look(...units);
          sketch.onlyCandidates(partners);
          sketch.mark("a", board.candidatesOf(partners));
          return `To prevent that, one of ${say.cells(roof)} is ${say.digits(extra, "or")}. Together with ${say.cells(partners)}, that cell uses up ${say.digits(digits)} in ${listed(units.map((each) => say.unit(each)))}.`;
        };
        return found(board, deadly, board.candidatesOf([...others], digits), rest, count - 1);
      }),
    );
  });
};

/** Whether the digit's places in the unit are all among these cells. */
function keptTo(board: Board, cells: number[], unit: number, digit: number): boolean {
  return board.candidatesIn(unit, digit).every((candidate) => cells.includes(cellOf(candidate)));
}

const lockedInRoof: Escape = (board, deadly) => {
  const { roof, extras } = deadly;
  if (roof.length !== 2) return [];
  const shared = board.masks[roof[0]] & board.masks[roof[1]] & ~digitsAmong(extras);
  return board.unitsHolding(roof).flatMap((unit) =>
    bitsOf(shared)
      .filter((digit) => keptTo(board, roof, unit, digit))
      .flatMap((digit) =>
        found(board, deadly, otherCandidates(board, deadly, ~(1 << digit)), (sketch, say) => {
          sketch.look(unit);
          sketch.strong([candidateAt(roof[0], digit)], [candidateAt(roof[1], digit)]);
          return `One of ${say.cells(roof)} is the ${say.digit(digit)} of ${say.unit(unit)}, so the other must prevent that by being ${say.digits(digitsAmong(extras), "or")}.`;
        }),
      ),
  );
};

function linesThrough(board: Board, cells: number[]): number[] {
  return cells.flatMap((cell) => board.geometry.unitsOf[cell].slice(0, 2));
}

/** The rectangle's digits that these lines keep to its corners. */
function digitsKept(board: Board, { cells, digits = 0 }: Deadly, lines: number[]): number[] {
  return bitsOf(digits).filter((digit) => lines.every((line) => keptTo(board, cells, line, digit)));
}

function teachLines(board: Board, lines: number[], digit: number, sketch: Sketch, say: Words): string {
  sketch.look(...lines);
  for (const line of lines) {
    const [one, other] = board.candidatesIn(line, digit);
    if (other !== undefined) sketch.line([one], [other], true);
    sketch.onlyPlaces(line, digit);
  }
  return `In ${listed(lines.map((line) => say.unit(line)))}, ${say.digit(digit)} can only go in these corners.`;
}

const crossedRoof: Escape = (board, deadly) => {
  const { roof } = deadly;
  const lines = linesThrough(board, roof);
  if (roof.length !== 2 || new Set(lines).size < 4) return [];
  return digitsKept(board, deadly, lines).flatMap((digit) =>
    found(board, deadly, board.candidatesOf(roof, 1 << digit), (sketch, say) => {
      const kept = teachLines(board, lines, digit, sketch, say);
      return `${kept} If one of ${say.cells(roof)} were ${say.digit(digit)}, both would be, the other corners would take the other value, and the swap would be possible.`;
    }),
  );
};

const hiddenCorner: Escape = (board, deadly) => {
  const { cells, roof, digits = 0 } = deadly;
  return cells.flatMap((corner) => {
    if (roof.includes(cells[(cells.indexOf(corner) + 2) % 4])) return [];
    const lines = linesThrough(board, [corner]);
    return digitsKept(board, deadly, lines).flatMap((digit) => {
      const other = lowestBit(digits & ~(1 << digit));
      return found(board, deadly, board.candidatesOf([corner], 1 << other), (sketch, say) => {
        const kept = teachLines(board, lines, digit, sketch, say);
        return `${kept} If ${say.cell(corner)} were ${say.digit(other)}, the two corners in line with it would be ${say.digit(digit)} and the opposite corner ${say.digit(other)}, and the swap would be possible.`;
      });
    });
  });
};

function finderOf(patterns: (board: Board) => Deadly[], ...escapes: Escape[]): Finder {
  return function* (board) {
    for (const deadly of board.shared(patterns)) for (const way of escapes) yield* way(board, deadly);
  };
}

function onOneSide(board: Board, { roof }: Deadly): boolean {
  return roof.length === 2 && new Set(linesThrough(board, roof)).size === 3;
}

export const uniqueRectangles = {
  1: finderOf(rectanglesOf, loneCell),
  2: finderOf(rectanglesOf, (board, deadly) => (onOneSide(board, deadly) ? sameExtra(board, deadly) : [])),
  3: finderOf(rectanglesOf, extrasInSubset),
  4: finderOf(rectanglesOf, lockedInRoof),
  5: finderOf(rectanglesOf, (board, deadly) => (onOneSide(board, deadly) ? [] : sameExtra(board, deadly))),
  6: finderOf(rectanglesOf, crossedRoof),
};
export const hiddenRectangles = finderOf(rectanglesOf, hiddenCorner);
export const uniqueLoops = finderOf(loopsOf, loneCell, sameExtra, lockedInRoof, extrasInSubset);
export const gravesPlusOne = finderOf(graveOf, loneCell);
export const gravesPlusSeveral = finderOf(graveOf, sameExtra, lockedInRoof, extrasInSubset);
