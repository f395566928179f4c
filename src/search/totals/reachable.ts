// The totals that a sum of independent choices can reach, by meeting in the middle: each half's totals are listed in
// order, and one pass over the two lists answers a question about all their pairs.
import { includesSorted } from "../../base/lists.ts";

const MOST_LISTED = 3_000_000;

/** For each number of its choices, from none, the distinct totals in rising order. */
type Layers = Float64Array[];

export class Reachable {
  work = 0;

  /** Each choice lists its amounts. All totals must be exact as numbers. Undefined if there are too many. */
  static of(choices: readonly (readonly number[])[]): Reachable | undefined {
    const middle = choices.length >> 1;
    const left = layersOf(choices.slice(0, middle));
    const right = left && layersOf(choices.slice(middle));
    return left && right && new Reachable(choices, left, right);
  }

  private constructor(
    private readonly choices: readonly (readonly number[])[],
    private readonly left: Layers,
    private readonly right: Layers,
  ) {}

  /** The least total from `low` on, or infinity. */
  atLeast(low: number): number {
    const [left, right] = [lastOf(this.left), lastOf(this.right)];
    let least = Number.POSITIVE_INFINITY;
    let a = 0;
    let b = right.length - 1;
    while (a < left.length && b >= 0 && least > low) {
      const total = left[a] + right[b];
      if (total < low) a++;
      else {
        least = Math.min(least, total);
        b--;
      }
    }
    this.work += a + right.length - b;
    return least;
  }

  /** Each way to reach the total, as the index of each choice's amount. */
  *waysTo(total: number): Generator<number[], void> {
    const middle = this.left.length - 1;
    for (const part of lastOf(this.left)) {
      if (!includesSorted(lastOf(this.right), total - part)) continue;
      for (const first of retrace(this.choices.slice(0, middle), this.left, part)) {
        for (const second of retrace(this.choices.slice(middle), this.right, total - part)) yield [...first, ...second];
      }
    }
  }
}

const lastOf = (layers: Layers) => layers[layers.length - 1];

function layersOf(choices: readonly (readonly number[])[]): Layers | undefined {
  const layers: Layers = [Float64Array.of(0)];
  let listed = 0;
  for (const amounts of choices) {
    let totals: Float64Array = new Float64Array(0);
    for (const amount of amounts) {
      totals = merged(totals, lastOf(layers), amount);
      if (listed + totals.length > MOST_LISTED) return undefined;
    }
    listed += totals.length;
    layers.push(totals);
  }
  return layers;
}

/** The union of `a`, and of `b` shifted. */
function merged(a: Float64Array, b: Float64Array, shift: number): Float64Array {
  const union = new Float64Array(a.length + b.length);
  let count = 0;
  for (let i = 0, j = 0; i < a.length || j < b.length; count++) {
    const x = i < a.length ? a[i] : Number.POSITIVE_INFINITY;
    const y = j < b.length ? b[j] + shift : Number.POSITIVE_INFINITY;
    union[count] = Math.min(x, y);
    if (x <= y) i++;
    if (y <= x) j++;
  }
  return union.subarray(0, count);
}

/** Each way to a total that the last layer holds. The layers say which steps back lead anywhere. */
function* retrace(choices: readonly (readonly number[])[], layers: Layers, total: number): Generator<number[], void> {
  const picks = choices.map(() => -1);
  const rests = [...picks, total];
  for (let at = choices.length - 1; at < choices.length; ) {
    if (at < 0) {
      yield [...picks];
      at++;
    } else if (++picks[at] === choices[at].length) picks[at++] = -1;
    else {
      rests[at] = rests[at + 1] - choices[at][picks[at]];
      if (includesSorted(layers[at], rests[at])) at--;
    }
  }
}
