/**
 * An exact integer: a number while it is safe, a bigint only beyond that.
 * Each value has one form, so `===`, `<` and Map keys all work, and small values cost nothing.
 */
export type Int = number | bigint;

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

export function fromBigInt(value: bigint): Int {
  return value >= -SAFE && value <= SAFE ? Number(value) : value;
}

/** From decimal digits, perhaps signed. */
export function parse(digits: string): Int {
  return digits.length < 16 ? Number(digits) + 0 : fromBigInt(BigInt(digits));
}

export function add(a: Int, b: Int): Int {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a + b)) return a + b;
  return fromBigInt(BigInt(a) + BigInt(b));
}

export function negate(a: Int): Int {
  // Subtracting from zero never gives minus zero.
  return typeof a === "number" ? 0 - a : -a;
}

export function subtract(a: Int, b: Int): Int {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a - b)) return a - b;
  return fromBigInt(BigInt(a) - BigInt(b));
}

export function multiply(a: Int, b: Int): Int {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a * b)) return a * b + 0;
  return fromBigInt(BigInt(a) * BigInt(b));
}

export function abs(a: Int): Int {
  return a < 0 ? negate(a) : a;
}

/** The Euclidean remainder, from 0 to |b| - 1. The divisor must not be zero. */
export function modulo(a: Int, b: Int): Int {
  const rest = typeof a === "number" && typeof b === "number" ? (a % b) + 0 : fromBigInt(BigInt(a) % BigInt(b));
  return rest < 0 ? add(rest, abs(b)) : rest;
}

/** The Euclidean quotient, which rounds down when the divisor is positive. The divisor must not be zero. */
export function divide(a: Int, b: Int): Int {
  const exact = subtract(a, modulo(a, b));
  return typeof exact === "number" && typeof b === "number" ? exact / b + 0 : fromBigInt(BigInt(exact) / BigInt(b));
}

export function min(a: Int, b: Int): Int {
  return a < b ? a : b;
}

export function max(a: Int, b: Int): Int {
  return a > b ? a : b;
}

/** The greatest common divisor, which is never negative. */
export function gcd(first: Int, second: Int): Int {
  if (first === 1 || second === 1) return 1;
  let a = abs(first);
  let b = abs(second);
  while (b !== 0) [a, b] = [b, modulo(a, b)];
  return a;
}
