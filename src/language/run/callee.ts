// `Run` is the elaboration. It holds the functions in scope and is passed to them, so it cannot be imported here.
import type { Code, Routine } from "../syntax/code.ts";
import type { Value } from "../values/value.ts";

/** What a call gives: one value, or a JavaScript array of any other number. */
export type Results = Value | Value[];

export type CalleeIn<Run> = BuiltinIn<Run> | Routine;

/** Work that needs the machine: it yields a call or a block to run, and is resumed with the results. */
export type TaskIn<Run> = Generator<{ callee: CalleeIn<Run>; args: Value[] } | { block: Code }, Results, Results>;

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
