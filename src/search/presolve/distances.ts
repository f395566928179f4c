import * as int from "../../base/integer.ts";
import { Op } from "../../model/graph.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";

/** Between narrower unknowns, a table does better. */
const WIDE = 30;

/** The simplifier keeps `(x - y).abs >= 5` as a mere bound. This says it again as a choice of which comes first. */
export function sidesOfDistances({ graph, narrowed }: Problem): Term[] {
  return [...narrowed].flatMap((term) => {
    if (graph.op(term) !== Op.Abs || graph.min(term) < 2 || graph.max(term) <= WIDE) return [];
    const [signed, least] = [graph.operand(term, 0), graph.min(term)];
    return graph.or([
      graph.lessOrEqual(signed, graph.int(int.negate(least))),
      graph.lessOrEqual(graph.int(least), signed),
    ]);
  });
}
