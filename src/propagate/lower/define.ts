// The propagators that tie a compound term's variable to its operands.

import { splitHoles } from "../../model/globals/spec.ts";
import { Op, TRUE } from "../../model/graph.ts";
import { linearForm } from "../../model/linear-form.ts";
import type { Term } from "../../model/model.ts";
import { Extreme, Magnitude, Product } from "../arithmetic/functions.ts";
import type { Row } from "../arithmetic/linear.ts";
import { Lookup, Mapping } from "../arithmetic/lookup.ts";
import { Precedes } from "../arithmetic/pairs.ts";
import { Distance } from "../arithmetic/triples.ts";
import { PROPAGATIONS } from "../globals/index.ts";
import { Meaning } from "../globals/meaning.ts";
import { type Literal, negated, WHEN_TRUE } from "../literal.ts";
import { AnyOf } from "../logic/clause.ts";
import { Odd } from "../logic/parity.ts";
import { Guarded, Reified } from "../logic/reified.ts";
import type { GlobalPropagators, Propagator } from "../propagator.ts";
import type { Variable } from "../store.ts";
import { MOST_SMALL_ROWS } from "../tables/small.ts";
import { exact } from "./limits.ts";
import { rowFails, rowHolds } from "./rows.ts";
import { Sum } from "./sum.ts";
import type { Terms } from "./terms.ts";

const MOST_MAPPED = 256;

export function isLinear({ graph }: Terms, term: Term): boolean {
  return graph.op(term) === Op.Sum || graph.isSwitch(term) || graph.hasConstantOperand(term, Op.Multiply);
}

/** For `Equal` and `LessOrEqual`. */
export function comparisonRow(terms: Terms, term: Term): Row {
  const { graph } = terms;
  const sum = terms.difference(graph.operand(term, 0), graph.operand(term, 1));
  return sum.between(graph.op(term) === Op.Equal ? 0 : Number.NEGATIVE_INFINITY, 0);
}

/** For a term that is not linear. */
export function definition(terms: Terms, term: Term): Propagator[] {
  const { graph, store } = terms;
  const result = terms.variableOf(term);
  const literal = { variable: result, mask: WHEN_TRUE };
  const variables = () => graph.operands(term).map((operand) => terms.variableOf(operand));
  const distance = graph.op(term) === Op.Abs ? asDistance(terms, term, result) : undefined;
  const tabulated = graph.isBool(term) ? undefined : (distance ?? asTable(terms, term, result));
  if (tabulated) return [tabulated];
  switch (graph.op(term)) {
    case Op.Not:
      return [new AnyOf(store, negated(literal), [terms.literalOf(graph.operand(term, 0))])];
    case Op.And:
      return [new AnyOf(store, negated(literal), terms.alternativesOf(term))];
    case Op.Or:
      return [new AnyOf(store, literal, terms.alternativesOf(term))];
    case Op.Same:
      return [new Odd(store, [literal, ...graph.operands(term).map((operand) => terms.literalOf(operand))])];
    case Op.Equal:
    case Op.LessOrEqual: {
      const row = comparisonRow(terms, term);
      return [new Reified(literal, rowHolds(store, row), rowFails(store, row))];
    }
    case Op.BoolChoose:
    case Op.Choose: {
      const [condition, then, otherwise] = variables();
      return [new Lookup(condition, [otherwise, then], then, result)];
    }
    case Op.BoolLookup:
    case Op.Lookup: {
      const [index, fallback, ...items] = variables();
      return [new Lookup(index, items, fallback, result)];
    }
    case Op.Multiply: {
      const [x, y] = variables();
      return [x === y ? new Magnitude(x, 2, result) : new Product([x, y, result])];
    }
    case Op.Divide:
    case Op.Modulo:
      return division(terms, term);
    case Op.Abs:
      return [new Magnitude(variables()[0], 1, result)];
    case Op.Minimum:
    case Op.Maximum:
      return [new Extreme(variables(), graph.op(term) === Op.Maximum ? 1 : -1, result)];
    default:
      return globalPropagators(terms, term, literal);
  }
}

