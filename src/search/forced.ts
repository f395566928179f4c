import { type Slot, slotIs, slotsOf, valuesOfSlot } from "../model/facts.ts";
import type { Fact, Model, Scalar, Term } from "../model/model.ts";
import { showScalar } from "../model/values.ts";
import { backbone } from "../sat/backbone.ts";
import type { Literal } from "../sat/solver.ts";
import { Contest, type Surroundings } from "./contest.ts";
import { type Found, Search } from "./search.ts";
import { listSolutions, settle } from "./settle.ts";

const MOST_SLOTS_IN_TURNS = 256;

/** What the slot shows in this solution; undefined if its list is too short there. */
function shownIn(found: Found, slot: Slot): Scalar | undefined {
  return found.valuation(slot.exists) ? showScalar(slot.output, found.valuation(slot.output.term)) : undefined;
}

/** Reports the facts that hold in every solution. False if there is none. */
export async function findForced(model: Model, surroundings: Surroundings, report: (facts: Fact[]) => void) {
  const solutions: Found[] = [];
  await listSolutions(model, surroundings, 2, (found) => solutions.push(found));
  const [first, second] = solutions;
  if (!first) return false;
  const slots = slotsOf(model);
  if (!second) report(slots.flatMap((slot) => factOf(first, slot)));
  else if (suitsTurns(model, slots, surroundings)) await forcedInTurns(model, slots, solutions, surroundings, report);
  else Search.using(model, await surroundings.engine(), {}, (search) => forcedFacts(search, first, report));
  return true;
}

/** Turns try the facts one by one. Where they are many, or a solve is dear, SAT does better by trying all at once. */
function suitsTurns({ graph }: Model, slots: readonly Slot[], { options }: Surroundings): boolean {
  const isFew = slots.length <= MOST_SLOTS_IN_TURNS && slots.every(({ exists }) => graph.constantOf(exists));
  return isFew && options?.solver === undefined;
}

async function forcedInTurns(
  model: Model,
  slots: readonly Slot[],
  known: readonly Found[],
  surroundings: Surroundings,
  report: (facts: Fact[]) => void,
): Promise<void> {
  const { graph } = model;
  const refuted = async (claims: { fact: Fact; claim: Term }[]) => {
    const open = claims.map(({ claim }) => claim).filter((claim) => !known.some(({ valuation }) => valuation(claim)));
    const contest = new Contest(model, surroundings, { claims: open });
    const facts = () => claims.filter(({ claim }) => contest.refuted.has(claim)).map(({ fact }) => fact);
    try {
      if (!contest.isOver) await settle(contest);
    } finally {
      report(facts());
    }
    return facts();
  };
  const settled = await refuted(
    slots.map((slot) => {
      const is = shownIn(known[0], slot) as Scalar;
      return { fact: { name: slot.name, is }, claim: graph.not(slotIs(graph, slot, is)) };
    }),
  );
  const open = slots.filter(
    ({ name, output }) => output.type !== "bool" && !settled.some((fact) => fact.name === name),
  );
  await refuted(
    open.flatMap((slot) =>
      (valuesOfSlot(graph, slot) ?? []).map((not) => ({
        fact: { name: slot.name, not },
        claim: slotIs(graph, slot, not),
      })),
    ),
  );
}

function factOf(found: Found, slot: Slot): Fact[] {
  const is = shownIn(found, slot);
  return is === undefined ? [] : [{ name: slot.name, is }];
}

/**
 * The facts that hold in every solution, given one of them: `is` for each settled slot, and for the others a `not`
 * for each value that never occurs. Facts are reported as they are proved, so that a timeout keeps the first kind.
 */
export function forcedFacts(search: Search, first: Found, report: (facts: Fact[]) => void): void {
  const { graph } = search.model;
  const proved = (claims: { fact: Fact; literal: Literal }[]) => {
    const literals = claims.map(({ literal }) => literal);
    for (const literal of literals) search.solver.freeze(literal);
    const always = new Set(backbone(search.solver, literals));
    for (const literal of always) search.solver.addClause([literal]);
    const facts = claims.filter(({ literal }) => always.has(literal)).map(({ fact }) => fact);
    report(facts);
    return facts;
  };
  const literalOf = (slot: Slot, value: Scalar) => search.literal(slotIs(graph, slot, value));

  const slots = slotsOf(search.model);
  const settled = proved(
    slots.flatMap((slot) => {
      const is = shownIn(first, slot);
      return is === undefined ? [] : [{ fact: { name: slot.name, is }, literal: literalOf(slot, is) }];
    }),
  );
  const settledNames = new Set(settled.map(({ name }) => name));
  const open = slots.filter((slot) => !settledNames.has(slot.name) && slot.output.type !== "bool");
  const existing = new Set(open.map((slot) => search.literal(slot.exists)));
  const neverThere = new Set(
    backbone(
      search.solver,
      [...existing].map((literal) => -literal),
    ),
  );
  proved(
    open
      .filter((slot) => !neverThere.has(-search.literal(slot.exists)))
      .flatMap((slot) =>
        (valuesOfSlot(graph, slot) ?? [])
          .filter((value) => value !== shownIn(first, slot))
          .map((not) => ({ fact: { name: slot.name, not }, literal: -literalOf(slot, not) })),
      ),
  );
}
