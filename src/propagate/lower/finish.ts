import { fileUnder } from "../../base/lists.ts";
import { DigitSum, type Group, LARGEST_DIGIT, MOST_DIGITS } from "../arithmetic/digit-sum.ts";
import type { Row } from "../arithmetic/linear.ts";
import { Differs } from "../arithmetic/pairs.ts";
import { Peers } from "../arithmetic/peers.ts";
import { Run } from "../arithmetic/run.ts";
import { distinct } from "../globals/all-different.ts";
import type { Propagator } from "../propagator.ts";
import type { Store, Variable } from "../store.ts";
import type { Tuples } from "../tables/small.ts";
import { groupsOf } from "./groups.ts";
import type { Lowering } from "./lowering.ts";
import { differenceIn, rowHolds } from "./rows.ts";

const LARGEST_FACTOR = 1000;
/** A smaller group gains too little on plain bounds. */
const TELLING_GROUP = 3;
const MOST_COMPARED = 8;

/** All the propagators of a lowering whose variables have been defined. Rows and tables gain from what must differ. */
export function finish({ store, commons, propagators, rows, runs, tables, houses }: Lowering): Propagator[] {
  const pairs = propagators.flatMap((one) => (one instanceof Differs && one.gap === 0 ? [one.variables] : []));
  const peers = new Peers(store, rows.length + runs.length + tables.length > 0 ? [...houses, ...pairs] : []);
  const isTelling = ({ variables }: Group) => variables.length >= TELLING_GROUP;
  const isPlain = ({ factor }: Group) => Math.abs(factor) === 1;
  return propagators.concat(
    outermost(houses).flatMap((house) => distinct(store, house, new Array(house.length).fill(0))),
    rows.map((row) => {
      const groups = addsDigits(store, row) ? groupsOf(row, peers, houses) : undefined;
      const isWorthIt = groups && (groups.every(isPlain) || groups.some(isTelling));
      return isWorthIt ? new DigitSum(store, groups, row.max, peers, houses) : rowHolds(store, row);
    }),
    runs.map((run) => new Run(run, peers)),
    tables.map(({ variables, rows }) => commons.tables.of(variables, withoutRepeats(variables, rows, peers))),
  );
}

/** Leaves out each house that lies within a larger one, as many cages do. */
function outermost(houses: readonly Variable[][]): Variable[][] {
  const around = new Map<Variable, Set<Variable>[]>();
  return houses
    .toSorted((a, b) => b.length - a.length)
    .filter((house) => {
      const cells = new Set(house);
      const holdsIt = (other: Set<Variable>) => house.every((cell) => other.has(cell));
      if (cells.size === house.length && around.get(house[0])?.slice(0, MOST_COMPARED).some(holdsIt)) return false;
      for (const cell of cells) fileUnder(around, cell, cells);
      return true;
    });
}

/** Whether the row is an equation on a few digits. */
function addsDigits(store: Store, row: Row): boolean {
  const { integers, factors, literals, min, max } = row;
  const isDigit = (variable: Variable) => store.mask(variable) !== 0 && store.max(variable) <= LARGEST_DIGIT;
  if (min !== max || literals.length > 0 || integers.length > MOST_DIGITS || differenceIn(row)) return false;
  return (
    Math.abs(max) < 2 ** 20 && factors.every((factor) => Math.abs(factor) <= LARGEST_FACTOR) && integers.every(isDigit)
  );
}

function withoutRepeats(variables: readonly Variable[], rows: Tuples, peers: Peers): Tuples {
  let kept = rows;
  for (let a = 0; a < variables.length; a++) {
    for (let b = 0; b < a; b++)
      if (peers.differ(variables[a], variables[b])) kept = kept.filter((row) => row[a] !== row[b]);
  }
  return kept;
}
