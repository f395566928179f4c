import type { Int } from "../../base/integer.ts";
import { fileUnder } from "../../base/lists.ts";
import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, NEVER, type Target } from "../target.ts";
import type { Constraint } from "./constraint.ts";
import { analyseMatching } from "./matching.ts";
import { integerSlots, type ListTerms } from "./slots.ts";

/** From this many terms, placing them at random goes much further than the solver's own first guesses. */
const MANY_TERMS = 30;

/** The values that one term can take, each with the literal that says it does. */
export type Options = Map<Int, Literal>;

/** At most one term takes each value. A term too wide to list is compared with each of the others. */
export function allDifferent(target: Target, list: ListTerms): Constraint {
  const slots = integerSlots(target, list);
  const options = slots.map((slot): Options => new Map(slot.values?.map((value) => [value, slot.holds(value)])));
  const isWide = slots.map((slot) => !slot.values);
  const takers = takersByValue(options);
  const addImplied = (guard: Literal) => {
    const surelyPresent = options.filter((_, at) => !isWide[at] && slots[at].present === ALWAYS);
    assertMatchable(target, surelyPresent, guard);
    if (!list.present || options.every(({ size }) => size === 1)) return;
    // Which slots are present is open, so the pigeonhole argument is made by counting.
    const { graph } = target;
    const counted = list.present.filter((_, at) => !isWide[at]).map((term) => graph.toInt(term));
    target.require(graph.lessOrEqual(graph.sum(counted), graph.int(takers.length)), guard);
  };
  return {
    assert(guard) {
      for (const literals of takers) target.atMostOne(literals, guard);
      for (const pair of widePairs(target, list, isWide)) target.require(pair, guard);
      addImplied(guard);
      if (guard === ALWAYS && slots.length >= MANY_TERMS) target.tryFirst(takers.flat());
    },
    reify() {
      const pairs = Array.from(widePairs(target, list, isWide), (pair) => target.literal(pair));
      const holds = target.and([...takers.map((literals) => -atLeastTwo(target, literals)), ...pairs]);
      addImplied(holds);
      return holds;
    },
  };
}

/** For each value, the literals of the terms that can take it. */
export function takersByValue(options: readonly Options[]): Literal[][] {
  const takers = new Map<Int, Literal[]>();
  for (const open of options)
    for (const [value, literal] of open) if (literal !== NEVER) fileUnder(takers, value, literal);
  return [...takers.values()];
}

/**
 * What follows by counting when each of these terms takes a different one of its options, which clause learning would
 * need exponential time to find: that there are too few values, or that some must all occur, as in a permutation.
 */
export function assertMatchable(target: Target, options: readonly Options[], guard: Literal): void {
  const numberOf = new Map<Int, number>();
  const open = options.map((all) => [...all].filter(([, literal]) => literal !== NEVER));
  for (const some of open) for (const [value] of some) if (!numberOf.has(value)) numberOf.set(value, numberOf.size);
  const choices = open.map((some) => some.map(([value]) => numberOf.get(value) as number));
  const matching = analyseMatching(choices, numberOf.size, target.budget);
  if (!matching) {
    target.clause([-guard]);
    return;
  }

  const takers = new Map<number, Literal[]>();
  open.forEach((some, taker) => {
    some.forEach(([, literal], at) => {
      const value = choices[taker][at];
      if (!matching.isNeeded[value]) return;
      if (matching.takesNeeded[taker]) fileUnder(takers, value, literal);
      else target.clause([-guard, -literal]);
    });
  });
  for (const literals of takers.values()) target.clause([-guard, ...literals]);
}

export function atLeastTwo(target: Target, literals: readonly Literal[]): Literal {
  const repeats: Literal[] = [];
  let seen = NEVER;
  literals.forEach((literal, at) => {
    repeats.push(target.and([seen, literal]));
    if (at < literals.length - 1) seen = target.or([seen, literal]);
  });
  return target.or(repeats);
}

/** For each pair with a wide term in it: the two differ, or one is a hole. */
function* widePairs({ graph, budget }: Target, { slots, present }: ListTerms, isWide: boolean[]): Generator<Term> {
  for (let a = 0; a < slots.length; a++) {
    if (!isWide[a]) continue;
    for (let b = 0; b < slots.length; b++) {
      if (isWide[b] && b <= a) continue;
      budget.tick();
      const equal = graph.equal(slots[a], slots[b]);
      yield graph.not(present ? graph.and([present[a], present[b], equal]) : equal);
    }
  }
}
