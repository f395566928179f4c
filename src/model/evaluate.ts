import * as int from "../base/integer.ts";
import { globalOf } from "./globals/catalogue.ts";
import { type Graph, Op } from "./graph.ts";
import type { Term } from "./model.ts";

export type TermValue = boolean | int.Int;

/**
 * Works out terms from the values of their unknowns. It checks what the solver finds, so it is kept plain,
 * trusts no bounds, and shares no code with the encoder.
 */
export class Evaluator {
  private readonly known: (TermValue | undefined)[];

  constructor(
    private readonly graph: Graph,
    private readonly valueOfUnknown: (term: Term) => TermValue,
  ) {
    this.known = new Array(graph.size);
  }

  value(term: Term): TermValue {
    const { graph, known } = this;
    if (term >= known.length) known.length = graph.size;
    const remembered = known[term];
    if (remembered !== undefined) return remembered;
    const pending = [term];
    while (pending.length > 0) {
      const next = pending[pending.length - 1];
      const waiting = pending.length;
      if (known[next] === undefined) {
        for (let at = graph.arity(next) - 1; at >= 0; at--) {
          const operand = graph.operand(next, at);
          if (known[operand] === undefined) pending.push(operand);
        }
        if (pending.length > waiting) continue;
        known[next] = this.apply(next);
      }
      pending.pop();
    }
    return known[term] as TermValue;
  }

  private apply(term: Term): TermValue {
    const { graph } = this;
    if (graph.arity(term) === 0 && graph.op(term) !== Op.Global) {
      return graph.constantOf(term) ?? this.valueOfUnknown(term);
    }
    const values: TermValue[] = graph.operands(term);
    for (let at = 0; at < values.length; at++) values[at] = this.known[values[at] as Term] as TermValue;
    return applyOperator(graph, term, values);
  }
}

/** A term's value, given those of its operands. */
export function applyOperator(graph: Graph, term: Term, values: TermValue[]): TermValue {
  const numbers = values as int.Int[];
  switch (graph.op(term)) {
    case Op.Not:
      return !values[0];
    case Op.And:
      return !values.includes(false);
    case Op.Or:
      return values.includes(true);
    case Op.Same:
    case Op.Equal:
      return values[0] === values[1];
    case Op.LessOrEqual:
      return numbers[0] <= numbers[1];
    case Op.BoolChoose:
    case Op.Choose:
      return values[0] ? values[1] : values[2];
    case Op.BoolLookup:
    case Op.Lookup:
      return numbers[0] >= 0 && numbers[0] < values.length - 2 ? values[Number(numbers[0]) + 2] : values[1];
    case Op.Sum:
      return numbers.reduce(int.add);
    case Op.Multiply:
      return int.multiply(numbers[0], numbers[1]);
    case Op.Divide:
      return numbers[1] === 0 ? 0 : int.divide(numbers[0], numbers[1]);
    case Op.Modulo:
      return numbers[1] === 0 ? 0 : int.modulo(numbers[0], numbers[1]);
    case Op.Abs:
      return int.abs(numbers[0]);
    case Op.Minimum:
      return numbers.reduce(int.min);
    case Op.Maximum:
      return numbers.reduce(int.max);
    default:
      return globalOf(graph.specOf(term)).evaluate(graph.specOf(term), values);
  }
}
