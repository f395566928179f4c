import { type GlobalSpec, splitHoles } from "../../model/globals/spec.ts";
import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, type Target, type Use } from "../target.ts";
import { allDifferent } from "./all-different.ts";
import { automaton } from "./automaton.ts";
import { circuit } from "./circuit.ts";
import { connected } from "./connected.ts";
import type { Constraint } from "./constraint.ts";
import { lexLess } from "./lex-less.ts";
import { runs } from "./runs.ts";
import { integerSlots } from "./slots.ts";
import { table } from "./table.ts";

/** Adds the clauses for one use of a global constraint. When it is reified, the result is its literal. */
export function encodeGlobal(target: Target, spec: GlobalSpec, args: readonly Term[], use: Use): Literal {
  const constraint = constraintOf(target, spec, args);
  if (use.kind === "reified") return constraint.reify();
  if (use.kind === "asserted") constraint.assert(use.guard);
  else if (constraint.deny) constraint.deny(use.guard);
  else target.clause([-use.guard, -constraint.reify()]);
  return ALWAYS;
}

function constraintOf(target: Target, spec: GlobalSpec, args: readonly Term[]): Constraint {
  switch (spec.kind) {
    case "allDifferent":
      return allDifferent(target, splitHoles(spec, args));
    case "table":
      return table(target, spec, integerSlots(target, { slots: args }));
    case "automaton":
      return automaton(target, spec.automaton, integerSlots(target, splitHoles(spec, args)));
    case "runs":
      return runs(target, spec.lengths, splitHoles(spec, args));
    case "connected":
      return connected(target, args, spec.edges);
    case "circuit":
      return circuit(target, args);
    case "lexLess":
      return lexLess(target, args.slice(0, args.length / 2), args.slice(args.length / 2), spec.orEqual);
  }
}
