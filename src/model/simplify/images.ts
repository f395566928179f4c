import type { Budget } from "../../base/budget.ts";
import type { Graph } from "../graph.ts";
import type { Term } from "../term.ts";
import { rebuild } from "./rebuild.ts";

export const UNMAPPED = -1;

/** Carries terms from one graph to another. A term without an image is rebuilt from the images of its operands. */
export class Images {
  constructor(
    private readonly source: Graph,
    private readonly target: Graph,
    private readonly budget: Budget,
    protected images: Int32Array,
  ) {}

  /** The term of the target that equals this one in every solution. It may be newer than these images. */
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
        images[next] = rebuild(source, next, this.target, mapped);
      }
      pending.pop();
    }
    return images[term];
  }
}
