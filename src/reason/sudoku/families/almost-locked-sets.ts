import { lowestBit } from "../../../base/counting.ts";
import { type AlmostLockedSet, almostLockedSets, chainOfSets, tiedSets } from "../almost-locked.ts";
import { bitsOf } from "../bits.ts";
import type { Board } from "../board.ts";
import type { Bound, Finding } from "../finding.ts";
import { plusTenths } from "../scale.ts";

/** Sets of cells as bits, which is why this family stops at 9x9. */
const WORDS = 3;
const MOST_CELLS = 7;
const FEWEST_SETS_IN_A_CHAIN = 4;
const MOST_SETS_IN_A_CHAIN = 6;
const CHAIN_OF_FOUR = 8.4;

/** Every almost locked set, smallest first, and how they tie. */
interface Web {
  sets: AlmostLockedSet[];
  /** At `WORDS * (set * size + digit)`: the cells with that candidate that see all its places in the set. */
  seeing: Int32Array;
  /** For each set: another set, and the digits that the two cannot both hold. */
  ties: { set: number; digits: number }[][];
}

function webOf(board: Board): Web {
  const { size, masks, geometry } = board;
  const sets: AlmostLockedSet[] = [];
  for (let count = 1; count <= MOST_CELLS; count++) sets.push(...almostLockedSets(board, count));
  const peers = new Int32Array(masks.length * WORDS);
  const open = new Int32Array(size * WORDS);
  for (let cell = 0; cell < masks.length; cell++) {
    for (const peer of geometry.peers[cell]) peers[cell * WORDS + (peer >> 5)] |= 1 << peer;
    for (const digit of bitsOf(masks[cell])) open[digit * WORDS + (cell >> 5)] |= 1 << cell;
  }
  const [holding, seeing] = [0, 1].map(() => new Int32Array(sets.length * size * WORDS));
  const exposed: number[][] = Array.from({ length: size }, () => []);
  for (const [index, { cells, digits }] of sets.entries()) {
    for (let rest = digits; rest; rest &= rest - 1) {
      const digit = lowestBit(rest);
      const at = WORDS * (index * size + digit);
      for (let word = 0; word < WORDS; word++) seeing[at + word] = open[digit * WORDS + word];
      for (const cell of cells) {
        if (!board.has(cell, digit)) continue;
        holding[at + (cell >> 5)] |= 1 << cell;
        for (let word = 0; word < WORDS; word++) seeing[at + word] &= peers[cell * WORDS + word];
      }
      if (seeing[at] | seeing[at + 1] | seeing[at + 2]) exposed[digit].push(index);
    }
  }
  const tied = new Int32Array(sets.length);
  const ties = sets.map(({ digits }, index) => {
    const others: number[] = [];
    for (let rest = digits; rest; rest &= rest - 1) {
      const digit = lowestBit(rest);
      const at = WORDS * (index * size + digit);
      const [low, middle, high] = [seeing[at], seeing[at + 1], seeing[at + 2]];
      if (!(low | middle | high)) continue;
      for (const other of exposed[digit]) {
        const held = WORDS * (other * size + digit);
        if ((holding[held] & ~low) | (holding[held + 1] & ~middle) | (holding[held + 2] & ~high)) continue;
        if (tied[other] === 0) others.push(other);
        tied[other] |= 1 << digit;
      }
    }
    const own = others.map((set) => ({ set, digits: tied[set] }));
    for (const other of others) tied[other] = 0;
    return own;
  });
  return { sets, seeing, ties };
}

/** Those of `digits` that have a candidate seeing all their places in both sets. */
function pincered({ sets, seeing }: Web, size: number, one: number, other: number, digits: number): number {
  let found = 0;
  for (let rest = digits & sets[one].digits & sets[other].digits; rest; rest &= rest - 1) {
    const a = WORDS * (one * size + lowestBit(rest));
    const b = WORDS * (other * size + lowestBit(rest));
    if ((seeing[a] & seeing[b]) | (seeing[a + 1] & seeing[b + 1]) | (seeing[a + 2] & seeing[b + 2]))
      found |= rest & -rest;
  }
  return found;
}

