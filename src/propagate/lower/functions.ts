// Weights on several values of one variable, as `row.map((flag, v) => flag ? v : 0).sum` gives, are one function of it.
// Taken apart, a row would think that all of them could count at once, or none.
import { fileUnder } from "../../base/lists.ts";
import type { Row } from "../arithmetic/linear.ts";
import { Mapping } from "../arithmetic/lookup.ts";
import type { Variable } from "../store.ts";
import type { Lowering } from "./lowering.ts";
import { Sum } from "./sum.ts";

const FEWEST_WEIGHTS = 3;

export function gatherFunctions({ store, rows, propagators }: Lowering): void {
  const results = new Map<string, Variable>();
  const add = (sum: Sum, variable: Variable, images: number[]) => {
    const first = store.min(variable);
    const slope = images[1] - images[0];
    if (images.every((image, at) => image === images[0] + slope * at)) {
      sum.add(variable, slope).addConstant(images[0] - slope * first);
      return;
    }
    const key = `${variable} ${images}`;
    if (!results.has(key)) {
      results.set(key, store.newVariable(Math.min(...images), Math.max(...images)));
      propagators.push(new Mapping(variable, first, images, results.get(key) as Variable));
    }
    sum.add(results.get(key) as Variable, 1);
  };
  for (const [index, row] of rows.entries()) {
    const places = new Map<Variable, number[]>();
    if (row.literals.length >= FEWEST_WEIGHTS)
      for (const [at, { variable }] of row.literals.entries()) fileUnder(places, variable, at);
    if (row.literals.length - places.size < FEWEST_WEIGHTS - 1 || places.size === 0) continue;
    const sum = new Sum(store).addRow({ ...row, literals: [] }, 1);
    for (const [variable, own] of places) {
      if (own.length >= FEWEST_WEIGHTS)
        add(sum, variable, imagesOf(row, own, store.min(variable), store.max(variable)));
      else for (const at of own) sum.addLiteral(row.literals[at], row.weights[at]);
    }
    rows[index] = sum.between(row.min, row.max);
  }
}

/** What the row's literals at these places add, for each value of their variable. */
function imagesOf({ literals, weights }: Row, places: readonly number[], first: number, last: number): number[] {
  const images = new Array(last - first + 1).fill(0);
  for (const at of places) {
    for (let value = first; value <= last; value++)
      images[value - first] += ((literals[at].mask >> value) & 1) * weights[at];
  }
  return images;
}
