// A file of links and game IDs is input too, with or without words around them. Each link tells its own kind.

import { type Place, PuzzleError } from "../base/errors.ts";
import { contentLines, errorAt, isBinary, type Line, type Source } from "../base/intake.ts";
import { type Link, linksIn } from "../links/link.ts";
import { documentForm, linksInDocument } from "../links/sudoku/documents.ts";
import { commentsIn } from "./losses.ts";

type Warn = (message: string, place: Place) => void;

const RECOGNISED_CHARACTERS = 1 << 16;
const RECOGNISED_LINES = 20;
/** In characters. */
const FEW_WORDS = 40;
const MAY_HOLD_LINKS =
  /\w\/p(\.html)?\?|\.(app|com|uk)\/|:\/\/|\d[a-zL]*[:#]\S|^ *\.{1,3}(\w*~|[a-z]{2})|[<>^`]{2}|N4[\w+/]{30}/im;

/** Without `--genre`, only an ID that no other kind could mean, so that it gets a helpful error. */
function linksOn(line: Line, file: string | undefined, options: object): Link[] {
  const [, width, height, more] = /^ *(\d+)x(\d+)([a-z]\d)?/.exec(line.text) ?? [];
  const isNamed = "genre" in options && options.genre !== undefined;
  return linksIn(line, file, isNamed || more !== undefined || Number(width) * Number(height) > 25);
}

const wordsAround = (line: Line, links: Link[]) => links.reduce((text, link) => text.replace(link.text, ""), line.text);

/** Markup, JSON or a statement. */
const STRUCTURE = /<[?!/]?[\w:-]+[ >]|[{}]|; *$/;
const SUDOKU_CELLS = /[\d.]{16}/;
const PACKED = /N4[\w+/%]{30}/;
const PIECE_OF_LINK = /\/\d+\/\d+\/|\d[a-z]+\d+[a-z]|[a-z]\d+[a-z]+\d|^ *\w+:\w|~R\wC|[<>^`]{2}\w/i;

/** As opposed to words, a rule across the page, or an item's number. */
function isData(text: string): boolean {
  const isRow = !/\p{L}{2}|^ *\d+[.)] *$/u.test(text) && /\d|[.#].*[.#]/.test(text);
  return isRow || STRUCTURE.test(text) || SUDOKU_CELLS.test(text) || PIECE_OF_LINK.test(text);
}

/** A puzzle of another kind may name its source, so links must outnumber the lines of anything but words. */
export function holdsLinks(source: Source, options: object): boolean {
  const start = (source.preamble ?? "") + source.text.slice(0, RECOGNISED_CHARACTERS);
  if (documentForm(source.preamble ?? source.text)) return true;
  if (!MAY_HOLD_LINKS.test(start) || isBinary(source)) return false;
  const lines = contentLines({ text: start, firstLine: 1 }).slice(0, RECOGNISED_LINES);
  const found = lines.map((line) => linksOn(line, undefined, options));
  const data = lines.filter((line, index) => {
    if (found[index].length === 0) return isData(line.text);
    // A plain Sudoku is read from a link to any other site that spells out its grid.
    const own = found[index].filter(({ site, body }) =>
      site === "variantSudoku" ? PACKED.test(body) : site !== "other",
    );
    // Cells beside a link that holds a whole puzzle are its solution or its givens, which lack its other rules.
    return STRUCTURE.test(wordsAround(line, own)) || (own.length === 0 && SUDOKU_CELLS.test(line.text));
  });
  // Links to other sites count only where there is nothing else, so that they are refused by name.
  const areAlone = found.every((links, at) => links.length > 0 && wordsAround(lines[at], links).length < FEW_WORDS);
  const isPuzzle = ({ site }: Link) => site !== "other" || areAlone;
  return found.filter((links) => links.some(isPuzzle)).length > data.length;
}

/** Each link in turn, with an error for each line that looks like what is left of one. A line of words draws a warning. */
export function linkLines(source: Source, options: object, warn?: Warn): (Link | PuzzleError)[] {
  const whole = linksInDocument(source);
  if (whole) return whole;
  const found = contentLines(source).map((line) => ({ line, links: linksOn(line, source.name, options) }));
  const hasPuzzles = found.some(({ links }) => links.some(({ site }) => site !== "other"));
  const all = found.flatMap(({ line, links }): (Link | PuzzleError)[] => {
    if (links.length === 0 && isData(line.text)) return [notALink(source, line)];
    // An address among words is a credit.
    const isCredit = (hasPuzzles || source.preamble !== undefined) && /\S/.test(wordsAround(line, links.slice(0, 1)));
    const puzzles = links.filter(({ site }) => site !== "other" || !isCredit);
    if (puzzles.length === 0 && /\p{L}/u.test(line.text)) {
      warn?.("this line holds no puzzle's link, and was passed over", { file: source.name, line: line.number });
    }
    return puzzles;
  });
  const hasWords = found.some(({ line, links }) => /[\p{L}\d]/u.test(wordsAround(line, links)));
  const unread = [...commentsIn(source), ...(hasWords ? ["the words around the links"] : [])];
  // Once for a file is enough.
  const first = all.find((link): link is Link => !(link instanceof PuzzleError));
  if (first && unread.length > 0) first.unread = unread;
  return all;
}

function notALink(source: Source, line: Line): PuzzleError {
  const fix = 'give each whole link or ID on one line, or put "# " before a comment';
  return errorAt(source, line, "this is neither a link nor a game ID", { column: line.text.search(/\S/) + 1, fix });
}

/** As a card's `cutAt`: after the last line with a link, so that no chunk is only words. */
export function cutLinksAt(text: string, preamble = ""): number {
  const form = documentForm(preamble || text);
  if (form) return form === "jsonLines" ? text.lastIndexOf("\n") + 1 : 0;
  for (let end = text.lastIndexOf("\n"); end > 0; ) {
    const start = text.lastIndexOf("\n", end - 1);
    const [line] = contentLines({ text: text.slice(start + 1, end), firstLine: 1 });
    if (line && linksIn(line, undefined, true).some(({ site }) => site !== "other")) return end + 1;
    end = start;
  }
  return 0;
}
