import * as int from "../../base/integer.ts";
import type { Bounds } from "../bounds.ts";
import type { Graph } from "../graph.ts";
import type { Term } from "../model.ts";
import type { Range } from "../ranges.ts";

/** Bounds on a graph's terms that hold in every solution. They only ever tighten. */
export class Knowledge {
  contradicted = false;
  /** Counts the tightenings so far. */
  clock = 0;
  /** The clock when each term last tightened; 0 if it never has. */
  readonly changedAt: Int32Array;
  private readonly bounds: Bounds;

  constructor(readonly graph: Graph) {
    this.bounds = graph.copyBounds();
    this.changedAt = new Int32Array(graph.size);
  }

  min(term: Term): int.Int {
    return this.bounds.min(term);
  }

  max(term: Term): int.Int {
    return this.bounds.max(term);
  }

  range(term: Term): Range {
    return [this.min(term), this.max(term)];
  }

  isFixed(term: Term): boolean {
    return this.min(term) === this.max(term);
  }

  disjoint(a: Term, b: Term): boolean {
    return this.max(a) < this.min(b) || this.max(b) < this.min(a);
  }

  tighten(term: Term, min: int.Int, max: int.Int): void {
    if (min <= this.min(term) && max >= this.max(term)) return;
    const least = int.max(min, this.min(term));
    const greatest = int.min(max, this.max(term));
    if (least > greatest) {
      this.contradicted = true;
      return;
    }
    this.bounds.set(term, least, greatest);
    this.changedAt[term] = ++this.clock;
  }

  atLeast(term: Term, min: int.Int): void {
    this.tighten(term, min, this.max(term));
  }

  atMost(term: Term, max: int.Int): void {
    this.tighten(term, this.min(term), max);
  }

  fix(term: Term, value: int.Int): void {
    this.tighten(term, value, value);
  }

  /** The term has the value of the other, so it has the other's bounds. */
  follow(term: Term, other: Term): void {
    this.tighten(term, this.min(other), this.max(other));
  }
}
