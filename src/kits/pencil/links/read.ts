import { type BoardPuzzle, MAX_BOARD_SIDE } from "../../../board/puzzle.ts";
import { Cursor } from "../../../links/cursor.ts";
import { type Link, linkError, shortLink } from "../../../links/link.ts";
import { VARIANT_SUDOKU } from "../../../links/sudoku/sheet.ts";
import { readSettings } from "../../../links/tatham.ts";
import { readPuzzlink, unknownGenre } from "./puzzlink.ts";
import { readSolo } from "./solo.ts";
import { TATHAM_FORMATS } from "./tatham-formats.ts";

/** `genre` is the one that the user named, which a bare game ID needs. */
type Reader = (link: Link, genre: string | undefined) => BoardPuzzle;

const SHORTENERS = /^(www\.)?(tinyurl\.com|bit\.ly|t\.co|git\.io|is\.gd|goo\.gl)\//i;

const readGameId: Reader = (link, genre) => {
  if (link.game ? link.game === "solo" : genre === VARIANT_SUDOKU) return readSolo(link);
  const format = TATHAM_FORMATS.find((each) => (link.game ? each.game === link.game : each.genre === genre));
  if (!format) throw link.game ? unknownGame(link) : unknownId(link, genre);
  const cursor = new Cursor(link);
  const { settings, ...size } = readSettings(cursor, MAX_BOARD_SIDE);
  const puzzle: BoardPuzzle = { genre: format.genre, ...size, options: {}, clues: {} };
  format.settle?.(settings, puzzle, cursor);
  for (const step of format.steps) step(cursor, puzzle);
  cursor.end();
  return puzzle;
};

function unknownGame(link: Link) {
  if (link.game !== "mines") return unknownGenre(link);
  return linkError(link, 'the game "mines" is not supported: its ID holds the hidden mines, and no clues');
}

function unknownId(link: Link, genre: string | undefined) {
  const fix = 'put the name of the game and a colon before it, as in "loopy:7x7t0:..."';
  if (genre === undefined)
    return linkError(link, "this game ID does not name its game", { fix: `${fix}, or add --genre` });
  return linkError(link, `none of Simon Tatham's games is of the genre ${genre}`, { fix });
}

const refuseOther: Reader = (link) => {
  if (SHORTENERS.test(link.body)) throw shortLink(link, "open it, and copy the address that it leads to");
  throw linkError(link, `links to ${link.body.split(/[/?#]/)[0]} are not supported, and nothing is ever fetched`, {
    fix: "use a link to puzz.link, f-puzzles, SudokuPad or one of Simon Tatham's games, or save the puzzle as a file",
  });
};

const READERS: Partial<Record<Link["site"], Reader>> = { puzzlink: readPuzzlink, tatham: readGameId };

/** The puzzle as the link has it. Whether its clues suit the genre is for the caller to check. */
export const decodeLink: Reader = (link, genre) => (READERS[link.site] ?? refuseOther)(link, genre);
