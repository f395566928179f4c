import type { Elaboration } from "../run/elaboration.ts";
import type { Code, Routine } from "../syntax/code.ts";
import type { Value } from "../values/value.ts";

/** What a call gives: one value, or a JavaScript array of any other number. */
export type Results = Value | Value[];

export type Callee = Builtin | Routine;

/** Work that needs the machine: it yields a call or a block to run, and is resumed with the results. */
export type Task = Generator<{ callee: Callee; args: Value[] } | { block: Code }, Results, Results>;

interface Signature {
  /** How many values it takes. */
  least: number;
  most: number;
}

export type Builtin = Signature &
  (
    | { apply(run: Elaboration, args: Value[]): Results }
    /** It takes one function too. */
    | { iterate(run: Elaboration, args: Value[], callback: Callee): Task }
  );

export type Library = Record<string, Builtin>;

export const NOTHING: Value[] = [];

/** Of up to three values. They are passed singly, since most programs end before destructuring has been optimised. */
export function plain(arity: number, apply: (run: Elaboration, a: Value, b: Value, c: Value) => Results): Builtin {
  return { least: arity, most: arity, apply: (run, args) => apply(run, args[0], args[1], args[2]) };
}

export function higherOrder(
  arity: number,
  iterate: (run: Elaboration, args: Value[], callback: Callee) => Task,
  most = arity,
): Builtin {
  return { least: arity, most, iterate };
}

export function counted(count: number, noun: string): string {
  return `${count === 0 ? "no" : count} ${noun}${count === 1 ? "" : "s"}`;
}
