import * as int from "../../base/integer.ts";
import { type Graph, Op } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import { quotientRange, remainderRange } from "../../model/ranges.ts";
import type { Literal } from "../../sat/solver.ts";
import type { Target } from "../target.ts";
import type { Usage } from "../usage.ts";
import { Choice, Element, Extreme, Magnitude } from "./choices.ts";
import { Domain } from "./domain.ts";
import { Ladder, rungsOf } from "./ladder.ts";
import type { Quantity, Workshop } from "./quantity.ts";
import { type Addend, Sum } from "./sum.ts";
import { fitsTable, mapValues, Product, Table, ValueMap } from "./tables.ts";
import { Variable } from "./variable.ts";
import { Affine, affine, Constant, Narrowed, Switch } from "./views.ts";

type Int = int.Int;
type Weighted = [term: Term, factor: Int];

const MOST_MATCHED_ADDENDS = 64;

/** The quantity behind each integer term. Building one makes no clauses. */
export class Integers {
  private readonly quantities: (Quantity | undefined)[];
  private readonly sums = new Map<string, Sum>();
  private readonly divisions = new Map<string, { quotient: Term; remainder: Term }>();
  private readonly graph: Graph;

  constructor(
    private readonly shop: Workshop,
    private readonly target: Target,
    private readonly usage: Usage,
    private readonly narrowed: ReadonlySet<Term>,
    private readonly open: ReadonlyMap<Term, readonly Int[]>,
  ) {
    this.graph = target.graph;
    this.quantities = new Array(this.graph.size);
  }

  of(term: Term): Quantity {
    const { quantities } = this;
    const known = quantities[term];
    if (known) return known;
    this.usage.note(term);
    if (quantities.length < this.graph.size) quantities.length = this.graph.size * 2;
    if (this.isLeaf(term)) return this.buildLeaf(term);
    const pending: { term: Term; parts?: Weighted[] }[] = [{ term }];
    while (pending.length > 0) {
      const next = pending[pending.length - 1];
      if (next.parts || quantities[next.term]) {
        quantities[next.term] ??= this.narrow(next.term, this.build(next.term, next.parts as Weighted[]));
        pending.pop();
        continue;
      }
      next.parts = this.partsOf(next.term);
      for (let at = next.parts.length - 1; at >= 0; at--) {
        const part = next.parts[at][0];
        if (!quantities[part] && !this.isLeaf(part)) pending.push({ term: part });
      }
    }
    return quantities[term] as Quantity;
  }

  /** A comparison of two terms, as one of a quantity with a constant. */
  compare(a: Term, b: Term): [Quantity, Int] {
    if (this.graph.isConstant(b)) return [this.of(a), this.graph.min(b)];
    const sides: Weighted[] = [
      [a, 1],
      [b, -1],
    ];
    return [this.linear(this.flatten(sides)), 0];
  }

  /** The items that a lookup can reach, and a way to make the literals that say which it does. */
  reach(lookup: Term): { items: Term[]; cases: () => Literal[] } {
    const [indexTerm, fallback, ...all] = this.graph.operands(lookup);
    const index = this.of(indexTerm);
    const positions = [...all.keys()].filter((position) => index.domain.has(position));
    const escapes = index.domain.min < 0 || index.domain.max >= all.length;
    const items = positions.map((position) => all[position]);
    if (escapes) items.push(fallback);
    const cases = () => {
      if (positions.length * 4 >= index.domain.size) index.expectListing();
      const literals = positions.map((position) => index.equals(position));
      if (escapes) literals.push(this.shop.circuit.either(index.atMost(-1), index.atLeast(all.length)));
      return literals;
    };
    return { items, cases };
  }

  private isLeaf(term: Term): boolean {
    return this.graph.arity(term) === 0 || (this.graph.isSwitch(term) && !this.narrowed.has(term));
  }

  private rungsOf(term: Term) {
    return this.shop.limits.manyValues > 0 ? rungsOf(this.graph, term) : undefined;
  }

  private domainOfUnknown(term: Term): Domain {
    const values = this.open.get(term);
    return values ? Domain.of(values) : Domain.range(...this.graph.range(term));
  }

  private buildLeaf(term: Term): Quantity {
    const { graph, shop } = this;
    let leaf: Quantity;
    if (graph.isConstant(term)) leaf = new Constant(shop, graph.min(term));
    else if (graph.isUnknown(term)) leaf = new Variable(shop, this.domainOfUnknown(term));
    else {
      const [condition, ifTrue, ifFalse] = graph.operands(term);
      leaf = new Switch(shop, this.target, condition, graph.min(ifTrue), graph.min(ifFalse));
    }
    this.quantities[term] = leaf;
    return leaf;
  }

  private partsOf(term: Term): Weighted[] {
    const { graph } = this;
    if (this.rungsOf(term)) return [];
    if (this.graph.isLinear(term)) return this.flatten(this.opened(term, 1));
    return graph.operands(term).flatMap((operand): Weighted[] => (graph.isBool(operand) ? [] : [[operand, 1]]));
  }

  private opened(term: Term, factor: Int): Weighted[] {
    const { graph } = this;
    if (graph.op(term) === Op.Sum) return graph.operands(term).map((operand) => [operand, factor]);
    return [[graph.operand(term, 0), int.multiply(factor, graph.min(graph.operand(term, 1)))]];
  }

