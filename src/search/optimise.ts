import type { Int } from "../base/integer.ts";
import * as Integer from "../base/integer.ts";
import type { Model, Objective, Term } from "../model/model.ts";
import { makeRule } from "../model/rule.ts";
import { Cores } from "./cores.ts";
import type { Found, Search } from "./search.ts";

/** A leap that is not settled within this is dropped for a single step. */
const LEAP_CONFLICTS = 2000;
/** The conflicts that a single step is given before the floor gets its first turn. */
const FIRST_PATIENCE = 300;
/** Avoiding every remaining penalty is also the most direct search for the best solution, so it gets more. */
const FLOOR_SHARE = 4;

export function objectiveValues(model: Model, found: Found): Int[] {
  return model.objectives.map(({ term }) => found.valuation(term) as Int);
}

/**
 * The best solution, with the objectives taken in order, or undefined if there is none.
 * Afterwards the search holds only the optimal solutions.
 */
export function optimise(
  search: Search,
  onBetter: (found: Found) => void = () => {},
  patience = FIRST_PATIENCE,
): Found | undefined {
  let best = search.find();
  if (!best) return undefined;
  onBetter(best);
  for (const objective of search.model.objectives) {
    const descent: Descent = new Descent(search, objective, best, onBetter);
    descent.run(patience);
    best = descent.best;
  }
  return best;
}

/** The search for one objective's best value, as a cost to be lowered towards a floor that is proved. */
class Descent {
  private cost: Int;
  private floor: Int;
  private readonly minimizing: boolean;

  constructor(
    private readonly search: Search,
    private readonly objective: Objective,
    public best: Found,
    private readonly onBetter: (found: Found) => void,
  ) {
    const { graph } = search.model;
    this.minimizing = objective.direction === "minimize";
    this.cost = this.costOf(best);
    this.floor = this.minimizing ? graph.min(objective.term) : Integer.negate(graph.max(objective.term));
    search.require(this.costAtMost(this.cost));
  }

  /** Takes turns at lowering the cost and at raising the floor, with more patience each time. */
  run(firstPatience: number): void {
    this.lowerCost(firstPatience);
    if (this.cost <= this.floor) return;
    const { graph } = this.search.model;
    const { term } = this.objective;
    const cores = Cores.of(this.search, this.minimizing ? term : graph.negate(term));
    for (let patience = firstPatience * 2 + 1; this.cost > this.floor; patience *= 2) {
      if (cores) this.raiseFloor(cores, patience * FLOOR_SHARE);
      this.lowerCost(cores ? patience : undefined);
    }
  }

  /** Leaps that double while they succeed, so a wide range takes few solves, and halve once one is refuted. */
  private lowerCost(patience: number | undefined): void {
    const { search } = this;
    for (let leap: Int = 1; this.cost > this.floor; ) {
      const target = Integer.max(this.floor, Integer.subtract(this.cost, leap));
      const assumptions = [search.literal(this.costAtMost(target))];
      const conflicts = leap > 1 ? Math.min(LEAP_CONFLICTS, patience ?? LEAP_CONFLICTS) : patience;
      const verdict = search.solver.solve({ assumptions, conflicts });
      if (verdict === "satisfiable") {
        this.take(search.read());
        if (this.cost > target) throw new Error("the solver's answer does not improve on the objective");
        leap = Integer.multiply(leap, 2);
      } else if (verdict === "unsatisfiable") {
        search.solver.addClause([-assumptions[0]]);
        this.floor = Integer.add(target, 1);
        leap = Integer.max(1, Integer.divide(Integer.subtract(this.cost, this.floor), 2));
      } else if (leap > 1) leap = 1;
      else return;
    }
  }

  private raiseFloor(cores: Cores, patience: number): void {
    while (this.cost > this.floor) {
      const verdict = cores.attempt(patience);
      if (verdict === "satisfiable") this.take(this.search.read());
      if (cores.floor > this.cost) throw new Error("a solution is better than the bound that was proved");
      this.floor = Integer.max(this.floor, cores.floor);
      if (verdict !== "unsatisfiable") return;
    }
  }

  private take(found: Found): void {
    if (this.costOf(found) >= this.cost) return;
    this.best = found;
    this.cost = this.costOf(found);
    this.onBetter(found);
    this.search.require(this.costAtMost(this.cost));
  }

  private costOf(found: Found): Int {
    const value = found.valuation(this.objective.term) as Int;
    return this.minimizing ? value : Integer.negate(value);
  }

  private costAtMost(cost: Int): Term {
    const { graph } = this.search.model;
    const { term } = this.objective;
    if (this.minimizing) return graph.lessOrEqual(term, graph.int(cost));
    return graph.lessOrEqual(graph.int(Integer.negate(cost)), term);
  }
}

/** The same puzzle with its objectives turned into one more rule: that they have the values they have in `best`. */
export function pinObjectives(model: Model, best: Found): Model {
  const { graph } = model;
  const values = objectiveValues(model, best);
  const terms = model.objectives.map(({ term }, index) => graph.equal(term, graph.int(values[index])));
  const rule = makeRule({ id: "best objective", label: `the best objective is ${values.join(", ")}` }, terms);
  return { ...model, rules: [...model.rules, rule], objectives: [], optimum: values };
}
