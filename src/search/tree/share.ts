import { Cases } from "../../propagate/arithmetic/cases.ts";
import { DigitSum } from "../../propagate/arithmetic/digit-sum.ts";
import { Product } from "../../propagate/arithmetic/functions.ts";
import { Linear } from "../../propagate/arithmetic/linear.ts";
import { Run } from "../../propagate/arithmetic/run.ts";
import { Adds, Distance } from "../../propagate/arithmetic/triples.ts";
import type { LoweredProblem } from "../../propagate/lower/problem.ts";
import type { Propagator } from "../../propagate/propagator.ts";
import { EitherOrder } from "../../propagate/schedule/either-order.ts";
import type { Store } from "../../propagate/store.ts";
import type { Contest } from "../contest.ts";

/** Propagation's turn beside SAT's, for a model that is all logic and for one that is all arithmetic. */
const SHARES = { logic: 0.1, arithmetic: 6 };
/** This much arithmetic among the constraints is enough to slow SAT as if there were nothing else. */
const TELLING = 0.25;

/** Learning beats propagation where clauses say the rules well, and loses where they have to add and multiply. */
export function shareOf({ store, propagators }: LoweredProblem): number {
  let [all, arithmetic] = [1, 0];
  for (const propagator of propagators) {
    if (propagator.variables.length < 2) continue;
    all += propagator.variables.length;
    if (isArithmetic(store, propagator)) arithmetic += propagator.variables.length;
  }
  const weight = Math.min(1, arithmetic / all / TELLING);
  return SHARES.logic + (SHARES.arithmetic - SHARES.logic) * weight * weight * weight;
}

/** The effort of lowering a term, and the most unknowns that propagation may search alone for long. */
const LOWERING = { effort: 10, unknowns: 256 };

/** How long the others would work before propagation, at its least share, had earned the effort of lowering the model. */
export function loweringWait({ simplified }: Contest): number {
  const { graph } = simplified.problem;
  return graph.unknowns().length > LOWERING.unknowns ? (graph.size * LOWERING.effort) / SHARES.logic : 0;
}

/** A 9x9 grid is searched out before SAT has learnt much. In a larger one, a wrong guess is dearer. */
const DIGITS = { mostForShort: 100, short: 8, withSums: 10 };

/** For the search over digits alone, which is several times as fast. */
export function shareOfDigits(problem: LoweredProblem, share: number): number {
  return problem.unknowns.size > DIGITS.mostForShort ? share : Math.max(DIGITS.short, DIGITS.withSums * share);
}

function isArithmetic(store: Store, propagator: Propagator): boolean {
  if (propagator.variables.some((variable) => !store.holdsHoles(variable))) return true;
  if ([DigitSum, Run, Cases].some((kind) => propagator instanceof kind))
    return propagator.variables.some((variable) => store.size(variable) > 4);
  if (propagator instanceof Adds || propagator instanceof Distance)
    return propagator.variables.filter((variable) => store.size(variable) > 4).length > 1;
  if (!(propagator instanceof Linear)) return propagator instanceof EitherOrder || propagator instanceof Product;
  const { integers, weights } = propagator.row;
  return weights[0] > 4 || integers.filter((variable) => store.size(variable) > 4).length > 1;
}
