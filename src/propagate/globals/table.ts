import type { Rows } from "../../model/globals/spec.ts";
import type { GlobalPropagators } from "../propagator.ts";
import type { Tuples } from "../tables/small.ts";
import { Tables } from "../tables/table.ts";

export const table: GlobalPropagators<{ rows: Rows }> = (store, { slots }, { rows }) => {
  const fits = (row: Rows[number]) =>
    row.every((value, at) => typeof value === "number" && store.has(slots[at], value));
  return [new Tables(store).of(slots, rows.filter(fits) as Tuples)];
};