  /** Opens the sums that nothing else uses. The others stay whole, so the steps of a running total are shared. */
  private flatten(pending: Weighted[]): Weighted[] {
    const leaves: Weighted[] = [];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [term, factor] = next;
      this.shop.circuit.budget.tick();
      const isOpen = this.graph.isLinear(term) && !this.usage.isShared(term) && !this.narrowed.has(term);
      if (!isOpen || this.rungsOf(term)) leaves.push(next);
      else for (const part of this.opened(term, factor)) pending.push(part);
    }
    return leaves.sort((a, b) => a[0] - b[0]);
  }

  private narrow(term: Term, quantity: Quantity): Quantity {
    return this.narrowed.has(term) ? new Narrowed(this.shop, quantity, ...this.graph.range(term)) : quantity;
  }

  private build(term: Term, parts: readonly Weighted[]): Quantity {
    const { graph, shop } = this;
    const rungs = this.rungsOf(term);
    if (rungs) return new Ladder(shop, this.target, rungs);
    if (this.graph.isLinear(term)) return this.linear(parts);
    if (graph.op(term) === Op.Lookup) return this.lookup(term);
    const operands = parts.map(([part]) => this.of(part));
    const [a, b] = operands;
    switch (graph.op(term)) {
      case Op.Choose:
        return new Choice(shop, this.conditionOf(term), a, b);
      case Op.Multiply:
        return new Product(shop, a, b);
      case Op.Divide:
      case Op.Modulo:
        return this.division(term, a, b);
      case Op.Abs:
        return new Magnitude(shop, a);
      default:
        return new Extreme(shop, graph.op(term) === Op.Maximum, operands);
    }
  }

  private conditionOf(choice: Term): () => Literal {
    return () => this.target.literal(this.graph.operand(choice, 0));
  }

  /** Sums that differ only by a factor and an offset, as `a - b` and `b - a + 1` do, are one quantity. */
  private linear(parts: readonly Weighted[]): Quantity {
    const factors = new Map<Quantity, Int>();
    let offset: Int = 0;
    for (const [term, weight] of parts) {
      let quantity = this.of(term);
      let factor = weight;
      if (quantity instanceof Affine) {
        offset = int.add(offset, int.multiply(factor, quantity.offset));
        factor = int.multiply(factor, quantity.factor);
        quantity = quantity.inner;
      }
      if (quantity.domain.size === 1) offset = int.add(offset, int.multiply(factor, quantity.domain.min));
      else factors.set(quantity, int.add(factors.get(quantity) ?? 0, factor));
    }
    const addends: Addend[] = [];
    for (const [quantity, factor] of factors) if (factor !== 0) addends.push({ quantity, factor });
    if (addends.length === 0) return new Constant(this.shop, offset);
    if (addends.length === 1) return affine(this.shop, addends[0].quantity, addends[0].factor, offset);
    if (addends.length === 2 && addends[0].quantity.id > addends[1].quantity.id) addends.reverse();
    const magnitude = addends.reduce((common: Int, { factor }) => int.gcd(common, factor), 0);
    const common = addends[0].factor < 0 ? int.negate(magnitude) : magnitude;
    for (const addend of addends) addend.factor = int.divide(addend.factor, common);
    if (addends.length > MOST_MATCHED_ADDENDS) return affine(this.shop, new Sum(this.shop, addends), common, offset);
    const key = addends.map(({ quantity, factor }) => `${factor} ${quantity.id}`).join();
    const sum = this.sums.get(key) ?? new Sum(this.shop, addends);
    this.sums.set(key, sum);
    return affine(this.shop, sum, common, offset);
  }

  private lookup(term: Term): Quantity {
    const { items, cases } = this.reach(term);
    const options = items.map((item) => this.of(item));
    if (options.some(({ domain }) => domain.size > 1)) return new Element(this.shop, cases, options);
    const results = options.map(({ domain }) => domain.min);
    return new ValueMap(this.shop, cases, results);
  }

  private division(term: Term, a: Quantity, b: Quantity): Quantity {
    const { shop, graph } = this;
    const operator = graph.op(term) === Op.Divide ? int.divide : int.modulo;
    const total = (x: Int, y: Int) => (y === 0 ? 0 : operator(x, y));
    if (a.unary && b.domain.size === 1 && a.domain.size <= shop.limits.sumValues) {
      return mapValues(shop, a, (x) => total(x, b.domain.min));
    }
    if (fitsTable(shop, a, b)) return new Table(shop, a, b, total);
    const { quotient, remainder } = this.divideByMultiplying(graph.operand(term, 0), graph.operand(term, 1));
    return this.of(graph.op(term) === Op.Divide ? quotient : remainder);
  }

  /** Exactly one quotient and remainder fit any operands, so requiring them outright rules nothing out. */
  private divideByMultiplying(a: Term, b: Term): { quotient: Term; remainder: Term } {
    const { graph } = this;
    const key = `${a} ${b}`;
    const known = this.divisions.get(key);
    if (known) return known;
    const quotient = graph.newInt(...quotientRange(graph.range(a), graph.range(b)));
    const remainder = graph.newInt(...remainderRange(graph.range(a), graph.range(b)));
    const zero = graph.int(0);
    const undivided = graph.and([graph.equal(quotient, zero), graph.equal(remainder, zero)]);
    const divided = graph.and([
      graph.equal(a, graph.add(graph.multiply(b, quotient), remainder)),
      graph.less(remainder, graph.abs(b)),
    ]);
    this.shop.circuit.postpone(() => this.target.require(graph.choose(graph.equal(b, zero), undivided, divided)));
    this.divisions.set(key, { quotient, remainder });
    return { quotient, remainder };
  }
}
