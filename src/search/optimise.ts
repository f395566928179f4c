import * as Integer from "../base/integer.ts";
import type { Model } from "../model/model.ts";
import { makeRule } from "../model/rule.ts";
import { Contest, type Surroundings } from "./contest.ts";
import type { Found } from "./found.ts";

export interface Progress {
  best: Found | undefined;
  /** For each objective, the best value that has not been ruled out. */
  bounds: Integer.Int[];
}

export function objectiveValues(model: Model, found: Found): Integer.Int[] {
  return model.objectives.map(({ term }) => found.valuation(term) as Integer.Int);
}

/** One contest for each objective in turn. Each must be settled before the next is asked for. */
export function* stagesOf(model: Model, surroundings: Surroundings, onProgress?: (progress: Progress) => void) {
  const { graph, objectives } = model;
  const bounds = objectives.map(({ direction, term }) =>
    direction === "minimize" ? graph.min(term) : graph.max(term),
  );
  let best: Found | undefined;
  onProgress?.({ best, bounds });
  for (const [index, { direction, term }] of objectives.entries()) {
    const isMinimized = direction === "minimize";
    const pinned = best ? pinObjectives({ ...model, objectives: objectives.slice(0, index) }, best) : model;
    const contest = new Contest(pinned, surroundings, {
      cost: isMinimized ? term : graph.negate(term),
      onFound(found) {
        best = found;
        onProgress?.({ best, bounds });
      },
      onFloor(floor) {
        bounds[index] = isMinimized ? floor : Integer.negate(floor);
        onProgress?.({ best, bounds });
      },
    });
    if (best) contest.take(best);
    yield contest;
    if (contest.ceiling === undefined) return;
    contest.raiseFloor(contest.ceiling);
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
