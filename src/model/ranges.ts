import * as int from "../base/integer.ts";

/** The least and the greatest value, both included. */
export type Range = readonly [min: int.Int, max: int.Int];

function hull(values: readonly int.Int[]): Range {
  return [values.reduce(int.min), values.reduce(int.max)];
}

export function productRange(a: Range, b: Range): Range {
  return hull([int.multiply(a[0], b[0]), int.multiply(a[0], b[1]), int.multiply(a[1], b[0]), int.multiply(a[1], b[1])]);
}

export function absRange([min, max]: Range): Range {
  if (min >= 0) return [min, max];
  return max <= 0 ? [int.negate(max), int.negate(min)] : [0, int.max(int.negate(min), max)];
}

export function squareRange(range: Range): Range {
  const [least, greatest] = absRange(range);
  return [int.multiply(least, least), int.multiply(greatest, greatest)];
}

/** Of Euclidean division in which a zero divisor gives zero. */
export function quotientRange(dividend: Range, [min, max]: Range): Range {
  const divisors = [min, max, -1, 0, 1].filter((divisor) => divisor >= min && divisor <= max);
  return hull(divisors.flatMap((divisor) => dividend.map((end) => (divisor === 0 ? 0 : int.divide(end, divisor)))));
}

export function remainderRange([min, max]: Range, divisor: Range): Range {
  const largest = absRange(divisor)[1];
  if (largest === 0) return [0, 0];
  if (divisor[0] === divisor[1] && int.divide(min, largest) === int.divide(max, largest)) {
    return [int.modulo(min, largest), int.modulo(max, largest)];
  }
  const limit = int.subtract(largest, 1);
  return [0, min >= 0 ? int.min(max, limit) : limit];
}

/** Rounds towards minus infinity. */
export function floorDivide(a: int.Int, b: int.Int): int.Int {
  return b > 0 ? int.divide(a, b) : int.divide(int.negate(a), int.negate(b));
}

export function ceilDivide(a: int.Int, b: int.Int): int.Int {
  return int.negate(floorDivide(int.negate(a), b));
}

/** Rounded down. */
export function squareRoot(value: int.Int): int.Int {
  const square = BigInt(value);
  if (square === 0n) return 0;
  let root = 1n << BigInt((square.toString(2).length + 1) >> 1);
  for (let next = (root + square / root) >> 1n; next < root; next = (root + square / root) >> 1n) root = next;
  return int.fromBigInt(root);
}
