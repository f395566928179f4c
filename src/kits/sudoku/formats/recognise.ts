import type { KitCard } from "../../kit.ts";
import { LETTERS } from "../puzzle.ts";
import { type Block, blocksIn } from "./blocks.ts";
import { isCellCount, isSize } from "./lines.ts";

const LINES_RECOGNISED = 120;
const ONE_LINE_PUZZLE = /^[\d.]{81}\n$/;

export function isOpenSudoku(text: string): boolean {
  return /(^|>) *<opensudoku/im.test(text.slice(0, 4000));
}

function cellsOf(block: Block): readonly string[] {
  if (block.type === "grid") return block.rows.flatMap(({ cells }) => cells);
  return block.type === "whole" ? [...block.cells] : [];
}

function isIntact(block: Block): boolean {
  if (block.type === "whole") return isCellCount(block.cells.length) || block.cells.length === 729;
  if (block.type !== "grid") return true;
  const { size, rows } = block;
  return isSize(size) && rows.length === size && rows.every(({ cells }) => cells.length === size);
}

function resemblesGrid(block: Block): boolean {
  const cells = cellsOf(block);
  const blanks = cells.filter((cell) => /^[._0*?x -]$/.test(cell)).length;
  return cells.length >= 12 && blanks * 5 >= cells.length;
}

export const recognise: KitCard["recognise"] = ({ text }) => {
  if (isOpenSudoku(text)) return "certain";
  if (/^P[1-6]\s+(#.*\s+)*\d+ \d+\s/.test(text)) return "no";
  const lines = text.split("\n", LINES_RECOGNISED).map((line) => line.slice(0, 4000));
  const isProgram = lines.some((line) => /^[^#]*[a-z]{3}.*[;{]\s*$/.test(line) && !/[\d.]{16}/.test(line));
  if (isProgram) return "no";
  const blocks = [...blocksIn(lines)];
  const cells = blocks.flatMap(cellsOf).join("");
  // A crossword's frame, or a picture.
  if (cells.includes("#") && !/[1-9]/.test(cells)) return "no";
  const intact = blocks.filter(isIntact);
  if (intact.length === 0 && !blocks.some(resemblesGrid)) return "no";
  const linesIn = (some: Block[]) => some.reduce((total, { first, last }) => total + last - first + 1, 0);
  const isMostlyIntact = linesIn(intact) * 2 >= linesIn(blocks);
  const [first] = blocks;
  if (first.type === "grid" && /^[.a-z]*$/i.test(cells) && !/[|+]/.test(text)) {
    // Bare rows of dots and letters could as well be a small crossword with no blocks.
    if (!isSize(first.size)) return "no";
    const letters = cells.replaceAll(".", "").toUpperCase();
    const isAlphabetical = [...letters].every((letter) => LETTERS.slice(0, first.size).includes(letter));
    const isSparse = letters.length * 5 < cells.length;
    if (isSparse && !isAlphabetical && new Set(letters).size < first.size) return "no";
    if (isSparse && first.size <= 9) return "possible";
  }
  return isMostlyIntact || (blocks.every(resemblesGrid) && /[2-9]/.test(cells)) ? "likely" : "possible";
};

export const cutAt: NonNullable<KitCard["cutAt"]> = (text, preamble) => {
  if (isOpenSudoku(preamble) || /^\[puzzle\]/im.test(preamble)) return 0;
  const end = text.lastIndexOf("\n") + 1;
  if (end >= 82 && (end === 82 || text[end - 83] === "\n") && ONE_LINE_PUZZLE.test(text.slice(end - 82, end))) {
    return end;
  }
  const lines = text.slice(0, end).split("\n").slice(0, -1);
  // What the last rows are depends on rows that have not arrived yet, unless something has closed them.
  const isSettled = (block: Block) => {
    const after = lines.length - 1 - block.last;
    if (block.type === "grid") return isIntact(block) && (after > 2 * block.size || isClosed(lines, block.last));
    if (block.type === "whole" && block.isList) return after > 0;
    return block.type !== "whole" || block.cells.length > 16 || after > 16 || /\S\s+\S|,/.test(lines[block.last]);
  };
  const last = [...blocksIn(lines)].findLast(isSettled)?.last ?? -1;
  return lines.slice(0, last + 1).reduce((offset, line) => offset + line.length + 1, 0);
};

function isClosed(lines: readonly string[], last: number): boolean {
  return lines.slice(last + 1, last + 3).some((line) => /^\s*$|^\s*[A-Z][a-z]{2,} /.test(line));
}
