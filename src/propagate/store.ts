import { bitCount, lowestBit } from "../base/counting.ts";
import type { Place } from "../board/place.ts";
import { doubled, Trail } from "./trail.ts";

/** An integer unknown of a store. A boolean is one with the values 0 and 1. */
export type Variable = number;

/** Ways in which a domain can shrink, as bits. */
export const MIN_ROSE = 1;
export const MAX_FELL = 2;
export const FIXED = 4;
const LOST_VALUE = 8;
export const BOUNDS = MIN_ROSE | MAX_FELL;
export const ANY_CHANGE = BOUNDS | FIXED | LOST_VALUE;

/** A variable whose values all lie from 0 to this is small: its domain is one mask, with bit v for the value v. */
export const LARGEST_SMALL = 30;
/** A wider domain is only an interval. */
const WIDEST_SET = 4096;
const NO_WORDS = -1;
const FIRST_CAPACITY = 64;

/**
 * The values that each variable may still take, all of them safe integers. Every narrowing returns false, and changes
 * nothing, if it would leave no value. Narrowings can be undone, back to a mark.
 */
export class Store {
  /**
   * Set by whoever wants reasons. A propagator calls it just before the pruning or the failure that it explains. `places`
   * are those that the phrase names in full, such as a clue's. A reason `isPlain` if it looks no further than one clue's region.
   */
  because:
    | ((phrase: string, about: readonly Variable[], places?: readonly Place[], isPlain?: boolean) => void)
    | undefined = undefined;
  variableCount = 0;
  /** The variables that have shrunk since `takeChanges` last took them, each once. */
  changed = new Int32Array(FIRST_CAPACITY);
  changedCount = 0;
  private changes = new Int32Array(FIRST_CAPACITY);
  private lows = new Float64Array(FIRST_CAPACITY);
  private highs = new Float64Array(FIRST_CAPACITY);
  /** 0 unless the variable is small. */
  private masks = new Int32Array(FIRST_CAPACITY);
  /** For the others, how many values between the bounds are gone. Bits outside the bounds mean nothing. */
  private holes = new Int32Array(FIRST_CAPACITY);
  private firstWords = new Int32Array(FIRST_CAPACITY);
  private bases = new Float64Array(FIRST_CAPACITY);
  private words = new Int32Array(FIRST_CAPACITY);
  private wordCount = 0;
  private cells = new Float64Array(FIRST_CAPACITY);
  private cellCount = 0;
  private readonly trail = new Trail();

  newVariable(min: number, max: number): Variable {
    const variable = this.variableCount++;
    if (variable === this.lows.length) this.grow();
    this.lows[variable] = min;
    this.highs[variable] = max;
    this.bases[variable] = min;
    this.firstWords[variable] = NO_WORDS;
    if (min >= 0 && max <= LARGEST_SMALL) this.masks[variable] = maskBetween(min, max);
    else if (max - min < WIDEST_SET) {
      const end = this.wordCount + ((max - min) >> 5) + 1;
      while (end > this.words.length) this.words = doubled(this.words);
      this.words.fill(-1, this.wordCount, end);
      this.firstWords[variable] = this.wordCount;
      this.wordCount = end;
    }
    return variable;
  }

  min(variable: Variable): number {
    return this.lows[variable];
  }

  max(variable: Variable): number {
    return this.highs[variable];
  }

  isFixed(variable: Variable): boolean {
    return this.lows[variable] === this.highs[variable];
  }

  /** The domain of a small variable; 0 for any other. A boolean is 1 if false, 2 if true and 3 if open. */
  mask(variable: Variable): number {
    return this.masks[variable];
  }

  /** False for an interval, from which `remove` can take only a bound. */
  holdsHoles(variable: Variable): boolean {
    return this.masks[variable] !== 0 || this.firstWords[variable] !== NO_WORDS;
  }

  size(variable: Variable): number {
    const mask = this.masks[variable];
    return mask !== 0 ? bitCount(mask) : this.highs[variable] - this.lows[variable] + 1 - this.holes[variable];
  }

