// The strings of Interactive Sudoku Solver: `.Cage~10~R1C1~R1C2.~R5C5_3`.

import { cellAt } from "../../board/place.ts";
import type { Link } from "../link.ts";
import { boxHeightOf, damaged, groupsOf, lacking, Sheet } from "./sheet.ts";

/** One constraint's arguments, which are taken from the front. */
class Item {
  readonly name: string;
  readonly args: string[];

  constructor(
    private readonly link: Link,
    text: string,
    private readonly at: number,
  ) {
    const [name, ...args] = text.replace(/\s/g, "").split("~");
    [this.name, this.args] = [name || "Given", args];
  }

  fail(cause: string): never {
    throw damaged(this.link, `${this.name} ${cause}`, this.at);
  }

  number(text = this.args.shift() ?? ""): number {
    return /^\d{1,9}$/.test(text) ? Number(text) : this.fail(`needs a number, and has "${text}"`);
  }

  /** Rows and columns past 9 are letters. */
  cell(sheet: Sheet, text = this.args.shift() ?? ""): number {
    const [, row = "", column = ""] = /^R(\w)C(\w)$/i.exec(text) ?? [];
    const cell = sheet.cellAt(Number.parseInt(row, 36) - 1, Number.parseInt(column, 36) - 1);
    return cell ?? this.fail(`needs a cell of this ${sheet.size}x${sheet.size} grid, and has "${text}"`);
  }

  cells(sheet: Sheet, fewest = 1): number[] {
    if (this.args.length < fewest) this.fail(`needs ${fewest > 1 ? `${fewest} cells or more` : "a cell"}`);
    return this.args.splice(0).map((text) => this.cell(sheet, text));
  }

  /** The two ends of a row or column, such as R3. */
  ends({ size }: Sheet) {
    const text = this.args.shift() ?? "";
    const [, axis, number = ""] = /^([RC])(1[0-6]|\w)$/i.exec(text) ?? [];
    const index = Number.parseInt(number, number.length > 1 ? 10 : 36) - 1;
    if (!(index >= 0 && index < size)) this.fail(`needs a row or a column, and has "${text}"`);
    return { index, sides: axis.toUpperCase() === "R" ? (["left", "right"] as const) : (["top", "bottom"] as const) };
  }
}

type Reader = (item: Item, sheet: Sheet) => void;

const option =
  (...names: string[]): Reader =>
  (_, sheet) => {
    for (const name of names) sheet.turnOn(name);
  };

const line =
  (layer: string): Reader =>
  (item, sheet) =>
    sheet.add(layer, item.cells(sheet));

/** Each cell with each later one beside it. */
const pairs =
  (add: (sheet: Sheet, a: number, b: number) => void): Reader =>
  (item, sheet) => {
    const cells = [...new Set(item.cells(sheet, 2))];
    const found = cells.flatMap((a, at) => cells.slice(at).flatMap((b) => (sheet.areNeighbours(a, b) ? [[a, b]] : [])));
    if (found.length === 0) item.fail("has no two cells that share a side");
    for (const [a, b] of found) add(sheet, a, b);
  };

/** Of two clues of a kind at one place, the later stands. */
function keepLast({ puzzle: { clues } }: Sheet, layer: string): void {
  if (clues[layer]) clues[layer] = [...new Map(clues[layer].map((clue) => [clue.at[0], clue])).values()];
}

const fromBothEnds =
  (layer: string): Reader =>
  (item, sheet) => {
    const { index, sides } = item.ends(sheet);
    for (const [end, text] of item.args.splice(0, 2).entries()) {
      if (text) sheet.addOutside(layer, sides[end], index, item.number(text));
    }
    keepLast(sheet, layer);
  };

