import type { Budget } from "../../base/budget.ts";
import type { Term } from "../../model/model.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import { addHouseSums } from "../implied/house-sums.ts";
import { addJointSums } from "../implied/joint-sums.ts";
import { rangesOf } from "../implied/ranges.ts";
import { resourcesOf } from "../implied/resources.ts";
import { addTotals } from "../implied/totals.ts";
import type { Literal } from "../literal.ts";
import type { Propagator } from "../propagator.ts";
import type { EitherOrder } from "../schedule/either-order.ts";
import type { Store, Variable } from "../store.ts";
import { mergeChoices } from "./choices.ts";
import { finish } from "./finish.ts";
import { gatherFunctions } from "./functions.ts";
import { unlessTooLarge } from "./limits.ts";
import { Lowering } from "./lowering.ts";
import { requireOrders } from "./orders.ts";
import { takeRuns } from "./runs.ts";
import { Commons } from "./terms.ts";

export interface LoweredProblem {
  store: Store;
  propagators: Propagator[];
  /** Where each unknown is kept. One that is missing matters to nothing. */
  unknowns: Map<Term, Variable | Literal>;
  /** The variables of the terms that were asked for. */
  watched: Variable[];
  /** The literals of the conditions that were asked for. */
  literals: Literal[];
  orders: readonly EitherOrder[];
  /** Booleans for the inequalities of which a rule wants at least one. */
  alternatives: readonly Variable[];
  /** The members of houses that are worked out from unknowns. */
  distinctResults: readonly Variable[];
}

/** Propagators for a whole problem, with whatever its rules imply together. Undefined if its numbers are too large. */
export function lowerProblem(
  problem: Problem,
  watched: readonly Term[],
  conditions: readonly Term[],
  budget: Budget,
): LoweredProblem | undefined {
  const { graph, required, narrowed } = problem;
  return unlessTooLarge(() => {
    const commons = new Commons(graph);
    const lowering = new Lowering(commons, budget);
    const terms = requireOrders(lowering, mergeChoices(commons, required));
    const variables = watched.map((term) => lowering.variableOf(term));
    const literals = conditions.map((term) => lowering.literalOf(term));
    for (const term of takeRuns(lowering, terms)) lowering.require(term);
    lowering.define();
    for (const term of narrowed) {
      lowering.confine(term);
      lowering.define();
    }
    // What is only implied can be done without.
    unlessTooLarge(() => addJointSums(lowering));
    unlessTooLarge(() => addHouseSums(lowering));
    unlessTooLarge(() => addTotals(lowering));
    gatherFunctions(lowering);
    const unknowns = new Map<Term, Variable | Literal>(commons.aliases);
    for (const [term, variable] of commons.variables) if (graph.isUnknown(term)) unknowns.set(term, variable);
    const own = new Set(commons.variables.values());
    const propagators = finish(lowering).concat(resourcesOf(lowering.orders), rangesOf(lowering));
    return {
      store: commons.store,
      propagators,
      unknowns,
      watched: variables,
      literals,
      orders: lowering.orders,
      alternatives: lowering.alternatives,
      distinctResults: lowering.houses
        .flat()
        .filter((variable) => !own.has(variable) && commons.store.holdsHoles(variable)),
    };
  });
}
