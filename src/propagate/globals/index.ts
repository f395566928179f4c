import type { Globals } from "../../model/globals/catalogue.ts";
import type { GlobalPropagators } from "../propagator.ts";
import { allDifferent } from "./all-different.ts";
import { automaton, runs } from "./automaton.ts";
import { circuit } from "./circuit.ts";
import { cumulative } from "./cumulative.ts";
import { lexLess } from "./lex-less.ts";
import { table } from "./table.ts";

type Propagations = {
  [Global in Globals[keyof Globals] as Global["kind"]]?: GlobalPropagators<
    NonNullable<ReturnType<Global["specIn"]>>["data"]
  >;
};

/** A constraint that is not listed is propagated by its plain meaning, once few of its arguments are open. */
export const PROPAGATIONS: Propagations = {
  allDifferent,
  automaton,
  circuit,
  cumulative,
  lexLess,
  runs,
  table,
};
