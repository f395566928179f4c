// A variant Sudoku as its readers build it up. The layers and options are those of genres/variant-sudoku.snt.

import { listed } from "../../base/english.ts";
import type { PuzzleError } from "../../base/errors.ts";
import { fileUnder } from "../../base/lists.ts";
import { strayAmong } from "../../board/neighbours.ts";
import { cellAt, cellName, corner, outside, placeName, type Side, sideOf } from "../../board/place.ts";
import type { BoardPuzzle, Clue } from "../../board/puzzle.ts";
import { type Link, linkError } from "../link.ts";

export const VARIANT_SUDOKU = "variant-sudoku";
const SMALLEST = 3;
export const LARGEST = 16;

/** Rows in a box. Boxes lie flat, so 1 means that there are none. */
export function boxHeightOf(size: number): number {
  let height = Math.floor(Math.sqrt(size));
  while (size % height !== 0) height--;
  return height;
}

/** The number of each cell's box, counting along the rows. */
export function boxNumbers(size: number, height = boxHeightOf(size)): number[] {
  return Array.from({ length: size * size }, (_, index) => {
    const { row, column } = cellAt(index, size);
    return Math.floor(row / height) * height + Math.floor(column / (size / height));
  });
}

/** The cells that share each label, in reading order. */
export function groupsOf<Label>(labels: readonly (Label | null)[]): number[][] {
  const groups = new Map<Label, number[]>();
  for (const [index, label] of labels.entries()) {
    if (label !== null) fileUnder(groups, label, index);
  }
  return [...groups.values()];
}

export function damaged(link: Link, cause: string, at?: number): PuzzleError {
  const noun = link.site === "variantSudoku" ? "link" : "puzzle";
  return linkError(link, `this ${noun} is damaged: ${cause}`, { at, fix: `copy the whole ${noun} again` });
}

export function lacking(link: Link, things: Iterable<string>): PuzzleError {
  const all = [...new Set(things)];
  return linkError(link, `this puzzle has ${listed(all)}, which ${all.length > 1 ? "are" : "is"} not supported`, {
    fix: "write the rule in a copy of the file that `cluewright genres variant-sudoku --to snt` prints",
  });
}

/** Cells are indices, row by row. */
export class Sheet {
  readonly puzzle: BoardPuzzle;
  /** What is only drawn, and how many there are of each. */
  readonly extras = new Map<string, number>();
  private readonly allowed = new Map<number, number[]>();
  private readonly stated = new Set<string>();

  constructor(
    readonly link: Link,
    readonly size: number,
  ) {
    if (!(size >= SMALLEST && size <= LARGEST)) throw lacking(link, [`the shape ${size}x${size}`]);
    this.puzzle = { genre: VARIANT_SUDOKU, width: size, height: size, options: {}, clues: {} };
  }

  /** Undefined off the grid. */
  cellAt(row: number, column: number): number | undefined {
    const isOn = (at: number) => Number.isInteger(at) && at >= 0 && at < this.size;
    return isOn(row) && isOn(column) ? row * this.size + column : undefined;
  }

  nameOf(cell: number): string {
    return cellName(cell, this.size);
  }

  /** From this cell to the rim. */
  ray(row: number, column: number, down: number, across: number): number[] {
    const cell = this.cellAt(row, column);
    return cell === undefined ? [] : [cell, ...this.ray(row + down, column + across, down, across)];
  }

  areNeighbours(a: number, b: number): boolean {
    const [first, last] = [Math.min(a, b), Math.max(a, b)];
    return last - first === this.size || (last - first === 1 && last % this.size > 0);
  }

  turnOn(option: string): void {
    this.puzzle.options[option] = true;
  }

  extra(what: string): void {
    this.extras.set(what, (this.extras.get(what) ?? 0) + 1);
  }

  /** A cell holds one of these digits. */
  allow(cell: number, digits: readonly number[]): void {
    const stray = digits.find((digit) => !(Number.isInteger(digit) && digit >= 1 && digit <= this.size));
    if (stray !== undefined) throw lacking(this.link, [`the digit ${stray} in a ${this.size}x${this.size} grid`]);
    const before = this.allowed.get(cell) ?? digits;
    this.allowed.set(cell, [...new Set(digits.filter((digit) => before.includes(digit)))]);
  }

  add(layer: string, cells: readonly number[], value?: Clue["value"]): void {
    const at = cells.map((cell) => this.nameOf(cell));
    if (at.length > 0) this.put(layer, at, value);
  }

  /** A cage's cells are in reading order, so that it is named after the first. */
  addGroup(layer: string, cells: readonly number[], value?: number): void {
    const inOrder = [...new Set(cells)].sort((a, b) => a - b);
    this.add(layer, inOrder, value);
  }

