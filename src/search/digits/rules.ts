// The rules on three cells or more.
import { bitCount } from "../../base/counting.ts";
import { Cases } from "../../propagate/arithmetic/cases.ts";
import { DigitSum } from "../../propagate/arithmetic/digit-sum.ts";
import { Linear, LinearOtherThan, type Row } from "../../propagate/arithmetic/linear.ts";
import { Run } from "../../propagate/arithmetic/run.ts";
import { Adds } from "../../propagate/arithmetic/triples.ts";
import type { Propagator } from "../../propagate/propagator.ts";
import type { Variable } from "../../propagate/store.ts";
import { RowSets, SmallTable } from "../../propagate/tables/small.ts";
import { MOST_DIGITS, MOST_SLOTS } from "./assembly/layout.ts";
import type { Cell, Cells } from "./cells.ts";

/** Lists are by slot. The digits of a sum come to the total, or to at most `slack` less. */
export type Rule =
  | { kind: "sum"; cells: Cell[]; factors: number[]; groups: number[]; total: number; slack: number }
  | { kind: "count"; cells: Cell[]; counted: number[]; least: number; most: number }
  | { kind: "sets"; cells: Cell[]; sets: number[] }
  | { kind: "table"; cells: Cell[]; rowsWith: Int32Array[] }
  | { kind: "cases"; cells: Cell[]; cases: { masks: number[]; sums: { slots: number[]; total: number }[] }[] };

/** So that no sum leaves 32 bits. */
const LARGEST_FACTOR = 100_000;
/** The fillings that may be tried to make a table, for one propagator and for all. */
const MOST_TRIED = { each: 1024, inAll: 20_000 };

/** Whether its rule needs a cell for each of its variables, even one that is fixed. */
export const readsFixed = (one: Propagator) => one instanceof Run || one instanceof Cases || one instanceof SmallTable;

export class Rules {
  private readonly tables = new Map<RowSets, Map<string, Int32Array[]>>();
  private tried = 0;

  constructor(private readonly cells: Cells) {}

  /** Undefined if the kernel has nothing that could say it. */
  of(one: Propagator): Rule | undefined {
    const { variables } = one;
    if (one instanceof DigitSum) return this.sum(variables, one.factors, one.total, one.total, one.groups);
    if (one instanceof Adds) return this.sum(variables, [1, 1, -1], 0 - one.gap, 0 - one.gap);
    if (one instanceof Linear && !(one instanceof LinearOtherThan)) return this.row(one.row) ?? this.tabulate(one);
    if (!readsFixed(one)) return this.tabulate(one);
    const cells = variables.map((variable) => this.cells.of(variable));
    if (one instanceof SmallTable)
      return this.table(
        cells,
        one.sets,
        cells.map((cell) => this.cells.bases[cell]),
      );
    if (!cells.every((cell) => this.cells.isPlain(cell))) return undefined;
    return one instanceof Cases ? this.cases(cells, one) : this.run(cells);
  }

  private row({ integers, factors, literals, weights, min, max }: Row): Rule | undefined {
    if (literals.length === 0) return this.sum(integers, factors, min, max);
    const { store, bases } = this.cells;
    if (integers.length > 0 || weights[0] !== 1 || literals.length > MOST_SLOTS) return undefined;
    const open = literals.filter(({ variable }) => !store.isFixed(variable));
    const held = literals.filter(({ variable, mask }) => store.isFixed(variable) && store.mask(variable) & mask).length;
    const cells = open.map(({ variable }) => this.cells.of(variable));
    const counted = open.map(({ mask }, slot) => mask >> bases[cells[slot]]);
    const clamp = (bound: number) => Math.max(-1, Math.min(cells.length + 1, bound - held));
    return { kind: "count", cells, counted, least: clamp(min), most: clamp(max) };
  }

  private sum(
    variables: readonly Variable[],
    factors: ArrayLike<number>,
    min: number,
    max: number,
    groups?: Int32Array,
  ): Rule | undefined {
    const { store, bases } = this.cells;
    const sum = { kind: "sum" as const, cells: [] as Cell[], factors: [] as number[], groups: [] as number[] };
    let [constant, reach, group] = [0, 1, -1];
    let last: number | undefined;
    for (const [slot, variable] of variables.entries()) {
      const cell = store.isFixed(variable) ? undefined : this.cells.of(variable);
      constant += factors[slot] * (cell === undefined ? store.min(variable) : bases[cell]);
      if (cell === undefined) continue;
      if (Math.abs(factors[slot]) > LARGEST_FACTOR || sum.cells.length === MOST_SLOTS) return undefined;
      const own = this.cells.isPlain(cell) ? groups?.[slot] : undefined;
      if (own === undefined || own !== last) group++;
      last = own;
      reach += MOST_DIGITS * Math.abs(factors[slot]);
      sum.cells.push(cell);
      sum.factors.push(factors[slot]);
      sum.groups.push(group);
    }
    const clamp = (bound: number) => Math.max(-reach, Math.min(reach, bound - constant));
    return min <= max ? { ...sum, total: clamp(max), slack: clamp(max) - clamp(min) } : undefined;
  }

  private run(cells: Cell[]): Rule {
    const digits = cells.reduce((all, cell) => all | this.cells.masks[cell], 0);
    const runs = Array.from({ length: MOST_DIGITS }, (_, start) => (2 ** cells.length - 1) << start);
    return { kind: "sets", cells, sets: runs.filter((run) => (run & ~digits) === 0) };
  }

  private cases(cells: Cell[], rule: Cases): Rule {
    const { base } = this.cells;
    const cases = rule.cases.map(({ allowed, sums }) => ({
      masks: Array.from(allowed, (mask) => mask >> base),
      sums: sums.map(({ slots, total }) => ({ slots, total: total - base * slots.length })),
    }));
    return { kind: "cases", cells, cases };
  }

  /** The value of each column's digit 0 is given. Equal tables share their rows. */
  private table(cells: Cell[], sets: RowSets, bases: readonly number[]): Rule {
    const known = this.tables.get(sets) ?? new Map<string, Int32Array[]>();
    const rowsWith =
      known.get(String(bases)) ??
      bases.flatMap((base, column) =>
        Array.from({ length: MOST_DIGITS }, (_, digit) => sets.having(column, base + digit)),
      );
    this.tables.set(sets, known.set(String(bases), rowsWith));
    return { kind: "table", cells, rowsWith };
  }

  private tabulate(propagator: Propagator): Rule | undefined {
    const cells = this.cells.openAmong(propagator.variables);
    const fillings = cells.reduce((count, cell) => count * bitCount(this.cells.masks[cell]), 1);
    this.tried += fillings;
    if (fillings > MOST_TRIED.each || this.tried > MOST_TRIED.inAll) return undefined;
    const digits = Array.from({ length: MOST_DIGITS }, (_, digit) => digit);
    let rows: number[][] = [[]];
    for (const cell of cells) {
      const own = digits.filter((digit) => (this.cells.masks[cell] >> digit) & 1);
      rows = rows.flatMap((row) => own.map((digit) => [...row, digit]));
    }
    rows = rows.filter((row) => this.cells.accepts([propagator], cells, row));
    return this.table(
      cells,
      new RowSets(rows, cells.length),
      cells.map(() => 0),
    );
  }
}
