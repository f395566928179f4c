// The two strings that 9x9 killers are posted as.

import { cellAt } from "../../board/place.ts";
import type { Link } from "../link.ts";
import { damaged, groupsOf, lacking, Sheet } from "./sheet.ts";

const SIZE = 9;
const CELLS = SIZE * SIZE;
const SUMS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
const POINTERS: Record<string, [down: number, across: number]> = {
  "<": [0, -1],
  ">": [0, 1],
  "^": [-1, 0],
  v: [1, 0],
  "`": [-1, -1],
  "'": [-1, 1],
  ",": [1, -1],
  ".": [1, 1],
};

/** Each cell has its cage's sum, or points at another cell of the cage. */
function readPointers(sheet: Sheet, text: string): void {
  const { link } = sheet;
  if (text.length !== CELLS) throw damaged(link, `it has ${text.length} cells, where a killer has ${CELLS}`);
  const headOf = (start: number): number => {
    let cell = start;
    for (let steps = 0; !SUMS.includes(text[cell]); steps++) {
      const { row, column } = cellAt(cell, SIZE);
      const [down, across] = POINTERS[text[cell]] ?? [];
      if (down === undefined) throw damaged(link, `"${text[cell]}" means nothing here`, cell);
      const next = sheet.cellAt(row + down, column + across);
      if (next === undefined || steps > CELLS) throw damaged(link, `${sheet.nameOf(start)} leads to no sum`, start);
      cell = next;
    }
    return cell;
  };
  const heads = Array.from(text, (_, cell) => headOf(cell));
  for (const cage of groupsOf(heads)) {
    const total = SUMS.indexOf(text[heads[cage[0]]]);
    if (total > 0 || cage.length > 1) sheet.addGroup("cage", cage, total || undefined);
  }
}

/** JSudoku's: each cell has 256 times its cage's sum, plus the cage's number. */
function readNumbers(sheet: Sheet, text: string): void {
  const { link } = sheet;
  const [shape, flags, , ...fields] = text.replace(/:$/, "").split(":");
  if (shape !== "3x3") throw lacking(link, [`boxes of ${shape} in a JSudoku string`]);
  if (flags === "d") sheet.turnOn("diagonal");
  else if (flags) throw lacking(link, [`the option "${flags}"`]);
  if (fields.length !== CELLS) throw damaged(link, `it has ${fields.length} cells, where a killer has ${CELLS}`);
  const stray = fields.find((field) => !/^\d{1,5}$/.test(field));
  if (stray !== undefined) throw damaged(link, `"${stray}" is not a cell's number`);
  const numbers = fields.map(Number);
  for (const cage of groupsOf(numbers.map((number) => (number < 256 ? null : number % 256)))) {
    const odd = cage.find((cell) => numbers[cell] !== numbers[cage[0]]);
    if (odd !== undefined) throw damaged(link, `the cage at ${sheet.nameOf(odd)} has two sums`);
    sheet.addGroup("cage", cage, numbers[cage[0]] >> 8);
  }
}

export function readKiller(link: Link): Sheet {
  const sheet = new Sheet(link, SIZE);
  (link.body.includes(":") ? readNumbers : readPointers)(sheet, link.body);
  return sheet;
}
