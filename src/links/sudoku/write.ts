// A variant Sudoku as an f-puzzles link.

import lz from "lz-string";
import { PuzzleError } from "../../base/errors.ts";
import { inRuns } from "../../base/lists.ts";
import { Lattice } from "../../board/lattice.ts";
import { cell, indexOf, type Place, type Position, parsePlace } from "../../board/place.ts";
import type { BoardPuzzle, Clue } from "../../board/puzzle.ts";
import { IN_CELLS, INDEXERS, LINES, NEGATIVES, OUTSIDE, SWITCHES } from "./fpuzzles.ts";
import { boxHeightOf, boxNumbers, LARGEST, VARIANT_SUDOKU } from "./sheet.ts";

const cannotHold = (what: string) =>
  new PuzzleError(`an f-puzzles link cannot hold ${what}`, { fix: "use --to txt or --to json" });

/** f-puzzles and SudokuPad do not draw these lines unless a drawing is given too. */
const DRAWN: Record<string, [title: string, colour: string]> = {
  renban: ["Renban", "#F067F0"],
  whispers: ["German Whispers", "#67F067"],
  regionsumline: ["Region Sum Line", "#2ECBFF"],
  entropicline: ["Entropic Line", "#FFCCAA"],
  modularline: ["Modular Line", "#33BBAA"],
  zipperline: ["Zipper Line", "#CDB1EC"],
};

const spelt = ({ row, column }: Position) => `R${row + 1}C${column + 1}`;
const isTold = ({ value }: Clue) => (value ?? "?") !== "?";
const valueField = (clue: Clue) => (isTold(clue) ? { value: String(clue.value) } : {});

class Writer {
  readonly data: Record<string, unknown[]> = {};
  private readonly lattice: Lattice;
  private readonly size: number;

  constructor(private readonly puzzle: BoardPuzzle) {
    this.lattice = new Lattice(puzzle);
    this.size = puzzle.width;
  }

  cluesOf(layer: string): Clue[] {
    return this.puzzle.clues[layer] ?? [];
  }

  add(key: string, item: unknown): void {
    this.data[key] = [...(this.data[key] ?? []), item];
  }

  /** A clue's own cells, or those around its side or corner. */
  positions({ at }: Clue): Position[] {
    const { lattice } = this;
    const ids = at.flatMap((name) => lattice.touching(lattice.idOf(parsePlace(name, lattice) as Place), "cells"));
    return ids.map((id) => lattice.placeOf(id) as Position);
  }

  each(layer: string, key: string, write: (cells: string[], clue: Clue) => object): void {
    for (const clue of this.cluesOf(layer)) this.add(key, write(this.positions(clue).map(spelt), clue));
  }

  outside(layer: string, key: string): void {
    for (const clue of this.cluesOf(layer)) {
      const { side, index } = parsePlace(clue.at[0], this.puzzle) as Extract<Place, { on: "outside" }>;
      const depth = side === "top" || side === "left" ? -1 : this.size;
      const at = side === "top" || side === "bottom" ? cell(depth, index) : cell(index, depth);
      this.add(key, { cell: spelt(at), ...valueField(clue) });
    }
  }

  arrow(clue: Clue, span: number): object {
    const all = this.positions(clue);
    const [pill, shaft] = [all.slice(0, span), all.slice(span)];
    const order = pill.map((at) => indexOf(at, this.size));
    if (order.some((at, slot) => at < order[slot - 1])) throw cannotHold("a pill that is read backwards");
    const distance = (at: Position) => Math.hypot(at.row - shaft[0]?.row, at.column - shaft[0]?.column);
    const start = pill.reduce((near, at) => (distance(at) < distance(near) ? at : near));
    return { cells: pill.map(spelt), lines: [[start, ...shaft].map(spelt)] };
  }

  littleKiller(clue: Clue): object {
    const [first, second] = this.positions(clue);
    const down = second ? second.row - first.row : first.row === 0 ? 1 : -1;
    const across = second ? second.column - first.column : first.column === 0 ? -1 : 1;
    const step = (times: number) => cell(first.row + times * down, first.column + times * across);
    const isOn = (at: Position) => parsePlace(spelt(at), this.puzzle) !== undefined;
    const cells = Array.from({ length: this.size }, (_, times) => step(times)).filter(isOn);
    if (Math.abs(down * across) !== 1 || isOn(step(-1)) || (!second && cells.length > 1)) {
      throw cannotHold("a little killer that is not a whole diagonal");
    }
    const direction = (down > 0 ? "D" : "U") + (across > 0 ? "R" : "L");
    return { cell: spelt(step(-1)), cells: cells.map(spelt), direction, ...valueField(clue) };
  }

