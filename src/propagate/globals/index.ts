import type { Globals } from "../../model/globals/catalogue.ts";
import type { GlobalPropagators } from "../propagator.ts";

type Propagations = {
  [Global in Globals[keyof Globals] as Global["kind"]]?: GlobalPropagators<
    NonNullable<ReturnType<Global["specIn"]>>["data"]
  >;
};

/** A constraint that is not listed is propagated by its plain meaning, once few of its arguments are open. */
export const PROPAGATIONS: Propagations = {};
