// The JSON of f-puzzles, with the constraints that its setters' scripts add.

import { cellAt } from "../../board/place.ts";
import { type Data, fieldInCage, give, gridIn, readCommon } from "./data.ts";
import { boxNumbers, groupsOf, lacking, type Sheet } from "./sheet.ts";

/** For each shape of clue: our layer, by its key there. */
export const LINES: Record<string, string> = {
  thermometer: "thermo",
  palindrome: "palindrome",
  betweenline: "between",
  lockout: "lockout",
  renban: "renban",
  whispers: "whisper",
  regionsumline: "regionSum",
  entropicline: "entropic",
  modularline: "modular",
  zipperline: "zipper",
};
export const IN_CELLS: Record<string, string> = { odd: "odd", even: "even", minimum: "minimum", maximum: "maximum" };
export const INDEXERS: Record<string, string> = { rowindexer: "rowIndex", columnindexer: "columnIndex" };
export const OUTSIDE: Record<string, string> = { sandwichsum: "sandwich", xsum: "xSum", skyscraper: "skyscraper" };
export const SWITCHES: Record<string, string> = {
  "diagonal+": "risingDiagonal",
  "diagonal-": "fallingDiagonal",
  disjointgroups: "disjointGroups",
  nonconsecutive: "negativeWhite",
};
export const NEGATIVES: Record<string, string> = { ratio: "negativeBlack", xv: "negativeXv" };

const DRAWN = ["line", "cage", "circle", "rectangle", "text"];
const CELL_KEYS = /^(value|given|region|highlight|givenPencilMarks|centerPencilMarks|cornerPencilMarks)$/;
const CLUE_KEYS = /^(cells?|lines|values?|cloneCells|direction|(outline|font|base)C|width|from\w+|isNewConstraint)$/;

type Reader = (clue: Data, sheet: Sheet) => void;

/** From 0, and perhaps outside the grid. */
function positionOf(name: Data): [row: number, column: number] {
  const [, row, column] = /^R(-?\d+)C(-?\d+)$/i.exec(name.text) ?? name.fail("a cell, such as R1C1");
  return [Number(row) - 1, Number(column) - 1];
}

const cellOf = (name: Data, sheet: Sheet) => sheet.cellAt(...positionOf(name)) ?? name.fail("a cell of the grid");
const cellsOf = (names: Data, sheet: Sheet) => names.items.map((name) => cellOf(name, sheet));

function pairOf(clue: Data, sheet: Sheet): [number, number] {
  const [a, b, third] = cellsOf(clue.get("cells"), sheet);
  return b === undefined || third !== undefined ? clue.get("cells").fail("two cells") : [a, b];
}

/** Undefined for a blank, and for a sign such as "<10", which is then only drawn. */
function numberOn(clue: Data, sheet: Sheet, noun: string): number | undefined {
  const { whole, isSet, text } = clue.get("value");
  if (whole === undefined && isSet) sheet.extra(`${noun} marked "${text.slice(0, 20)}"`);
  return whole;
}

const dot =
  (plain: string, numbered: string, usual: number): Reader =>
  (clue, sheet) => {
    const value = clue.get("value").isSet ? numberOn(clue, sheet, "a dot") : usual;
    if (value === usual) sheet.addBetween(plain, ...pairOf(clue, sheet));
    else if (value !== undefined) sheet.addBetween(numbered, ...pairOf(clue, sheet), value);
  };

const readersOf = (table: Record<string, string>, read: (clue: Data, sheet: Sheet, layer: string) => void) =>
  Object.fromEntries(
    Object.entries(table).map(([key, layer]): [string, Reader] => [key, (clue, sheet) => read(clue, sheet, layer)]),
  );

