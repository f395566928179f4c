import { type Place, PuzzleError } from "../../base/errors.ts";
import { inRuns } from "../../base/lists.ts";

export type Direction = "across" | "down";

export interface Square {
  /** What is typed here: nothing, a letter, or several in a rebus. */
  text: string;
  /** An "absent" square is a block outside the puzzle's shape. */
  block?: "solid" | "absent";
  circled?: boolean;
  /** A bar ends an entry as a block does. */
  barRight?: boolean;
  barBelow?: boolean;
  /** Printed in the corner, in a grid that is not numbered in the usual way. */
  label?: string;
  /** Shown to the solver from the start. */
  revealed?: boolean;
  /** What a solver has entered so far. */
  saved?: string;
  /** The background, as `#rrggbb`. */
  colour?: string;
  /** As the file had them, where folding them for the word list changed them. */
  spelt?: { text: string; saved?: string };
}

export interface Clue {
  direction: Direction;
  /** As printed before the clue. */
  label: string;
  text: string;
  /** The first square of its entry, if that is known. */
  start?: number;
}

/** A frame, or a whole puzzle with its clues. */
export interface Crossword {
  width: number;
  height: number;
  /** Row by row. */
  squares: Square[];
  title?: string;
  author?: string;
  copyright?: string;
  notes?: string;
  clues?: Clue[];
  /** What stands above the clues, where it is not "Across" or "Down". */
  headings?: Partial<Record<Direction, string>>;
  /** An ipuz's `kind`, where it says more than that this is a crossword. */
  kinds?: string[];
  /** The letters are an answer to hide from the solver, not a constructor's work so far. */
  published?: boolean;
  diagramless?: boolean;
  /** The squares whose letters a constructor has locked, such as a theme's. */
  locked?: number[];
  /** The solver's clock, as a .puz holds it. */
  timer?: string;
  /** Further ipuz fields that hold text, such as `date` and `editor`. */
  details?: Record<string, string>;
  /** What the file held and this record cannot, to report when it is converted. */
  unread?: string[];
  /** For messages: the file, and the line of each row. */
  origin?: { file?: string; lines?: number[] };
}

/** Rows, with `#` for a block. A rebus shows its first letter, and a square outside the filled region is `.`. */
export type Fill = string[];

export interface Entry {
  /** Such as "17A". */
  name: string;
  number: number;
  direction: Direction;
  squares: number[];
}

export const LARGEST_SIDE = 50;

export function checkSize(width: number, height: number, place: Place = {}): void {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    throw new PuzzleError(`a crossword cannot be ${width} wide and ${height} high`, place);
  }
  if (width > LARGEST_SIDE || height > LARGEST_SIDE) {
    throw new PuzzleError(`a crossword may be at most 50x50, and this is ${width}x${height}`, place);
  }
}

/** Every run of two or more squares, in the order of their numbers, across before down. */
export function entriesOf({ width, height, squares }: Crossword): Entry[] {
  const joined = (at: number, direction: Direction) => {
    if (at < 0 || squares[at].block) return false;
    if (direction === "across") return at % width < width - 1 && !squares[at].barRight && !squares[at + 1].block;
    return at < width * (height - 1) && !squares[at].barBelow && !squares[at + width].block;
  };
  const entries: Entry[] = [];
  let number = 0;
  for (let start = 0; start < squares.length; start++) {
    for (const direction of ["across", "down"] as const) {
      const step = direction === "across" ? 1 : width;
      if (!joined(start, direction) || joined(start - step, direction)) continue;
      if (entries.at(-1)?.squares[0] !== start) number++;
      const run = [start];
      for (let at = start; joined(at, direction); at += step) run.push(at + step);
      entries.push({ name: `${number}${direction[0].toUpperCase()}`, number, direction, squares: run });
    }
  }
  return entries;
}

/** What each square shows in its corner. */
export function labelsOf(crossword: Crossword): (string | undefined)[] {
  const labels = crossword.squares.map(({ label }) => label);
  if (labels.some((label) => label !== undefined)) return labels;
  for (const { squares, number } of entriesOf(crossword)) labels[squares[0]] = String(number);
  return labels;
}

export const isEmpty = (square: Square) => !square.block && square.text === "";

/** A published puzzle with its whole answer, which stands as its maker left it. */
export const isFinished = ({ published, squares }: Crossword) => published === true && !squares.some(isEmpty);

/** From "17A", "17 across", "17-Down" or "A17". */
export function entryNamed(entries: readonly Entry[], name: string): Entry {
  const parts = /^(?:(\d+)[ -]?(a|ac|across|d|dn|down)|([ad])(\d+))$/i.exec(name.trim());
  if (!parts) throw new PuzzleError(`"${name}" is not the name of a slot`, { fix: "write it like 17A or 3D" });
  const [number, letter] = [Number(parts[1] ?? parts[4]), (parts[2] ?? parts[3])[0].toUpperCase()];
  const found = entries.find((entry) => entry.name === `${number}${letter}`);
  if (found) return found;
  const nearest = entries.toSorted((a, b) => Math.abs(a.number - number) - Math.abs(b.number - number)).slice(0, 4);
  throw new PuzzleError(`this grid has no slot ${number}${letter}`, {
    fix: nearest.length > 0 ? `the nearest are ${nearest.map((entry) => entry.name).join(", ")}` : undefined,
  });
}

export function placeOf({ origin, width }: Crossword, square: number): Place {
  const line = origin?.lines?.[Math.floor(square / width)];
  return line === undefined ? { file: origin?.file } : { file: origin?.file, line, column: (square % width) + 1 };
}

/** The grid as rows. `letters` gives the empty squares theirs. */
export function rowsOf({ width, squares }: Crossword, letters: readonly (string | undefined)[] = []): Fill {
  const shown = squares.map(({ block, text }, at) => (block ? "#" : ([...text][0] ?? (letters[at] || "."))));
  return inRuns(shown, width).map((row) => row.join(""));
}

/** The crossword with a fill typed into its empty squares. */
export function filledWith(crossword: Crossword, fill: Fill | undefined): Crossword {
  if (!fill) return crossword;
  const letters = fill.flatMap((row) => [...row]);
  const squares = crossword.squares.map((square, at) =>
    isEmpty(square) && letters[at] !== "." ? { ...square, text: letters[at] } : square,
  );
  return { ...crossword, squares };
}

/** An entry's letters, with `.` for each empty square. */
export function spelling({ squares }: Crossword, entry: Entry): string {
  return entry.squares.map((square) => squares[square].text || ".").join("");
}

/** From rows that are known to be sound. */
export function crosswordOfRows(rows: readonly string[]): Crossword {
  const squares = rows.flatMap((row) =>
    Array.from(row, (mark): Square => (mark === "#" ? { text: "", block: "solid" } : { text: mark.replace(".", "") })),
  );
  return { width: squares.length / rows.length, height: rows.length, squares };
}
