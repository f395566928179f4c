/** Masks of the digits 0 to 9. */
export const SHORT_MASKS = 1024;

/** The sets of digits that fit one cage, as bits, looked up by mask. */
export class Combinations {
  private static readonly known = new WeakMap<readonly number[], Combinations>();
  /** Those that share a digit with the mask, and those that lie within it. */
  readonly meeting = new Int32Array(SHORT_MASKS);
  readonly within = new Int32Array(SHORT_MASKS);

  /** There are at most 31 sets of one size and sum among ten digits. */
  static of(sets: readonly number[]): Combinations {
    const combinations = Combinations.known.get(sets) ?? new Combinations(sets);
    Combinations.known.set(sets, combinations);
    return combinations;
  }

  private constructor(readonly sets: readonly number[]) {
    const { meeting, within } = this;
    for (let digit = 1; digit < SHORT_MASKS; digit *= 2) {
      const having = sets.reduce((bits, set, at) => (set & digit ? bits | (1 << at) : bits), 0);
      for (let lower = 0; lower < digit; lower++) meeting[digit + lower] = meeting[lower] | having;
    }
    for (let mask = 0; mask < SHORT_MASKS; mask++)
      within[mask] = meeting[SHORT_MASKS - 1] & ~meeting[SHORT_MASKS - 1 - mask];
  }
}
