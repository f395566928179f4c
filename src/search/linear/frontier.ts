import type { Split } from "./branching.ts";

/** A box of the search: its parent's, narrowed. */
export interface Node {
  parent?: Node;
  /** Triples of a column and its new bounds. */
  narrowings: number[];
  /** Proved: nothing in the box costs less. */
  bound: number;
  origin?: { split: Split; isUp: boolean };
}

/** The boxes still to be searched, least bound first. Past `room` of them it goes depth first, to bound its memory. */
export class Frontier {
  private readonly heap: Node[] = [];
  private readonly stack: Node[] = [];

  constructor(private readonly room: number) {}

  get leastBound(): number {
    const least = this.heap.at(0)?.bound ?? Number.POSITIVE_INFINITY;
    return this.stack.reduce((bound, node) => Math.min(bound, node.bound), least);
  }

  add(node: Node): void {
    const { heap } = this;
    if (heap.length >= this.room) {
      this.stack.push(node);
      return;
    }
    let at = heap.length;
    for (; at > 0 && heap[(at - 1) >> 1].bound >= node.bound; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = node;
  }

  take(): Node | undefined {
    const { heap } = this;
    if (this.stack.length > 0) return this.stack.pop();
    if (heap.length <= 1) return heap.pop();
    const [first] = heap;
    const moved = heap.pop() as Node;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && heap[child + 1].bound < heap[child].bound) child++;
      if (heap[child].bound >= moved.bound) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = moved;
    return first;
  }
}
