import { bitCount, lowestBit } from "../../../base/counting.ts";
import { type Board, cellOf } from "../board.ts";
import type { Finder } from "../finding.ts";
import type { Sketch } from "../sketch.ts";
import type { Words } from "../words.ts";

/** All of `unit`'s places for the digit lie in `crossing`, which has others. */
interface Lock {
  unit: number;
  crossing: number;
  digit: number;
  eliminations: number[];
}

function locksOf(board: Board): Lock[] {
  const { size, units, geometry } = board;
  const locks: Lock[] = [];
  for (let unit = 0; unit < units.length; unit++) {
    for (let digit = 0; digit < size; digit++) {
      const places = board.placesOf(unit, digit);
      if (places === 0) continue;
      const first = geometry.unitsOf[units[unit][lowestBit(places)]];
      const last = geometry.unitsOf[units[unit][31 - Math.clz32(places)]];
      for (let kind = 0; kind < 3; kind++) {
        const crossing = first[kind];
        if (crossing !== last[kind] || (kind === 2) === unit >= 2 * size) continue;
        if (bitCount(board.placesOf(crossing, digit)) <= bitCount(places)) continue;
        const [inside, all] = [board.candidatesIn(unit, digit), board.candidatesIn(crossing, digit)];
        if (!inside.every((candidate) => all.includes(candidate))) continue;
        locks.push({ unit, crossing, digit, eliminations: all.filter((candidate) => !inside.includes(candidate)) });
      }
    }
  }
  return locks;
}

function teachLock(board: Board, { unit, crossing, digit }: Lock, sketch: Sketch, say: Words): string {
  const places = board.candidatesIn(unit, digit);
  sketch.look(unit, crossing);
  sketch.onlyPlaces(unit, digit);
  sketch.mark("base", places);
  const [value, other] = [say.digit(digit), say.unit(crossing)];
  return `in ${say.unit(unit)}, ${value} can only go in ${say.places(places, "or")}. That puts it in ${other} too, so no other cell of ${other} can be ${value}.`;
}

/** From a box it is pointing, and from a line claiming. */
export function lockedCandidates(from: "box" | "line"): Finder {
  return function* (board) {
    for (const lock of board.shared(locksOf)) {
      if ((board.kindOf(lock.unit) === 2) !== (from === "box")) continue;
      yield { eliminations: lock.eliminations, teach: (sketch, say) => teachLock(board, lock, sketch, say) };
    }
  };
}

/** A lock that leaves a hidden single in another unit of the same kind, which a player sees without pencil marks. */
export function directLockedCandidates(from: "box" | "line"): Finder {
  return function* (board) {
    for (const lock of board.shared(locksOf)) {
      const { digit, eliminations } = lock;
      const kind = board.kindOf(lock.unit);
      if ((kind === 2) !== (from === "box")) continue;
      for (const other of new Set(eliminations.map((each) => board.geometry.unitsOf[cellOf(each)][kind]))) {
        const left = board.candidatesIn(other, digit).filter((candidate) => !eliminations.includes(candidate));
        if (left.length !== 1) continue;
        yield {
          placement: left[0],
          teach(sketch, say) {
            const argument = teachLock(board, lock, sketch, say);
            sketch.look(other);
            sketch.onlyPlaces(other, digit);
            sketch.mark("on", left);
            sketch.mark("off", board.candidatesIn(other, digit));
            return `${argument} This leaves ${say.unit(other)} just one place for ${say.digit(digit)}.`;
          },
        };
      }
    }
  };
}
