// A house that must hold every one of its values has a known sum. Taking away the cages that lie mostly inside one or
// more such houses leaves an equation on a few cells, which players call innies and outies.
import type { Row } from "../arithmetic/linear.ts";
import type { Lowering } from "../lower/lowering.ts";
import { Sum } from "../lower/sum.ts";
import type { Store, Variable } from "../store.ts";

interface FullHouse {
  cells: Variable[];
  total: number;
  /** For each cage that it meets, by index: how many cells they share. */
  shares: Map<number, number>;
  uncaged: number;
}

/** The most cells in an equation that is worth keeping. */
const MOST_CELLS = { inOneHouse: 9, anywhere: 8, always: 6 };
const ENOUGH_PER_HOUSE = 2;
const MOST_HOUSES = 120;

export function addHouseSums({ store, houses, rows }: Lowering): void {
  const equations = rows.filter(({ min, max, literals }) => min === max && literals.length === 0);
  if (equations.length === 0 || houses.length > MOST_HOUSES) return;
  const caged = new Map<Variable, number>();
  const cages: Row[] = [];
  for (const row of equations) {
    if (!row.factors.every((factor) => factor === row.factors[0]) || row.integers.some((cell) => caged.has(cell)))
      continue;
    for (const cell of row.integers) caged.set(cell, cages.length);
    cages.push(row);
  }
  const full = houses.flatMap((house) => fullHouse(store, house, caged) ?? []);
  const known = new Set(equations.map(keyOf));
  const before = rows.length;
  const long: Row[] = [];
  const keep = (row: Row, mostCells: number) => {
    const size = row.integers.length + row.literals.length;
    if (size > mostCells || known.has(keyOf(row)) || (size === 0 && row.min === 0)) return;
    known.add(keyOf(row));
    (size > MOST_CELLS.always && mostCells === MOST_CELLS.anywhere ? long : rows).push(row);
  };
  const leftOver = (region: FullHouse[], isTaken: (inside: number, size: number) => boolean) => {
    const sum = sumOf(store, region);
    for (const [cage, inside] of sharesOf(region)) {
      if (isTaken(inside, cages[cage].integers.length)) sum.addEquation(cages[cage], -cages[cage].factors[0]);
    }
    return sum.between(0, 0);
  };
  for (const house of full) {
    keep(coveredBy(store, house, equations), 2);
    if (house.shares.size === 0) continue;
    keep(
      leftOver([house], (inside, size) => inside === size),
      Math.min(MOST_CELLS.inOneHouse, house.cells.length - 1),
    );
    keep(
      leftOver([house], () => true),
      MOST_CELLS.anywhere,
    );
    for (const region of regionsFrom(house, full, cages)) {
      keep(
        leftOver(region, (inside, size) => 2 * inside > size),
        MOST_CELLS.anywhere,
      );
    }
  }
  // Long equations prune little, and are worth their time only where short ones are scarce.
  long.sort((a, b) => a.integers.length - b.integers.length);
  rows.push(...long.slice(0, Math.max(0, ENOUGH_PER_HOUSE * full.length - (rows.length - before))));
}

const keyOf = ({ integers, literals }: Row) =>
  `${integers.toSorted((a, b) => a - b)} ${literals.map(({ variable }) => variable)}`;

function fullHouse(store: Store, house: readonly Variable[], caged: Map<Variable, number>): FullHouse | undefined {
  if (!house.every((cell) => store.size(cell) <= house.length)) return undefined;
  const values = new Set(house.flatMap((cell) => store.values(cell)));
  if (values.size !== house.length) return undefined;
  const cells = house.filter((cell) => !store.isFixed(cell));
  const total = new Sum(store);
  for (const value of values) total.addConstant(value);
  for (const cell of house) if (store.isFixed(cell)) total.add(cell, -1);
  const shares = new Map<number, number>();
  for (const cage of cells.flatMap((cell) => caged.get(cell) ?? [])) shares.set(cage, (shares.get(cage) ?? 0) + 1);
  return { cells, total: total.constant, shares, uncaged: cells.filter((cell) => !caged.has(cell)).length };
}

/** It comes to zero. */
function sumOf(store: Store, region: readonly FullHouse[]): Sum {
  const sum = new Sum(store);
  for (const { cells, total } of region) {
    sum.addConstant(-total);
    for (const cell of cells) sum.add(cell, 1);
  }
  return sum;
}

function sharesOf(region: readonly FullHouse[]): Map<number, number> {
  const shares = new Map<number, number>();
  for (const house of region)
    for (const [cage, count] of house.shares) shares.set(cage, (shares.get(cage) ?? 0) + count);
  return shares;
}

/** What is left of a house's sum once equations have replaced its cells, as when a magic square's sum is unknown. */
function coveredBy(store: Store, house: FullHouse, equations: readonly Row[]): Row {
  const sum = sumOf(store, [house]);
  const [members, left] = [new Set(house.cells), new Set(house.cells)];
  for (const row of equations) {
    const inside = row.integers.filter((cell) => members.has(cell));
    const factors = new Set(row.factors.filter((_, at) => members.has(row.integers[at])));
    const [factor] = factors;
    if (factors.size !== 1 || Math.abs(factor) !== 1 || inside.length < 2 || !inside.every((cell) => left.has(cell)))
      continue;
    for (const cell of inside) left.delete(cell);
    sum.addEquation(row, -factor);
  }
  return sum.between(0, 0);
}

/** Grows a region house by house, each time by the one that leaves the fewest cells over. It gives those that leave few. */
function* regionsFrom(first: FullHouse, houses: readonly FullHouse[], cages: readonly Row[]): Generator<FullHouse[]> {
  const region: FullHouse[] = [];
  const inside = new Array(cages.length).fill(0);
  const overAt = (cage: number, count: number) => Math.min(count, cages[cage].integers.length - count);
  const gainOf = ({ shares, uncaged }: FullHouse) => {
    let gain = uncaged;
    for (const [cage, count] of shares) gain += overAt(cage, inside[cage] + count) - overAt(cage, inside[cage]);
    return gain;
  };
  let over = 0;
  let apart = houses;
  for (let next: FullHouse | undefined = first; next; ) {
    over += gainOf(next);
    region.push(next);
    for (const [cage, count] of next.shares) inside[cage] += count;
    if (over <= MOST_CELLS.anywhere) yield region;
    const cells = new Set(next.cells);
    apart = apart.filter((house) => house.cells.length > 0 && !house.cells.some((cell) => cells.has(cell)));
    const gains = apart.map(gainOf);
    next = apart[gains.indexOf(Math.min(...gains))];
  }
}
