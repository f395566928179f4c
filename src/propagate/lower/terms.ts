import { type Graph, Op } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import { type Literal, literalKey, negated, WHEN_TRUE } from "../literal.ts";
import { AnyOf } from "../logic/clause.ts";
import type { Propagator } from "../propagator.ts";
import { LARGEST_SMALL, Store, type Variable } from "../store.ts";
import { Tables } from "../tables/table.ts";
import { exact } from "./limits.ts";
import { Sum } from "./sum.ts";
import { type Cone, Tabulator } from "./tabulate.ts";

/** What all the sets of propagators for one graph have in common. */
export class Commons {
  readonly store = new Store();
  readonly tables = new Tables(this.store);
  readonly tabulator: Tabulator;
  /** For the unknowns, constants and shared terms that have been met. */
  readonly variables = new Map<Term, Variable>();
  /** Boolean unknowns that are kept as one value of a small variable. */
  readonly aliases = new Map<Term, Literal>();

  constructor(
    readonly graph: Graph,
    readonly shared: ReadonlySet<Term> = new Set(),
  ) {
    this.tabulator = new Tabulator(graph);
  }

  readonly isLeaf = (term: Term): boolean => this.graph.isUnknown(term) || this.shared.has(term);

  newVariable(term: Term): Variable {
    return this.store.newVariable(exact(this.graph.min(term)), exact(this.graph.max(term)));
  }

  variableOf(term: Term): Variable {
    const variable = this.variables.get(term) ?? this.newVariable(term);
    this.variables.set(term, variable);
    return variable;
  }
}

/**
 * Gives terms their variables, literals and sums, for one set of propagators. A compound term that is given a variable
 * joins `undefinedTerms`, so that deep terms need no deep recursion.
 */
export class Terms {
  readonly graph: Graph;
  readonly store: Store;
  readonly propagators: Propagator[] = [];
  readonly undefinedTerms: Term[] = [];
  /** The dividends and divisors that have their propagators. */
  readonly divisions = new Set<string>();
  private readonly variables = new Map<Term, Variable>();
  private readonly literals = new Map<Term, Literal>();
  private readonly booleans = new Map<string, Variable>();
  /** Sums and junctions that have been spread into a parent. Spreading one again could take quadratic time. */
  private readonly spread = new Set<Term>();

  constructor(readonly commons: Commons) {
    this.graph = commons.graph;
    this.store = commons.store;
  }

  hasVariable(term: Term): boolean {
    return this.variables.has(term);
  }

  variableOf(term: Term): Variable {
    const { graph, commons } = this;
    const alias = commons.aliases.get(term);
    if (alias) return this.booleanOf(alias);
    if (graph.isUnknown(term) || graph.isConstant(term)) return commons.variableOf(term);
    const known = this.variables.get(term);
    if (known !== undefined) return known;
    if (commons.shared.has(term)) return this.promise(term, commons.variableOf(term));
    if (graph.isBool(term)) return this.booleanOf(this.literalOf(term));
    const isCount =
      graph.isSwitch(term) && graph.min(graph.operand(term, 1)) === 1 && graph.min(graph.operand(term, 2)) === 0;
    return isCount ? this.variableOf(graph.operand(term, 0)) : this.promise(term, commons.newVariable(term));
  }

  /** For a boolean term. */
  literalOf(term: Term): Literal {
    const { graph, commons } = this;
    const known = this.literals.get(term) ?? commons.aliases.get(term);
    if (known) return known;
    let literal: Literal;
    if (commons.isLeaf(term) || graph.isConstant(term)) literal = { variable: this.variableOf(term), mask: WHEN_TRUE };
    else if (graph.op(term) === Op.Not) literal = negated(this.literalOf(graph.operand(term, 0)));
    else literal = this.maskOf(term) ?? { variable: this.promise(term, commons.newVariable(term)), mask: WHEN_TRUE };
    this.literals.set(term, literal);
    return literal;
  }

  /** A variable that is 1 when the literal is true, and else 0. */
  booleanOf(literal: Literal): Variable {
    const { store } = this;
    if (store.max(literal.variable) <= 1 && (literal.mask & 3) === WHEN_TRUE) return literal.variable;
    const key = literalKey(store, literal);
    const known = this.booleans.get(key);
    if (known !== undefined) return known;
    const variable = store.newVariable(0, 1);
    this.booleans.set(key, variable);
    this.propagators.push(new AnyOf(store, { variable, mask: WHEN_TRUE }, [literal]));
    return variable;
  }

