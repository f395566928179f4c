// Sums of small variables, some of which must differ from each other, as in a cage.
import { bitCount, lowestBit } from "../../base/counting.ts";
import type { Propagator } from "../propagator.ts";
import { ANY_CHANGE, maskBetween, type Store, type Variable } from "../store.ts";
import { Claims } from "./claims.ts";
import { Combinations, SHORT_MASKS } from "./combinations.ts";
import { Overlaps } from "./overlaps.ts";
import type { Peers } from "./peers.ts";

/** Beyond this there are too many sets of digits to list. */
export const LARGEST_DIGIT = 16;

/** Variables that all differ, and that have the same factor. */
export interface Group {
  variables: readonly Variable[];
  factor: number;
}

export const MOST_DIGITS = 128;
/** Past this, slots do not fit in a mask. */
const MOST_IN_A_MASK = 32;
/** With no more variables open than this, only digits that are part of a solution are left. */
const FEW = 3;
const MOST_SUM = (LARGEST_DIGIT * (LARGEST_DIGIT + 1)) / 2;
const setsByDigits = new Map<number, (number[] | undefined)[]>();
const NO_SETS: readonly number[] = [];

/** Every set of these digits, as a mask, by `count * (MOST_SUM + 1) + sum`. */
function setsOf(digits: number): (number[] | undefined)[] {
  const known = setsByDigits.get(digits);
  if (known) return known;
  const sets: (number[] | undefined)[] = new Array((LARGEST_DIGIT + 2) * (MOST_SUM + 1)).fill(undefined);
  for (let set = digits; set !== 0; set = (set - 1) & digits) {
    let key = 0;
    for (let rest = set; rest !== 0; rest &= rest - 1) key += MOST_SUM + 1 + lowestBit(rest);
    sets[key] ??= [];
    sets[key]?.push(set);
  }
  setsByDigits.set(digits, sets);
  return sets;
}

/** The sets of so many of these digits that have this sum. */
export const setsOfDigits = (digits: number, count: number, sum: number): readonly number[] =>
  (sum >= 0 && sum <= MOST_SUM && setsOf(digits)[count * (MOST_SUM + 1) + sum]) || NO_SETS;

/** The open variables of the sum that is running: each one's domain, slot, factor and group. */
const open = new Int32Array(MOST_DIGITS);
const domains = new Int32Array(MOST_DIGITS);
const slots = new Int32Array(MOST_DIGITS);
const factors = new Int32Array(MOST_DIGITS);
const groupsOf = new Int32Array(MOST_DIGITS);

const isDigit = (value: number) => value >= 0 && value <= LARGEST_DIGIT;

