import { DigitSum, type Group, LARGEST_DIGIT } from "../arithmetic/digit-sum.ts";
import type { Row } from "../arithmetic/linear.ts";
import { Peers } from "../arithmetic/peers.ts";
import type { Propagator } from "../propagator.ts";
import type { Store, Variable } from "../store.ts";
import type { Tuples } from "../tables/small.ts";
import type { Lowering } from "./lowering.ts";
import { differenceIn, rowHolds } from "./rows.ts";

const MOST_DIGITS = 32;

/** All the propagators of a lowering whose variables have been defined. Rows and tables gain from what must differ. */
export function finish({ store, commons, propagators, rows, tables, houses }: Lowering): Propagator[] {
  const peers = new Peers(store, rows.length + tables.length > 0 ? houses : []);
  return propagators.concat(
    rows.map((row) =>
      addsDigits(store, row) ? new DigitSum(store, groupsOf(row, peers), row.max, peers) : rowHolds(store, row),
    ),
    tables.map(({ variables, rows }) => commons.tables.of(variables, withoutRepeats(variables, rows, peers))),
  );
}

/** Whether the row is an equation that only adds and takes away a few digits. */
export function addsDigits(store: Store, row: Row): boolean {
  const { integers, factors, literals, min, max } = row;
  const isDigit = (variable: Variable) => store.mask(variable) !== 0 && store.max(variable) <= LARGEST_DIGIT;
  if (min !== max || literals.length > 0 || integers.length > MOST_DIGITS || differenceIn(row)) return false;
  return Math.abs(max) < 2 ** 20 && factors.every((factor) => Math.abs(factor) === 1) && integers.every(isDigit);
}

/** Takes the largest group that it can find, again and again. */
function groupsOf({ integers, factors }: Row, peers: Peers): Group[] {
  const groups: Group[] = [];
  for (const sign of [1, -1] as const) {
    for (let left = integers.filter((_, at) => factors[at] === sign); left.length > 0; ) {
      let largest: Variable[] = [];
      for (let at = 0; at < left.length && largest.length < left.length; at++) {
        const group = [left[at]];
        for (const other of left) if (group.every((member) => peers.differ(member, other))) group.push(other);
        if (group.length > largest.length) largest = group;
      }
      groups.push({ variables: largest, sign });
      left = left.filter((variable) => !largest.includes(variable));
    }
  }
  return groups;
}

function withoutRepeats(variables: readonly Variable[], rows: Tuples, peers: Peers): Tuples {
  let kept = rows;
  for (let a = 0; a < variables.length; a++) {
    for (let b = 0; b < a; b++)
      if (peers.differ(variables[a], variables[b])) kept = kept.filter((row) => row[a] !== row[b]);
  }
  return kept;
}
