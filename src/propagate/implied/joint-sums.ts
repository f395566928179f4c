// Sums that run through the same houses, as neighbouring diagonals do, are tighter together than apart: their cells
// cannot all take the highest digits, or the lowest.
import type { Row } from "../arithmetic/linear.ts";
import { familiesOf, layersOf, partedBy } from "../lower/groups.ts";
import type { Lowering } from "../lower/lowering.ts";
import { Sum } from "../lower/sum.ts";
import type { Store, Variable } from "../store.ts";

const FEWEST_CELLS = 4;
const MOST_SUMS = 20;
/** A total is kept if it has at most this many times the slack of the tightest sum. */
const LOOSEST = 2;
const MOST_HOUSES = 120;

/** How far a sum is from the least, or the most, that its cells could come to. */
function slackOf(store: Store, families: readonly Map<Variable, number>[], row: Row, way: number): number {
  const boundOf = (group: Variable[]) => {
    const end = Math.max(...group.map((cell) => (way > 0 ? store.max(cell) : -store.min(cell))));
    return end * group.length - (group.length * (group.length - 1)) / 2;
  };
  let bound = 0;
  for (const { variables, factor } of layersOf(row)) {
    const bounds = families.map((family) =>
      partedBy(family, variables).reduce((sum, group) => sum + boundOf(group), 0),
    );
    bound += factor * Math.min(...bounds);
  }
  return bound - way * row.max;
}

export function addJointSums({ store, houses, rows }: Lowering): void {
  if (houses.length === 0 || houses.length > MOST_HOUSES) return;
  const sets = houses.map((house) => new Set(house));
  const isLoose = ({ integers, factors, literals, min, max }: Row) =>
    min === max &&
    literals.length === 0 &&
    integers.length >= FEWEST_CELLS &&
    factors.every((factor) => factor === factors[0]) &&
    integers.every((cell) => store.mask(cell) !== 0) &&
    !sets.some((house) => integers.every((cell) => house.has(cell)));
  const sums = rows.filter(isLoose);
  if (sums.length < 2 || sums.length > MOST_SUMS) return;
  const families = familiesOf(houses);
  const joint = (parts: readonly Row[]) =>
    parts.reduce((sum, part) => sum.addEquation(part, part.factors[0]), new Sum(store)).between(0, 0);
  for (const way of [1, -1]) {
    const slack = (parts: readonly Row[]) => slackOf(store, families, joint(parts), way);
    // From all of them, the one that adds most slack goes first.
    const loosest = LOOSEST * Math.min(...sums.map((sum) => slack([sum])));
    let before = Number.POSITIVE_INFINITY;
    for (let parts = sums; parts.length > 1; ) {
      const smaller = parts.map((part) => parts.filter((other) => other !== part));
      const slacks = smaller.map(slack);
      const [own, after] = [slack(parts), Math.min(...slacks)];
      // A part of a tight total may be tight too, and then prunes sooner.
      if (own <= Math.min(loosest, before) && (own < after || parts.length === 2)) rows.push(joint(parts));
      [parts, before] = [smaller[slacks.indexOf(after)], own];
    }
  }
}