  /** A pill is read from the left or the top, however it was drawn. */
  addArrow(pill: readonly number[], shaft: readonly number[]): void {
    const cells = [...pill.toSorted((a, b) => a - b), ...shaft];
    this.add(pill.length > 1 ? "pillArrow" : "arrow", cells, pill.length > 2 ? pill.length : undefined);
  }

  addBetween(layer: string, a: number, b: number, value?: Clue["value"]): void {
    this.put(layer, [this.sideBetween(a, b)], value);
  }

  /** Where the side has another sum or sign already, a clue that means the same says it. */
  addSum(a: number, b: number, mark: "X" | "V"): void {
    if (this.isAtOdds("xv", a, b, mark)) this.addGroup("cage", [a, b], mark === "X" ? 10 : 5);
    else this.addBetween("xv", a, b, mark);
  }

  addLess(lesser: number, greater: number): void {
    const sign = lesser < greater ? "Less" : "Greater";
    if (this.isAtOdds("inequality", lesser, greater, sign)) this.add("thermo", [lesser, greater]);
    else this.addBetween("inequality", lesser, greater, sign);
  }

  /** At the corner below and to the right of this cell. */
  addQuadruple(cell: number, digits: number[]): void {
    const { row, column } = cellAt(cell, this.size);
    if (digits.length > 0) this.put("quadruple", [placeName(corner(row + 1, column + 1))], digits);
  }

  addOutside(layer: string, side: Side, index: number, value: number): void {
    this.put(layer, [placeName(outside(side, index))], value);
  }

  /** They take the place of the boxes, unless they are the boxes. */
  setRegions(regions: readonly number[][]): void {
    const { size, puzzle } = this;
    const spelt = (groups: readonly number[][]) =>
      groups
        .map((group) => group.toSorted((a, b) => a - b).join())
        .sort()
        .join(" ");
    const large = regions.find((region) => region.length > size);
    if (large) throw lacking(this.link, [`a region of ${large.length} cells in a ${size}x${size} grid`]);
    if (spelt(regions) === spelt(groupsOf(boxNumbers(size)))) return;
    if (regions.length === 0 && boxHeightOf(size) > 1) this.turnOn("noBoxes");
    for (const region of regions)
      this.addGroup(strayAmong(region, puzzle) === undefined ? "jigsaw" : "splitRegion", region);
  }

  finish(): this {
    const { options } = this.puzzle;
    for (const [cell, digits] of [...this.allowed].sort(([a], [b]) => a - b)) {
      if (digits.length === 1) this.add("given", [cell], digits[0]);
      else if (digits.length === 0) for (const parity of ["odd", "even"]) this.add(parity, [cell]);
      else if (digits.length < this.size) this.addChoice(cell, digits);
    }
    for (const [both, ...parts] of [
      ["diagonal", "risingDiagonal", "fallingDiagonal"],
      ["negativeKropki", "negativeWhite", "negativeBlack"],
    ]) {
      if (!parts.every((part) => options[part])) continue;
      for (const part of parts) delete options[part];
      options[both] = true;
    }
    return this;
  }

  private addChoice(cell: number, digits: readonly number[]): void {
    const odds = digits.filter((digit) => digit % 2 === 1).length;
    const inOrder = digits.toSorted((a, b) => a - b);
    if (odds === digits.length && odds === Math.ceil(this.size / 2)) this.add("odd", [cell]);
    else if (odds === 0 && digits.length === Math.floor(this.size / 2)) this.add("even", [cell]);
    else this.add("candidates", [cell], inOrder);
  }

  private sideBetween(a: number, b: number): string {
    if (!this.areNeighbours(a, b)) {
      throw lacking(this.link, [`a mark between ${this.nameOf(a)} and ${this.nameOf(b)}, which do not share a side`]);
    }
    const side = Math.abs(a - b) === 1 ? "left" : "top";
    return placeName(sideOf(cellAt(Math.max(a, b), this.size), side, this.puzzle));
  }

  private isAtOdds(layer: string, a: number, b: number, mark: string): boolean {
    const side = this.sideBetween(a, b);
    return this.puzzle.clues[layer]?.some(({ at, value }) => at[0] === side && value !== mark) ?? false;
  }

  /** A clue that is stated twice is kept once. */
  private put(layer: string, at: string[], value: Clue["value"]): void {
    const key = `${layer} ${at} ${value}`;
    if (this.stated.has(key)) return;
    this.stated.add(key);
    this.puzzle.clues[layer] ??= [];
    this.puzzle.clues[layer].push(value === undefined ? { at } : { at, value });
  }
}
