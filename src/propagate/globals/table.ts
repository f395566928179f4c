import type { Rows } from "../../model/globals/spec.ts";
import type { GlobalPropagators, Propagator } from "../propagator.ts";
import { FIXED, type Store, type Variable } from "../store.ts";
import type { Tuples } from "../tables/small.ts";
import { Tables } from "../tables/table.ts";

export const table: GlobalPropagators<{ rows: Rows }> = (store, { slots }, { rows }) => {
  const fits = (row: Rows[number]) =>
    row.every((value, at) => typeof value === "number" && store.has(slots[at], value));
  const possible = rows.filter(fits) as Tuples;
  const isList = slots.length === 1 && store.holdsHoles(slots[0]) && possible.length > 0;
  return [isList ? new Among(slots, possible.flat()) : new Tables(store).of(slots, possible)];
};

/** The one variable has one of these values, which rise. After its first run it has nothing to do. */
class Among implements Propagator {
  readonly wakesOn = FIXED;
  readonly isIdempotent = true;

  constructor(
    readonly variables: readonly Variable[],
    private readonly values: readonly number[],
  ) {}

  propagate(store: Store): boolean {
    const { values } = this;
    const variable = this.variables[0];
    if (!store.setMin(variable, values[0]) || !store.setMax(variable, values[values.length - 1])) return false;
    for (let at = 1; at < values.length; at++) {
      for (let gone = store.next(variable, values[at - 1]); gone < values[at]; gone = store.next(variable, gone)) {
        if (!store.remove(variable, gone)) return false;
      }
    }
    return true;
  }
}
