export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** "1 row", "1,200 rows". */
export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Runs of at most `size` items, for a list that is too long for one sentence. */
export const inRuns = <Item>(items: readonly Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], joint = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}
