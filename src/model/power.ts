import * as int from "../base/integer.ts";
import type { Graph } from "./graph.ts";
import type { Term } from "./term.ts";

/** Up to this, an unknown exponent picks from a list of powers. Beyond it, each of its bits picks a factor. */
const MOST_LISTED = 128;

/** Zero to the zero is 1. The caller adds the demand that the exponent is not negative. */
export function power(graph: Graph, base: Term, exponent: Term): Term {
  const [one, two] = [graph.int(1), graph.int(2)];
  const most = graph.max(exponent);
  if (!graph.isConstant(exponent) && most <= MOST_LISTED) {
    const powers = Array.from({ length: Number(int.max(most, 0)) + 1 }, (_, each) =>
      power(graph, base, graph.int(each)),
    );
    return graph.lookup(exponent, powers, one);
  }
  let result = one;
  let square = base;
  for (let rest = exponent; graph.max(rest) > 0; rest = graph.divide(rest, two)) {
    if (rest !== exponent) square = graph.multiply(square, square);
    result = graph.multiply(result, graph.choose(graph.equal(graph.modulo(rest, two), one), square, one));
  }
  return result;
}
