import type * as int from "../../base/integer.ts";
import { type Graph, Op } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import type { Target } from "../target.ts";
import type { Bits } from "./bits.ts";
import { Domain } from "./domain.ts";
import { Quantity, type Workshop } from "./quantity.ts";

type Int = int.Int;

const FEWEST_RUNGS = 3;
const MOST_RUNGS = 400;

/** A condition, as `~term` for its negation, and the total once it holds. */
type Rung = [signed: number, total: Int];

/** A count of conditions of which each implies the one before, as the length of a line of sight is. It needs no counter. */
export class Ladder extends Quantity {
  constructor(
    shop: Workshop,
    private readonly target: Target,
    private readonly rungs: readonly Rung[],
  ) {
    super(shop, Domain.of([0, ...rungs.map((rung) => rung[1])]));
    this.unary = true;
    this.ordered = true;
  }

  protected override defineAtLeast(value: Int): Literal {
    const rank = this.domain.rank(value) - 1;
    // From the bottom, so that each rung is defined by the one below it and not by all of them.
    if (rank > 0) this.atLeast(this.rungs[rank - 1][1]);
    const signed = this.rungs[rank][0];
    return signed < 0 ? -this.target.literal(~signed) : this.target.literal(signed);
  }

  protected override defineEquals(value: Int): Literal {
    return this.equalsByOrder(value);
  }

  protected override defineBits(): Bits {
    return this.bitsByValue();
  }
}

/** Undefined unless the term is a sum of that kind. */
export function rungsOf(graph: Graph, sum: Term): Rung[] | undefined {
  const arity = graph.arity(sum);
  if (graph.op(sum) !== Op.Sum || arity < FEWEST_RUNGS || arity > MOST_RUNGS) return undefined;
  const rungs: Rung[] = [];
  for (let at = 0; at < arity; at++) {
    const signed = graph.countedBy(graph.operand(sum, at));
    if (signed === undefined) return undefined;
    const last = rungs.at(-1);
    if (last?.[0] === signed) last[1] = at + 1;
    else if (!last || isWithin(graph, signed, last[0])) rungs.push([signed, at + 1]);
    else return undefined;
  }
  return rungs;
}

/** Whether the first is a conjunction that has the second as an operand. */
function isWithin(graph: Graph, signed: number, below: number): boolean {
  if (signed < 0 || graph.op(signed) !== Op.And) return false;
  return graph.operands(signed).some((part) => (graph.op(part) === Op.Not ? ~graph.operand(part, 0) : part) === below);
}