export function* alsXz(board: Board): Iterable<Finding> {
  const web = board.shared(webOf);
  for (const [larger, ties] of web.ties.entries()) {
    for (const { set, digits } of ties) {
      const doubly = digits & (digits - 1);
      if (set > larger || !(doubly || pincered(web, board.size, set, larger, ~digits))) continue;
      const finding = tiedSets(board, web.sets[set], web.sets[larger], digits);
      if (finding) yield finding;
    }
  }
}

export function* alsXyWings(board: Board): Iterable<Finding> {
  const web = board.shared(webOf);
  for (const [pivot, ties] of web.ties.entries()) {
    board.budget.tick(ties.length);
    for (let first = 0; first < ties.length; first++) {
      for (let second = 0; second < first; second++) {
        const [one, other] = [ties[first], ties[second]];
        const [x, y] = [one.digits & -one.digits, other.digits & -other.digits];
        const digits = x === y ? 0 : pincered(web, board.size, one.set, other.set, ~(x | y));
        if (digits === 0) continue;
        const sets = [one.set, pivot, other.set].map((index) => web.sets[index]);
        const finding = chainOfSets(board, sets, [lowestBit(x), lowestBit(y)], digits);
        if (finding) yield finding;
      }
    }
  }
}

/** A set that has lost a digit, and the set before it in the chain. */
interface Locked {
  set: number;
  lost: number;
  length: number;
  before?: Locked;
}

/** The shortest chains that refute one candidate: it takes its digit from the first set, and the last must hold it. */
function* chainsAgainst(board: Board, web: Web, cell: number, digit: number, most: number): Iterable<Finding> {
  const { sets, seeing, ties } = web;
  const isSeen = (set: number) => (seeing[WORDS * (set * board.size + digit) + (cell >> 5)] >> cell) & 1;
  // Kept by length, so that a set which two or three could reach may still end a chain of four.
  const reachedAt = Array.from({ length: FEWEST_SETS_IN_A_CHAIN }, () => new Int32Array(sets.length));
  const queue: Locked[] = [];
  for (let set = 0; set < sets.length; set++) {
    if (isSeen(set)) queue.push({ set, lost: digit, length: 1 });
  }
  for (const link of queue) {
    if (link.length >= most) break;
    const reached = reachedAt[Math.min(link.length, FEWEST_SETS_IN_A_CHAIN - 1)];
    for (const { set, digits } of ties[link.set]) {
      const fresh = digits & ~(1 << link.lost) & ~reached[set];
      if (fresh === 0) continue;
      reached[set] |= fresh & -fresh;
      const next = { set, lost: lowestBit(fresh), length: link.length + 1, before: link };
      queue.push(next);
      if (next.length < FEWEST_SETS_IN_A_CHAIN || !isSeen(set)) continue;
      const path: Locked[] = [];
      for (let each: Locked | undefined = next; each; each = each.before) path.unshift(each);
      const members = path.map((each) => sets[each.set]);
      if (new Set(members).size < path.length) continue;
      const tiesUsed = path.slice(1).map(({ lost }) => lost);
      const outerTies = (1 << tiesUsed[0]) | (1 << next.lost);
      const finding = chainOfSets(board, members, tiesUsed, pincered(web, board.size, path[0].set, set, ~outerTies));
      if (finding) yield { ...finding, rating: plusTenths(CHAIN_OF_FOUR, path.length - FEWEST_SETS_IN_A_CHAIN) };
    }
  }
}

export function* alsChains(board: Board, bound: Readonly<Bound>): Iterable<Finding> {
  const web = board.shared(webOf);
  for (const [cell, mask] of board.masks.entries()) {
    for (const digit of bitsOf(mask)) {
      board.budget.tick(web.sets.length);
      const most = Math.min(MOST_SETS_IN_A_CHAIN, 3 + Math.round((bound.rating - CHAIN_OF_FOUR) * 10));
      yield* chainsAgainst(board, web, cell, digit, most);
    }
  }
}
