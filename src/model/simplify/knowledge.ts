import type * as int from "../../base/integer.ts";
import type { Graph } from "../graph.ts";
import type { Term } from "../model.ts";
import type { Range } from "../ranges.ts";

/** A linked list for each term, of the terms that it is an operand of. A link is a term and the next link, or 0. */
export interface Users {
  firsts: Int32Array;
  links: Int32Array;
}

/** Bounds on a graph's terms that hold in every solution. They only ever tighten. */
export class Knowledge {
  contradicted = false;
  /** Changes are dated by this, from 1. */
  round = 1;
  /** The round in which anything last tightened. */
  lastChange = 0;
  /** By term: the round in which it last tightened, and in which one of its operands did. 0 is never. */
  readonly changedIn: Int32Array;
  readonly stirredIn: Int32Array;
  private readonly mins: int.Int[];
  private readonly maxes: int.Int[];

  constructor(
    readonly graph: Graph,
    private readonly users: Users,
  ) {
    ({ mins: this.mins, maxes: this.maxes } = graph.copyBounds());
    this.changedIn = new Int32Array(graph.size);
    this.stirredIn = new Int32Array(graph.size);
  }

  min(term: Term): int.Int {
    return this.mins[term];
  }

  max(term: Term): int.Int {
    return this.maxes[term];
  }

  range(term: Term): Range {
    return [this.min(term), this.max(term)];
  }

  isFixed(term: Term): boolean {
    return this.mins[term] === this.maxes[term];
  }

  disjoint(a: Term, b: Term): boolean {
    return this.maxes[a] < this.mins[b] || this.maxes[b] < this.mins[a];
  }

  tighten(term: Term, min: int.Int, max: int.Int): void {
    const { mins, maxes } = this;
    if (min <= mins[term] && max >= maxes[term]) return;
    const least = min > mins[term] ? min : mins[term];
    const greatest = max < maxes[term] ? max : maxes[term];
    if (least > greatest) {
      this.contradicted = true;
      return;
    }
    mins[term] = least || 0;
    maxes[term] = greatest || 0;
    this.noteChange(term);
  }

  noteChange(term: Term): void {
    const { round, stirredIn } = this;
    const { firsts, links } = this.users;
    if (this.changedIn[term] === round) return;
    this.changedIn[term] = this.lastChange = round;
    for (let link = firsts[term]; link !== 0; link = links[link + 1]) stirredIn[links[link]] = round;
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
