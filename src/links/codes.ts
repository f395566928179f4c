// The pieces that links are made of. Each reads and writes, so that the two cannot drift apart.

import { PuzzleError } from "../base/errors.ts";
import type { Cursor } from "./cursor.ts";

/** Spells one value. Both ways give undefined for what is not this token's. */
export interface Token<T> {
  read(cursor: Cursor): T | undefined;
  write(value: T): string | undefined;
}

/** A value for each of a list of places, or undefined where there is none. */
export type Slots<T> = (T | undefined)[];

export type Reading<T> = (cursor: Cursor, count: number) => Slots<T>;

export interface Code<T> {
  read: Reading<T>;
  write(slots: Slots<T>): string;
}

/** A symbol for `length` places: the first has `value`, if there is one, and the rest are blank. */
interface Run<T> {
  symbol: string;
  length: number;
  value?: T;
}

const BASE_62 = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** The symbols from one to the other, in the order of digits, small letters and capitals. */
export const span = (first: string, last: string) => BASE_62.slice(BASE_62.indexOf(first), BASE_62.indexOf(last) + 1);

/** A token from a table. No spelling may start another. Of two for one value, the first is written. */
export function spelt<T>(table: Record<string, T>): Token<T> {
  const entries = Object.entries(table);
  const spellings = new Map(entries.toReversed().map(([text, value]) => [JSON.stringify(value), text]));
  return {
    read: (cursor) => entries.find(([text]) => cursor.skip(text))?.[1],
    write: (value) => spellings.get(JSON.stringify(value)),
  };
}

/** One symbol for each number, counting up from `least`. */
export function counted(symbols: string, least = 0): Token<number> {
  return spelt(Object.fromEntries([...symbols].map((symbol, index) => [symbol, least + index])));
}

/** A number as a prefix and a fixed count of digits, which tell how far it is past `least`. */
export function fixed(prefix: string, digits: number, { base = 16, least = 0 } = {}): Token<number> {
  const pattern = new RegExp(`${prefix && `[${prefix}]`}([${BASE_62.slice(0, base)}]{${digits}})`, "y");
  return {
    read(cursor) {
      const match = cursor.take(pattern);
      return match && least + Number.parseInt(match[1], base);
    },
    write(value) {
      const fits = typeof value === "number" && value >= least && value - least < base ** digits;
      return fits ? prefix + (value - least).toString(base).padStart(digits, "0") : undefined;
    },
  };
}

/** The first token that fits. */
export function either<Values extends unknown[]>(
  ...choices: { [Index in keyof Values]: Token<Values[Index]> }
): Token<Values[number]> {
  function first<Result>(attempt: (token: Token<Values[number]>) => Result | undefined): Result | undefined {
    for (const token of choices) {
      const result = attempt(token);
      if (result !== undefined) return result;
    }
    return undefined;
  }
  return {
    read: (cursor) => first((token) => token.read(cursor)),
    write: (value) => first((token) => token.write(value)),
  };
}

/** Each symbol is one place longer than the one before it. With no `value`, they are runs of blanks. */
export function runs<T = never>(symbols: string, value?: T): Run<T>[] {
  return [...symbols].map((symbol, index) => ({ symbol, length: index + 1, value }));
}

export function cannotHold(what: string): PuzzleError {
  return new PuzzleError(`a puzz.link link cannot hold ${what}`, { fix: "choose another format" });
}

/**
 * Tokens and runs, until every place has been accounted for. A run with a value may pass the last place, and if
 * `overshoots` it is written so.
 */
export function sequence<T>(token: Token<T> | undefined, table: Run<T>[] = [], { overshoots = false } = {}): Code<T> {
  const bySymbol = new Map(table.map((run) => [run.symbol, run]));
  const longestFirst = table.toSorted((a, b) => b.length - a.length);
  return {
    read(cursor, count) {
      const slots: Slots<T> = new Array(count).fill(undefined);
      for (let at = 0; at < count; ) {
        const run = bySymbol.get(cursor.peek());
        if (run && run.value === undefined && at + run.length > count) throw cursor.damaged("it runs off the board");
        slots[at] = run && cursor.skip(run.symbol) ? run.value : token?.read(cursor);
        if (!run && slots[at] === undefined) throw cursor.lacks("the rest of the clues");
        at += run?.length ?? 1;
      }
      return slots;
    },
    write(slots) {
      let text = "";
      for (let at = 0; at < slots.length; ) {
        const value = slots[at];
        const reach = overshoots && value !== undefined ? Infinity : slots.length - at;
        const isBlankFor = (length: number) => slots.slice(at + 1, at + length).every((slot) => slot === undefined);
        const run = longestFirst.find((run) => run.value === value && run.length <= reach && isBlankFor(run.length));
        const spelling = run?.symbol ?? (value === undefined ? undefined : token?.write(value));
        if (spelling === undefined) throw cannotHold(`the clue ${[value].flat().join(" ")}`);
        text += spelling;
        at += run?.length ?? 1;
      }
      return text;
    },
  };
}

/** Several places to a symbol, as the digits of a number: 0 for a blank, and then one for each of `values`. */
export function packed<T>(perSymbol: number, values: readonly T[]): Code<T> {
  const base = values.length + 1;
  const symbol = fixed("", 1, { base: base ** perSymbol });
  return {
    read(cursor, count) {
      const numbers = sequence(symbol).read(cursor, Math.ceil(count / perSymbol));
      const digits = numbers.map((number = 0) => number.toString(base).padStart(perSymbol, "0")).join("");
      return [...digits.slice(0, count)].map((digit) => values[Number(digit) - 1]);
    },
    write(slots) {
      const digits = slots.map((value) => values.indexOf(value as T) + 1).join("");
      const groups = digits.match(new RegExp(`.{1,${perSymbol}}`, "g")) ?? [];
      return groups.map((group) => symbol.write(Number.parseInt(group.padEnd(perSymbol, "0"), base))).join("");
    },
  };
}
