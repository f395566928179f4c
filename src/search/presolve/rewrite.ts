import type { Budget } from "../../base/budget.ts";
import type { Int } from "../../base/integer.ts";
import { Graph, Op } from "../../model/graph.ts";
import { Images, UNMAPPED } from "../../model/simplify/images.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";

/** A problem copied into a new graph with some terms replaced. Each of its solutions must be a different old one. */
export class Rewrite extends Images {
  readonly graph: Graph;
  private readonly demands: Term[] = [];
  private readonly replacedUnknowns: Term[] = [];

  constructor(
    private readonly problem: Problem,
    budget: Budget,
  ) {
    const graph = new Graph();
    super(problem.graph, graph, budget, new Int32Array(problem.graph.size).fill(UNMAPPED));
    this.graph = graph;
  }

  /** Copies the unknowns that stay, in their old order, which the search and the other steps go by. */
  withUnknownsInOrder(stays: (unknown: Term) => boolean = () => true): this {
    for (const unknown of this.problem.graph.unknowns()) if (stays(unknown)) this.imageOf(unknown);
    return this;
  }

  /** To be called before any image of a term above it is asked for. */
  replace(term: Term, image: Term): void {
    this.images[term] = image;
    if (this.problem.graph.op(term) === Op.IntUnknown) this.replacedUnknowns.push(term);
  }

  /** A lookup in the new graph, by an index that is never out of range. */
  readonly pick = (index: Term, items: readonly Term[]): Term => this.graph.lookup(index, items, items[0]);

  /** The images of a linear form's parts, each times its factor. */
  weighted(parts: readonly (readonly [Term, Int])[]): Term[] {
    const { graph } = this;
    return parts.map(([term, factor]) => {
      const image = this.imageOf(term);
      return graph.multiply(graph.isBool(image) ? graph.toInt(image) : image, graph.int(factor));
    });
  }

  demand(condition: Term): void {
    this.demands.push(condition);
  }

  /** What must hold in the new graph. After this, it has all of its unknowns. */
  finish(): Term[] {
    const { graph } = this;
    const { graph: old, required, narrowed } = this.problem;
    for (const unknown of old.unknowns()) this.imageOf(unknown);
    const ranges = [...narrowed, ...this.replacedUnknowns].flatMap((term) => [
      graph.lessOrEqual(graph.int(old.min(term)), this.imageOf(term)),
      graph.lessOrEqual(this.imageOf(term), graph.int(old.max(term))),
    ]);
    return [...required.map((term) => this.imageOf(term)), ...ranges, ...this.demands];
  }
}
