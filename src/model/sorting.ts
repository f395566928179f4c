/** Sorts in place by Batcher's network, whose comparisons are fixed beforehand, so the items may be unknown. */
export function sortByNetwork<Item>(items: Item[], ordered: (a: Item, b: Item) => [Item, Item]): Item[] {
  for (let run = 1; run < items.length; run *= 2) {
    for (let gap = run; gap >= 1; gap /= 2) {
      for (let block = gap % run; block + gap < items.length; block += 2 * gap) {
        for (let low = block; low < block + gap && low + gap < items.length; low++) {
          const isOneMerge = Math.floor(low / (2 * run)) === Math.floor((low + gap) / (2 * run));
          if (isOneMerge) [items[low], items[low + gap]] = ordered(items[low], items[low + gap]);
        }
      }
    }
  }
  return items;
}