  /** Of an `Or`: literals, one of which is true exactly when it is. Of an `And`: exactly when it is not. */
  alternativesOf(junction: Term): Literal[] {
    const { graph } = this;
    const op = graph.op(junction);
    const literals: Literal[] = [];
    const pending = graph.operands(junction);
    for (const term of pending) {
      if (graph.op(term) === op && this.maySpread(term))
        for (const operand of graph.operands(term)) pending.push(operand);
      else literals.push(op === Op.Or ? this.literalOf(term) : negated(this.literalOf(term)));
    }
    return literals;
  }

  /** `a - b`. The first is spread into its parts even if it has a variable, when it is `defined`. */
  difference(a: Term, b?: Term, defined?: Term): Sum {
    const { graph, commons } = this;
    const sum = new Sum(this.store);
    const terms = b === undefined ? [a] : [a, b];
    const factors = [1, -1].slice(0, terms.length);
    for (let at = 0; at < terms.length; at++) {
      const [term, factor] = [terms[at], factors[at]];
      const isOpen = term === defined || !commons.shared.has(term);
      if (graph.isConstant(term)) sum.addConstant(exact(graph.min(term)) * factor);
      else if (commons.aliases.has(term)) sum.addLiteral(this.literalOf(term), factor);
      else if (isOpen && graph.isSwitch(term)) {
        const [then, otherwise] = [1, 2].map((side) => exact(graph.min(graph.operand(term, side))));
        sum.addConstant(otherwise * factor);
        sum.addLiteral(this.literalOf(graph.operand(term, 0)), exact((then - otherwise) * factor));
      } else if (isOpen && graph.hasConstantOperand(term, Op.Multiply)) {
        terms.push(graph.operand(term, 0));
        factors.push(exact(exact(graph.min(graph.operand(term, 1))) * factor));
      } else if (isOpen && graph.op(term) === Op.Sum && (term === defined || this.maySpreadSum(term))) {
        for (let operand = 0; operand < graph.arity(term); operand++) {
          terms.push(graph.operand(term, operand));
          factors.push(factor);
        }
      } else sum.add(this.variableOf(term), factor);
    }
    return sum;
  }

  /** The term as a table, if its leaves are few and small. */
  smallCone(term: Term, mostLeaves: number, mostTuples: number): Cone | undefined {
    const { graph, commons } = this;
    const cone = commons.tabulator.coneOf(term, commons.isLeaf, mostLeaves, mostTuples);
    return cone?.leaves.every((leaf) => graph.min(leaf) >= 0 && graph.max(leaf) <= LARGEST_SMALL) ? cone : undefined;
  }

  /** The literal for a boolean term that depends on one small leaf. */
  private maskOf(term: Term): Literal | undefined {
    const { graph, commons } = this;
    const cone = this.smallCone(term, 1, LARGEST_SMALL + 1);
    if (!cone) return undefined;
    const [leaf] = cone.leaves;
    const first = graph.min(leaf) as number;
    let mask = 0;
    if (graph.op(term) === Op.Equal && graph.operand(term, 0) === leaf && graph.isConstant(graph.operand(term, 1))) {
      const value = graph.min(graph.operand(term, 1)) as number;
      if (value >= first && value <= graph.max(leaf)) mask = 1 << value;
    } else
      for (const [at, value] of commons.tabulator.valuesOf(cone).entries()) if (value === 1) mask |= 1 << (first + at);
    const alias = commons.aliases.get(leaf);
    if (alias) return { variable: alias.variable, mask: (mask & 2 ? alias.mask : 0) | (mask & 1 ? ~alias.mask : 0) };
    return { variable: this.variableOf(leaf), mask };
  }

  private promise(term: Term, variable: Variable): Variable {
    this.variables.set(term, variable);
    this.undefinedTerms.push(term);
    return variable;
  }

  private maySpread(term: Term): boolean {
    if (this.spread.has(term) || this.variables.has(term) || this.commons.shared.has(term)) return false;
    this.spread.add(term);
    return true;
  }

  private maySpreadSum(term: Term): boolean {
    return this.graph.hasConstantOperand(term, Op.Sum) || this.maySpread(term);
  }
}
