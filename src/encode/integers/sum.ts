import * as int from "../../base/integer.ts";
import type { Literal } from "../../sat/solver.ts";
import { atMostOne } from "../at-most-one.ts";
import { Adder, type Bits, bitsAtLeast, bitsEqual, requireBitsEqual } from "./bits.ts";
import { Domain } from "./domain.ts";
import { Quantity, type Workshop } from "./quantity.ts";
import { Tree } from "./tree.ts";
import { addQuantity, affine } from "./views.ts";

type Int = int.Int;

export interface Addend {
  quantity: Quantity;
  factor: Int;
}

/** A tree this cheap for each addend is no larger than binary adders would be. */
const CHEAP_PER_ADDEND = 24;
/** Sums of more addends than this build no tree until a comparison shows that one may serve. */
const MOST_EAGER_ADDENDS = 2000;

/** Two or more quantities with factors. Each comparison takes the best encoding that it can afford. */
export class Sum extends Quantity {
  private readonly trees: Tree[];
  /** The tree that all comparisons use, if one is cheap enough for that. */
  private readonly wholeTree: Tree | undefined;
  private favourite: Tree | undefined = undefined;
  private knownSides: [Bits, Bits] | undefined = undefined;

  constructor(
    shop: Workshop,
    private readonly addends: readonly Addend[],
  ) {
    const trees = addends.length <= MOST_EAGER_ADDENDS ? plantTrees(shop, addends) : [];
    super(shop, trees[0]?.root.domain ?? evenDomain(addends));
    this.trees = trees;
    const { limits } = shop;
    const nested = addends.some(({ quantity }) => quantity.ordered);
    if (this.domain.size <= (nested ? limits.sumValues : limits.manyValues * 2)) {
      this.wholeTree = cheapest(trees, (tree) => tree.fullCost(), limits.clauses);
    }
    this.unary = this.wholeTree !== undefined;
    this.ordered = true;
  }

  override requireAtLeast(limit: Int, guard: Literal): void {
    if (limit <= this.domain.min || this.requireCount(int.subtract(this.domain.max, limit), -1, guard)) return;
    const tree = this.treeFor(limit);
    if (tree) tree.root.requireAtLeast(limit, guard);
    else super.requireAtLeast(limit, guard);
  }

  override requireAtMost(limit: Int, guard: Literal): void {
    if (limit >= this.domain.max || this.requireCount(int.subtract(limit, this.domain.min), 1, guard)) return;
    const tree = this.treeFor(limit);
    if (tree) tree.root.requireAtMost(limit, guard);
    else super.requireAtMost(limit, guard);
  }

  override requireEqual(value: Int, guard: Literal): void {
    if (this.isCount()) {
      this.requireAtLeast(value, guard);
      this.requireAtMost(value, guard);
      return;
    }
    const tree = this.treeFor(value);
    if (tree) tree.root.requireEqual(value, guard);
    else if (value === 0 && this.hasTwoSides()) requireBitsEqual(this.circuit, ...this.sides(), guard);
    else for (const mismatch of this.differsInBits(value)) this.circuit.clause([-guard, -mismatch]);
  }

  override requireDifferent(value: Int, guard: Literal): void {
    const tree = this.treeFor(value);
    if (tree) tree.root.requireDifferent(value, guard);
    else super.requireDifferent(value, guard);
  }

  protected override defineAtLeast(value: Int): Literal {
    const tree = this.treeFor(value);
    if (tree) return tree.root.atLeast(value);
    if ((value !== 0 && value !== 1) || !this.hasTwoSides()) return super.defineAtLeast(value);
    const [plus, minus] = this.sides();
    return value === 0 ? bitsAtLeast(this.circuit, plus, minus) : -bitsAtLeast(this.circuit, minus, plus);
  }

  protected override defineEquals(value: Int): Literal {
    const tree = this.treeFor(value);
    if (tree) return tree.root.equals(value);
    return value === 0 && this.hasTwoSides() ? bitsEqual(this.circuit, ...this.sides()) : super.defineEquals(value);
  }

  protected override defineBits(): Bits {
    return this.addUp(this.addends);
  }

