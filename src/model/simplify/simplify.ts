import type { Budget } from "../../base/budget.ts";
import { FALSE, type Graph } from "../graph.ts";
import type { Term } from "../model.ts";
import { Pass, type Problem, UNMAPPED } from "./pass.ts";
import { rebuild } from "./rebuild.ts";

const MOST_PASSES = 4;
/** Another pass is worth its time only after one that left less than this share of the terms. */
const WORTHWHILE_SHRINK = 0.8;
const SMALL_GRAPH = 20_000;

/** A graph specialised on terms that must hold. It has the same solutions, and the original is left as it was. */
export class Simplified {
  readonly problem: Problem;
  private images: Int32Array;

  constructor(
    private readonly source: Graph,
    required: Term[],
    private readonly budget: Budget,
  ) {
    let pass = new Pass({ graph: source, required, narrowed: new Set() }, budget);
    this.images = pass.images;
    for (let passes = 1; passes < MOST_PASSES && isWorthRepeating(pass, passes); passes++) {
      const next = new Pass(pass.result, budget);
      this.images = this.images.map((image) => (image === UNMAPPED ? UNMAPPED : next.images[image]));
      pass = next;
    }
    this.problem = pass.result;
  }

  /** The term of the simplified graph that equals this one in every solution. It may be newer than the simplifying. */
  imageOf(term: Term): Term {
    const { source } = this;
    if (term >= this.images.length) {
      const larger = new Int32Array(source.size * 2).fill(UNMAPPED);
      larger.set(this.images);
      this.images = larger;
    }
    const { images } = this;
    if (images[term] !== UNMAPPED) return images[term];
    const pending = [term];
    while (pending.length > 0) {
      this.budget.tick();
      const next = pending[pending.length - 1];
      const waiting = pending.length;
      if (images[next] === UNMAPPED) {
        const operands = source.operands(next);
        for (const operand of operands.toReversed()) if (images[operand] === UNMAPPED) pending.push(operand);
        if (pending.length > waiting) continue;
        const mapped = operands.map((operand) => images[operand]);
        images[next] = rebuild(source, next, this.problem.graph, mapped);
      }
      pending.pop();
    }
    return images[term];
  }
}

function isWorthRepeating({ result, live }: Pass, passes: number): boolean {
  if (result.required.includes(FALSE) || result.required.length + result.narrowed.size === 0) return false;
  return result.graph.size < live.length * WORTHWHILE_SHRINK || (passes === 1 && live.length < SMALL_GRAPH);
}