  grid(hasBoxes: boolean): object[][] {
    const { size } = this;
    const regions = [...this.cluesOf("jigsaw"), ...this.cluesOf("splitRegion")];
    const cells = boxNumbers(size).map((): Record<string, unknown> => ({}));
    const cellsOf = (clue: Clue) => this.positions(clue).map((at) => cells[indexOf(at, size)]);
    if (regions.length > 0 || !hasBoxes) for (const own of cells) own.region = null;
    for (const [region, clue] of regions.entries()) {
      if (cellsOf(clue).some((own) => own.region !== null)) throw cannotHold("regions that overlap");
      for (const own of cellsOf(clue)) own.region = region;
    }
    for (const [at, box] of boxNumbers(size).entries()) if (cells[at].region === box) delete cells[at].region;
    for (const clue of this.cluesOf("given").filter(isTold))
      Object.assign(cellsOf(clue)[0], { value: clue.value, given: true });
    for (const clue of this.cluesOf("candidates")) cellsOf(clue)[0].givenPencilMarks = [clue.value].flat();
    return inRuns(cells, size);
  }
}

function writeClues(writer: Writer): void {
  for (const [key, layer] of Object.entries(LINES)) {
    writer.each(layer, key, (cells, clue) => ({ lines: [cells], ...valueField(clue) }));
    const [fromConstraint, outlineC] = DRAWN[key] ?? [];
    if (outlineC) writer.each(layer, "line", (cells) => ({ lines: [cells], outlineC, width: 0.25, fromConstraint }));
  }
  for (const [key, layer] of Object.entries(IN_CELLS)) writer.each(layer, key, ([cell]) => ({ cell }));
  for (const [key, layer] of Object.entries(INDEXERS)) writer.each(layer, key, (cells) => ({ cells }));
  for (const [key, layer] of Object.entries(OUTSIDE)) writer.outside(layer, key);
  const groups = {
    killercage: ["cage"],
    extraregion: ["extraRegion"],
    difference: ["whiteDot", "difference"],
    ratio: ["blackDot", "ratio"],
    xv: ["xv"],
  };
  for (const [key, layers] of Object.entries(groups)) {
    for (const layer of layers) writer.each(layer, key, (cells, clue) => ({ cells, ...valueField(clue) }));
  }
  writer.each("inequality", "thermometer", (cells, { value }) => ({
    lines: [value === "Less" ? cells : cells.reverse()],
  }));
  writer.each("quadruple", "quadruple", (cells, { value }) => ({ cells, values: [value].flat() }));
  writer.each("arrow", "arrow", (_, clue) => writer.arrow(clue, 1));
  writer.each("pillArrow", "arrow", (_, clue) => writer.arrow(clue, isTold(clue) ? Number(clue.value) : 2));
  writer.each("littleKiller", "littlekillersum", (_, clue) => writer.littleKiller(clue));
  for (const clue of writer.cluesOf("clone")) {
    const [first, ...others] = writer.positions(clue).map(spelt);
    for (const other of others) writer.add("clone", { cells: [first], cloneCells: [other] });
  }
}

/** Only these may leave their value out, and then have the usual one or none. */
const MAY_BE_UNTOLD = ["given", "cage", "whisper", "lockout", "pillArrow"];

/** `windows` are the cells of each of a Windoku's extra regions. */
export function writeFPuzzles(puzzle: BoardPuzzle, windows: readonly string[][] = []): string {
  const { genre, width: size, options, clues, title, author, unread: ruleset } = puzzle;
  if (puzzle.rules !== undefined) throw cannotHold("rules of your own");
  if (genre !== VARIANT_SUDOKU) throw cannotHold(`a ${genre} puzzle`);
  if (size > LARGEST) throw cannotHold(`a grid over ${LARGEST}x${LARGEST}`);
  const isVague = ([layer, list]: [string, Clue[]]) =>
    !MAY_BE_UNTOLD.includes(layer) && list.some(({ value }) => [value].flat().includes("?"));
  if (Object.entries(clues).some(isVague)) throw cannotHold("a clue that is a question mark");
  const has = (...layers: string[]) => layers.some((layer) => clues[layer]?.length);
  if (options.nonConsecutive && has("whiteDot", "blackDot", "difference", "ratio")) {
    throw cannotHold("dots in a grid where no neighbours are consecutive");
  }
  if (options.disjointGroups && has("jigsaw", "splitRegion")) throw cannotHold("disjoint groups in irregular regions");

  const writer = new Writer(puzzle);
  writeClues(writer);
  for (const at of windows) writer.add("extraregion", { cells: writer.positions({ at }).map(spelt) });
  const on: BoardPuzzle["options"] = {
    ...options,
    risingDiagonal: options.risingDiagonal || options.diagonal,
    fallingDiagonal: options.fallingDiagonal || options.diagonal,
    negativeWhite: options.negativeWhite || options.negativeKropki || options.nonConsecutive,
    negativeBlack: options.negativeBlack || options.negativeKropki,
  };
  for (const [key, option] of Object.entries(NEGATIVES)) if (on[option]) writer.add("negative", key);
  const switches = Object.entries({ ...SWITCHES, antiknight: "antiKnight", antiking: "antiKing" });
  const turnedOn = Object.fromEntries(switches.filter(([, option]) => on[option]).map(([key]) => [key, true]));
  const grid = writer.grid(!options.noBoxes || boxHeightOf(size) === 1);
  const json = JSON.stringify({ size, title, author, ruleset, grid, ...turnedOn, ...writer.data });
  return `https://www.f-puzzles.com/?load=${lz.compressToBase64(json)}`;
}
