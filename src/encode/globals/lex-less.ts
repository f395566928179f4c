import type { Term } from "../../model/model.ts";
import { ALWAYS, NEVER, type Target } from "../target.ts";
import type { Constraint } from "./constraint.ts";

/** Dictionary order on two lists of one length, as a chain of comparisons. */
export function lexLess(target: Target, a: readonly Term[], b: readonly Term[], orEqual: boolean): Constraint {
  const { graph } = target;
  const less = (at: number) => target.literal(graph.less(a[at], b[at]));
  return {
    assert(guard) {
      let tiedSoFar = guard;
      for (let at = 0; at < a.length - 1; at++) {
        target.require(graph.lessOrEqual(a[at], b[at]), tiedSoFar);
        const stillTied = target.newVariable();
        target.clause([-tiedSoFar, less(at), stillTied]);
        tiedSoFar = stillTied;
      }
      const last = a.length - 1;
      target.require(orEqual ? graph.lessOrEqual(a[last], b[last]) : graph.less(a[last], b[last]), tiedSoFar);
    },
    reify: () =>
      a.reduceRight(
        (rest, term, at) => target.or([less(at), target.and([target.literal(graph.lessOrEqual(term, b[at])), rest])]),
        orEqual ? ALWAYS : NEVER,
      ),
  };
}
