import type { Propagator } from "../propagator.ts";
import { ANY_CHANGE, type Store, type Variable } from "../store.ts";
import { MOST_SMALL_ROWS, PairTable, RowSets, SmallTable, type Tuples } from "./small.ts";

/** Makes the propagator that suits each table. Those with the same rows share their index. */
export class Tables {
  private readonly indexes = new Map<Tuples, RowSets>();

  constructor(private readonly store: Store) {}

  /** The variables, in order, equal one of the rows. For a small variable, its column must be small too. */
  of(variables: readonly Variable[], rows: Tuples): Propagator {
    const { store, indexes } = this;
    const isSmall = variables.every((variable, at) => store.mask(variable) !== 0 && variables.indexOf(variable) === at);
    if (!isSmall || rows.length > MOST_SMALL_ROWS) return new LargeTable(store, variables, rows);
    if (variables.length === 2) return new PairTable(variables, rows);
    const sets = indexes.get(rows) ?? new RowSets(rows, variables.length);
    indexes.set(rows, sets);
    return new SmallTable(store, variables, sets);
  }
}

/** Keeps the rows that are still possible at the front of a list, so that each run reads only those. */
class LargeTable implements Propagator {
  readonly wakesOn = ANY_CHANGE;
  readonly isSlow = true;
  readonly cost: number;
  private readonly rows: (readonly number[])[];
  private readonly liveCount: number;

  constructor(
    store: Store,
    readonly variables: readonly Variable[],
    rows: Tuples,
  ) {
    this.rows = [...rows];
    this.liveCount = store.newCell(rows.length);
    this.cost = 20 + ((rows.length * variables.length) >> 4);
  }

  propagate(store: Store): boolean {
    const { variables, rows } = this;
    let count = store.cell(this.liveCount) | 0;
    for (let column = 0; column < variables.length; column++) {
      for (let at = count - 1; at >= 0; at--) {
        const row = rows[at];
        if (store.has(variables[column], row[column])) continue;
        rows[at] = rows[--count];
        rows[count] = row;
      }
    }
    if (count === 0) return false;
    store.setCell(this.liveCount, count);
    return variables.every((variable, column) => store.isFixed(variable) || this.confine(store, column, count));
  }

  private confine(store: Store, column: number, count: number): boolean {
    const { rows } = this;
    const variable = this.variables[column];
    const domain = store.mask(variable);
    if (domain !== 0) {
      let supported = 0;
      for (let at = 0; at < count && supported !== domain; at++) supported |= 1 << rows[at][column];
      return store.keep(variable, supported);
    }
    const supported = new Set<number>();
    let low = Number.POSITIVE_INFINITY;
    let high = Number.NEGATIVE_INFINITY;
    for (let at = 0; at < count; at++) {
      supported.add(rows[at][column]);
      low = Math.min(low, rows[at][column]);
      high = Math.max(high, rows[at][column]);
    }
    if (!store.setMin(variable, low) || !store.setMax(variable, high)) return false;
    if (!store.holdsHoles(variable) || store.size(variable) === supported.size) return true;
    return store.values(variable).every((value) => supported.has(value) || store.remove(variable, value));
  }
}
