// SudokuPad's own format. It is made for drawing, so only its givens, regions, cages and a few switches are rules.

import { Data, fieldInCage, give, gridIn, readCommon } from "./data.ts";
import { boxHeightOf, lacking, type Sheet } from "./sheet.ts";

const SHORT_KEYS: Record<string, string> = {
  ca: "cages",
  ce: "cells",
  cs: "cellSize",
  re: "regions",
  v: "value",
  vd: "videos",
  t: "title",
  a: "arrows",
  l: "lines",
  o: "overlays",
  u: "underlays",
};
const WORDS: Record<string, string> = { t: "true", f: "false", true: "true", false: "false", null: "null" };
const DRAWN: Record<string, string> = {
  lines: "a line",
  arrows: "an arrow",
  overlays: "a shape",
  underlays: "a shape",
};

/** Its links shorten JSON: keys are clipped and bare, quotes are single, colours are bare, and {} is left out. */
export function expanded(text: string): string {
  const token = /("(?:[^"\\]|\\.)*")(:?)|'([^'\\]*(?:\\.[^'\\]*)*)'(:?)|([\w#.+-]+)(:?)|([[,])(?=,)|,(?=\])/g;
  return text.replace(token, (whole, json, _, quoted, colon, bare, isKey, opening) => {
    if (json) return whole;
    if (quoted !== undefined)
      return `"${quoted.replace(/\\(.)/g, (pair: string, next: string) => (next === "'" ? next : pair))}"${colon}`;
    if (isKey) return `"${Object.hasOwn(SHORT_KEYS, bare) ? SHORT_KEYS[bare] : bare}":`;
    if (bare === undefined) return `${opening ?? ","}{}`;
    if (Object.hasOwn(WORDS, bare)) return WORDS[bare];
    return /^-?(0|[1-9]\d*)(\.\d+)?$/.test(bare) ? bare : `"${bare}"`;
  });
}

function cellsOf(list: Data, sheet: Sheet): number[] {
  return list.items.map((pair) => {
    const [row, column] = pair.items.map(({ value }) => Number(value));
    return sheet.cellAt(row, column) ?? pair.fail("a cell of the grid");
  });
}

function readCage(cage: Data, sheet: Sheet): void {
  const cells = cellsOf(cage.get("cells"), sheet);
  const [value, isUnique, isHidden] = [cage.get("value"), cage.get("unique").value, cage.get("hidden").isSet];
  const total = cage.get("sum").whole ?? value.whole;
  const isMarked = value.isSet && value.whole === undefined;
  if (total !== undefined && isUnique !== false) sheet.addGroup("cage", cells, total || undefined);
  else if (isUnique) {
    const isLine = (of: (cell: number) => number) => new Set(cells.map(of)).size === 1;
    const isImplied = isLine((cell) => cell % sheet.size) || isLine((cell) => Math.floor(cell / sheet.size));
    if (!(isHidden && isImplied)) sheet.addGroup(isHidden ? "extraRegion" : "cage", cells);
    if (isMarked) sheet.extra(`a cage marked "${value.text.slice(0, 20)}"`);
  } else if (cells.length > 0 && (!isHidden || total !== undefined)) sheet.extra("a cage");
}

export function readSudokuPad(data: Data): Sheet {
  const { sheet, cells } = gridIn(data.get("cells"));
  for (const [index, cell] of cells.entries()) {
    give(sheet, index, cell.get("value"));
    if (cell.keys.some((key) => key !== "value" && key !== "given")) sheet.extra("a cell with pencil marks");
  }
  const regions = data.get("regions").items.map((region) => cellsOf(region, sheet));
  // Clues outside the grid are drawn in a margin of cells, which belong to no region.
  if (regions.length > 0 && regions.every(({ length }) => length < sheet.size)) {
    throw lacking(data.link, ["a margin of cells around its grid"]);
  }
  const isOneRegion = regions.length === 1 && regions[0].length === cells.length;
  if (regions.length > 0 || boxHeightOf(sheet.size) > 1) sheet.setRegions(isOneRegion ? [] : regions);

  const fieldsOf = (part: Data) => part.keys.map((key): [string, Data] => [key, part.get(key)]);
  const fields = [data, data.get("metadata"), data.get("metaData")].flatMap(fieldsOf);
  for (const { text } of data.get("global").items) fields.push([text, new Data(data.link, true)]);
  for (const cage of data.get("cages").items) {
    const field = fieldInCage(cage);
    if (field) fields.push(field);
    else readCage(cage, sheet);
  }
  const unknown: string[] = [];
  for (const [key, field] of fields.filter(([key]) => !/^(cells|regions|cages|global|metadata)$/i.test(key))) {
    if (Object.hasOwn(DRAWN, key)) for (const _ of field.items) sheet.extra(DRAWN[key]);
    else if (key === "nonconsecutive") sheet.turnOn("nonConsecutive");
    else if (!readCommon(sheet, key, field)) unknown.push(`the setting ${key}`);
  }
  if (unknown.length > 0) throw lacking(data.link, unknown);
  return sheet;
}
