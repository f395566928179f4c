// Restates a problem's propagators as the plain data that the kernel for digits runs on.
import { bitCount } from "../../base/counting.ts";
import { DigitSum } from "../../propagate/arithmetic/digit-sum.ts";
import { ShiftedDistinct, SmallDistinct } from "../../propagate/globals/all-different.ts";
import type { Propagator } from "../../propagate/propagator.ts";
import type { Store, Variable } from "../../propagate/store.ts";
import { MOST_CELLS, MOST_DIGITS, MOST_HOUSES, MOST_RULES } from "./assembly/layout.ts";
import { type Cell, Cells } from "./cells.ts";
import { type Relation, relationsOf } from "./relations.ts";
import { type Rule, Rules, readsFixed } from "./rules.ts";

export interface Parts {
  cells: Pick<Cells, "variables" | "bases" | "masks" | "digitCount">;
  /** Each is some cells that differ. */
  distincts: Cell[][];
  /** Those of them that must hold every digit that they can. */
  houses: { cells: Cell[]; digits: number }[];
  relations: Relation[];
  rules: Rule[];
}

const SMALLEST_HOUSE = 4;

/**
 * Undefined unless it has few variables, each with few values, some full houses, and only rules that the kernel can
 * run. It is also undefined if it plainly has no solution, which the general search soon finds too.
 */
export function partsOf(store: Store, propagators: readonly Propagator[]): Parts | undefined {
  const apart = propagators.filter((one) => one instanceof SmallDistinct);
  const cells = cellsFor(store, propagators, apart);
  if (!cells) return undefined;
  const distincts: Cell[][] = [];
  for (const { variables } of apart) {
    const fixed = variables.filter((variable) => store.isFixed(variable));
    const taken = valuesIn(store, fixed);
    if (bitCount(taken) < fixed.length) return undefined;
    distincts.push(cells.openAmong(variables));
    for (const cell of distincts[distincts.length - 1]) cells.masks[cell] &= ~(taken >> cells.base);
  }

  const others = propagators.flatMap((one) =>
    one instanceof SmallDistinct ? [] : one instanceof ShiftedDistinct ? one.pairs() : one,
  );
  const isRule = (one: Propagator) =>
    one instanceof DigitSum || readsFixed(one) || cells.openAmong(one.variables).length > 2;
  const maker = new Rules(cells);
  const rules: Rule[] = [];
  for (const propagator of others.filter(isRule).sort(quickFirst)) {
    const rule = maker.of(propagator);
    if (!rule || rules.push(rule) + MOST_HOUSES > MOST_RULES) return undefined;
  }
  const relations = relationsOf(
    cells,
    others.filter((one) => !isRule(one)),
    distincts,
  );
  if (!relations || cells.masks.includes(0)) return undefined;

  const houses: Parts["houses"] = [];
  for (const distinct of distincts) {
    const digits = distinct.reduce((all, cell) => all | cells.masks[cell], 0);
    if (bitCount(digits) < distinct.length) return undefined;
    if (bitCount(digits) === distinct.length && distinct.length > 2) houses.push({ cells: distinct, digits });
  }
  return { cells, distincts, houses: houses.slice(0, MOST_HOUSES), relations, rules };
}

const valuesIn = (store: Store, variables: readonly Variable[]) =>
  variables.reduce((all, variable) => all | store.mask(variable), 0);

const quickFirst = (a: Propagator, b: Propagator) =>
  Number(a.isSlow ?? false) - Number(b.isSlow ?? false) || a.variables.length - b.variables.length;

function cellsFor(store: Store, propagators: readonly Propagator[], apart: readonly Propagator[]): Cells | undefined {
  const isFull = ({ variables }: Propagator) =>
    variables.length >= SMALLEST_HOUSE && bitCount(valuesIn(store, variables)) <= variables.length;
  if (!apart.some(isFull)) return undefined;
  const all = Array.from({ length: store.variableCount }, (_, variable) => variable);
  const open = all.filter((variable) => !store.isFixed(variable));
  const variables = new Set([...open, ...propagators.flatMap((one) => (readsFixed(one) ? one.variables : []))]);
  const cells = new Cells(
    store,
    valuesIn(
      store,
      apart.flatMap((one) => one.variables),
    ),
  );
  if (open.length === 0 || variables.size > MOST_CELLS || cells.digitCount > MOST_DIGITS) return undefined;
  for (const variable of variables) {
    const refuters = () => [...propagators.filter((one) => one.variables.includes(variable)), ...apart];
    if (!cells.add(variable, refuters)) return undefined;
  }
  return cells;
}