  has(variable: Variable, value: number): boolean {
    if (!(value >= this.lows[variable] && value <= this.highs[variable])) return false;
    const mask = this.masks[variable];
    if (mask !== 0) return ((mask >> value) & 1) !== 0;
    if (this.holes[variable] === 0) return true;
    const bit = (value - this.bases[variable]) | 0;
    return ((this.words[this.firstWords[variable] + (bit >> 5)] >> bit) & 1) !== 0;
  }

  /** The least value above this one; Infinity if there is none. */
  next(variable: Variable, value: number): number {
    if (value >= this.highs[variable]) return Number.POSITIVE_INFINITY;
    if (value < this.lows[variable]) return this.lows[variable];
    const mask = this.masks[variable];
    if (mask !== 0) return lowestBit(mask & (-2 << value));
    if (this.holes[variable] === 0) return value + 1;
    const bit = (value + 1 - this.bases[variable]) | 0;
    const first = this.firstWords[variable];
    let word = bit >> 5;
    let left = this.words[first + word] & (-1 << bit);
    while (left === 0) left = this.words[first + ++word];
    return this.bases[variable] + 32 * word + lowestBit(left);
  }

  values(variable: Variable): number[] {
    const values: number[] = [];
    for (let value = this.min(variable); value <= this.max(variable); value = this.next(variable, value)) {
      values.push(value);
    }
    return values;
  }

  /** A copy of every variable's least value. */
  minima(): Float64Array {
    return this.lows.slice(0, this.variableCount);
  }

  /** For a small variable: keeps only the values in the mask. */
  keep(variable: Variable, allowed: number): boolean {
    const old = this.masks[variable];
    const mask = old & allowed;
    if (mask === old) return true;
    if (mask === 0) return false;
    this.trail.save(variable, old);
    const lowest = mask & -mask;
    const leading = Math.clz32(mask);
    let change = lowest === mask ? LOST_VALUE | FIXED : LOST_VALUE;
    if (lowest !== (old & -old)) change |= MIN_ROSE;
    if (leading !== Math.clz32(old)) change |= MAX_FELL;
    this.masks[variable] = mask;
    this.lows[variable] = 31 - Math.clz32(lowest);
    this.highs[variable] = 31 - leading;
    this.note(variable, change);
    return true;
  }

  setMin(variable: Variable, min: number): boolean {
    return min <= this.lows[variable] || this.confine(variable, min, this.highs[variable]);
  }

  setMax(variable: Variable, max: number): boolean {
    return max >= this.highs[variable] || this.confine(variable, this.lows[variable], max);
  }

  fix(variable: Variable, value: number): boolean {
    return this.has(variable, value) && (this.isFixed(variable) || this.confine(variable, value, value));
  }

  /** From the inside of an interval this removes nothing, so a propagator must look again once it is fixed. */
  remove(variable: Variable, value: number): boolean {
    if (!this.has(variable, value)) return true;
    if (this.masks[variable] !== 0) return this.keep(variable, ~(1 << value));
    if (value === this.lows[variable]) return this.confine(variable, value + 1, this.highs[variable]);
    if (value === this.highs[variable]) return this.confine(variable, this.lows[variable], value - 1);
    if (this.firstWords[variable] === NO_WORDS) return true;
    const bit = (value - this.bases[variable]) | 0;
    this.trail.save(variable, bit);
    this.words[this.firstWords[variable] + (bit >> 5)] &= ~(1 << bit);
    this.holes[variable]++;
    this.note(variable, LOST_VALUE);
    return true;
  }

  /** A number that is undone with the domains, for a propagator to remember work that it need not repeat. */
  newCell(value: number): number {
    if (this.cellCount === this.cells.length) this.cells = doubled(this.cells);
    this.cells[this.cellCount] = value;
    return this.cellCount++;
  }

  cell(cell: number): number {
    return this.cells[cell];
  }

  setCell(cell: number, value: number): void {
    if (this.cells[cell] === value) return;
    this.trail.save(~cell, 0);
    this.trail.saveNumber(this.cells[cell]);
    this.cells[cell] = value;
  }

