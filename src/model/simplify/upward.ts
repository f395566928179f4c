import * as int from "../../base/integer.ts";
import { Op } from "../graph.ts";
import type { Term } from "../model.ts";
import { absRange, productRange, quotientRange, remainderRange, squareRange } from "../ranges.ts";
import type { Knowledge } from "./knowledge.ts";

/** Tightens a term from what is known of its operands. */
export function inferUpward(known: Knowledge, term: Term): void {
  const { graph } = known;
  const a = graph.operand(term, 0);
  const b = graph.operand(term, 1);
  switch (graph.op(term)) {
    case Op.Not:
      if (known.isFixed(a)) known.fix(term, int.subtract(1, known.min(a)));
      break;
    case Op.And:
    case Op.Minimum:
      combine(known, term, int.min);
      break;
    case Op.Or:
    case Op.Maximum:
      combine(known, term, int.max);
      break;
    case Op.Sum:
      combine(known, term, int.add);
      break;
    case Op.Same:
    case Op.Equal:
      if (known.disjoint(a, b)) known.fix(term, 0);
      else if (known.isFixed(a) && known.isFixed(b)) known.fix(term, 1);
      break;
    case Op.LessOrEqual:
      if (known.max(a) <= known.min(b)) known.fix(term, 1);
      else if (known.min(a) > known.max(b)) known.fix(term, 0);
      break;
    case Op.BoolChoose:
    case Op.Choose: {
      const c = graph.operand(term, 2);
      if (known.isFixed(a)) known.follow(term, known.min(a) === 1 ? b : c);
      else known.tighten(term, int.min(known.min(b), known.min(c)), int.max(known.max(b), known.max(c)));
      break;
    }
    case Op.BoolLookup:
    case Op.Lookup:
      coverItems(known, term);
      break;
    case Op.Multiply:
      known.tighten(term, ...(a === b ? squareRange(known.range(a)) : productRange(known.range(a), known.range(b))));
      break;
    case Op.Divide:
      known.tighten(term, ...quotientRange(known.range(a), known.range(b)));
      break;
    case Op.Modulo:
      known.tighten(term, ...remainderRange(known.range(a), known.range(b)));
      break;
    case Op.Abs:
      known.tighten(term, ...absRange(known.range(a)));
      break;
  }
}

/** For operators that never fall when an operand rises. */
function combine(known: Knowledge, term: Term, operator: (a: int.Int, b: int.Int) => int.Int): void {
  const { graph } = known;
  let min = known.min(graph.operand(term, 0));
  let max = known.max(graph.operand(term, 0));
  for (let at = graph.arity(term) - 1; at > 0; at--) {
    min = operator(min, known.min(graph.operand(term, at)));
    max = operator(max, known.max(graph.operand(term, at)));
  }
  known.tighten(term, min, max);
}

function coverItems(known: Knowledge, lookup: Term): void {
  const { graph } = known;
  const [first, last] = known.range(graph.operand(lookup, 0));
  const length = graph.arity(lookup) - 2;
  const start = graph.operand(lookup, first < 0 || last >= length ? 1 : Number(first) + 2);
  let [min, max] = known.range(start);
  for (let at = Math.max(Number(first), 0); at <= last && at < length; at++) {
    min = int.min(min, known.min(graph.operand(lookup, at + 2)));
    max = int.max(max, known.max(graph.operand(lookup, at + 2)));
  }
  known.tighten(lookup, min, max);
}
