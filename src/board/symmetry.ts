import { PuzzleError } from "../base/errors.ts";
import type { Size } from "./place.ts";

/** Rows and columns are swapped first, if at all, and then each may be counted from its far end. */
interface Move {
  swaps?: true;
  flips?: true;
  mirrors?: true;
}

const MOVES = {
  none: [],
  rotational: [{ flips: true, mirrors: true }],
  quarter: [{ swaps: true, mirrors: true }],
  mirror: [{ mirrors: true }],
  flip: [{ flips: true }],
  diagonal: [{ swaps: true }],
  antidiagonal: [{ swaps: true, flips: true, mirrors: true }],
  "mirror-flip": [{ mirrors: true }, { flips: true }],
  full: [{ swaps: true, mirrors: true }, { mirrors: true }],
} satisfies Record<string, Move[]>;

export type Symmetry = keyof typeof MOVES;

const SYMMETRIES = Object.keys(MOVES) as Symmetry[];

const OTHER_NAMES: Record<string, Symmetry> = {
  "180": "rotational",
  rotate180: "rotational",
  rotation: "rotational",
  "half-turn": "rotational",
  central: "rotational",
  "90": "quarter",
  rotate90: "quarter",
  "left-right": "mirror",
  "top-bottom": "flip",
  "anti-diagonal": "antidiagonal",
  dihedral: "full",
};

const movesOf = (symmetry: Symmetry): readonly Move[] => MOVES[symmetry];

/** Those among these that a board of this size can have. */
export function symmetriesFor<Some extends Symmetry>({ width, height }: Size, among: readonly Some[]): Some[] {
  return among.filter((symmetry) => width === height || !movesOf(symmetry).some(({ swaps }) => swaps));
}

/** The symmetry that a user names. `noun` says what is to have it, for the error. */
export function parseSymmetry(
  name: string,
  size: Size,
  noun: string,
  among: readonly Symmetry[] = SYMMETRIES,
): Symmetry {
  const lower = String(name).toLowerCase();
  const possible = symmetriesFor(size, among);
  const symmetry = possible.find((one) => one === lower || one === OTHER_NAMES[lower]);
  if (symmetry) return symmetry;
  throw new PuzzleError(`"${name}" is not a symmetry of a ${size.width}x${size.height} ${noun}`, {
    fix: `use one of ${possible.join(", ")}`,
  });
}

function imageOf(cell: number, { width, height }: Size, { swaps, flips, mirrors }: Move): number {
  const row = swaps ? cell % width : Math.floor(cell / width);
  const column = swaps ? Math.floor(cell / width) : cell % width;
  return (flips ? height - 1 - row : row) * width + (mirrors ? width - 1 - column : column);
}

/** A group of cells, and then the others that the symmetry keeps like it. They may overlap. */
export function twinGroupsOf(group: readonly number[], size: Size, symmetry: Symmetry): number[][] {
  const twins = [[...group]];
  for (const from of twins) {
    for (const move of movesOf(symmetry)) {
      const image = from.map((cell) => imageOf(cell, size, move));
      if (!twins.some((twin) => image.every((cell) => twin.includes(cell)))) twins.push(image);
    }
  }
  return twins;
}

/** A cell, and then the others that the symmetry keeps like it. */
export function twinsOf(cell: number, size: Size, symmetry: Symmetry): number[] {
  const twins = [cell];
  for (const from of twins) {
    for (const move of movesOf(symmetry)) {
      const image = imageOf(from, size, move);
      if (!twins.includes(image)) twins.push(image);
    }
  }
  return twins;
}

/** Every cell, in groups of twins. */
export function symmetricGroups(size: Size, symmetry: Symmetry): number[][] {
  const groups = Array.from({ length: size.width * size.height }, (_, cell) => twinsOf(cell, size, symmetry));
  return groups.filter((group) => group[0] === Math.min(...group));
}