  private treeFor(value: Int): Tree | undefined {
    if (this.wholeTree) return this.wholeTree;
    const { addends, domain, shop } = this;
    const distance = int.max(0, int.min(int.subtract(value, domain.min), int.subtract(domain.max, value)));
    const allowance = shop.limits.clauses && Math.max(shop.limits.clauses, addends.length * CHEAP_PER_ADDEND);
    if (this.trees.length === 0 && addends.length > MOST_EAGER_ADDENDS) {
      const thresholds = (Number(distance) * addends.length) / Number(domain.span) + 1;
      const fewest = addends.length * thresholds * 5;
      if (fewest <= allowance) this.trees.push(...plantTrees(shop, addends));
    }
    // Staying with one tree lets a series of bounds, as in optimising, share their literals.
    if (this.favourite && this.favourite.costAt(distance) <= allowance * 2) return this.favourite;
    const tree = cheapest(this.trees, (candidate) => candidate.costAt(distance), allowance);
    this.favourite = tree ?? this.favourite;
    return tree;
  }

  /** Whether it counts how many of some literals hold. */
  private isCount(): boolean {
    return this.addends.every(({ quantity: { domain }, factor }) => {
      return domain.size === 2 && int.multiply(domain.step, int.abs(factor)) === this.domain.step;
    });
  }

  /** The counts that need no counter: none, at most one, and not all may stray from the end that `sign` starts at. */
  private requireCount(slack: Int, sign: 1 | -1, guard: Literal): boolean {
    if (slack < 0 || !this.isCount()) return false;
    const allowed = int.divide(slack, this.domain.step);
    if (allowed > 1 && allowed !== this.addends.length - 1) return false;
    const strays = this.addends.map(({ quantity, factor }) => {
      return (factor > 0 ? sign : -sign) * quantity.atLeast(quantity.domain.max);
    });
    if (allowed === 0) for (const stray of strays) this.circuit.clause([-guard, -stray]);
    else if (allowed === 1) atMostOne(this.circuit, strays, guard);
    else this.circuit.clause([-guard, ...strays.map((stray) => -stray)]);
    return true;
  }

  private hasTwoSides(): boolean {
    return this.addends.some(({ factor }) => factor < 0) && this.addends.some(({ factor }) => factor > 0);
  }

  /** What is added and what is taken away. Comparing them bit by bit saves a subtraction. */
  private sides(): [Bits, Bits] {
    const negative = this.addends.filter(({ factor }) => factor < 0);
    this.knownSides ??= [
      this.addUp(this.addends.filter(({ factor }) => factor > 0)),
      this.addUp(negative.map(({ quantity, factor }) => ({ quantity, factor: int.negate(factor) }))),
    ];
    return this.knownSides;
  }

  private addUp(addends: readonly Addend[]): Bits {
    if (addends.length === 1 && addends[0].factor === 1) return addends[0].quantity.bits();
    const adder = new Adder(this.circuit);
    for (const { quantity, factor } of addends) addQuantity(adder, quantity, factor);
    const { min, max } = evenDomain(addends);
    return adder.total(min, max);
  }
}

function plantTrees(shop: Workshop, addends: readonly Addend[]): Tree[] {
  if (!addends.every(({ quantity }) => quantity.unary)) return [];
  const parts = addends.map(({ quantity, factor }) => affine(shop, quantity, factor, 0));
  const trees = [new Tree(shop, parts, "balanced")];
  if (new Set(parts.map((part) => part.domain.step)).size > 3) trees.push(new Tree(shop, parts, "chain"));
  return trees;
}

function cheapest(trees: readonly Tree[], costOf: (tree: Tree) => number, allowance: number): Tree | undefined {
  const costs = trees.map(costOf);
  const least = Math.min(...costs);
  return least <= allowance ? trees[costs.indexOf(least)] : undefined;
}

function evenDomain(addends: readonly Addend[]): Domain {
  let min: Int = 0;
  let max: Int = 0;
  let step: Int = 0;
  for (const { quantity, factor } of addends) {
    const { domain } = quantity;
    min = int.add(min, int.multiply(factor, factor > 0 ? domain.min : domain.max));
    max = int.add(max, int.multiply(factor, factor > 0 ? domain.max : domain.min));
    if (step !== 1) step = int.gcd(step, int.multiply(factor, domain.step));
  }
  return Domain.range(min, max, step);
}
