import { plainDigits } from "../../../base/digits.ts";
import { isComment, tidy } from "../../../base/intake.ts";
import { SIZES } from "../puzzle.ts";
import { besideText, gridInLink } from "./pastes.ts";

/** One row of a grid that is drawn over several lines. */
export interface Row {
  type: "row";
  /** Several characters make a number or pencil marks. An empty cell of a table is a space. */
  cells: string[];
  /** How many cells stand between two upright lines, if that is regular. */
  boxWidth?: number;
  /** Set on a line of nothing but this mark: an empty row if the other rows use it as a blank, or else a border. */
  filler?: string;
  /** Labels or other text stood beside it. */
  hasAside?: boolean;
}

/** What a line is, as far as can be told without its neighbours. */
export type Reading =
  | Row
  | { type: "blank" | "ignored" }
  | { type: "text"; text: string }
  /** A whole puzzle, perhaps a damaged one. `alone` means that it could be a row of a 16x16 grid instead. */
  | { type: "whole"; cells: string | string[]; column: number; alone?: boolean; fault?: string; isList?: boolean }
  | { type: "hodoku" | "solo" };

const UPRIGHTS = /[|¦│┃║╎╏┆┇┊┋]/;
const BORDER = /^[-=+|!.,;":'`*_~#o ¦\u2500-\u257f]+$/;
/** Of any script, roughly. Compiling `\p{L}` would slow the start of every command. */
export const LETTER = "[A-Za-z\\u00c0-\\u1fff\\u3040-\\ud7ff]";
const TWO_LETTERS = new RegExp(`(${LETTER})(?!\\1)${LETTER}`);
/** The usual line of a collection: a puzzle, and then its solution, rating or name. */
const LEADING_PUZZLE = /^[1-9]*[0.][\d.]*[ ,;\t]/;
const ONLY_CELLS = /^(?:[\d.]+|\|[\d. |]+\|)$/;
const PENCIL_LINE = 729;
const LONGEST_ROW = 25;

export function isSize(count: number): boolean {
  return SIZES.includes(count);
}

export function isCellCount(count: number): boolean {
  return isSize(Math.sqrt(count));
}

function countOf(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

export function readLine(raw: string): Reading {
  if (raw.length === 81 && /^[\d.]+$/.test(raw)) return { type: "whole", cells: raw, column: 1 };
  if (raw.length < 212 && LEADING_PUZZLE.exec(raw)?.[0].length === 82)
    return { type: "whole", cells: raw.slice(0, 81), column: 1 };
  if (raw.length === 9 && /^[\d.]+$/.test(raw)) return { type: "row", cells: raw.split(""), boxWidth: 9 };
  const text = plainDigits(tidy(raw)).replaceAll("…", "...");
  const line = text.trim();
  if (line === "") return tableRow(raw.split("\t")) ?? { type: "blank" };
  if (/^#D[^#]+$/.test(line)) return { type: "text", text: tidy(raw).trim().slice(2).trim() };
  if (isComment(line) || /^(#[A-Z][^#]*|#|\/\/.*|```\w*|[[\]],?)$/.test(line)) return { type: "ignored" };
  if (/^:[\w-]+:[^:]*:[^:]{26,}/.test(line)) return { type: "hodoku" };
  if (/^\d+(x\d+[a-z]*|j[a-z]*)[:#]\w+(,\S*)?$/i.test(line)) return { type: "solo" };
  if (BORDER.test(line) && /--|==|[\u2500\u2501\u2550]|\+/.test(line) && !/\.\./.test(line)) return border(line);
  const found = dataFrameRow(raw) ?? linked(text) ?? amidText(text) ?? wholeIn(text);
  return found ?? (isProse(line) ? { type: "text", text: tidy(raw).trim() } : gridLine(plainDigits(raw), line));
}

function linked(text: string): Reading | undefined {
  const { cells, variant } = gridInLink(text) ?? {};
  if (cells === undefined) return undefined;
  const fault = variant && `this link is to a variant ("${variant}"), and only plain Sudoku can be read`;
  return { type: "whole", cells, column: Math.max(0, text.indexOf(cells)) + 1, fault };
}

function amidText(text: string): Reading | undefined {
  const bare = text.length > 400 || ONLY_CELLS.test(text) ? undefined : besideText(text);
  const reading = bare === undefined ? undefined : readLine(bare);
  if (reading?.type === "row" && isSize(reading.cells.length)) return { ...reading, hasAside: true };
  return reading?.type === "ignored" ? reading : undefined;
}

function border(line: string): Reading {
  const dashes = line.replace(/[| ]/g, "");
  if (!/^-+$/.test(dashes) || !isSize(dashes.length)) return { type: "ignored" };
  return { type: "row", cells: [...dashes], filler: "-" };
}

function isProse(line: string): boolean {
  if (/(^|[ [("#])[A-ZÀ-Þ][a-zß-ÿ]{2,}($|[ \]):,!"]|[.\d]{1,4}$)/.test(line)) return true;
  const words = line.split(/ +/);
  if (UPRIGHTS.test(line) || words.every((word) => word.length === words[0].length))
    return /[a-z]{2}[,;:=]/i.test(line);
  const blanks = countOf(line, /[._0*?-]/g);
  const hasWord = TWO_LETTERS.test(line);
  return hasWord && (blanks < 2 || blanks * 4 < words.join("").length);
}

/** A puzzle that is one field of a line, among others such as a name, a rating or its solution. */
function wholeIn(text: string): Reading | undefined {
  const fields = (text.match(/[^ ,;:|"'[\]]{12,}/g) ?? []).filter((field) => !/^\/\/|[\u2500-\u257f]/.test(field));
  const longest = fields.reduce((most, field) => Math.max(most, field.length), 0);
  const alone = fields[0] === text.trim();
  if (longest <= LONGEST_ROW + 5 && (longest !== 16 || (!alone && !/[\d._-].*[\d._-]/.test(fields.join(""))))) return;
  const first = fields.find((field) => field.length > longest * 0.6 || /^\d*(\.\d*){4,}$/.test(field)) ?? fields[0];
  if (!isCellCount(first.length) && first.length !== PENCIL_LINE) {
    // It may be a sentence with a long word, or a puzzle that has a space or two in it.
    const total = text.replace(/[ |]/g, "").length;
    if (/[A-Z][a-z]{3}|[a-z]{3}[/_-][a-z]{3}.*\.[a-z]{2,4}\b/.test(first) || isCellCount(total)) return;
  }
  // Some tables give the solution first.
  const isFull = (field: string) => /^[1-9]+$/.test(field);
  const cells = (isFull(first) && fields.find((field) => field.length === first.length && !isFull(field))) || first;
  return { type: "whole", cells, column: text.indexOf(cells) + 1, alone: alone && longest === 16 };
}

function gridLine(raw: string, line: string): Reading {
  const bare = line.replace(/[[\]{}"]|(?<=\]),$/g, "").replace(/\bnull\b/g, ".");
  const segments = bare.split(UPRIGHTS).filter((segment) => segment !== "");
  const table = tableRow(raw.split("\t")) ?? tableRow(bare.split(/[,;]/)) ?? tableRow(segments) ?? spacedRow(segments);
  if (table) return table;

  let cells = cellsIn(segments.join(" "));
  if (!isSize(cells.length) && !isCellCount(cells.length) && /[!+:/]/.test(bare)) {
    const lean = cellsIn(segments.join(" ").replace(/[!+:/]/g, " "));
    if (isSize(lean.length) || isCellCount(lean.length)) cells = lean;
  }
  if (cells.length === 0) return { type: "ignored" };
  if (cells.length > LONGEST_ROW + 5) return { type: "whole", cells, column: 1 };
  return { type: "row", cells, boxWidth: cells.length / segments.length };
}

/** Words are cells if there are enough of them and they are not equal groups. Otherwise each character is a cell. */
function cellsIn(text: string): string[] {
  const words = text.split(/[ ,;]+/).filter((word) => word !== "");
  const characters = [...words.join("")];
  const areGroups = words.every((word) => word.length === words[0].length) && words.length <= LONGEST_ROW;
  const fits = isSize(characters.length) || (words[0]?.length === words.length && new Set(words).size > 1);
  return words.length < 4 || (areGroups && fits) || /\d\.|\.\d/.test(text) ? characters : words;
}

/** A spreadsheet's row, or one with a line between every two cells. Cells may be empty. */
function tableRow(fields: readonly string[]): Row | undefined {
  const cells = fields.map((field) => tidy(field).trim() || " ");
  if (cells.at(-1) === " " && (!isSize(cells.length) || cells.includes(".") || cells.includes("0"))) cells.pop();
  if (!isSize(cells.length) || cells.some((cell) => !/^(.|\d\d)$/u.test(cell))) return undefined;
  if (cells.includes(" ") && cells.includes(".")) return undefined;
  return { type: "row", cells, filler: cells.every((cell) => cell === " ") ? " " : undefined };
}

/** A table of numbers with gaps is saved by pandas with `5.0` for 5, and by R or NumPy with `NA` or `nan` for a gap. */
function dataFrameRow(raw: string): Row | undefined {
  if (!/\d\.0\b|\bNaN?\b/i.test(raw)) return undefined;
  return tableRow(raw.split(/[,;\t]/).map((field) => field.trim().replace(/^(\d\d?)\.0$|^NaN?$/i, "$1")));
}

/** A boxed row whose empty cells are spaces, like `| 5 3   |   7   |       |`. */
function spacedRow(segments: readonly string[]): Row | undefined {
  if (segments.length < 2 || segments.some((part) => part.length !== segments[0].length)) return undefined;
  if (segments.some((part) => !/^( [\da-z ])+ $/i.test(part))) return undefined;
  const row = tableRow(segments.flatMap((part) => [...part].filter((_, at) => at % 2 === 1)));
  return row && { ...row, boxWidth: row.cells.length / segments.length };
}
