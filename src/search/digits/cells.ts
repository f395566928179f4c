import { highestBit, lowestBit } from "../../base/counting.ts";
import type { Propagator } from "../../propagate/propagator.ts";
import type { Store, Variable } from "../../propagate/store.ts";
import { MOST_DIGITS } from "./assembly/layout.ts";

/** An index into the lists of `Cells`. */
export type Cell = number;

/** A variable with more values than this is not worth trimming. */
const MOST_TRIMMED = 64;

/** Variables as masks of 16 digits. Digit d of a cell stands for its base plus d. */
export class Cells {
  readonly variables: Variable[] = [];
  readonly bases: number[] = [];
  readonly masks: number[] = [];
  /** The base of each plain cell, which is one that keeps within the houses' values. */
  readonly base: number;
  readonly digitCount: number;
  private readonly cells = new Map<Variable, Cell>();

  /** The values are those of the houses, as a store's mask. */
  constructor(
    readonly store: Store,
    values: number,
  ) {
    this.base = lowestBit(values);
    this.digitCount = highestBit(values) - this.base + 1;
  }

  /** False if it has too many values, even without those at its ends that the propagators refute. */
  add(variable: Variable, refuters: () => readonly Propagator[]): boolean {
    const { store } = this;
    let [min, max] = [store.min(variable), store.max(variable)];
    if (max - min >= MOST_TRIMMED) return false;
    if (max - min >= MOST_DIGITS) {
      const propagators = refuters();
      while (min < max && !this.survives(propagators, variable, min)) min++;
      while (min < max && !this.survives(propagators, variable, max)) max--;
      if (max - min >= MOST_DIGITS) return false;
    }
    const base = min >= this.base && max < this.base + this.digitCount ? this.base : min;
    let mask = 0;
    for (let value = min; value <= max; value++) if (store.has(variable, value)) mask |= 1 << (value - base);
    this.cells.set(variable, this.variables.push(variable) - 1);
    this.bases.push(base);
    this.masks.push(mask);
    return true;
  }

  of(variable: Variable): Cell {
    return this.cells.get(variable) as Cell;
  }

  /** Each of them once, if it is not fixed. */
  openAmong(variables: readonly Variable[]): Cell[] {
    return [...new Set(variables)]
      .filter((variable) => !this.store.isFixed(variable))
      .map((variable) => this.of(variable));
  }

  isPlain(cell: Cell): boolean {
    return this.bases[cell] === this.base && this.masks[cell] >> this.digitCount === 0;
  }

  /** Those of its digits that fit. */
  digitsOf(cell: Cell, fits: (digit: number) => boolean): number {
    let digits = 0;
    for (let rest = this.masks[cell]; rest !== 0; rest &= rest - 1) if (fits(lowestBit(rest))) digits |= rest & -rest;
    return digits;
  }

  /** Whether the propagators accept these digits in these cells. One is exact once all its variables are fixed. */
  accepts(propagators: readonly Propagator[], cells: readonly Cell[], digits: readonly number[]): boolean {
    const { store } = this;
    const mark = store.mark();
    for (let at = 0; at < cells.length; at++) store.fix(this.variables[cells[at]], this.bases[cells[at]] + digits[at]);
    const isAccepted = propagators.every((propagator) => propagator.propagate(store));
    store.undo(mark);
    return isAccepted;
  }

  private survives(propagators: readonly Propagator[], variable: Variable, value: number): boolean {
    const mark = this.store.mark();
    const isAccepted = this.store.fix(variable, value) && this.accepts(propagators, [], []);
    this.store.undo(mark);
    return isAccepted;
  }
}
