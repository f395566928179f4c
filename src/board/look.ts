// The words that say how a layer is drawn. docs/looks.md shows each.

import { PuzzleError } from "../base/errors.ts";

const WRITTEN = ["number", "letter", "word", "text", "corner", "candidates", "sums", "runs"] as const;
const FILLED = ["shade", "block", "hole", "circle", "square", "diamond", "dot", "triangle"] as const;
const PICTURED = ["star", "bulb", "tent", "tree", "mine", "queen", "water", "ship"] as const;
const SIGNS = ["cross", "plus", "minus", "slash", "backslash", "less", "greater", "maximum", "minimum"] as const;
const ON_SIDES = ["line", "bridge", "track", "fence", "border", "wall", "bar"] as const;
const GROUPED = ["region", "cage", "thermo", "arrow", "pill", "between", "lockout", "patch", "trail"] as const;
const BESIDE_GROUPS = ["tag", "ray"] as const;
const POINTING = ["highlight", "link", "badge"] as const;
const FIGURES = [...WRITTEN, ...FILLED, ...PICTURED, ...SIGNS, ...ON_SIDES, ...GROUPED, ...BESIDE_GROUPS, ...POINTING];

const COLOURS = [
  "black",
  "white",
  "grey",
  "red",
  "orange",
  "yellow",
  "green",
  "teal",
  "blue",
  "purple",
  "pink",
] as const;
const SIZES = ["small", "large"] as const;
const GRIDS = ["ruled", "dots", "dashed", "faint", "tiles", "chequered", "picture", "none", "bare"] as const;

/** Whole pictures, which only a program's answer can have. */
export const PROGRAM_LOOKS = ["tour", "sum", "table", "boxes", "nonogram"] as const;
export type ProgramLook = (typeof PROGRAM_LOOKS)[number];

/** Each as a step: down, then across. */
export const WAYS = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  "up-left": [-1, -1],
  "up-right": [-1, 1],
  "down-left": [1, -1],
  "down-right": [1, 1],
  middle: [0, 0],
} as const;

export type FigureName = (typeof FIGURES)[number];
export type ColourName = (typeof COLOURS)[number];
export type GridStyle = (typeof GRIDS)[number];
export type WayName = keyof typeof WAYS;

export interface Figure {
  name: FigureName;
  colour?: ColourName;
  size?: (typeof SIZES)[number];
  way?: WayName;
  /** What `text:` is followed by. */
  text?: string;
}

export interface Look {
  /** From back to front. None for "blank". */
  figures: Figure[];
  /** How the board's own lines are drawn, if this look says. */
  grid?: GridStyle;
  /** The board has a Sudoku's boxes. */
  isBoxed?: true;
}

const isAmong = <Word extends string>(words: readonly Word[], word: string): word is Word =>
  words.includes(word as Word);

const parsed = new Map<string, Look>();

/** Each figure follows its own modifiers, as in "small black circle" and "block number". */
export function parseLook(words: string): Look {
  const look = parsed.get(words) ?? readLook(words);
  parsed.set(words, look);
  return look;
}

function readLook(words: string): Look {
  const look: Look = { figures: [] };
  let modifiers: Omit<Figure, "name"> = {};
  const add = (figure: Figure) => {
    look.figures.push({ ...modifiers, ...figure });
    modifiers = {};
  };
  for (const word of words.match(/\S+/g) ?? []) {
    if (word.startsWith("text:")) add({ name: "text", text: word.slice("text:".length) });
    else if (isAmong(FIGURES, word)) add({ name: word });
    else if (isAmong(COLOURS, word)) modifiers.colour = word;
    else if (isAmong(SIZES, word)) modifiers.size = word;
    else if (isAmong(GRIDS, word)) look.grid = word;
    else if (word === "boxed") look.isBoxed = true;
    else if (Object.hasOwn(WAYS, word)) modifiers.way = word as WayName;
    else if (word !== "blank") {
      throw new PuzzleError(`"${word}" is not a look`, { fix: `use "text:${word}", or one of ${FIGURES.join(", ")}` });
    }
  }
  if (Object.keys(modifiers).length > 0) {
    throw new PuzzleError(`the look "${words}" does not end in a figure`, { fix: `write "${words} circle", say` });
  }
  return look;
}

export const hasFigure = (words: string, name: FigureName): boolean =>
  parseLook(words).figures.some((figure) => figure.name === name);
