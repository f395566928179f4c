// `Run` is the elaboration. It holds the functions in scope and is passed to them, so it cannot be imported here.
import type { Code, Routine } from "../syntax/code.ts";
import type { Value } from "../values/value.ts";
import type { Demand } from "./demands.ts";

/** What a call gives: one value, or a JavaScript array of any other number. */
export type Results = Value | Value[];

export type CalleeIn<Run> = BuiltinIn<Run> | Routine;

/** `demands` are those of the first few arguments. */
interface CallIn<Run> {
  callee: CalleeIn<Run>;
  args: Value[];
  demands?: Demand[][];
}

/** Work that needs the machine: it yields a call or a block to run, and is resumed with the results. */
export type TaskIn<Run> = Generator<CallIn<Run> | { block: Code }, Results, Results>;

interface Signature {
  /** How many values it takes. */
  least: number;
  most: number;
}

export type BuiltinIn<Run> = Signature &
  (
    | { apply(run: Run, args: Value[]): Results }
    /** It takes one function too. */
    | { iterate(run: Run, args: Value[], callback: CalleeIn<Run>): TaskIn<Run> }
  );
