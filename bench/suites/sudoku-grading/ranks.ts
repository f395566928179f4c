/** Equal values share the mean of their ranks. */
function ranksOf(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

/** Spearman's coefficient. */
export function rankCorrelation(some: readonly number[], others: readonly number[]): number {
  const middle = (some.length - 1) / 2;
  const [a, b] = [some, others].map((values) => ranksOf(values).map((rank) => rank - middle));
  const product = (x: number[], y: number[]) => x.reduce((sum, value, index) => sum + value * y[index], 0);
  return product(a, b) / Math.sqrt(product(a, a) * product(b, b));
}
