import * as int from "../base/integer.ts";
import { applyOperator, type TermValue } from "../model/evaluate.ts";
import { type Graph, Op } from "../model/graph.ts";
import type { Term } from "../model/model.ts";
import type { Valuation } from "../model/values.ts";

const asNumber = (value: TermValue) => (typeof value === "boolean" ? Number(value) : value);

/** These terms and all that they are made of. */
export function termsUnder(graph: Graph, roots: Iterable<Term>): Set<Term> {
  const terms = new Set(roots);
  for (const term of terms) for (const operand of graph.operands(term)) terms.add(operand);
  return terms;
}

/** The values of some boolean terms as unknowns change. A change costs only as much as it alters. */
export class LiveValues {
  /** The roots that are false. */
  readonly broken = new Set<Term>();
  /** Terms looked at so far. */
  work = 0;
  private readonly values = new Map<Term, TermValue>();
  private readonly users = new Map<Term, Term[]>();
  /** The operands of each sum, "and" and "or", added up, so that a long one is not read again. */
  private readonly totals = new Map<Term, int.Int>();

  constructor(
    private readonly graph: Graph,
    private readonly roots: ReadonlySet<Term>,
    valuation: Valuation,
  ) {
    for (const term of termsUnder(graph, roots)) {
      this.values.set(term, valuation(term));
      this.users.set(term, []);
    }
    for (const term of this.values.keys()) {
      const operands = graph.operands(term);
      for (const operand of operands) this.users.get(operand)?.push(term);
      if ([Op.Sum, Op.And, Op.Or].includes(graph.op(term)))
        this.totals.set(term, operands.map((operand) => asNumber(this.get(operand))).reduce(int.add));
    }
    for (const root of roots) if (!this.get(root)) this.broken.add(root);
  }

  get size(): number {
    return this.values.size;
  }

  get(term: Term): TermValue {
    return this.values.get(term) as TermValue;
  }

  set(unknown: Term, value: TermValue): void {
    const stale = new Set<Term>();
    this.store(unknown, value, stale);
    for (const term of stale) {
      stale.delete(term);
      this.store(term, this.compute(term), stale);
    }
  }

  private store(term: Term, value: TermValue, stale: Set<Term>): void {
    const old = this.get(term);
    if (value === old) return;
    this.values.set(term, value);
    if (value === true) this.broken.delete(term);
    else if (this.roots.has(term)) this.broken.add(term);
    for (const user of this.users.get(term) ?? []) {
      const total = this.totals.get(user);
      if (total !== undefined) this.totals.set(user, int.add(total, int.subtract(asNumber(value), asNumber(old))));
      stale.add(user);
      this.work++;
    }
  }

  private compute(term: Term): TermValue {
    const { graph } = this;
    const total = this.totals.get(term);
    if (total === undefined) {
      const operands = graph.operands(term).map((operand) => this.get(operand));
      this.work += operands.length;
      return applyOperator(graph, term, operands);
    }
    if (graph.op(term) === Op.Sum) return total;
    return graph.op(term) === Op.And ? total === graph.arity(term) : total !== 0;
  }
}
