// The totals that a sum of independent choices can reach, by meeting in the middle: each half's totals are listed in
// order, and one pass over the two lists answers a question about all their pairs.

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

  /** The least total from `low` on, or infinity; and the part of it from the first half. */
  atLeast(low: number): { total: number; part: number } {
    const [left, right] = [this.left, this.right].map((layers) => layers[layers.length - 1]);
    let total = Number.POSITIVE_INFINITY;
    let part = 0;
    let a = 0;
    let b = right.length - 1;
    while (a < left.length && b >= 0 && total > low) {
      const sum = left[a] + right[b];
      if (sum < low) a++;
      else {
        if (sum < total) {
          total = sum;
          part = left[a];
        }
        b--;
      }
    }
    this.work += a + right.length - b;
    return { total, part };
  }

  /** For a total that can be reached: the index of each choice's amount. */
  picksFor(total: number): number[] {
    const { part } = this.atLeast(total);
    const middle = this.left.length - 1;
    return [
      ...retrace(this.choices.slice(0, middle), this.left, part),
      ...retrace(this.choices.slice(middle), this.right, total - part),
    ];
  }
}

function layersOf(choices: readonly (readonly number[])[]): Layers | undefined {
  const layers: Layers = [Float64Array.of(0)];
  let listed = 0;
  for (const amounts of choices) {
    let totals: Float64Array = new Float64Array(0);
    for (const amount of amounts) {
      totals = merged(totals, layers[layers.length - 1], amount);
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

function retrace(choices: readonly (readonly number[])[], layers: Layers, total: number): number[] {
  const picks: number[] = [];
  let rest = total;
  for (let at = choices.length - 1; at >= 0; at--) {
    picks[at] = choices[at].findIndex((amount) => layers[at].includes(rest - amount));
    rest -= choices[at][picks[at]];
  }
  return picks;
}
