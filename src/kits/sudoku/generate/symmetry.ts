import { PuzzleError } from "../../../base/errors.ts";

/** Takes a row and a column to their image. `last` is the index of the last row. */
type Reflection = (row: number, column: number, last: number) => [row: number, column: number];

const halfTurn: Reflection = (row, column, last) => [last - row, last - column];
const quarterTurn: Reflection = (row, column, last) => [column, last - row];
const leftToRight: Reflection = (row, column, last) => [row, last - column];
const topToBottom: Reflection = (row, column, last) => [last - row, column];
const diagonal: Reflection = (row, column) => [column, row];
const antidiagonal: Reflection = (row, column, last) => [last - column, last - row];

const SYMMETRIES: Record<string, Reflection[]> = {
  none: [],
  rotational: [halfTurn],
  quarter: [quarterTurn],
  mirror: [leftToRight],
  flip: [topToBottom],
  diagonal: [diagonal],
  antidiagonal: [antidiagonal],
  "mirror-flip": [leftToRight, topToBottom],
  full: [quarterTurn, leftToRight],
};

const OTHER_NAMES: Record<string, string> = {
  "180": "rotational",
  rotate180: "rotational",
  rotation: "rotational",
  central: "rotational",
  "90": "quarter",
  rotate90: "quarter",
  "left-right": "mirror",
  "top-bottom": "flip",
  "anti-diagonal": "antidiagonal",
  dihedral: "full",
};

/** The cells of a grid, in groups that a symmetry keeps or empties together. */
export function symmetricGroups(size: number, symmetry = "none"): number[][] {
  const name = String(symmetry).toLowerCase();
  const known = Object.hasOwn(OTHER_NAMES, name) ? OTHER_NAMES[name] : name;
  if (!Object.hasOwn(SYMMETRIES, known)) {
    throw new PuzzleError(`"${symmetry}" is not a symmetry of a Sudoku`, {
      fix: `use one of ${Object.keys(SYMMETRIES).join(", ")}`,
    });
  }
  const groups: number[][] = [];
  const isGrouped = new Uint8Array(size * size);
  for (let first = 0; first < isGrouped.length; first++) {
    if (isGrouped[first]) continue;
    const group = [first];
    isGrouped[first] = 1;
    for (const cell of group) {
      for (const reflect of SYMMETRIES[known]) {
        const [row, column] = reflect(Math.floor(cell / size), cell % size, size - 1);
        if (!isGrouped[row * size + column]) group.push(row * size + column);
        isGrouped[row * size + column] = 1;
      }
    }
    groups.push(group);
  }
  return groups;
}
