import type { Budget } from "../../base/budget.ts";
import { mergeDisequalities } from "../../encode/cliques.ts";
import type { Graph } from "../../model/graph.ts";
import type { Images } from "../../model/simplify/images.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import { Simplified } from "../../model/simplify/simplify.ts";
import type { Term } from "../../model/term.ts";
import { casesAsLookups } from "./cases.ts";
import { differingIndexes } from "./channels.ts";
import { bestCorner } from "./corner.ts";
import { sidesOfDistances } from "./distances.ts";
import { equalSumsAsTotals } from "./equal-sums.ts";
import { eliminateEquations } from "./equations.ts";
import { indexesAsUnknowns } from "./indexes.ts";
import { orderingAsInverse } from "./inverses.ts";
import { withoutNames } from "./names.ts";
import { pairsAsLookups } from "./pairs.ts";
import { queueBounds } from "./queues.ts";
import type { Rewrite } from "./rewrite.ts";
import { orderingAsTour } from "./sequences.ts";
import { withTallies } from "./tallies.ts";

type Step = (problem: Problem, budget: Budget, cost: Term | undefined) => Rewrite | undefined;

const STEPS: readonly Step[] = [
  casesAsLookups,
  withoutNames,
  equalSumsAsTotals,
  eliminateEquations,
  indexesAsUnknowns,
  pairsAsLookups,
  orderingAsInverse,
  orderingAsTour,
  bestCorner,
];

function simplify(graph: Graph, required: Term[], budget: Budget): Simplified {
  const simplified = new Simplified(graph, required, budget);
  const { problem } = simplified;
  problem.required = mergeDisequalities(problem.graph, problem.required, budget);
  return simplified;
}

/** A problem simplified, and restated where that suits every engine better. The image of an unknown may be any term. */
export class Presolved {
  readonly problem: Problem;
  private readonly stages: Images[] = [];

  constructor(graph: Graph, required: Term[], budget: Budget, cost?: Term) {
    let simplified = simplify(graph, required, budget);
    this.stages.push(simplified);
    for (const step of STEPS) {
      const rewrite = step(simplified.problem, budget, cost === undefined ? undefined : this.imageOf(cost));
      if (!rewrite) continue;
      simplified = simplify(rewrite.graph, withTallies(rewrite.graph, rewrite.finish()), budget);
      this.stages.push(rewrite, simplified);
    }
    this.problem = simplified.problem;
    if (cost !== undefined) {
      // The cost's own terms are only made when it is asked for.
      this.imageOf(cost);
      const { problem } = this;
      problem.required.push(...queueBounds(problem), ...sidesOfDistances(problem), ...differingIndexes(problem));
    }
  }

  /** The term of the problem's graph that equals this one in every solution. */
  imageOf(term: Term): Term {
    return this.stages.reduce((image, stage) => stage.imageOf(image), term);
  }
}
