export interface Minimising<Item> {
  /** Stop as soon as more than this many are sure to be needed, and return those. */
  most?: number;
  onSmaller?(part: readonly Item[]): void;
  /** Called when one of `part` has just proved needed: others that are sure to be needed too. */
  alsoNeeded?(part: readonly Item[]): ReadonlySet<Item> | undefined;
}

/**
 * A minimal part of `items` that is still enough, given that the whole is. It keeps their order, and those at the end
 * are the first to be dropped. `trial` gets a part, whose last `sure` items are known to be needed. It says whether the
 * part is enough or, better, which of its items were.
 */
export function minimise<Item>(
  items: readonly Item[],
  trial: (part: Item[], sure: number) => boolean | ReadonlySet<Item>,
  { most = Number.POSITIVE_INFINITY, onSmaller, alsoNeeded }: Minimising<Item> = {},
): Item[] {
  let needed: Item[] = [];
  let open = [...items];
  // Dropping a run at a time finds a small part in a large one quickly, even if trials do not say what they used.
  for (let run = 1; open.length > 0 && needed.length <= most; ) {
    run = Math.min(run, open.length);
    const rest = open.slice(0, -run);
    const used = trial([...rest, ...needed], needed.length);
    if (used) {
      open = used === true ? rest : rest.filter((item) => used.has(item));
      onSmaller?.([...open, ...needed]);
      run *= 2;
    } else if (run > 1) {
      run = 1;
    } else {
      const sure = alsoNeeded?.([...open, ...needed]);
      needed = [...rest.filter((item) => sure?.has(item)), open[rest.length], ...needed];
      open = rest.filter((item) => !sure?.has(item));
    }
  }
  const kept = new Set(needed);
  return items.filter((item) => kept.delete(item));
}
