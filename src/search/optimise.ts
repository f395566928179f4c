import type { Int } from "../base/integer.ts";
import * as Integer from "../base/integer.ts";
import type { Model, Objective, Rule } from "../model/model.ts";
import type { Found, Search } from "./search.ts";

/** A leap that is not settled within this is dropped for a single step, which always makes progress. */
const LEAP_CONFLICTS = 2000;

export function objectiveValues(model: Model, found: Found): Int[] {
  return model.objectives.map(({ term }) => found.valuation(term) as Int);
}

/**
 * The best solution, with the objectives taken in order, or undefined if there is none.
 * Afterwards the search holds only the optimal solutions.
 */
export function optimise(search: Search, onBetter: (found: Found) => void = () => {}): Found | undefined {
  let best = search.find();
  if (!best) return undefined;
  onBetter(best);
  for (const objective of search.model.objectives) best = improve(search, objective, best, onBetter);
  return best;
}

/** Leaps that double while they succeed, so a wide range takes few solves, and halve once one is refuted. */
function improve(search: Search, { direction, term }: Objective, start: Found, onBetter: (found: Found) => void) {
  const { graph } = search.model;
  const minimizing = direction === "minimize";
  const costOf = (found: Found) =>
    minimizing ? (found.valuation(term) as Int) : Integer.negate(found.valuation(term) as Int);
  const costAtMost = (cost: Int) =>
    minimizing ? graph.lessOrEqual(term, graph.int(cost)) : graph.lessOrEqual(graph.int(Integer.negate(cost)), term);

  let best = start;
  let cost = costOf(best);
  let floor = minimizing ? graph.min(term) : Integer.negate(graph.max(term));
  let leap: Int = 1;
  search.require(costAtMost(cost));
  while (cost > floor) {
    const target = Integer.max(floor, Integer.subtract(cost, leap));
    const assumptions = [search.literal(costAtMost(target))];
    const verdict = search.solver.solve({ assumptions, conflicts: leap > 1 ? LEAP_CONFLICTS : undefined });
    if (verdict === "satisfiable") {
      best = search.read();
      cost = costOf(best);
      if (cost > target) throw new Error("the solver's answer does not improve on the objective");
      onBetter(best);
      search.require(costAtMost(cost));
      leap = Integer.multiply(leap, 2);
    } else if (verdict === "unsatisfiable") {
      search.solver.addClause([-assumptions[0]]);
      floor = Integer.add(target, 1);
      leap = Integer.max(1, Integer.divide(Integer.subtract(cost, floor), 2));
    } else {
      leap = 1;
    }
  }
  return best;
}

/** The same puzzle with its objectives turned into one more rule: that they have the values they have in `best`. */
export function pinObjectives(model: Model, best: Found): Model {
  const { graph } = model;
  const values = objectiveValues(model, best);
  const rule: Rule = {
    label: `the best objective is ${values.join(", ")}`,
    terms: model.objectives.map(({ term }, index) => graph.equal(term, graph.int(values[index]))),
  };
  return { ...model, rules: [...model.rules, rule], objectives: [] };
}
