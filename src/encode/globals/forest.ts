import { type Edge, type Exit, exitsOf } from "../../model/globals/spec.ts";
import type { Term } from "../../model/model.ts";
import type { Target } from "../target.ts";

/** An integer with a range this wide is always encoded as bits. Unary sums over a whole board would be cubic. */
const WIDE = 2 ** 13 - 1;

/**
 * Measures the pieces of a graph, with one spanning tree for each, rooted at its lowest node. It rules nothing out, so
 * its terms may be negated. It propagates poorly, and serves where no better encoding does.
 */
export class Forest {
  /** For each node, how many nodes its piece has. */
  readonly sizes: Term[];
  private readonly exits: Exit[][];
  /** For each exit of each node: whether it leads to a child. */
  private readonly children: Term[][];
  private readonly roots: Term[];
  private readonly isRoot: Term[];

  constructor(
    private readonly target: Target,
    nodeCount: number,
    private readonly edges: readonly Edge[],
    private readonly joined: readonly Term[],
  ) {
    const { graph } = target;
    this.exits = exitsOf(nodeCount, edges);
    const parents = this.exits.map((): Term[] => []);
    this.children = this.exits.map((exits) =>
      exits.map(({ edge, to }) => {
        const isChild = graph.and([joined[edge], graph.newBool()]);
        parents[to].push(isChild);
        return isChild;
      }),
    );
    this.roots = this.sharedByPiece();
    this.isRoot = parents.map((choices, node) => {
      const isRoot = graph.not(graph.or(choices));
      target.atMostOne(choices.map((choice) => target.literal(choice)));
      target.require(graph.lessOrEqual(this.roots[node], graph.int(node)));
      target.require(graph.equal(isRoot, graph.equal(this.roots[node], graph.int(node))));
      return isRoot;
    });
    // A parent's tree is larger than its child's, so this also rules out cycles.
    this.sizes = this.totals(parents.map(() => graph.int(1)));
  }

  together(a: number, b: number): Term {
    return this.target.graph.equal(this.roots[a], this.roots[b]);
  }

  /** For each node, the total weight of its piece. Weights are from 0 to 4. */
  totals(weights: readonly Term[]): Term[] {
    const { target } = this;
    const { graph } = target;
    const totals = this.sharedByPiece();
    const below = weights.map(() => this.newNumber());
    for (const [node, exits] of this.exits.entries()) {
      const parts = exits.map(({ to }, at) => graph.choose(this.children[node][at], below[to], graph.int(0)));
      target.require(graph.equal(below[node], graph.sum([weights[node], ...parts])));
      target.require(graph.implies(this.isRoot[node], graph.equal(totals[node], below[node])));
    }
    return totals;
  }

  private sharedByPiece(): Term[] {
    const { target } = this;
    const numbers = this.exits.map(() => this.newNumber());
    for (const [edge, [a, b]] of this.edges.entries()) {
      target.require(target.graph.equal(numbers[a], numbers[b]), target.literal(this.joined[edge]));
    }
    return numbers;
  }

  private newNumber(): Term {
    return this.target.graph.newInt(0, Math.max(WIDE, 4 * this.exits.length));
  }
}
