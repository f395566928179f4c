import type { Propagator } from "../propagator.ts";
import type { Lowering } from "./lowering.ts";
import { rowHolds } from "./rows.ts";

/** All the propagators of a lowering whose variables have been defined. */
export function finish({ store, commons, propagators, rows, tables }: Lowering): Propagator[] {
  return propagators.concat(
    rows.map((row) => rowHolds(store, row)),
    tables.map((table) => commons.tables.of(table.variables, table.rows)),
  );
}
