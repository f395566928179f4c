// Sums that run through the same houses, as neighbouring diagonals do, are tighter together than apart: their cells
// cannot all take the highest digits, or the lowest.
import type { Row } from "../arithmetic/linear.ts";
import type { Lowering } from "../lower/lowering.ts";
import { Sum } from "../lower/sum.ts";
import type { Store, Variable } from "../store.ts";

const FEWEST_CELLS = 4;
const MOST_SUMS = 32;
const MOST_HOUSES = 120;

/** How far a sum is from the least, or the most, that its cells could come to. */
function slackOf(store: Store, houses: readonly Set<Variable>[], { integers, factors, max }: Row, way: number): number {
  let bound = 0;
  for (const factor of new Set(factors)) {
    let left = integers.filter((_, at) => factors[at] === factor);
    while (left.length > 0) {
      const shares = houses.map((house) => left.filter((cell) => house.has(cell)));
      const group = shares.reduce((most, share) => (share.length > most.length ? share : most), left.slice(0, 1));
      const end = Math.max(...group.map((cell) => (way > 0 ? store.max(cell) : -store.min(cell))));
      bound += factor * (end * group.length - (group.length * (group.length - 1)) / 2);
      left = left.filter((cell) => !group.includes(cell));
    }
  }
  return bound - way * max;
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
  if (sums.length > MOST_SUMS) return;
  const joint = (parts: readonly Row[]) =>
    parts.reduce((sum, part) => sum.addEquation(part, part.factors[0]), new Sum(store)).between(0, 0);
  const known = new Set<string>();
  for (const way of [1, -1]) {
    const slack = (parts: readonly Row[]) => slackOf(store, sets, joint(parts), way);
    for (const first of sums) {
      let parts = [first];
      for (let least = slack(parts); least >= 0; ) {
        const larger = sums.filter((sum) => !parts.includes(sum)).map((sum) => [...parts, sum]);
        const slacks = larger.map(slack);
        if (!(Math.min(...slacks) <= least)) break;
        least = Math.min(...slacks);
        parts = larger[slacks.indexOf(least)];
      }
      const key = sums.map((sum) => Number(parts.includes(sum))).join("");
      if (parts.length > 1 && !known.has(key)) rows.push(joint(parts));
      known.add(key);
    }
  }
}
