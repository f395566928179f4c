import type { BuiltinIn, CalleeIn, Results, TaskIn } from "../run/callee.ts";
import type { Elaboration } from "../run/elaboration.ts";
import type { Value } from "../values/value.ts";

export type { Results };
export type Builtin = BuiltinIn<Elaboration>;
export type Callee = CalleeIn<Elaboration>;
export type Task = TaskIn<Elaboration>;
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
