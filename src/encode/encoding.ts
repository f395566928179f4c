import type { Term } from "../model/model.ts";
import type { Literal } from "../sat/solver.ts";
import type { Circuit } from "./circuit.ts";
import type { Integers } from "./integers/integers.ts";
import type { Limits } from "./limits.ts";
import type { Target } from "./target.ts";
import type { Usage } from "./usage.ts";

/** The encoder as its own helpers see it, which is more than a global constraint may. */
export interface Encoding extends Target {
  readonly circuit: Circuit;
  readonly limits: Limits;
  readonly usage: Usage;
  readonly integers: Integers;
  knownLiteral(term: Term): Literal;
  flatOperands(junction: Term): number[];
  signedLiteral(signed: number): Literal;
}