  /** The present state, to undo to. Marks rise with each narrowing. */
  mark(): number {
    return this.trail.length;
  }

  /** Also forgets which variables have changed. */
  undo(mark: number): void {
    const { trail, masks, lows, highs } = this;
    const { entries } = trail;
    for (let at = trail.length - 2; at >= mark; at -= 2) {
      const variable = entries[at];
      const detail = entries[at + 1];
      if (variable < 0) this.cells[~variable] = trail.takeNumber();
      else if (masks[variable] !== 0) {
        masks[variable] = detail;
        lows[variable] = lowestBit(detail);
        highs[variable] = 31 - Math.clz32(detail);
      } else if (detail >= 0) {
        this.words[this.firstWords[variable] + (detail >> 5)] |= 1 << detail;
        this.holes[variable]--;
      } else {
        this.holes[variable] = ~detail;
        highs[variable] = trail.takeNumber();
        lows[variable] = trail.takeNumber();
      }
    }
    trail.length = mark;
    while (this.changedCount > 0) this.changes[this.changed[--this.changedCount]] = 0;
  }

  /** The variables that have shrunk since the mark, in order, once for each narrowing. */
  narrowedSince(mark: number): Variable[] {
    const { entries, length } = this.trail;
    const variables: Variable[] = [];
    for (let at = mark; at < length; at += 2) if (entries[at] >= 0) variables.push(entries[at]);
    return variables;
  }

  /** How a variable in `changed` has shrunk. Whoever takes them all sets `changedCount` to 0. */
  takeChanges(variable: Variable): number {
    const change = this.changes[variable];
    this.changes[variable] = 0;
    return change;
  }

  /** The new bounds lie within the old ones, unless they cross. */
  private confine(variable: Variable, min: number, max: number): boolean {
    if (min > max) return false;
    if (this.masks[variable] !== 0) return this.keep(variable, maskBetween(min, max));
    const oldLow = this.lows[variable];
    const oldHigh = this.highs[variable];
    const oldHoles = this.holes[variable];
    let low = min;
    let high = max;
    if (oldHoles > 0) {
      low = this.next(variable, low - 1);
      if (low > max) return false;
      while (!this.has(variable, high)) high--;
      this.holes[variable] =
        low === high ? 0 : oldHoles - this.holesIn(variable, oldLow, low) - this.holesIn(variable, high, oldHigh);
    }
    this.trail.save(variable, ~oldHoles);
    this.trail.saveNumber(oldLow);
    this.trail.saveNumber(oldHigh);
    // Adding zero turns minus zero into zero.
    this.lows[variable] = low + 0;
    this.highs[variable] = high + 0;
    this.note(variable, (low > oldLow ? MIN_ROSE : 0) | (high < oldHigh ? MAX_FELL : 0) | (low === high ? FIXED : 0));
    return true;
  }

  private holesIn(variable: Variable, low: number, high: number): number {
    const first = (low - this.bases[variable]) | 0;
    const last = (high - this.bases[variable]) | 0;
    let holes = 0;
    for (let word = first >> 5; word <= last >> 5; word++) {
      let gone = ~this.words[this.firstWords[variable] + word];
      if (word === first >> 5) gone &= -1 << first;
      if (word === last >> 5) gone &= ~(-2 << last);
      holes += bitCount(gone);
    }
    return holes;
  }

  private note(variable: Variable, change: number): void {
    if (this.changes[variable] === 0) this.changed[this.changedCount++] = variable;
    this.changes[variable] |= change;
  }

  private grow(): void {
    this.changed = doubled(this.changed);
    this.changes = doubled(this.changes);
    this.lows = doubled(this.lows);
    this.highs = doubled(this.highs);
    this.masks = doubled(this.masks);
    this.holes = doubled(this.holes);
    this.firstWords = doubled(this.firstWords);
    this.bases = doubled(this.bases);
  }
}

/** The small values from `min` to `max`, both of which must be small. */
export function maskBetween(min: number, max: number): number {
  return (-1 << min) & ~(-2 << max);
}
