import type { Budget } from "../../base/budget.ts";
import { FALSE, type Graph } from "../graph.ts";
import type { Term } from "../model.ts";
import { Images, UNMAPPED } from "./images.ts";
import { Pass, type Problem } from "./pass.ts";

const MOST_PASSES = 4;
/** Another pass is worth its time only after one that left less than this share of the terms. */
const WORTHWHILE_SHRINK = 0.8;
const SMALL_GRAPH = 20_000;

/** A graph specialised on terms that must hold. It has the same solutions, and the original is left as it was. */
export class Simplified extends Images {
  readonly problem: Problem;

  constructor(source: Graph, required: Term[], budget: Budget) {
    let pass = new Pass({ graph: source, required, narrowed: new Set() }, budget);
    let { images } = pass;
    for (let passes = 1; passes < MOST_PASSES && isWorthRepeating(pass, passes); passes++) {
      const next = new Pass(pass.result, budget);
      images = images.map((image) => (image === UNMAPPED ? UNMAPPED : next.images[image]));
      pass = next;
    }
    super(source, pass.result.graph, budget, images);
    this.problem = pass.result;
  }
}

function isWorthRepeating({ result, live }: Pass, passes: number): boolean {
  if (result.required.includes(FALSE) || result.required.length + result.narrowed.size === 0) return false;
  return result.graph.size < live.length * WORTHWHILE_SHRINK || (passes === 1 && live.length < SMALL_GRAPH);
}
