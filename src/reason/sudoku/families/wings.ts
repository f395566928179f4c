import { bitCount, lowestBit } from "../../../base/counting.ts";
import { almostLockedSets, seesAll, tiedSets } from "../almost-locked.ts";
import { bitsOf, isSingle } from "../bits.ts";
import { type Board, candidateAt, cellOf } from "../board.ts";
import type { Finder, Finding } from "../finding.ts";
import { plusTenths } from "../scale.ts";
import { conjugatePairs } from "../strong-links.ts";

export function pairCells({ masks }: Board): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < masks.length; cell++) if (bitCount(masks[cell]) === 2) cells.push(cell);
  return cells;
}

function pivotWing(board: Board, pivot: number, pincers: number[], digit: number, eliminations: number[]): Finding {
  return {
    eliminations,
    teach(sketch, say) {
      const cells = [pivot, ...pincers];
      sketch.onlyCandidates(cells);
      sketch.mark("a", board.candidatesOf(cells, 1 << digit));
      sketch.mark("base", board.candidatesOf(cells));
      sketch.excludes(board.candidatesOf(cells), eliminations);
      const value = say.digit(digit);
      const cases = pincers.map((pincer) => {
        const tie = lowestBit(board.masks[pincer] & ~(1 << digit));
        sketch.weak([candidateAt(pivot, tie)], [candidateAt(pincer, tie)]);
        sketch.strong([candidateAt(pincer, tie)], [candidateAt(pincer, digit)]);
        return `If it is ${say.digit(tie)}, ${say.cell(pincer)} is left with ${value}.`;
      });
      if (board.has(pivot, digit)) cases.push(`Otherwise it is ${value} itself.`);
      const holders = cells.filter((cell) => board.has(cell, digit));
      return `the pivot ${say.cell(pivot)} is ${say.digits(board.masks[pivot], "or")}. ${cases.join(" ")} One of ${say.cells(holders)} is ${value} in any case, and no cell that sees ${say.all(holders.length)} can be.`;
    },
  };
}

/** A pivot with two candidates makes an XY-Wing, and one with three an XYZ-Wing. */
export function pivotWings(pivotCandidates: 2 | 3): Finder {
  return function* (board) {
    const { masks } = board;
    const pairs = board.shared(pairCells);
    for (let pivot = 0; pivot < masks.length; pivot++) {
      if (bitCount(masks[pivot]) !== pivotCandidates) continue;
      const near = pairs.filter(
        (cell) => bitCount(masks[cell] & masks[pivot]) === pivotCandidates - 1 && board.sees(pivot, cell),
      );
      for (const one of near) {
        for (const other of near) {
          const common = masks[one] & masks[other];
          if (other <= one || !isSingle(common) || (masks[one] ^ masks[other]) !== (masks[pivot] & ~common)) continue;
          const holders = pivotCandidates === 3 ? [pivot, one, other] : [one, other];
          const eliminations = board.seeingAll(holders, lowestBit(common));
          if (eliminations.length > 0) yield pivotWing(board, pivot, [one, other], lowestBit(common), eliminations);
        }
      }
    }
  };
}

/**
 * An almost locked set of `count` cells and one two-candidate cell. A wing is easier to see the nearer its fullest cell
 * comes to holding all its digits, which is worth up to `spread` tenths.
 */
export function largeWings(count: number, rating: number, spread: number): Finder {
  return function* (board) {
    const { masks, geometry } = board;
    const pairs = board.shared(pairCells);
    if (pairs.length === 0) return;
    for (const set of almostLockedSets(board, count)) {
      for (const cell of pairs) {
        if (masks[cell] & ~set.digits || set.cells.includes(cell)) continue;
        let ties = 0;
        for (const digit of bitsOf(masks[cell])) if (seesAll(board, cell, set, digit)) ties |= 1 << digit;
        if (ties === 0) continue;
        const [unit] = geometry.unitsOf[cell];
        const tip = { unit, positions: 1 << board.positionIn(unit, cell), cells: [cell], digits: masks[cell] };
        const finding = tiedSets(board, set, tip, ties);
        if (!finding) continue;
        const fullest = Math.max(...set.cells.map((each) => bitCount(masks[each])));
        yield { ...finding, rating: plusTenths(rating, Math.min(spread, count + 1 - fullest)) };
      }
    }
  };
}

function wWing(board: Board, cells: number[], unit: number, tie: number, bridge: number[], found: number[]): Finding {
  return {
    eliminations: found,
    teach(sketch, say) {
      const digit = lowestBit(board.masks[cells[0]] & ~(1 << tie));
      sketch.look(unit);
      sketch.mark("a", board.candidatesOf(cells, 1 << digit));
      sketch.mark("base", [...board.candidatesOf(cells), ...bridge]);
      sketch.strong([bridge[0]], [bridge[1]]);
      for (const [side, cell] of cells.entries()) {
        sketch.strong([candidateAt(cell, digit)], [candidateAt(cell, tie)]);
        sketch.weak([candidateAt(cell, tie)], [bridge[side]]);
      }
      sketch.excludes(board.candidatesOf(cells), found);
      return `${say.cells(cells)} are each ${say.digits(board.masks[cells[0]], "or")}. Were both ${say.digit(tie)}, they would rule it out of ${say.places(bridge)}, its only places in ${say.unit(unit)}. One of them is therefore ${say.digit(digit)}, and no cell that sees both can be.`;
    },
  };
}

export function* wWings(board: Board): Iterable<Finding> {
  const pairs = board.shared(pairCells);
  for (const one of pairs) {
    for (const other of pairs) {
      if (one === other || board.masks[one] !== board.masks[other]) continue;
      for (const tie of bitsOf(board.masks[one])) {
        const eliminations = board.seeingAll([one, other], lowestBit(board.masks[one] & ~(1 << tie)));
        if (eliminations.length === 0) continue;
        for (const { unit, ends } of board.shared(conjugatePairs)[tie]) {
          const bridge = ends.flat();
          const [near, far] = bridge.map(cellOf);
          if (near === other || far === one || !board.sees(one, near) || !board.sees(other, far)) continue;
          yield wWing(board, [one, other], unit, tie, bridge, eliminations);
        }
      }
    }
  }
}
