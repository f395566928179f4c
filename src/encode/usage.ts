import type { Graph } from "../model/graph.ts";
import type { Term } from "../model/model.ts";

const SEEN = 4;
const USES = 3;

/** Which terms are operands of more than one other. The rest can be merged into their user without repeating work. */
export class Usage {
  private marks = new Uint8Array(0);

  constructor(private readonly graph: Graph) {}

  /** Counts the uses within a term that is about to be encoded. */
  note(root: Term): void {
    const { graph } = this;
    if (root >= this.marks.length) {
      const larger = new Uint8Array(graph.size * 2);
      larger.set(this.marks);
      this.marks = larger;
    }
    const { marks } = this;
    if (marks[root] & SEEN) return;
    marks[root] |= SEEN;
    const pending = [root];
    for (let term = pending.pop(); term !== undefined; term = pending.pop()) {
      for (let at = graph.arity(term) - 1; at >= 0; at--) {
        const operand = graph.operand(term, at);
        if (!(marks[operand] & SEEN)) pending.push(operand);
        marks[operand] = SEEN | Math.min((marks[operand] & USES) + 1, USES);
      }
    }
  }

  isShared(term: Term): boolean {
    return (this.marks[term] & USES) > 1;
  }
}
