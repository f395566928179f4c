import { bitCount } from "../../base/counting.ts";
import { bitsOf, choices } from "./bits.ts";
import { type Board, cellOf } from "./board.ts";
import { masksByUnit } from "./families/subsets.ts";
import type { Finding } from "./finding.ts";
import type { Role } from "./pattern.ts";
import type { Sketch } from "./sketch.ts";
import type { Words } from "./words.ts";

/** Cells of one unit with one more digit than there are cells: if they lose any digit, they hold all the others. */
export interface AlmostLockedSet {
  unit: number;
  positions: number;
  cells: number[];
  digits: number;
}

const SET_ROLES: readonly Role[] = ["a", "b", "c", "d"];

/** Each set of this many cells, once. */
export function almostLockedSets(board: Board, count: number): AlmostLockedSet[] {
  const sets: AlmostLockedSet[] = [];
  for (const [unit, masks] of board.shared(masksByUnit).entries()) {
    board.budget.tick(board.size);
    for (const { chosen, union } of choices(masks, count, count + 1)) {
      if (bitCount(union) !== count + 1) continue;
      const cells = board.cellsAt(unit, chosen);
      if (unit < board.size || board.unitsHolding(cells)[0] === unit) {
        sets.push({ unit, positions: chosen, cells, digits: union });
      }
    }
  }
  return sets;
}

function heldBy(board: Board, set: AlmostLockedSet, digit: number): number[] {
  return board.candidatesIn(set.unit, digit, set.positions);
}

/** Whether the cell sees every place that the digit has in the set. */
export function seesAll(board: Board, cell: number, set: AlmostLockedSet, digit: number): boolean {
  return (board.placesOf(set.unit, digit) & set.positions & ~board.seenIn(set.unit, cell)) === 0;
}

/** The digit's candidates that see all its places in these sets. */
function seeingSets(board: Board, sets: readonly AlmostLockedSet[], digit: number): number[] {
  const cells: number[] = [];
  for (const set of sets) for (const cell of set.cells) if (board.has(cell, digit)) cells.push(cell);
  return board.seeingAll(cells, digit);
}

function teachSets(board: Board, sets: readonly AlmostLockedSet[], sketch: Sketch, say: Words): string {
  const descriptions = sets.map(({ unit, cells, digits }, index) => {
    if (cells.length > 1) sketch.look(unit);
    sketch.onlyCandidates(cells);
    sketch.mark(SET_ROLES[index % SET_ROLES.length], board.candidatesOf(cells));
    return `${nameOf(index)} is ${say.cells(cells)}, with candidates ${say.digits(digits)}`;
  });
  return `set ${descriptions.join("; set ")}. Each set has one value more than it has cells, so if it lacks one value it holds all the rest.`;
}

function nameOf(index: number): string {
  return String.fromCharCode(65 + index);
}

/** `ties[i]` is a digit that sets `i` and `i + 1` cannot both hold. The first set or the last then holds `digit`. */
export function chainOfSets(
  board: Board,
  sets: AlmostLockedSet[],
  ties: number[],
  digits: number,
): Finding | undefined {
  const ends = [sets[0], sets[sets.length - 1]];
  const eliminations = bitsOf(digits).flatMap((digit) => seeingSets(board, ends, digit));
  if (eliminations.length === 0) return undefined;
  return {
    eliminations,
    teach(sketch, say) {
      const introduction = teachSets(board, sets, sketch, say);
      const [digit, ...others] = bitsOf(digits).filter((each) => seeingSets(board, ends, each).length > 0);
      const steps = ties.map((tie, index) => {
        const [from, to] = [heldBy(board, sets[index], tie), heldBy(board, sets[index + 1], tie)];
        sketch.line(heldBy(board, sets[index], ties[index - 1] ?? digit), from, true);
        sketch.weak(from, to);
        const [value, next] = [say.digit(tie), nameOf(index + 1)];
        return `holds ${value}. Every ${value} in ${nameOf(index)} sees every ${value} in ${next}, so ${next} lacks ${value} and`;
      });
      sketch.line(heldBy(board, ends[1], ties[ties.length - 1]), heldBy(board, ends[1], digit), true);
      sketch.excludes(board.candidatesOf(ends.flatMap(({ cells }) => cells)), eliminations);
      const [last, value] = [nameOf(ties.length), say.digit(digit)];
      const likewise = others.map((other) => ` The same goes for ${say.digit(other)}.`).join("");
      return `${introduction} If A lacks ${value}, it ${steps.join(" ")} holds ${value}. This shows that A or ${last} holds ${value}, and no cell that sees every ${value} in both can be ${value}.${likewise}`;
    },
  };
}

/** Two sets that cannot both hold any of the digits in `ties`. With two ties, each set loses one and locks the rest. */
export function tiedSets(
  board: Board,
  one: AlmostLockedSet,
  other: AlmostLockedSet,
  ties: number,
): Finding | undefined {
  const sets = [one, other];
  if (bitCount(ties) === 1) return chainOfSets(board, sets, bitsOf(ties), one.digits & other.digits & ~ties);
  const found = [
    ...bitsOf(ties).flatMap((digit) => seeingSets(board, sets, digit)),
    ...sets.flatMap((set) => bitsOf(set.digits & ~ties).flatMap((digit) => seeingSets(board, [set], digit))),
  ];
  if (found.length === 0) return undefined;
  const eliminations = [...new Set(found)];
  return {
    eliminations,
    teach(sketch, say) {
      const introduction = teachSets(board, sets, sketch, say);
      for (const tie of bitsOf(ties)) sketch.weak(heldBy(board, one, tie), heldBy(board, other, tie));
      for (const { cells } of sets) {
        const outside = eliminations.filter((candidate) => !cells.includes(cellOf(candidate)));
        sketch.excludes(board.candidatesOf(cells), outside);
      }
      const tied = say.digits(ties);
      return `${introduction} Each of ${tied} can be in only one set, since its places in A see its places in B. Each set therefore lacks one of them, and holds all its other values. A cell that sees every place left for such a value cannot take it.`;
    },
  };
}
