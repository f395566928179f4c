// Variant Sudoku in other people's formats. Both the Sudoku kit and the pencil kit read through this.

import { listed } from "../../base/english.ts";
import { orError, PuzzleError } from "../../base/errors.ts";
import { tryJson } from "../../base/json.ts";
import { parseJsonInput } from "../../base/json-input.ts";
import type { BoardPuzzle } from "../../board/puzzle.ts";
import { type Link, linkError, shortLink } from "../link.ts";
import { Data } from "./data.ts";
import { readFPuzzles } from "./fpuzzles.ts";
import { readIss } from "./iss.ts";
import { readKiller } from "./killer.ts";
import { damaged, lacking, type Sheet } from "./sheet.ts";
import { expanded, readSudokuPad } from "./sudokupad.ts";
import { unpack } from "./unpack.ts";

const PACKED = /(?:[?&]load=|(?:^|^sudoku\/|[?&]puzzleid=)(?:fpuzzles|fpuz|scl|ctc)(?=\S{20})|^(?=N4Ig))(.*)/;
/** The sizes that the Sudoku kit has. */
const PLAIN_SIZES = [4, 6, 8, 9, 12, 16];

const unescaped = (text: string) =>
  text.replace(/%(?:25)*([2-7][0-9a-f])/gi, (_, code) => decodeURIComponent(`%${code}`));

function fromJson(link: Link, json: unknown): Sheet {
  const data = new Data(link, json);
  return (data.get("cells").isSet ? readSudokuPad : readFPuzzles)(data);
}

function fromAddress(link: Link): Sheet {
  const [, packed] = PACKED.exec(unescaped(link.body)) ?? [];
  if (packed === undefined && /^(sudoku\/)?(scf|pack)\S{30}/.test(link.body)) {
    throw lacking(link, ["SudokuPad's scf or pack format"]);
  }
  if (packed === undefined) throw shortLink(link, "open it in a browser, and copy the long link or the puzzle's JSON");
  const text = unpack(link, packed.replaceAll(" ", "+"));
  const json = tryJson(text) ?? tryJson(expanded(text));
  if (json === undefined) throw damaged(link, "it does not unpack to a puzzle");
  return fromJson(link, json);
}

const READERS = {
  variantSudoku: fromAddress,
  iss: (link: Link) => readIss(link, unescaped(link.body)),
  killer: readKiller,
  sudokuJson: (link: Link) =>
    fromJson(link, parseJsonInput({ text: link.body, name: link.place.file, firstLine: link.place.line ?? 1 }).data),
};

export const isVariant = ({ site }: Link): boolean => Object.hasOwn(READERS, site);

const sheets = new WeakMap<Link, Sheet>();

function sheetOf(link: Link): Sheet {
  const sheet = sheets.get(link) ?? READERS[link.site as keyof typeof READERS](link).finish();
  sheets.set(link, sheet);
  return sheet;
}

/** Whether it has givens and the usual boxes, and no other rule. */
export function isPlainSudoku(link: Link): boolean {
  const sheet = orError(() => sheetOf(link));
  if (sheet instanceof PuzzleError) return false;
  const { options, clues } = sheet.puzzle;
  return PLAIN_SIZES.includes(sheet.size) && Object.keys({ ...options, ...clues }).every((name) => name === "given");
}

interface Reading {
  options: { ignoreExtras?: boolean };
  warn(message: string, place?: Link["place"]): void;
}

const IGNORE = "add --ignore-extras to use its constraints alone";

/** A mark that is only drawn may stand for a rule, so it is left out only when the user says so. */
export function readVariant(link: Link, { options, warn }: Reading): BoardPuzzle {
  const { puzzle, extras } = sheetOf(link);
  if (extras.size === 0) return puzzle;
  const list = listed(Array.from(extras, ([what, count]) => (count > 1 ? `${what} (${count} times)` : what)));
  if (!options.ignoreExtras) {
    throw linkError(link, `this puzzle has marks that are only drawn, and may stand for a rule: ${list}`, {
      fix: IGNORE,
    });
  }
  warn(`left out: ${list}`, { ...link.place, excerpt: undefined });
  return puzzle;
}

/** Rules in words that came with a puzzle. They are taken to restate its constraints if those give one solution. */
export interface RuleText {
  text: string;
  /** For when they do not. Absent if the user has waived the text. */
  refusal?(outcome: string): PuzzleError;
}

export function ruleTextOf(link: Link, { ignoreExtras }: Reading["options"]): RuleText | undefined {
  const text = isVariant(link) ? sheetOf(link).puzzle.unread : undefined;
  if (text === undefined || ignoreExtras) return text === undefined ? undefined : { text };
  const cause = (outcome: string) => `its constraints alone give ${outcome}, so its rule text may add a rule`;
  const refusal = (outcome: string) => linkError(link, `${cause(outcome)}: ${JSON.stringify(text)}`, { fix: IGNORE });
  return { text, refusal };
}