const READERS: Record<string, Reader> = {
  ...readersOf(LINES, (clue, sheet, layer) => {
    const gap = numberOn(clue, sheet, "a line");
    const usual = { whisper: Math.ceil(sheet.size / 2), lockout: Math.floor(sheet.size / 2) }[layer];
    if (gap !== undefined && usual === undefined) sheet.extra("a number on a line");
    for (const line of clue.get("lines").items) {
      sheet.add(layer, cellsOf(line, sheet), usual === undefined || gap === usual ? undefined : gap);
    }
  }),
  ...readersOf(IN_CELLS, (clue, sheet, layer) => sheet.add(layer, [cellOf(clue.get("cell"), sheet)])),
  ...readersOf(INDEXERS, (clue, sheet, layer) => {
    for (const cell of cellsOf(clue.get("cells"), sheet)) sheet.add(layer, [cell]);
  }),
  ...readersOf(OUTSIDE, (clue, sheet, layer) => {
    const [row, column] = positionOf(clue.get("cell"));
    const { size } = sheet;
    const side = row < 0 ? "top" : row >= size ? "bottom" : column < 0 ? "left" : "right";
    const [index, depth] = side === "top" || side === "bottom" ? [column, row] : [row, column];
    if (index < 0 || index >= size || (depth !== -1 && depth !== size)) clue.get("cell").fail("beside a row or column");
    const value = numberOn(clue, sheet, "a clue outside");
    if (value !== undefined) sheet.addOutside(layer, side, index, value);
  }),
  killercage: (clue, sheet) =>
    sheet.addGroup("cage", cellsOf(clue.get("cells"), sheet), numberOn(clue, sheet, "a cage") || undefined),
  extraregion: (clue, sheet) => sheet.addGroup("extraRegion", cellsOf(clue.get("cells"), sheet)),
  difference: dot("whiteDot", "difference", 1),
  ratio: dot("blackDot", "ratio", 2),
  xv(clue, sheet) {
    const mark = clue.get("value").text.toUpperCase();
    if (mark === "X" || mark === "V") sheet.addSum(...pairOf(clue, sheet), mark);
    else if (mark) sheet.extra(`an XV marked "${mark.slice(0, 20)}"`);
  },
  // Each line starts in the circle or the pill.
  arrow(clue, sheet) {
    const pill = cellsOf(clue.get("cells"), sheet);
    const shafts = clue.get("lines").items.map((line) => cellsOf(line, sheet).slice(1));
    if (pill.length === 0) clue.get("cells").fail("one cell or more");
    if (shafts.flat().length === 0) sheet.extra("a circle with no arrow");
    for (const shaft of shafts) if (shaft.length > 0) sheet.addArrow(pill, shaft);
  },
  clone(clue, sheet) {
    const [cells, copies] = [cellsOf(clue.get("cells"), sheet), cellsOf(clue.get("cloneCells"), sheet)];
    if (cells.length !== copies.length) clue.get("cloneCells").fail(`${cells.length} cells`);
    for (const [at, cell] of cells.entries()) if (cell !== copies[at]) sheet.addGroup("clone", [cell, copies[at]]);
  },
  quadruple(clue, sheet) {
    const cells = cellsOf(clue.get("cells"), sheet).sort((a, b) => a - b);
    const { row, column } = cellAt(cells[0], sheet.size);
    const block = [0, 1, 2, 3].map((at) => sheet.cellAt(row + (at >> 1), column + (at & 1)));
    if (cells.join() !== block.join()) clue.get("cells").fail("four cells around a corner");
    const digits = clue.get("values").items.map((digit) => digit.number);
    sheet.addQuadruple(cells[0], digits);
  },
  littlekillersum(clue, sheet) {
    const way = clue.get("direction");
    const [, upright, level] = /^([UD])([LR])$/.exec(way.text) ?? way.fail("UL, UR, DL or DR");
    const [down, across] = [upright === "D" ? 1 : -1, level === "R" ? 1 : -1];
    const [row, column] = positionOf(clue.get("cell"));
    const cells = sheet.ray(row + down, column + across, down, across);
    if (cells.length === 0 || sheet.cellAt(row, column) !== undefined) clue.get("cell").fail("outside a diagonal");
    const total = numberOn(clue, sheet, "a diagonal");
    if (total !== undefined) sheet.add("littleKiller", cells, total);
  },
};

