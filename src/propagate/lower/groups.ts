// Parts a sum's variables into groups that must differ. Few large groups give the tightest bounds.
import { fileUnder } from "../../base/lists.ts";
import { Random } from "../../base/random.ts";
import { type Group, MOST_DIGITS } from "../arithmetic/digit-sum.ts";
import type { Row } from "../arithmetic/linear.ts";
import type { Peers } from "../arithmetic/peers.ts";
import type { Variable } from "../store.ts";

/** In a longer sum, the largest group may cut through several that are better together. */
const MOST_FOR_ONE_TRY = 9;
const TRIES = 60;

/** Takes the group with the best score, again and again. Each grows from one of the `seeds`. */
function partition(
  variables: readonly Variable[],
  seeds: readonly Variable[][],
  peers: Peers,
  luck: () => number,
): Variable[][] {
  const groups: Variable[][] = [];
  for (let left = variables; left.length > 0; ) {
    let [best, bestScore]: [Variable[], number] = [[left[0]], 0];
    for (const seed of seeds) {
      const group = seed.filter((variable) => left.includes(variable));
      if (group.length === 0) continue;
      if (seed.length === 1) grow(group, left, peers);
      const score = group.length + luck();
      if (score > bestScore) [best, bestScore] = [group, score];
    }
    groups.push(grow(best, left, peers));
    left = left.filter((variable) => !best.includes(variable));
  }
  return groups;
}

function grow(group: Variable[], others: readonly Variable[], peers: Peers): Variable[] {
  for (const other of others) if (group.every((member) => peers.differ(member, other))) group.push(other);
  return group;
}

/** Runs of the largest houses that share no variable, such as all the rows. Each gives a variable's house. */
export function familiesOf(houses: readonly Variable[][]): Map<Variable, number>[] {
  const largest = houses.reduce((most, { length }) => Math.max(most, length), 0);
  const families: Map<Variable, number>[] = [];
  for (const [index, house] of houses.entries()) {
    if (house.length < largest) continue;
    if (house.some((variable) => families.at(-1)?.has(variable) ?? true)) families.push(new Map());
    for (const variable of house) families[families.length - 1].set(variable, index);
  }
  return families;
}

export function partedBy(family: ReadonlyMap<Variable, number>, variables: readonly Variable[]): Variable[][] {
  const groups = new Map<number, Variable[]>();
  for (const variable of variables) {
    const house = family.get(variable) ?? ~variable;
    fileUnder(groups, house, variable);
  }
  return [...groups.values()];
}

const meritOf = (groups: readonly Variable[][]) => groups.reduce((sum, { length }) => sum + length * length, 0);

/** The variables by factor. Where factors are 1 and 2, a variable is counted twice, so that it shares groups with the rest. */
export function layersOf({ integers, factors }: Row): Group[] {
  const having = (fits: (factor: number) => boolean) => integers.filter((_, at) => fits(factors[at]));
  const sorts = [...new Set(factors)].sort((a, b) => b - a);
  if (sorts.join() === "2,1" && integers.length > MOST_FOR_ONE_TRY && 2 * integers.length <= MOST_DIGITS) {
    return sorts.map((least) => ({ variables: having((factor) => factor >= least), factor: 1 }));
  }
  return sorts.map((factor) => ({ variables: having((own) => own === factor), factor }));
}

export function groupsOf(row: Row, peers: Peers, houses: readonly Variable[][]): Group[] {
  return layersOf(row).flatMap(({ variables, factor }) => {
    const alone = variables.map((variable) => [variable]);
    let best = partition(variables, alone, peers, () => 0);
    if (variables.length > MOST_FOR_ONE_TRY && best.length > 1) {
      const shares = houses.map((house) => house.filter((variable) => variables.includes(variable)));
      const seeds = shares.filter(({ length }) => length > 1);
      const random = new Random(0);
      for (const groups of familiesOf(houses).map((family) => partedBy(family, variables))) {
        if (meritOf(groups) > meritOf(best)) best = groups;
      }
      for (let tries = 0; tries < TRIES && seeds.length > 0; tries++) {
        const groups = partition(variables, seeds, peers, () => random.below(40) / 10);
        if (meritOf(groups) > meritOf(best)) best = groups;
      }
    }
    return best.map((group) => ({ variables: group, factor }));
  });
}
