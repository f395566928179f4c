/** From zero. */
export const CARDINALS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );
/** From first. */
export const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth".split(
    " ",
  );

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** "1 row", "1,200 rows". */
export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], joint = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}

/** A list that ends in "and 5 more" if it has more than `most` names. */
export function someOf(names: readonly string[], joint = "and", most = 10): string {
  return listed(names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names, joint);
}

/** A, B ... Z, AA, AB ... from 0. */
export const lettered = (index: number): string =>
  (index < 26 ? "" : lettered(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** A text from groups of lines, with a blank line between those that have any. */
export const paragraphs = (groups: readonly (readonly string[])[]): string =>
  `${groups.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
