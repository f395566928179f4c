// Restates a problem's propagators as the plain data that the kernel for digits runs on.
import { bitCount, highestBit, lowestBit } from "../../base/counting.ts";
import { fileUnder } from "../../base/lists.ts";
import { Cases } from "../../propagate/arithmetic/cases.ts";
import { DigitSum } from "../../propagate/arithmetic/digit-sum.ts";
import { Run } from "../../propagate/arithmetic/run.ts";
import { SmallDistinct } from "../../propagate/globals/all-different.ts";
import type { Propagator } from "../../propagate/propagator.ts";
import type { Store, Variable } from "../../propagate/store.ts";
import { SmallTable } from "../../propagate/tables/small.ts";
import { MOST_CELLS, MOST_DIGITS, MOST_HOUSES, MOST_RULES } from "./assembly/layout.ts";

/** An index into `Parts.masks`. */
export type Cell = number;

interface House {
  cells: Cell[];
  digits: number;
}

interface Sum {
  kind: "sum";
  cells: Cell[];
  /** By slot. */
  factors: number[];
  groups: number[];
  total: number;
}

interface Alternative {
  /** By slot. */
  masks: number[];
  sums: { slots: number[]; total: number }[];
}

export type Rule =
  | Sum
  | { kind: "sets"; cells: Cell[]; sets: number[] }
  | { kind: "table"; cells: Cell[]; rowsWith: Int32Array[] }
  | { kind: "cases"; cells: Cell[]; cases: Alternative[] };

/** Digits are counted from the least value that any cell has. */
export interface Parts {
  least: number;
  /** By cell. */
  variables: Variable[];
  masks: number[];
  /** Each is some cells that differ. */
  distincts: Cell[][];
  /** Those of them that must hold every digit that they can. */
  houses: House[];
  /** For each digit of one cell, the digits that another may have. */
  relations: { from: Cell; to: Cell; partners: number[] }[];
  rules: Rule[];
}

const SMALLEST_HOUSE = 4;

const isRule = (one: Propagator) =>
  one instanceof DigitSum || one instanceof Run || one instanceof Cases || one instanceof SmallTable;

/** Undefined unless it has few variables, all of them digits, some full houses, and only rules that work on masks. */
export function partsOf(store: Store, propagators: readonly Propagator[]): Parts | undefined {
  const isOpen = (variable: Variable) => !store.isFixed(variable);
  const open = Array.from({ length: store.variableCount }, (_, variable) => variable).filter(isOpen);
  if (open.length > MOST_CELLS) return undefined;
  const distincts = propagators.filter((one) => one instanceof SmallDistinct);
  const rules = propagators.filter(isRule);
  const others = propagators.filter((one) => !(one instanceof SmallDistinct || isRule(one)));
  const unionOf = (variables: readonly Variable[]) => variables.reduce((all, one) => all | store.mask(one), 0);
  const isFull = ({ variables }: Propagator) => bitCount(unionOf(variables)) <= variables.length;
  if (!distincts.some((one) => one.variables.length >= SMALLEST_HOUSE && isFull(one))) return undefined;
  if (others.some(({ variables }) => new Set(variables.filter(isOpen)).size > 2)) return undefined;

  const kept = rules.flatMap((rule) => (rule instanceof DigitSum ? [] : rule.variables));
  const variables = [...new Set([...open, ...kept])];
  const values = unionOf(variables);
  if (variables.length > MOST_CELLS || variables.some((variable) => store.mask(variable) === 0)) return undefined;
  if (open.length === 0 || highestBit(values) - lowestBit(values) >= MOST_DIGITS) return undefined;

  const builder = new Builder(store, variables, lowestBit(values));
  const { parts } = builder;
  if (!distincts.every((one) => builder.addDistinct(one.variables)) || !builder.addRelations(others)) return undefined;
  rules.sort((a, b) => Number(isSlow(a)) - Number(isSlow(b)) || a.variables.length - b.variables.length);
  parts.rules.push(...rules.map((rule) => builder.ruleOf(rule)));
  if (parts.masks.includes(0) || !builder.findHouses()) return undefined;
  return parts.houses.length + parts.rules.length <= MOST_RULES ? parts : undefined;
}

const isSlow = ({ isSlow = false }: Propagator) => isSlow;

/** A method that gives false has found that there is no solution, which is left for the general search to say. */
class Builder {
  readonly parts: Parts;
  private readonly cells: Map<Variable, Cell>;
  private readonly rowSets = new Map<unknown, Int32Array[]>();

  constructor(
    private readonly store: Store,
    variables: Variable[],
    private readonly least: number,
  ) {
    const masks = variables.map((variable) => store.mask(variable) >> least);
    this.parts = { least, variables, masks, distincts: [], houses: [], relations: [], rules: [] };
    this.cells = new Map(variables.map((variable, cell) => [variable, cell]));
  }

  addDistinct(variables: readonly Variable[]): boolean {
    const { store, parts } = this;
    const fixed = variables.filter((variable) => store.isFixed(variable));
    const taken = fixed.reduce((all, variable) => all | store.mask(variable), 0);
    const cells = this.cellsOf(variables.filter((variable) => !store.isFixed(variable)));
    for (const cell of cells) parts.masks[cell] &= ~(taken >> this.least);
    if (cells.length > 0) parts.distincts.push(cells);
    return bitCount(taken) === fixed.length;
  }