const READERS: Record<string, Reader> = {
  Given(item, sheet) {
    for (const [cell, ...digits] of item.args.splice(0).map((text) => text.split("_"))) {
      const allowed = digits.map((digit) => item.number(digit));
      sheet.allow(item.cell(sheet, cell), allowed);
    }
  },
  AntiKnight: option("antiKnight"),
  AntiKing: option("antiKing"),
  AntiConsecutive: option("nonConsecutive"),
  DisjointSets: option("disjointGroups"),
  Windoku: option("windoku"),
  StrictKropki: option("negativeKropki"),
  StrictXV: option("negativeXv"),
  Diagonal(item, sheet) {
    const way = item.args.shift();
    if (way !== "1" && way !== "-1") item.fail("needs 1 or -1");
    sheet.turnOn(way === "1" ? "risingDiagonal" : "fallingDiagonal");
  },
  Thermo: line("thermo"),
  Renban: line("renban"),
  Entropic: line("entropic"),
  RegionSumLine: line("regionSum"),
  Between: line("between"),
  Palindrome: line("palindrome"),
  Zipper: line("zipper"),
  Arrow: (item, sheet) => sheet.addArrow([item.cell(sheet)], item.cells(sheet)),
  PillArrow(item, sheet) {
    const span = item.number();
    if (span !== 2 && span !== 3) item.fail("needs a pill of 2 or 3 cells");
    const cells = item.cells(sheet, span + 1);
    sheet.addArrow(cells.slice(0, span), cells.slice(span));
  },
  Modular(item, sheet) {
    item.number();
    sheet.add("modular", item.cells(sheet));
  },
  Whisper(item, sheet) {
    const gap = /^\d/.test(item.args[0]) ? item.number() : 5;
    sheet.add("whisper", item.cells(sheet), gap === Math.ceil(sheet.size / 2) ? undefined : gap);
  },
  Lockout(item, sheet) {
    const gap = item.number();
    sheet.add("lockout", item.cells(sheet, 2), gap === Math.floor(sheet.size / 2) ? undefined : gap);
  },
  WhiteDot: pairs((sheet, a, b) => sheet.addBetween("whiteDot", a, b)),
  BlackDot: pairs((sheet, a, b) => sheet.addBetween("blackDot", a, b)),
  X: pairs((sheet, a, b) => sheet.addSum(a, b, "X")),
  V: pairs((sheet, a, b) => sheet.addSum(a, b, "V")),
  GreaterThan: pairs((sheet, a, b) => sheet.addLess(b, a)),
  Cage(item, sheet) {
    const total = item.number(item.args.shift() || "0");
    sheet.addGroup("cage", item.cells(sheet), total || undefined);
  },
  AllDifferent: (item, sheet) => sheet.addGroup("extraRegion", item.cells(sheet)),
  SameValues(item, sheet) {
    item.number();
    sheet.addGroup("clone", item.cells(sheet, 2));
  },
  Quad(item, sheet) {
    const cell = item.cell(sheet);
    const { row, column } = cellAt(cell, sheet.size);
    if (sheet.cellAt(row + 1, column + 1) === undefined) item.fail("needs the top left cell of four");
    const digits = item.args.splice(0).map((text) => item.number(text));
    sheet.addQuadruple(cell, digits);
    keepLast(sheet, "quadruple");
  },
  Indexing(item, sheet) {
    const axis = item.args.shift();
    if (axis !== "R" && axis !== "C") item.fail("needs R or C");
    for (const cell of item.cells(sheet)) sheet.add(axis === "R" ? "rowIndex" : "columnIndex", [cell]);
  },
  // A diagonal is named by its first cell, and each side of the grid has one direction.
  LittleKiller(item, sheet) {
    const total = item.number();
    const { row, column } = cellAt(item.cell(sheet), sheet.size);
    const last = sheet.size - 1;
    const [down, across] = column === 0 ? [1, 1] : row === 0 ? [1, -1] : column === last ? [-1, -1] : [-1, 1];
    const cells = sheet.ray(row, column, down, across);
    const isFirst = sheet.cellAt(row - down, column - across) === undefined;
    if (!isFirst || (row === last && (column === 0 || column === last))) item.fail("needs the start of a diagonal");
    sheet.add("littleKiller", cells, total);
    keepLast(sheet, "littleKiller");
  },
  Sandwich(item, sheet) {
    const total = item.number();
    const { index, sides } = item.ends(sheet);
    sheet.addOutside("sandwich", sides[0], index, total);
    keepLast(sheet, "sandwich");
  },
  XSum: fromBothEnds("xSum"),
  Skyscraper: fromBothEnds("skyscraper"),
};

/** The shape and the regions are read first. A priority only steers that solver's search. */
const READ_APART = ["Shape", "NoBoxes", "Jigsaw", "SearchPriority", "End"];

function unsupported({ name, args }: Item): string[] {
  if (name === "Modular" && args[0] !== "3") return [`the constraint Modular~${args[0]}`];
  if (name === "SameValues" && Number(args[0]) < args.length - 1) return ["the constraint SameValues on sets of cells"];
  return Object.hasOwn(READERS, name) || READ_APART.includes(name) ? [] : [`the constraint ${name}`];
}

/** One group of another size is the cells that are in no region. */
function regionsIn(item: Item, { size }: Sheet): number[][] {
  const layout = item.args.at(-1) ?? "";
  if (layout.length !== size * size) item.fail(`needs ${size * size} cells, and has ${layout.length}`);
  const groups = groupsOf([...layout]);
  const regions = groups.filter((group) => group.length === size);
  return groups.length - regions.length > 1 ? item.fail(`needs regions of ${size} cells`) : regions;
}

export function readIss(link: Link, text = link.body): Sheet {
  const items = Array.from(text.matchAll(/\.([^.]+)/g), (match) => new Item(link, match[1], match.index));
  const named = (name: string) => items.filter((item) => item.name === name);
  const shape = named("Shape")[0]?.args.join("~") || "9x9";
  const [, size] = /^(\d+)x\1(?:~(?:1-)?\1)?$/.exec(shape) ?? [];
  const missing = [...(size ? [] : [`the shape ${shape}`]), ...items.flatMap(unsupported)];
  if (missing.length > 0) throw lacking(link, missing);
  if (items.length === 0) throw damaged(link, "it has no constraints");

  const sheet = new Sheet(link, Number(size));
  const layouts = named("Jigsaw").map((item) => regionsIn(item, sheet));
  const hasBoxes = named("NoBoxes").length === 0 && boxHeightOf(sheet.size) > 1;
  if (!hasBoxes) sheet.setRegions(layouts.shift() ?? []);
  for (const region of layouts.flat()) sheet.addGroup("cage", region);
  for (const item of items.filter(({ name }) => !READ_APART.includes(name))) {
    READERS[item.name](item, sheet);
    if (item.args.some(Boolean)) item.fail(`has "${item.args.join("~")}" left over`);
  }
  return sheet;
}
