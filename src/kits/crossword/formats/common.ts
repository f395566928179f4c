import { type Crossword, type Direction, labelsOf, type Square } from "../crossword.ts";

/** Leaves out the fields that say nothing, so that equal puzzles are equal records whatever their format. */
export function compact<T extends object>(record: T, keep: keyof T | undefined = undefined): T {
  const says = ([key, value]: [string, unknown]) =>
    key === keep || (Array.isArray(value) ? value.length > 0 : Boolean(value));
  return Object.fromEntries(Object.entries(record).filter(says)) as T;
}

/** The last step of every reader. Labels are kept only if they are not the usual numbers. */
export function finished(crossword: Crossword, numbering?: "usual numbers"): Crossword {
  // A bar beside a block says nothing, and not every format can hold one.
  crossword.squares.forEach((square, at, all) => {
    square.barRight &&= !square.block && !all[at + 1].block;
    square.barBelow &&= !square.block && !all[at + crossword.width].block;
  });
  const bare = crossword.squares.map((square): Square => compact({ ...square, label: undefined }, "text"));
  const usual = labelsOf({ ...crossword, squares: bare });
  const custom = !numbering && crossword.squares.some(({ label }, at) => label !== usual[at]);
  const squares = custom ? crossword.squares.map((square) => compact(square, "text")) : bare;
  const clues = crossword.clues?.toSorted((a, b) => a.direction.localeCompare(b.direction));
  return compact({ ...crossword, squares, clues, unread: [...new Set(crossword.unread)], published: true });
}

/** A bar on the top or the left of a square is kept as its neighbour's. One on the grid's edge says nothing. */
export function addBar({ width, squares }: Crossword, at: number, side: string): void {
  if (side === "T" && at >= width) squares[at - width].barBelow = true;
  if (side === "L" && at % width > 0) squares[at - 1].barRight = true;
  if (side === "B" && at + width < squares.length) squares[at].barBelow = true;
  if (side === "R" && at % width < width - 1) squares[at].barRight = true;
}

export function colourOf(value: unknown): string | undefined {
  const digits = typeof value === "string" ? /^#?([\da-f]{6})$/i.exec(value)?.[1].toLowerCase() : undefined;
  return digits && digits !== "ffffff" ? `#${digits}` : undefined;
}

export const MARKUP_LOST = "bold, italics and other markup in the text";

export const plainKind = ({ diagramless }: Crossword) =>
  `http://ipuz.org/crossword${diagramless ? "/diagramless" : ""}#1`;

/** Keeps what stands above a list of clues, unless it only names their direction. */
export function addHeading(crossword: Crossword, direction: Direction, heading: string): void {
  if (heading === "" || heading.toLowerCase() === direction) return;
  if (crossword.headings?.[direction]) crossword.unread?.push(`the heading "${heading}"`);
  else crossword.headings = { ...crossword.headings, [direction]: heading };
}

/** Our own field of an ipuz file, with the names of the locked squares. Other programs pass over it. */
export const LOCKS_FIELD = "cluewright:locked";