  findHouses(): boolean {
    const { distincts, masks, houses } = this.parts;
    for (const cells of distincts) {
      const digits = cells.reduce((all, cell) => all | masks[cell], 0);
      if (bitCount(digits) < cells.length) return false;
      if (bitCount(digits) === cells.length && cells.length > 2 && houses.length < MOST_HOUSES)
        houses.push({ cells, digits });
    }
    return true;
  }

  /** For propagators with no more than two open variables. All those on one pair become one relation. */
  addRelations(propagators: readonly Propagator[]): boolean {
    const { store, parts } = this;
    const pairs = new Map<number, Propagator[]>();
    for (const propagator of propagators) {
      const [a, b] = this.cellsOf([...new Set(propagator.variables)].filter((variable) => !store.isFixed(variable)));
      if (a === undefined) {
        if (!this.accepts([propagator], [])) return false;
      } else if (b === undefined) parts.masks[a] = this.digitsOf(a, (digit) => this.accepts([propagator], [a, digit]));
      else fileUnder(pairs, Math.min(a, b) * MOST_CELLS + Math.max(a, b), propagator);
    }
    const seen = parts.masks.map(() => new Set<Cell[]>());
    for (const cells of pairs.size > 0 ? parts.distincts : []) for (const cell of cells) seen[cell].add(cells);
    for (const [key, between] of pairs) {
      const [a, b] = [Math.floor(key / MOST_CELLS), key % MOST_CELLS];
      this.relate(
        a,
        b,
        between,
        [...seen[a]].some((cells) => seen[b].has(cells)),
      );
    }
    return true;
  }

  ruleOf(rule: DigitSum | Run | Cases | SmallTable): Rule {
    if (rule instanceof DigitSum) return this.sumOf(rule);
    const { least } = this;
    const { variables } = rule;
    const cells = this.cellsOf(variables);
    if (rule instanceof Run) {
      const digits = cells.reduce((all, cell) => all | this.parts.masks[cell], 0);
      const runs = Array.from({ length: MOST_DIGITS }, (_, start) => (2 ** cells.length - 1) << start);
      return { kind: "sets", cells, sets: runs.filter((run) => (run & ~digits) === 0) };
    }
    if (rule instanceof SmallTable) {
      const rowsWith =
        this.rowSets.get(rule.sets) ??
        Array.from({ length: cells.length * MOST_DIGITS }, (_, at) =>
          rule.sets.having(Math.floor(at / MOST_DIGITS), least + (at % MOST_DIGITS)),
        );
      this.rowSets.set(rule.sets, rowsWith);
      return { kind: "table", cells, rowsWith };
    }
    const cases = rule.cases.map(({ allowed, sums }) => ({
      masks: Array.from(allowed, (mask) => mask >> least),
      sums: sums.map(({ slots, total }) => ({ slots, total: total - least * slots.length })),
    }));
    return { kind: "cases", cells, cases };
  }

  private sumOf({ variables, factors, groups, total }: DigitSum): Sum {
    const { store } = this;
    const sum: Sum = { kind: "sum", cells: [], factors: [], groups: [], total };
    for (const [slot, variable] of variables.entries()) {
      sum.total -= factors[slot] * (store.isFixed(variable) ? store.min(variable) : this.least);
      if (store.isFixed(variable)) continue;
      sum.cells.push(...this.cellsOf([variable]));
      sum.factors.push(factors[slot]);
      sum.groups.push(groups[slot]);
    }
    return sum;
  }

  private relate(a: Cell, b: Cell, between: readonly Propagator[], arePeers: boolean): void {
    const { masks, distincts, relations } = this.parts;
    const forth = new Array<number>(MOST_DIGITS).fill(0);
    const back = [...forth];
    let isMoreThanApart = false;
    let canMatch = false;
    for (let rest = masks[a]; rest !== 0; rest &= rest - 1) {
      const digit = lowestBit(rest);
      forth[digit] = this.digitsOf(
        b,
        (other) => !(arePeers && other === digit) && this.accepts(between, [a, digit, b, other]),
      );
      for (let others = forth[digit]; others !== 0; others &= others - 1) back[lowestBit(others)] |= 1 << digit;
      isMoreThanApart ||= (masks[b] & ~forth[digit] & ~(1 << digit)) !== 0;
      canMatch ||= (forth[digit] & (1 << digit)) !== 0;
    }
    if (!canMatch && !arePeers) distincts.push([a, b]);
    if (canMatch ? forth.some((partners, digit) => (masks[a] >> digit) & 1 && partners !== masks[b]) : isMoreThanApart)
      relations.push({ from: a, to: b, partners: forth }, { from: b, to: a, partners: back });
  }

  private cellsOf(variables: readonly Variable[]): Cell[] {
    return variables.map((variable) => this.cells.get(variable) as Cell);
  }

  private digitsOf(cell: Cell, fits: (digit: number) => boolean): number {
    let digits = 0;
    for (let rest = this.parts.masks[cell]; rest !== 0; rest &= rest - 1)
      if (fits(lowestBit(rest))) digits |= rest & -rest;
    return digits;
  }

  /** Whether they accept each cell with the digit that follows it. A propagator is exact once its variables are fixed. */
  private accepts(propagators: readonly Propagator[], filling: readonly number[]): boolean {
    const { store } = this;
    const mark = store.mark();
    for (let at = 0; at < filling.length; at += 2)
      store.fix(this.parts.variables[filling[at]], this.least + filling[at + 1]);
    const isAccepted = propagators.every((propagator) => propagator.propagate(store));
    store.undo(mark);
    return isAccepted;
  }
}
