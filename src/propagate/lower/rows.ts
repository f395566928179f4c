import { Linear, LinearOtherThan, type Row } from "../arithmetic/linear.ts";
import { Differs, Equal, Precedes } from "../arithmetic/pairs.ts";
import { Adds } from "../arithmetic/triples.ts";
import type { Refutable } from "../logic/reified.ts";
import type { Store, Variable } from "../store.ts";

/** If the row bounds `x - y`: those two. */
export function differenceIn({ integers, factors, literals }: Row): [x: Variable, y: Variable] | undefined {
  if (integers.length !== 2 || literals.length > 0 || factors[0] * factors[1] !== -1) return undefined;
  return factors[0] > 0 ? [integers[0], integers[1]] : [integers[1], integers[0]];
}

/** If all that the row says is `x + gap <= y`: those three. */
function precedenceIn(row: Row): [x: Variable, gap: number, y: Variable] | undefined {
  const pair = differenceIn(row);
  if (pair && !Number.isFinite(row.min)) return [pair[0], 0 - row.max, pair[1]];
  return pair && !Number.isFinite(row.max) ? [pair[1], row.min, pair[0]] : undefined;
}

/** If the row says `x + y + gap == z`: those four. */
function additionIn({ integers, factors, literals, min, max }: Row): ConstructorParameters<typeof Adds> | undefined {
  if (min !== max || literals.length > 0 || integers.length !== 3) return undefined;
  const sign = factors[0] + factors[1] + factors[2];
  if (Math.abs(sign) !== 1 || factors.some((factor) => Math.abs(factor) !== 1)) return undefined;
  const [x, y] = integers.filter((_, at) => factors[at] === sign);
  return [x, y, 0 - sign * max, integers[factors.indexOf(-sign)]];
}

const NEVER: Row = { integers: [], factors: [], literals: [], weights: [], min: 1, max: 1 };

export function rowHolds(store: Store, row: Row): Refutable {
  if (row.min > row.max) return new Linear(store, NEVER);
  const precedence = precedenceIn(row);
  if (precedence) return new Precedes(...precedence);
  const addition = additionIn(row);
  if (addition) return new Adds(...addition);
  const pair = differenceIn(row);
  return pair && row.min === row.max ? new Equal(pair[0], 0 - row.max, pair[1]) : new Linear(store, row);
}

/** The opposite of a row that is an equation, or has only a `max`. */
export function rowFails(store: Store, row: Row): Refutable {
  if (row.min > row.max) return new LinearOtherThan(store, NEVER);
  if (row.min < row.max) return rowHolds(store, { ...row, min: row.max + 1, max: Number.POSITIVE_INFINITY });
  const pair = differenceIn(row);
  return pair ? new Differs(pair[0], 0 - row.max, pair[1]) : new LinearOtherThan(store, row);
}