/** Without a literal, the constraint must hold. */
export function globalPropagators(terms: Terms, term: Term, literal?: Literal): Propagator[] {
  const { graph, store } = terms;
  const spec = graph.specOf(term);
  const args = graph.operands(term).map((operand) => terms.variableOf(operand));
  const make = PROPAGATIONS[spec.kind as keyof typeof PROPAGATIONS] as GlobalPropagators<unknown> | undefined;
  const own = make?.(store, splitHoles(spec, args), spec.data) ?? [];
  const meaning = new Meaning(spec, args, literal ?? terms.literalOf(TRUE));
  return [...(literal ? own.map((propagator) => new Guarded(literal, propagator)) : own), meaning];
}

/** A function of one variable, or a small one of two, keeps exactly the values that go together. */
function asTable(terms: Terms, term: Term, result: Variable): Propagator | undefined {
  const { graph, store, commons } = terms;
  const single = commons.tabulator.coneOf(term, commons.isLeaf, 1, MOST_MAPPED);
  if (single) {
    const [leaf] = single.leaves;
    return new Mapping(terms.variableOf(leaf), exact(graph.min(leaf)), commons.tabulator.valuesOf(single), result);
  }
  const cone = terms.smallCone(term, 2, MOST_SMALL_ROWS);
  const isWeak = graph.op(term) === Op.Lookup || store.mask(result) !== 0;
  if (!cone || !isWeak) return undefined;
  return commons.tables.of(
    [...cone.leaves.map((leaf) => terms.variableOf(leaf)), result],
    commons.tabulator.rowsOf(cone),
  );
}

function asDistance(terms: Terms, term: Term, result: Variable): Propagator | undefined {
  const { graph, store } = terms;
  const { factors, constant } = linearForm(graph, [[graph.operand(term, 0), 1]]);
  const [x, y] = [1, -1].map((sign) => [...factors.keys()].find((part) => factors.get(part) === sign));
  if (factors.size !== 2 || constant !== 0 || x === undefined || y === undefined) return undefined;
  if (graph.op(x) !== Op.IntUnknown || graph.op(y) !== Op.IntUnknown) return undefined;
  const variables = [terms.variableOf(x), terms.variableOf(y), result] as const;
  return variables.every((variable) => store.mask(variable) !== 0) ? new Distance(variables) : undefined;
}

/** `dividend == quotient * divisor + remainder`, where the remainder is below the divisor's size. By zero, both are 0. */
function division(terms: Terms, term: Term): Propagator[] {
  const { graph, store } = terms;
  const [a, b] = graph.operands(term);
  const quotient = terms.variableOf(graph.op(term) === Op.Divide ? term : graph.divide(a, b));
  const remainder = terms.variableOf(graph.op(term) === Op.Modulo ? term : graph.modulo(a, b));
  // The quotient and the remainder are defined together, by whichever comes first.
  if (terms.divisions.has(`${a} ${b}`)) return [];
  terms.divisions.add(`${a} ${b}`);
  const [dividend, divisor] = [terms.variableOf(a), terms.variableOf(b)];
  const isZero = (sum: Sum) => rowHolds(store, sum.between(0, 0));
  const rest = new Sum(store).add(dividend, 1).add(remainder, -1);
  if (store.isFixed(divisor) && store.min(divisor) !== 0) return [isZero(rest.add(quotient, -store.min(divisor)))];
  const largest = Math.max(-store.min(divisor), store.max(divisor));
  const multiple = store.newVariable(
    exact(Math.min(0, store.min(dividend) - largest)),
    Math.max(0, store.max(dividend)),
  );
  const product = new Product([quotient, divisor, multiple]);
  const adds = isZero(rest.add(multiple, -1));
  if (store.min(divisor) > 0) return [product, adds, new Precedes(remainder, 1, divisor)];
  const size = store.newVariable(0, largest);
  const byZero = terms.literalOf(graph.equal(b, graph.int(0)));
  return [
    new Magnitude(divisor, 1, size),
    product,
    new Guarded(negated(byZero), adds),
    new Guarded(negated(byZero), new Precedes(remainder, 1, size)),
    ...[quotient, remainder].map((part) => new Guarded(byZero, isZero(new Sum(store).add(part, 1)))),
  ];
}
