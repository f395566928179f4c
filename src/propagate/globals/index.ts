import type { Globals } from "../../model/globals/catalogue.ts";
import type { GlobalPropagators } from "../propagator.ts";
import { allDifferent } from "./all-different.ts";
import { automaton, runs } from "./automaton.ts";
import { circuit } from "./circuit.ts";
import { connected, joins } from "./connected.ts";
import { cumulative } from "./cumulative.ts";
import { lexLess } from "./lex-less.ts";
import { acyclic, keepsApart, loop } from "./networks.ts";
import { polyominoes } from "./polyominoes.ts";
import { regions } from "./regions.ts";
import { table } from "./table.ts";

type Propagations = {
  [Global in Globals[keyof Globals] as Global["kind"]]?: GlobalPropagators<
    NonNullable<ReturnType<Global["specIn"]>>["data"]
  >;
};

/** A constraint that is not listed is propagated by its plain meaning, once few of its arguments are open. */
export const PROPAGATIONS: Propagations = {
  acyclic,
  allDifferent,
  automaton,
  circuit,
  connected,
  cumulative,
  joins,
  keepsApart,
  lexLess,
  loop,
  polyominoes,
  regions,
  runs,
  table,
};
