// Sorts a problem's propagators into what the kernel for digits runs.

import { bitCount, lowestBit } from "../../base/counting.ts";
import { fileUnder } from "../../base/lists.ts";
import { Cases } from "../arithmetic/cases.ts";
import { DigitSum, LARGEST_DIGIT } from "../arithmetic/digit-sum.ts";
import { Run } from "../arithmetic/run.ts";
import { SmallDistinct } from "../globals/all-different.ts";
import type { Propagator } from "../propagator.ts";
import type { Masks, Store, Variable } from "../store.ts";
import { SmallTable } from "../tables/small.ts";
import { Leftovers } from "./leftovers.ts";

/** A mask is looked up in two halves: below this, and the rest. */
export const HALF = 512;
const TABLE_LENGTH = HALF + (2 << LARGEST_DIGIT) / HALF;
const MOST_VARIABLES = 256;
const SMALLEST_HOUSE = 4;

interface MaskRule extends Pick<Propagator, "variables" | "cost" | "isIdempotent" | "isSlow"> {
  propagate(masks: Masks): boolean;
}

export interface Parts {
  masks: number[];
  /** By variable, those that must differ from it. */
  peers: Variable[][];
  /** Those that must hold every digit that they can. */
  houses: (readonly Variable[])[];
  arcs: number[][];
  /** Tables that give, for each half of one variable's mask, the digits that another may have. */
  supports: number[];
  rules: MaskRule[];
}

/** Whether the propagator accepts these values. It is exact once all its variables are fixed. */
function accepts(store: Store, propagator: Propagator, values: readonly [Variable, number][]): boolean {
  const mark = store.mark();
  const isAccepted = values.every(([variable, value]) => store.fix(variable, value)) && propagator.propagate(store);
  store.undo(mark);
  return isAccepted;
}

function tableOf(partners: readonly number[]): number[] {
  const table = new Array<number>(TABLE_LENGTH).fill(0);
  for (const [start, end, firstDigit] of [
    [0, HALF, 0],
    [HALF, TABLE_LENGTH, Math.log2(HALF)],
  ]) {
    for (let bits = 1; start + bits < end; bits++) {
      table[start + bits] = table[start + (bits & (bits - 1))] | partners[firstDigit + lowestBit(bits)];
    }
  }
  return table;
}

function leftoversOf(
  houses: readonly (readonly Variable[])[],
  digitsIn: (house: readonly Variable[]) => number,
): Leftovers[] {
  const outside = (house: readonly Variable[], other: readonly Variable[]) =>
    house.filter((cell) => !other.includes(cell));
  return houses.flatMap((a, at) =>
    houses.slice(0, at).flatMap((b) => {
      const isAlike = a.length === b.length && digitsIn(a) === digitsIn(b);
      return isAlike && outside(a, b).length < a.length - 1 ? new Leftovers(outside(a, b), outside(b, a)) : [];
    }),
  );
}

/** Undefined unless it has few variables, all of them digits, some full houses, and only rules that work on masks. */
export function partsOf(store: Store, propagators: readonly Propagator[]): Parts | undefined {
  const all = Array.from({ length: store.variableCount }, (_, variable) => variable);
  const isDigit = (variable: Variable) => store.mask(variable) !== 0 && store.max(variable) <= LARGEST_DIGIT;
  const openIn = ({ variables }: Propagator) => [...new Set(variables)].filter((variable) => !store.isFixed(variable));
  const isRule = (one: Propagator) =>
    one instanceof DigitSum || one instanceof Run || one instanceof Cases || one instanceof SmallTable;
  const isKnown = (one: Propagator) => one instanceof SmallDistinct || isRule(one) || openIn(one).length <= 2;
  const isOpen = (variable: Variable) => !store.isFixed(variable);
  if (all.filter(isOpen).length > MOST_VARIABLES || !all.filter(isOpen).every(isDigit) || !propagators.every(isKnown))
    return undefined;

  const distincts = propagators.filter((one) => one instanceof SmallDistinct).map(({ variables }) => variables);
  const digitsIn = (house: readonly Variable[]) => house.reduce((digits, variable) => digits | store.mask(variable), 0);
  const houses = distincts.filter((house) => bitCount(digitsIn(house)) <= house.length);
  if (!houses.some(({ length }) => length >= SMALLEST_HOUSE)) return undefined;
  const peers = all.map(() => new Set<Variable>());
  for (const house of distincts) for (const a of house) for (const b of house) if (a !== b) peers[a].add(b);

  const masks = all.map((variable) => store.mask(variable) || 1);
  const arcs = all.map((): number[] => []);
  const tables = new Map<string, number>();
  const supports: number[] = [];
  const relate = (from: Variable, to: Variable, between: readonly Propagator[]) => {
    const partners = new Array<number>(LARGEST_DIGIT + 1).fill(0);
    for (const digit of store.values(from)) {
      for (const other of store.values(to)) {
        const isBarred = digit === other && peers[from].has(to);
        const values: [Variable, number][] = [
          [from, digit],
          [to, other],
        ];
        if (!isBarred && between.every((propagator) => accepts(store, propagator, values)))
          partners[digit] |= 1 << other;
      }
    }
    if (store.values(from).every((digit) => partners[digit] === (store.mask(to) & ~(1 << digit)))) peers[from].add(to);
    else {
      const key = partners.join();
      if (!tables.has(key)) tables.set(key, supports.push(...tableOf(partners)) - TABLE_LENGTH);
      arcs[from].push(to, tables.get(key) as number);
    }
  };
  const pairs = new Map<number, Propagator[]>();
  for (const propagator of propagators.filter((one) => !(one instanceof SmallDistinct) && !isRule(one))) {
    const [a, b] = openIn(propagator);
    if (a === undefined) {
      if (!accepts(store, propagator, [])) return undefined;
    } else if (b === undefined) {
      for (const digit of store.values(a)) if (!accepts(store, propagator, [[a, digit]])) masks[a] &= ~(1 << digit);
    } else {
      for (const key of [a * all.length + b, b * all.length + a]) fileUnder(pairs, key, propagator);
    }
  }
  for (const [key, between] of pairs) relate(Math.floor(key / all.length), key % all.length, between);
  if (masks.includes(0)) return undefined;
  const rules: MaskRule[] = propagators.filter(isRule);
  rules.sort(
    (a, b) => Number(a.isSlow ?? false) - Number(b.isSlow ?? false) || a.variables.length - b.variables.length,
  );
  // Beside other rules, these cost more than they save.
  if (rules.length + supports.length === 0) rules.push(...leftoversOf(houses, digitsIn));
  return { masks, peers: peers.map((set) => [...set]), houses, arcs, supports, rules };
}
