import type { Graph } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Propagator } from "../propagator.ts";
import type { Store, Variable } from "../store.ts";
import { finish } from "./finish.ts";
import { unlessTooLarge } from "./limits.ts";
import { Lowering } from "./lowering.ts";
import { Commons } from "./terms.ts";

export interface LoweredRules {
  store: Store;
  /** For each group, or undefined if its numbers are too large. With its unknowns fixed, a set is exact. */
  sets: (Propagator[] | undefined)[];
  /** Ties each compound shared term to its unknowns. A set also does so for those that it reads. */
  definitions: Propagator[];
  /** For a shared term, or an unknown that some set reads. */
  variableOf(term: Term): Variable | undefined;
  /** Undefined for a variable that only one set uses, for its own working. */
  termOf(variable: Variable): Term | undefined;
}

/**
 * One set of propagators for each group of terms that must hold. No group is simplified by another, and nothing is
 * narrowed. The sets have only the variables of unknowns and of `shared` terms in common.
 */
export function lowerRules(
  graph: Graph,
  groups: readonly (readonly Term[])[],
  shared: readonly Term[] = [],
): LoweredRules {
  const commons = new Commons(graph, new Set(shared.filter((term) => !graph.isConstant(term))));
  const lower = (fill: (lowering: Lowering) => void) =>
    unlessTooLarge(() => {
      const lowering = new Lowering(commons);
      fill(lowering);
      lowering.define();
      return finish(lowering);
    });
  const definitions = shared.flatMap((term) => lower((lowering) => lowering.variableOf(term)) ?? []);
  const sets = groups.map((terms) =>
    lower((lowering) => {
      for (const term of terms) lowering.require(term);
    }),
  );
  const terms = new Map(Array.from(commons.variables, ([term, variable]) => [variable, term]));
  return {
    store: commons.store,
    sets,
    definitions,
    variableOf: (term) => commons.variables.get(term),
    termOf: (variable) => terms.get(variable),
  };
}