/** A mask of 17 digits back to front, so that digit d becomes 16 - d. */
function mirrored(mask: number): number {
  let bits = ((mask >> 1) & 0x55555555) | ((mask & 0x55555555) << 1);
  bits = ((bits >> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return ((bits >>> 16) | (bits << 16)) >>> (31 - LARGEST_DIGIT);
}

/** The digits x for which `sign * x + otherSign * y == total` with some y in the mask. */
function partners(mask: number, otherSign: number, sign: number, total: number): number {
  const shift = sign === otherSign ? sign * total - LARGEST_DIGIT : sign * total;
  const base = sign === otherSign ? mirrored(mask) : mask;
  if (shift > LARGEST_DIGIT || shift < -LARGEST_DIGIT) return 0;
  return shift >= 0 ? base << shift : base >> -shift;
}

/** The groups add up to the total. Up to `MOST_DIGITS` variables, none above `LARGEST_DIGIT`. */
export class DigitSum implements Propagator {
  readonly variables: Variable[];
  readonly wakesOn = ANY_CHANGE;
  readonly isSlow: boolean;
  readonly cost: number;
  /** By slot. */
  readonly factors: Int32Array;
  readonly groups: Int32Array;
  readonly total: number;
  private readonly sets: (number[] | undefined)[];
  private readonly claims: Claims;
  /** Whether it is too long, or its factors too large, for more than bounds. */
  private readonly isRough: boolean;
  /** For one group of digits up to 9. */
  private readonly combinations: Combinations | undefined;
  private readonly overlaps: Overlaps;
  private openCount = 0;

  constructor(store: Store, groups: readonly Group[], total: number, peers: Peers, houses: readonly Variable[][]) {
    this.variables = groups.flatMap(({ variables }) => variables);
    this.factors = Int32Array.from(groups.flatMap(({ variables, factor }) => variables.map(() => factor)));
    this.groups = Int32Array.from(groups.flatMap(({ variables }, group) => variables.map(() => group)));
    const highest = Math.max(9, ...this.variables.map((variable) => store.max(variable)));
    const digits = maskBetween(this.variables.some((variable) => store.min(variable) === 0) ? 0 : 1, highest);
    this.sets = setsOf(digits);
    // A row keeps its bounds as doubles, which would slow every step.
    this.total = total | 0;
    this.claims = new Claims(this.variables, peers);
    const { length } = this.variables;
    const isPlain = groups.every(({ factor }) => Math.abs(factor) === 1) && new Set(this.variables).size === length;
    this.isRough = length > MOST_IN_A_MASK || !isPlain;
    const isCage = groups.length === 1 && isPlain && length > FEW && 1 << highest < SHORT_MASKS;
    this.combinations = isCage ? Combinations.of(setsOfDigits(digits, length, total * groups[0].factor)) : undefined;
    this.overlaps = new Overlaps(store, this.variables, isCage ? houses : []);
    this.isSlow = groups.length > 1 && this.variables.length > 3;
    this.cost = 4 * this.variables.length;
  }

  propagate(store: Store): boolean {
    if (this.combinations) return this.confineCage(store, this.combinations);
    return (this.isSlow && !this.isRough && this.hasRoom(store)) || this.confine(store);
  }

  /** Keeps the digits of the sets that fit, and claims those that all of them need. */
  private confineCage(store: Store, { meeting, within, sets }: Combinations): boolean {
    const { variables } = this;
    let fitting = -1;
    let once = 0;
    let fixed = 0;
    let count = variables.length;
    for (let at = 0; at < variables.length; at++) {
      const mask = store.mask(variables[at]);
      const isFixed = ((mask & (mask - 1)) - 1) >> 31;
      fitting &= meeting[mask];
      once |= mask;
      fixed |= mask & isFixed;
      count += isFixed;
    }
    if (count <= FEW) return this.confine(store);
    const confined = this.overlaps.confined(store);
    if ((confined & ~once) !== 0) return false;
    for (let left = confined & ~fixed; left !== 0; left &= left - 1) fitting &= meeting[left & -left];
    let possible = 0;
    let needed = ~fixed;
    for (fitting &= within[once]; fitting !== 0; fitting &= fitting - 1) {
      const set = sets[lowestBit(fitting)];
      possible |= set;
      needed &= set;
    }
    if (possible === 0) return false;
    for (let at = 0; at < variables.length && possible !== once; at++)
      if (!store.keep(variables[at], possible)) return false;
    for (; needed !== 0; needed &= needed - 1) if (!this.claims.place(store, needed & -needed)) return false;
    return true;
  }

  /** Whether many variables are open, and each could take any of its digits as far as the bounds can tell. */
  private hasRoom(store: Store): boolean {
    const { variables, factors, groups } = this;
    let rise = this.total;
    let fall = -rise;
    let widest = 0;
    let count = 0;
    let lows = 0;
    let highs = 0;
    for (let at = 0, group = 0; at < variables.length; at++) {
      const mask = store.mask(variables[at]);
      const leading = Math.clz32(mask);
      let low = 31 - leading;
      let high = low;
      if ((mask & (mask - 1)) !== 0) {
        if (groups[at] !== group) {
          group = groups[at];
          lows = 0;
          highs = 0;
        }
        const least = mask & -mask;
        const width = Math.clz32(least) - leading;
        if (width > widest) widest = width;
        low = lowestBit(~lows & -least);
        high = 31 - Math.clz32(~highs & (-1 >>> leading));
        lows |= 1 << low;
        highs |= 1 << high;
        count++;
      }
      rise -= factors[at] > 0 ? low : -high;
      fall += factors[at] > 0 ? high : -low;
    }
    return count > FEW && rise >= widest && fall >= widest;
  }

  private confine(store: Store): boolean {
    const { variables } = this;
    let count = 0;
    let rest = this.total;
    for (let at = 0; at < variables.length; at++) {
      const mask = store.mask(variables[at]);
      if ((mask & (mask - 1)) === 0) rest -= this.factors[at] * (31 - Math.clz32(mask));
      else {
        open[count] = variables[at];
        domains[count] = mask;
        slots[count] = at;
        factors[count] = this.factors[at];
        groupsOf[count++] = this.groups[at];
      }
    }
    this.openCount = count;
    if (count === 0) return rest === 0;
    if (this.isRough) return confineByRoom(store, count, rest);
    if (count === 1) return isDigit(rest * factors[0]) && store.keep(open[0], 1 << (rest * factors[0]));
    if (count === 2) return this.confineTwo(store, rest);
    if (groupsOf[0] === groupsOf[count - 1]) {
      return this.confineToSets(store, count, rest * factors[0]) && (count > FEW || confineThree(store, rest));
    }
    return count === 3 ? confineThree(store, rest) : confineByRoom(store, count, rest);
  }

  private confineTwo(store: Store, total: number): boolean {
    const isDistinct = groupsOf[0] === groupsOf[1];
    const half = (total * factors[0]) >> 1;
    const barred = isDistinct && (total & 1) === 0 && half >= 0 && half <= LARGEST_DIGIT ? 1 << half : 0;
    const first = domains[0] & partners(domains[1], factors[1], factors[0], total) & ~barred;
    if (!store.keep(open[0], first) || !store.keep(open[1], partners(first, factors[0], factors[1], total)))
      return false;
    const both = first | store.mask(open[1]);
    return !isDistinct || bitCount(both) > 2 || this.claim(store, both);
  }

  /** For one group: keeps the digits of the sets that fit, and claims those that all of them need. */
  private confineToSets(store: Store, count: number, total: number): boolean {
    if (total < 0 || total > MOST_SUM) return false;
    const sets = this.sets[count * (MOST_SUM + 1) + total] ?? NO_SETS;
    let once = 0;
    let twice = 0;
    for (let at = 0; at < count; at++) {
      twice |= once & domains[at];
      once |= domains[at];
    }
    let possible = 0;
    let needed = once;
    for (let index = 0; index < sets.length; index++) {
      const set = sets[index];
      if ((set & ~once) !== 0) continue;
      let at = 0;
      while (at < count && (domains[at] & set) !== 0) at++;
      if (at < count) continue;
      possible |= set;
      needed &= set;
    }
    if (possible === 0) return false;
    const lone = needed & ~twice;
    for (let at = 0; at < count && (possible !== once || lone !== 0); at++) {
      const own = domains[at] & lone;
      if ((own & (own - 1)) !== 0 || !store.keep(open[at], own !== 0 ? own : possible)) return false;
    }
    return (needed & twice) === 0 || this.claim(store, needed & twice);
  }

  /** Each of the digits is in one of the open variables, so it is in no peer of all that could hold it. */
  private claim(store: Store, digits: number): boolean {
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      const digit = rest & -rest;
      let holders = 0;
      for (let at = 0; at < this.openCount; at++) if ((domains[at] & digit) !== 0) holders |= 1 << slots[at];
      if (!this.claims.claim(store, digit, holders)) return false;
    }
    return true;
  }
}

function confineThree(store: Store, total: number): boolean {
  const seconds = store.mask(open[1]);
  const thirds = store.mask(open[2]);
  let keptFirst = 0;
  let keptSecond = 0;
  let keptThird = 0;
  for (let rest = store.mask(open[0]); rest !== 0; rest &= rest - 1) {
    const digit = rest & -rest;
    const left = total - factors[0] * lowestBit(digit);
    let second =
      seconds & partners(groupsOf[0] === groupsOf[2] ? thirds & ~digit : thirds, factors[2], factors[1], left);
    if (groupsOf[0] === groupsOf[1]) second &= ~digit;
    const half = (left * factors[1]) >> 1;
    if (groupsOf[1] === groupsOf[2] && (left & 1) === 0 && half >= 0 && half <= LARGEST_DIGIT) second &= ~(1 << half);
    if (second === 0) continue;
    keptFirst |= digit;
    keptSecond |= second;
    keptThird |= partners(second, factors[1], factors[2], left);
  }
  return store.keep(open[0], keptFirst) && store.keep(open[1], keptSecond) && store.keep(open[2], keptThird);
}

/** For each group, the least and the greatest sets of different digits that it could take. */
const lowSets = new Int32Array(MOST_DIGITS);
const highSets = new Int32Array(MOST_DIGITS);

/** No digit can be further from its group's least or greatest set than the total leaves room for. */
function confineByRoom(store: Store, count: number, total: number): boolean {
  let rise = total;
  let fall = -total;
  let largest = 1;
  for (let at = 0; at < count; at++) {
    const group = groupsOf[at];
    const isFirst = at === 0 || groupsOf[at - 1] !== group;
    const lows = isFirst ? 0 : lowSets[group];
    const highs = isFirst ? 0 : highSets[group];
    const low = lowestBit(~lows & -(domains[at] & -domains[at]));
    const high = 31 - Math.clz32(~highs & (-1 >>> Math.clz32(domains[at])));
    if (high < 0 || low > LARGEST_DIGIT) return false;
    lowSets[group] = lows | (1 << low);
    highSets[group] = highs | (1 << high);
    rise -= factors[at] * (factors[at] > 0 ? low : high);
    fall += factors[at] * (factors[at] > 0 ? high : low);
    if (Math.abs(factors[at]) > largest) largest = Math.abs(factors[at]);
  }
  if (rise < 0 || fall < 0) return false;
  if (Math.min(rise, fall) >= LARGEST_DIGIT * largest) return true;
  for (let at = 0; at < count; at++) {
    let up = factors[at] > 0 ? rise : fall;
    let down = factors[at] > 0 ? fall : rise;
    if (largest > 1) {
      up = (up / Math.abs(factors[at])) | 0;
      down = (down / Math.abs(factors[at])) | 0;
    }
    // Without this variable, a set would lose at most the far end of the run of digits that holds its own bound.
    const lowRunEnd = lowestBit(~lowSets[groupsOf[at]] & -(domains[at] & -domains[at])) - 1;
    const highRunEnd = 32 - Math.clz32(~highSets[groupsOf[at]] & (-1 >>> Math.clz32(domains[at])));
    const highest = Math.min(LARGEST_DIGIT, lowRunEnd + up);
    const lowest = Math.max(0, highRunEnd - down);
    if (!store.keep(open[at], maskBetween(lowest, highest))) return false;
  }
  return true;
}