function readCells(cells: readonly Data[], sheet: Sheet): void {
  for (const [index, cell] of cells.entries()) {
    if (cell.get("given").isSet) give(sheet, index, cell.get("value"));
    const marks = cell.get("givenPencilMarks").items.map((mark) => mark.number);
    if (marks.length > 0) sheet.allow(index, marks);
    const others = cell.keys.filter((key) => !CELL_KEYS.test(key));
    for (const key of new Set(others.map((key) => (key === "cArray" ? "c" : key)))) {
      sheet.extra(key === "c" ? "a cell colour" : `the cell key "${key}"`);
    }
  }
  const regions = boxNumbers(sheet.size).map((box, index) => {
    const region = cells[index].get("region");
    return region.value === undefined ? box : region.value === null ? null : region.number;
  });
  sheet.setRegions(groupsOf(regions));
}

const spelt = (line: Data) => line.items.map((name) => name.text.toUpperCase());

/** A drawing that a script made from a constraint, or a line along a constraint's own, only shows that constraint. */
function readDrawings(data: Data, sheet: Sheet): string[] {
  const linesOf = (key: string) => data.get(key).items.flatMap((clue) => clue.get("lines").items.map(spelt));
  const ruled = [...Object.keys(LINES), "arrow"].flatMap(linesOf);
  const shown = new Set(ruled.flatMap((line) => [line.join(), line.toReversed().join()]));
  const unknown: string[] = [];
  for (const key of DRAWN) {
    for (const drawing of data.get(key).items) {
      const field = key === "cage" ? fieldInCage(drawing) : undefined;
      const isShown = key === "line" && drawing.get("lines").items.every((line) => shown.has(spelt(line).join()));
      const isBlank = key === "text" && !drawing.get("value").isSet;
      if (drawing.get("fromConstraint").isSet || isShown || isBlank || (field && readCommon(sheet, ...field))) continue;
      if (field && !drawing.get("cells").isSet) unknown.push(`the setting ${field[0]}`);
      else sheet.extra(key === "text" ? key : `a ${key}`);
    }
  }
  return unknown;
}

/** Where the setters' programs disagree on what a mix means. */
function unsettled({ puzzle: { options, clues } }: Sheet): string[] {
  const regions = [...(clues.jigsaw ?? []), ...(clues.splitRegion ?? [])].flatMap(({ at }) => at);
  if (regions.length === 0) return [];
  const strays = clues.regionSum?.some(({ at }) => at.some((cell) => !regions.includes(cell)));
  return [
    ...(options.disjointGroups ? ["disjoint groups in irregular regions"] : []),
    ...(strays ? ["a region sum line through cells of no region"] : []),
  ];
}

export function readFPuzzles(data: Data): Sheet {
  const { sheet, cells } = gridIn(data.get("grid"));
  if ((data.get("size").whole ?? sheet.size) !== sheet.size) data.get("size").fail(`${sheet.size}, as its grid is`);
  readCells(cells, sheet);
  const unknown: string[] = [];
  for (const key of data.keys.filter((key) => key !== "grid" && !DRAWN.includes(key))) {
    const field = data.get(key);
    if (Object.hasOwn(SWITCHES, key)) sheet.turnOn(SWITCHES[key]);
    else if (key === "negative") {
      for (const { text } of field.items) {
        if (Object.hasOwn(NEGATIVES, text)) sheet.turnOn(NEGATIVES[text]);
        else unknown.push(`the negative constraint ${text}`);
      }
    } else if (Object.hasOwn(READERS, key)) {
      for (const clue of field.items) {
        READERS[key](clue, sheet);
        for (const stray of clue.keys) if (!CLUE_KEYS.test(stray)) sheet.extra(`the ${key} key "${stray}"`);
      }
    } else if (!readCommon(sheet, key, field)) unknown.push(`the constraint ${key}`);
  }
  unknown.push(...readDrawings(data, sheet), ...unsettled(sheet));
  if (unknown.length > 0) throw lacking(data.link, unknown);

  const { options, clues } = sheet.puzzle;
  // With no dot to spare, it is the rule that players know by that name.
  if (options.negativeWhite && !(clues.whiteDot ?? clues.blackDot ?? clues.difference ?? clues.ratio)) {
    delete options.negativeWhite;
    sheet.turnOn("nonConsecutive");
  }
  return sheet;
}
