/** Adds to the key's list, which it starts if there is none. */
export function fileUnder<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupedBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) fileUnder(groups, keyOf(item), item);
  return groups;
}

/** Runs of `size` items, such as a grid's rows. The last may be shorter. */
export function inRuns<Run>(items: { length: number; slice(start: number, end: number): Run }, size: number): Run[] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

export function includesSorted(sorted: ArrayLike<number>, value: number): boolean {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === value;
}

/** The list itself if it has this length, or else one at least twice as long that starts with it. */
export function enlarged<List extends Int8Array | Int32Array | Float64Array>(list: List, length: number): List {
  if (length <= list.length) return list;
  const larger = new (list.constructor as new (length: number) => List)(Math.max(length, 2 * list.length));
  larger.set(list);
  return larger;
}

export function joinedBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

const LONGEST_SORTED_BY_HAND = 16;

/** A sorted copy of 32-bit integers. Calling `sort` costs more than sorting a few does. */
export function rising(numbers: readonly number[]): number[] {
  if (numbers.length > LONGEST_SORTED_BY_HAND) return Array.from(new Int32Array(numbers).sort());
  const sorted = numbers.slice();
  for (let next = 1; next < sorted.length; next++) {
    let at = next;
    for (; at > 0 && sorted[at - 1] > numbers[next]; at--) sorted[at] = sorted[at - 1];
    sorted[at] = numbers[next];
  }
  return sorted;
}
