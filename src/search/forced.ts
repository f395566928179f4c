import { type Slot, slotIs, slotsOf, valuesOfSlot } from "../model/facts.ts";
import type { Fact, Model, Scalar } from "../model/model.ts";
import { showScalar } from "../model/values.ts";
import { backbone } from "../sat/backbone.ts";
import type { Literal } from "../sat/solver.ts";
import type { Surroundings } from "./contest.ts";
import { type Found, Search } from "./search.ts";
import { listSolutions } from "./settle.ts";

/** What the slot shows in this solution; undefined if its list is too short there. */
export function shownIn(found: Found, slot: Slot): Scalar | undefined {
  return found.valuation(slot.exists) ? showScalar(slot.output, found.valuation(slot.output.term)) : undefined;
}

/** Reports the facts that hold in every solution. False if there is none. */
export async function findForced(model: Model, surroundings: Surroundings, report: (facts: Fact[]) => void) {
  const solutions: Found[] = [];
  await listSolutions(model, surroundings, 2, (found) => solutions.push(found));
  const [first, second] = solutions;
  if (second) Search.using(model, await surroundings.engine(), {}, (search) => forcedFacts(search, first, report));
  else if (first) report(slotsOf(model).flatMap((slot) => factOf(first, slot)));
  return first !== undefined;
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
