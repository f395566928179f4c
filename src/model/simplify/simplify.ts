import type { Budget } from "../../base/budget.ts";
import { FALSE, type Graph, TRUE } from "../graph.ts";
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
    const { images } = pass;
    for (let passes = 1; passes < MOST_PASSES && isWorthRepeating(pass, passes); passes++) {
      const next = new Pass(pass.result, budget);
      carry(images, pass.result.graph, next);
      pass = next;
    }
    super(source, pass.result.graph, budget, images);
    this.problem = pass.result;
  }
}

/** Turns images in the graph that a pass was given into images in its result. */
function carry(images: Int32Array, from: Graph, { images: onward, result }: Pass): void {
  for (let term = 0; term < images.length; term++) {
    const image = images[term];
    if (image <= TRUE) continue;
    const isLostConstant = onward[image] === UNMAPPED && from.isConstant(image);
    images[term] = isLostConstant ? result.graph.int(from.min(image)) : onward[image];
  }
}

function isWorthRepeating({ result, live }: Pass, passes: number): boolean {
  if (result.required.includes(FALSE) || result.required.length + result.narrowed.size === 0) return false;
  return result.graph.size < live.length * WORTHWHILE_SHRINK || (passes === 1 && live.length < SMALL_GRAPH);
}
