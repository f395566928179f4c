import type { Size } from "../../board/place.ts";
import { distancesFrom, type Exit, exitsOf, rectangleEdges } from "../../model/globals/spec.ts";
import { TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, NEVER, type Target } from "../target.ts";
import { enclose, type Members, requireSize, tieToSeeds } from "./claim.ts";
import type { Constraint } from "./constraint.ts";
import { Forest } from "./forest.ts";
import { negated, type Piece, piecesFrom } from "./pieces.ts";
import { newOutlines } from "./size-cuts.ts";

/** Sizes up to this one have a literal in every cell, as do those that are given. */
const LARGEST_COMMON = 9;
const PATIENCE = 5000;

/** Each given number grows its region. Those without one could be anywhere, so they are refuted as they go wrong. */
export function polyominoes(target: Target, sizes: readonly Term[], size: Size): Constraint {
  const { graph } = target;
  const edges = rectangleEdges(size);
  const joined = edges.map(([a, b]) => graph.equal(sizes[a], sizes[b]));
  const meaning = () => {
    const forest = new Forest(target, sizes.length, edges, joined);
    return graph.and(sizes.map((term, cell) => graph.equal(term, forest.sizes[cell])));
  };
  return {
    assert(guard) {
      const patchwork = new Patchwork(target, sizes, exitsOf(sizes.length, edges), joined);
      const encode = () => target.require(meaning(), guard);
      patchwork.assertSmallRegions(guard);
      patchwork.growGivens(guard);
      if (guard === ALWAYS) target.defer({ refute: (holds) => patchwork.refute(holds), patience: PATIENCE, encode });
      else encode();
    },
    reify: () => target.literal(meaning()),
  };
}

class Patchwork {
  private readonly links: Literal[];
  /** For each listed size, whether each cell has it. */
  private readonly has = new Map<number, Literal[]>();
  private readonly outlineOf: ReturnType<typeof newOutlines>;

  constructor(
    private readonly target: Target,
    private readonly sizes: readonly Term[],
    private readonly exits: Exit[][],
    joined: readonly Term[],
  ) {
    this.links = joined.map((term) => target.literal(term));
    this.outlineOf = newOutlines(target, this.links);
    const common = Array.from({ length: LARGEST_COMMON }, (_, at) => at + 1);
    for (const value of new Set([...common, ...sizes.flatMap((_, cell) => this.givenAt(cell) ?? [])])) {
      const has = sizes.map((term) => target.equals(term, value));
      this.has.set(value, has);
      // Implied, but wide numbers are compared bit by bit, which propagates nothing of this.
      for (const [cell, around] of exits.entries()) {
        for (const { edge, to } of around) {
          target.clause([-this.links[edge], -has[cell], has[to]]);
          if (cell < to) target.clause([this.links[edge], -has[cell], -has[to]]);
        }
      }
    }
  }

  assertSmallRegions(guard: Literal): void {
    const { target, links, exits } = this;
    const [ones, twos] = [this.having(1), this.having(2)];
    for (const [cell, around] of exits.entries()) {
      const ways = around.map(({ edge }) => links[edge]);
      target.clause([-guard, target.atLeast(this.sizes[cell], 1)]);
      target.clause([-guard, ones[cell], ...ways]);
      for (const way of ways) target.clause([-guard, -ones[cell], -way]);
      for (const has of this.has.values()) {
        if (has !== ones) target.clause([-guard, -has[cell], ...around.map(({ to }) => has[to])]);
      }
      target.atMostOne(ways, target.and([guard, twos[cell]]));
      for (const { edge, to } of around) {
        const others = [...around, ...exits[to]].filter((exit) => exit.edge !== edge).map((exit) => links[exit.edge]);
        if (cell < to) target.clause([-guard, -links[edge], twos[cell], ...others]);
      }
    }
  }

  growGivens(guard: Literal): void {
    const { target, exits } = this;
    for (const seed of this.sizes.keys()) {
      const value = this.givenAt(seed);
      if (value === undefined || value < 3) continue;
      if (exits[seed].some(({ to }) => to < seed && this.givenAt(to) === value)) continue;
      const has = this.having(value);
      const distances = distancesFrom([seed], exits, value - 1, ({ to }) => has[to] !== NEVER);
      const members: Members = new Map(Array.from(distances.keys(), (cell) => [cell, target.graph.newBool()]));
      if (guard === ALWAYS) members.set(seed, TRUE);
      target.require(members.get(seed) as Term, guard);
      enclose(target, members, { exits, inside: (cell) => has[cell], wall: () => NEVER });
      tieToSeeds(target, members, distances, exits, value);
      requireSize(target, members, this.sizes[seed], guard);
    }
  }

  refute(holds: (literal: Literal) => boolean): boolean {
    const pieces = piecesFrom(this.sizes.keys(), this.exits, ({ edge }) => holds(this.links[edge]));
    return pieces.filter((piece) => this.refutePiece(piece, holds)).length > 0;
  }

  private refutePiece(piece: Piece, holds: (literal: Literal) => boolean): boolean {
    const { target, links, sizes } = this;
    const { nodes, tree, shore } = piece;
    const value = [...this.has].find(([, has]) => holds(has[nodes[0]]))?.[0];
    if (value === nodes.length) return false;
    if (value === undefined && nodes.length > LARGEST_COMMON) {
      const outline = this.outlineOf(piece);
      for (const cell of nodes) outline?.measure(sizes[cell], ALWAYS);
      return outline !== undefined;
    }
    if (value !== undefined && value < nodes.length) {
      const has = this.having(value);
      target.clause(negated(nodes.slice(0, value + 1).map((cell) => has[cell])));
      target.clause([
        target.atLeast(sizes[nodes[0]], value + 1),
        ...negated(tree.slice(0, value).map((at) => links[at])),
      ]);
      return true;
    }
    const isOpen = target.or(shore.map(({ edge }) => links[edge]));
    for (const cell of nodes) {
      const fitting =
        nodes.length > LARGEST_COMMON
          ? [-target.atLeast(sizes[cell], nodes.length + 1)]
          : nodes.map((_, at) => this.having(at + 1)[cell]);
      target.clause([isOpen, ...fitting]);
    }
    return true;
  }

  private having(value: number): Literal[] {
    return this.has.get(value) as Literal[];
  }

  private givenAt(cell: number): number | undefined {
    const value = this.target.graph.constantOf(this.sizes[cell]);
    return typeof value === "number" ? value : undefined;
  }
}
