import type { Int } from "../../base/integer.ts";
import { applyOperator, type TermValue } from "../../model/evaluate.ts";
import { type Graph, Op } from "../../model/graph.ts";
import type { Term } from "../../model/term.ts";

const MOST_STEPS = 100;

interface Support {
  unknowns: readonly Term[];
  /** The most that one evaluation takes. */
  steps: number;
}

/** Terms of one or two unknowns that are quick to work out for any values. A lookup reads only the item it picks. */
export class SmallFunctions {
  private readonly supports = new Map<Term, Support | undefined>();

  constructor(private readonly graph: Graph) {}

  /** Undefined if the term is not such a function. */
  unknownsOf(term: Term): readonly Term[] | undefined {
    return this.supportOf(term, 0)?.unknowns;
  }

  /** With one unknown as `value`, and any other as `other`. Booleans count as 0 and 1. */
  valueAt(term: Term, unknown: Term, value: Int, other: Int = 0): Int {
    const { graph } = this;
    const evaluate = (part: Term): TermValue => {
      if (graph.isConstant(part)) return graph.constantOf(part) as TermValue;
      if (graph.isUnknown(part)) {
        const given = part === unknown ? value : other;
        return graph.isBool(part) ? given === 1 : given;
      }
      if (this.isLookup(part)) return evaluate(graph.itemAt(part, evaluate(graph.operand(part, 0)) as Int));
      return applyOperator(graph, part, graph.operands(part).map(evaluate));
    };
    const result = evaluate(term);
    return typeof result === "boolean" ? Number(result) : result;
  }

  private isLookup(term: Term): boolean {
    return this.graph.op(term) === Op.Lookup || this.graph.op(term) === Op.BoolLookup;
  }

  private supportOf(term: Term, depth: number): Support | undefined {
    if (!this.supports.has(term)) this.supports.set(term, depth < MOST_STEPS ? this.measure(term, depth) : undefined);
    return this.supports.get(term);
  }

  private measure(term: Term, depth: number): Support | undefined {
    const { graph } = this;
    const unknowns = graph.isUnknown(term) ? [term] : [];
    let steps = 1;
    let longestItem = 0;
    for (let at = 0; at < graph.arity(term); at++) {
      if (graph.isConstant(graph.operand(term, at))) continue;
      const part = this.supportOf(graph.operand(term, at), depth + 1);
      if (!part) return undefined;
      for (const unknown of part.unknowns) if (!unknowns.includes(unknown)) unknowns.push(unknown);
      if (unknowns.length > 2) return undefined;
      if (at > 0 && this.isLookup(term)) longestItem = Math.max(longestItem, part.steps);
      else steps += part.steps;
    }
    return steps + longestItem <= MOST_STEPS ? { unknowns, steps: steps + longestItem } : undefined;
  }
}
