import { includesSorted, rising } from "../base/lists.ts";
import type { GlobalSpec } from "./globals/spec.ts";
import { FALSE, Op, TermStore, TRUE } from "./store.ts";
import type { Term } from "./term.ts";

/** The boolean half of `Graph`. */
export class LogicGraph extends TermStore {
  not(term: Term): Term {
    if (term <= TRUE) return TRUE - term;
    return this.op(term) === Op.Not ? this.operand(term, 0) : this.intern(Op.Not, [term]);
  }

  and(terms: readonly Term[]): Term {
    return terms.length === 2
      ? this.junctionOfTwo(Op.And, terms[0], terms[1], FALSE)
      : this.junction(Op.And, terms, FALSE);
  }

  or(terms: readonly Term[]): Term {
    return terms.length === 2 ? this.junctionOfTwo(Op.Or, terms[0], terms[1], TRUE) : this.junction(Op.Or, terms, TRUE);
  }

  implies(premise: Term, conclusion: Term): Term {
    return conclusion === TRUE ? TRUE : this.junctionOfTwo(Op.Or, this.not(premise), conclusion, TRUE);
  }

  /** A bare node. The constructors in `globals/` fold it when its arguments are constants. */
  global(spec: GlobalSpec, args: readonly Term[]): Term {
    return this.intern(Op.Global, args, 0, 1, spec);
  }

  protected same(a: Term, b: Term): Term {
    if (a === b) return TRUE;
    if (a > b) return this.same(b, a);
    if (a <= TRUE) return a === TRUE ? b : this.not(b);
    if (this.op(a) === Op.Not) return this.not(this.same(this.operand(a, 0), b));
    if (this.op(b) === Op.Not) return this.not(this.same(a, this.operand(b, 0)));
    return this.intern(Op.Same, [a, b]);
  }

  protected chooseBool(condition: Term, a: Term, b: Term): Term {
    if (a === TRUE || a === condition) return this.or([condition, b]);
    if (b === FALSE || b === condition) return this.and([condition, a]);
    if (a === FALSE) return this.and([this.not(condition), b]);
    if (b === TRUE) return this.or([this.not(condition), a]);
    return this.intern(Op.BoolChoose, [condition, a, b]);
  }

  /** Nested junctions stay nested: flattening each link of a chain would be quadratic. */
  private junction(op: Op, terms: readonly Term[], decisive: Term): Term {
    const sorted = rising(terms);
    const kept: Term[] = [];
    for (let at = 0, last = TRUE; at < sorted.length; at++) {
      const term = sorted[at];
      if (term === decisive) return decisive;
      if (term <= last) continue;
      if (this.op(term) === Op.Not && includesSorted(kept, this.operand(term, 0))) return decisive;
      kept.push(term);
      last = term;
    }
    if (kept.length > 1) return this.intern(op, kept);
    return kept[0] ?? TRUE - decisive;
  }

  private junctionOfTwo(op: Op, a: Term, b: Term, decisive: Term): Term {
    const older = a < b ? a : b;
    const newer = a < b ? b : a;
    if (older === decisive || newer === decisive) return decisive;
    if (older <= TRUE || older === newer) return newer;
    if (this.op(newer) === Op.Not && this.operand(newer, 0) === older) return decisive;
    return this.intern(op, [older, newer]);
  }
}
