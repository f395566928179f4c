import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, NEVER, type Target } from "../target.ts";
import { type Arcs, assertAcyclic, planElimination } from "./acyclic.ts";
import { assertMatchable, atLeastTwo, takersByValue } from "./all-different.ts";
import type { Constraint } from "./constraint.ts";
import { integerSlots } from "./slots.ts";

const ELIMINATION_ALLOWANCE = 2_000_000;
const LEAST_PATIENCE = 20;
const COPRIME_MODULI = [2, 3, 5, 7, 11, 13, 17, 19];

/** The successors are a permutation, and every cycle of it passes through slot 0. There are two slots or more. */
export function circuit(target: Target, next: readonly Term[]): Constraint {
  const arcs: Arcs = integerSlots(target, { slots: next }).map((slot, from) => {
    target.budget.tick(next.length);
    const ends = [...next.keys()].filter((to) => to !== from && slot.mayHold(to));
    return new Map(ends.map((to) => [to, slot.holds(to)] as const).filter(([, literal]) => literal !== NEVER));
  });
  return {
    assert: (guard) => assertTour(target, arcs, guard),
    deny: (guard) => assertNoTour(target, arcs, guard),
    reify() {
      const holds = target.newVariable();
      assertTour(target, arcs, holds);
      assertNoTour(target, arcs, -holds);
      return holds;
    },
  };
}

function assertTour(target: Target, arcs: Arcs, guard: Literal): void {
  for (const out of arcs) target.clause([-guard, ...out.values()]);
  for (const literals of takersByValue(arcs)) target.atMostOne(literals, guard);
  assertMatchable(target, arcs, guard);

  if (guard !== ALWAYS) {
    assertOneCycle(target, arcs, guard);
    return;
  }
  forbidReturns(target, arcs, guard);
  target.defer({
    refute: (holds) => refuteShortCycles(target, arcs, holds),
    patience: LEAST_PATIENCE + arcs.length,
    encode: () => assertOneCycle(target, arcs, guard),
  });
  target.tryFirst(arcs.flatMap((out) => [...out.values()]));
}

/** Implied, but there and straight back is much the commonest cycle to stumble into. */
function forbidReturns(target: Target, arcs: Arcs, guard: Literal): void {
  if (arcs.length === 2) return;
  arcs.forEach((out, from) => {
    for (const [to, chosen] of out) if (from < to) target.clause([-guard, -chosen, -(arcs[to].get(from) ?? NEVER)]);
  });
}

/** A tour leaves every cycle that is short of it by some arc. */
function refuteShortCycles(target: Target, arcs: Arcs, holds: (literal: Literal) => boolean): boolean {
  const next = arcs.map((out) => [...out.keys()].find((to) => holds(out.get(to) as Literal)) as number);
  const cycleOf = new Int32Array(arcs.length).fill(-1);
  for (let start = 0; start < arcs.length; start++) {
    const cycle: number[] = [];
    for (let slot = start; cycleOf[slot] < 0; slot = next[slot]) {
      cycleOf[slot] = start;
      cycle.push(slot);
    }
    if (cycle.length === arcs.length) return false;
    if (cycle.length === 0) continue;
    const exits: Literal[] = [];
    for (const slot of cycle) for (const [to, chosen] of arcs[slot]) if (cycleOf[to] !== start) exits.push(chosen);
    target.clause(exits);
  }
  return true;
}

function assertOneCycle(target: Target, arcs: Arcs, guard: Literal): void {
  const awayFromStart = arcs.map((out, from) => new Map([...out].filter(([to]) => from !== 0 && to !== 0)));
  const plan = planElimination(awayFromStart, ELIMINATION_ALLOWANCE, target.budget);
  if (plan.isComplete) assertAcyclic(target, awayFromStart, plan, guard);
  else countSteps(target, arcs, guard);
}

/**
 * Numbers the slots along the tour, modulo small primes whose product is at least the number of slots. A cycle that
 * misses slot 0 would have a length that all of them divide, and none is that long.
 */
export function countSteps(target: Target, arcs: Arcs, guard: Literal): void {
  forbidReturns(target, arcs, guard);
  let product = 1;
  for (const modulus of COPRIME_MODULI) {
    if (product >= arcs.length) break;
    product *= modulus;
    const only = (remainder: number) => Array.from({ length: modulus }, (_, at) => (at === remainder ? ALWAYS : NEVER));
    const remainders = arcs.map((_, slot) => {
      const literals = slot === 0 ? only(0) : Array.from({ length: modulus }, () => target.newVariable());
      target.clause(literals);
      target.atMostOne(literals);
      return literals;
    });
    arcs.forEach((out, from) => {
      for (const [to, chosen] of out) {
        // The arc that closes the tour leaves the last slot.
        const after = to === 0 ? only(arcs.length % modulus) : remainders[to];
        remainders[from].forEach((before, at) => {
          target.clause([-guard, -chosen, -before, after[(at + 1) % modulus]]);
        });
      }
    });
  }
}

/** Some slot leads nowhere, or two lead to one, or one is never reached. */
function assertNoTour(target: Target, arcs: Arcs, guard: Literal): void {
  const deadEnds = arcs.map((out) => -target.or([...out.values()]));
  const merges = takersByValue(arcs).map((literals) => atLeastTwo(target, literals));
  target.clause([-guard, ...deadEnds, ...merges, ...unreached(target, arcs)]);
}

/** For each slot, a literal that can be true only if following the arcs from slot 0 never comes to it. */
function unreached(target: Target, arcs: Arcs): Literal[] {
  const missed = arcs.map((_, slot) => (slot === 0 ? NEVER : target.newVariable()));
  arcs.forEach((out, from) => {
    for (const [to, chosen] of out) target.clause([missed[from], -chosen, -missed[to]]);
  });
  return missed;
}
