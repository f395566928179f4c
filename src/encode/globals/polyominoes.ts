import type { Size } from "../../board/place.ts";
import { distancesFrom, type Exit, exitsOf, rectangleEdges } from "../../model/globals/spec.ts";
import { FALSE, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, NEVER, type Target, type Watch } from "../target.ts";
import { linksOf } from "../watchers/links.ts";
import { Patches } from "../watchers/patches.ts";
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
  const meaning = () => {
    const joined = edges.map(([a, b]) => graph.equal(sizes[a], sizes[b]));
    const forest = new Forest(target, sizes.length, edges, joined);
    return graph.and(sizes.map((term, cell) => graph.equal(term, forest.sizes[cell])));
  };
  return {
    assert(guard) {
      const patchwork = new Patchwork(target, sizes, exitsOf(sizes.length, edges), edges.length);
      const encode = () => target.require(meaning(), guard);
      patchwork.assertSmallRegions(guard);
      if (guard === ALWAYS && target.watches) target.watches.push(...patchwork.watches());
      else patchwork.growCommonGivens(guard);
      if (guard === ALWAYS) target.defer({ refute: (holds) => patchwork.refute(holds), patience: PATIENCE, encode });
      else encode();
    },
    reify: () => target.literal(meaning()),
  };
}

class Patchwork {
  /** Whether two neighbours are equal. Comparing every size that a board allows would take millions of clauses. */
  private readonly links: Literal[];
  /** For each listed size, whether each cell has it. */
  private readonly has = new Map<number, Literal[]>();
  /** For each cell, whether it is in each given's region. */
  private readonly memberships: Literal[][];
  private readonly measured = new Set<number>();
  private readonly outlineOf: ReturnType<typeof newOutlines>;

  constructor(
    private readonly target: Target,
    private readonly sizes: readonly Term[],
    private readonly exits: Exit[][],
    edgeCount: number,
  ) {
    this.links = Array.from({ length: edgeCount }, () => target.newVariable());
    this.memberships = sizes.map(() => []);
    this.outlineOf = newOutlines(target, this.links);
    const common = Array.from({ length: LARGEST_COMMON }, (_, at) => at + 1);
    for (const value of new Set([...common, ...sizes.flatMap((_, cell) => this.givenAt(cell) ?? [])])) {
      const has = sizes.map((term) => target.equals(term, value));
      this.has.set(value, has);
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

  /** One for each listed size, and one for all the others, which are too large to fit in most gaps. */
  watches(): Watch[] {
    const { target, has, sizes } = this;
    const links = linksOf(this.exits);
    const watch = (cells: Literal[], least: number, most: number): Watch => {
      return (codesOf) => new Patches(codesOf(cells), links, least, most);
    };
    const unlisted = sizes.map((_, cell) => target.and(Array.from(has.values(), (cells) => -cells[cell])));
    const listed = [...has].filter(([value]) => value > 2).map(([value, cells]) => watch(cells, value, value));
    return [...listed, watch(unlisted, LARGEST_COMMON + 1, sizes.length)];
  }

  growCommonGivens(guard: Literal): void {
    for (const seed of this.sizes.keys()) {
      const value = this.commonGivenAt(seed);
      if (value === undefined || value < 3 || this.measured.has(seed)) continue;
      for (const [cell, member] of this.grow(seed, value, guard))
        this.memberships[cell].push(this.target.literal(member));
    }
  }

  private grow(seed: number, value: number, guard: Literal): Members {
    const { target, exits } = this;
    const has = this.having(value);
    const seeds = [...distancesFrom([seed], exits, value, ({ to }) => this.givenAt(to) === value).keys()];
    const farthest = Math.max(value - seeds.length, 0);
    const distances = distancesFrom(seeds, exits, farthest, ({ to }) => has[to] !== NEVER);
    const isOn = guard === ALWAYS ? TRUE : target.graph.newBool();
    const members: Members = new Map(
      Array.from(distances, ([cell, far]) => [cell, far ? target.graph.newBool() : isOn]),
    );
    for (const cell of seeds) this.measured.add(cell);
    target.require(isOn, guard);
    enclose(target, members, { exits, inside: (cell) => has[cell], wall: () => NEVER });
    tieToSeeds(target, members, distances, exits, farthest);
    requireSize(target, members, this.sizes[seed], guard);
    return members;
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
    const fresh = nodes.filter((cell) => !this.measured.has(cell));
    const given = fresh.find((cell) => this.givenAt(cell) !== undefined);
    if (given !== undefined) this.grow(given, value as number, ALWAYS);
    else if (fresh.length > 0 && Math.min(value ?? nodes.length, nodes.length) <= LARGEST_COMMON) {
      this.measureFrom(fresh[0]);
    }
    if (value === undefined && nodes.length > LARGEST_COMMON) {
      const outline = this.outlineOf(piece);
      if (!outline) return false;
      for (const cell of nodes) {
        outline.measure(sizes[cell], ALWAYS);
        for (const { edge, to } of this.exits[cell]) {
          target.clause([links[edge], ...[cell, to].map((end) => -target.equals(sizes[end], nodes.length))]);
        }
      }
      return true;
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

  /** If the cell's region has no given, it has the right size, or at least more cells than the common sizes. */
  private measureFrom(seed: number): void {
    const { target, exits, links } = this;
    const { graph } = target;
    this.measured.add(seed);
    const isHidden = target.and(negated([...this.memberships[seed], this.having(1)[seed], this.having(2)[seed]]));
    const isLarge = target.atLeast(this.sizes[seed], LARGEST_COMMON + 1);
    const distances = distancesFrom([seed], exits, LARGEST_COMMON, ({ to }) => this.commonGivenAt(to) === undefined);
    const members: Members = new Map(Array.from(distances.keys(), (cell) => [cell, graph.newBool()]));
    const memberAt = (cell: number) => target.literal(members.get(cell) ?? FALSE);
    for (const cell of members.keys()) {
      target.clause([-memberAt(cell), isHidden]);
      for (const { edge, to } of exits[cell]) {
        target.clause([isLarge, -memberAt(cell), -links[edge], memberAt(to)]);
        if (cell < to) target.clause([-memberAt(cell), -memberAt(to), links[edge]]);
      }
    }
    target.clause([-isHidden, memberAt(seed)]);
    tieToSeeds(target, members, distances, exits, LARGEST_COMMON);
    const count = graph.sum(Array.from(members.values(), (member) => graph.toInt(member)));
    target.clause([-isHidden, -isLarge, target.atLeast(count, LARGEST_COMMON + 1)]);
    for (let value = 3; value <= LARGEST_COMMON; value++) {
      target.clause([-isHidden, -this.having(value)[seed], target.equals(count, value)]);
    }
  }

  private having(value: number): Literal[] {
    return this.has.get(value) as Literal[];
  }

  private commonGivenAt(cell: number): number | undefined {
    const value = this.givenAt(cell);
    return value !== undefined && value <= LARGEST_COMMON ? value : undefined;
  }

  private givenAt(cell: number): number | undefined {
    const value = this.target.graph.constantOf(this.sizes[cell]);
    return typeof value === "number" ? value : undefined;
  }
}
