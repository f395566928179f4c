import { type BoardPuzzle, MAX_BOARD_SIDE } from "../../../board/puzzle.ts";
import { Cursor } from "../../../links/cursor.ts";
import { type Link, linkError } from "../../../links/link.ts";
import { readSettings } from "../../../links/tatham.ts";
import { readPuzzlink, unknownGenre } from "./puzzlink.ts";
import { TATHAM_FORMATS } from "./tatham-formats.ts";

/** `genre` is the one that the user named, which a bare game ID needs. */
type Reader = (link: Link, genre: string | undefined) => BoardPuzzle;

const SHORT_LINK = "this is a short link, which only its server can expand, and nothing is ever fetched";
const SHORTENERS = /^(www\.)?(tinyurl\.com|bit\.ly|t\.co|git\.io|is\.gd|goo\.gl)\//i;

const readGameId: Reader = (link, genre) => {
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
  if (link.game === "solo") return linkError(link, "Solo's killer, jigsaw and X puzzles are not supported");
  if (link.game !== "mines") return unknownGenre(link);
  return linkError(link, 'the game "mines" is not supported: its ID holds the hidden mines, and no clues');
}

function unknownId(link: Link, genre: string | undefined) {
  const fix = 'put the name of the game and a colon before it, as in "loopy:7x7t0:..."';
  if (genre === undefined)
    return linkError(link, "this game ID does not name its game", { fix: `${fix}, or add --genre` });
  return linkError(link, `none of Simon Tatham's games is of the genre ${genre}`, { fix });
}

const readVariantSudoku: Reader = (link) => {
  const isLong = /^(sudoku\/)?(fpuz|scl|ctc)\S{30}|[?&](load=|puzzleid=(fpuz|scl|ctc))/.test(link.body);
  if (isLong) throw linkError(link, "f-puzzles and SudokuPad links are not supported");
  throw linkError(link, SHORT_LINK, { fix: "open it in a browser, and copy the long link or the puzzle's JSON" });
};

const refuseOther: Reader = (link) => {
  if (SHORTENERS.test(link.body))
    throw linkError(link, SHORT_LINK, { fix: "open it, and copy the address that it leads to" });
  throw linkError(link, `links to ${link.body.split(/[/?#]/)[0]} are not supported, and nothing is ever fetched`, {
    fix: "use a link to puzz.link or to one of Simon Tatham's games, or save the puzzle as a file",
  });
};

const READERS: Record<Link["site"], Reader> = {
  puzzlink: readPuzzlink,
  tatham: readGameId,
  variantSudoku: readVariantSudoku,
  other: refuseOther,
};

/** The puzzle as the link has it. Whether its clues suit the genre is for the caller to check. */
export const decodeLink: Reader = (link, genre) => READERS[link.site](link, genre);
