import { orError, PuzzleError } from "../../../base/errors.ts";
import { type BoardPuzzle, type Clue, MAX_BOARD_SIDE } from "../../../board/puzzle.ts";
import { cannotHold } from "../../../links/codes.ts";
import { Cursor } from "../../../links/cursor.ts";
import { type Link, linkError, linksIn } from "../../../links/link.ts";
import { puzzlinkOf, readHeading } from "../../../links/puzzlink.ts";
import { PUZZLINK_FORMATS, type PuzzlinkFormat } from "./puzzlink-formats.ts";

export function readPuzzlink(link: Link): BoardPuzzle {
  const cursor = new Cursor(link);
  if (link.game === "" && !link.body.startsWith(":")) throw cursor.damaged("it names no genre");
  if (link.game === "v" || link.game.startsWith("pzprv")) {
    throw linkError(link, "this link holds a saved file (pzprv3), which is not supported", {
      fix: 'open it there, and copy the link from "Export URL"',
    });
  }
  const format = PUZZLINK_FORMATS.find(({ ids }) => ids.includes(link.game));
  if (!format) throw unknownGenre(link);
  const { genre, body, options, flags: meanings = {} } = format;
  const { flags, ...size } = readHeading(cursor, MAX_BOARD_SIDE, Object.keys(meanings).join(""));
  const puzzle: BoardPuzzle = { genre, ...size, options: { ...options }, clues: {} };
  for (const meaning of [...flags].map((flag) => meanings[flag])) {
    if (typeof meaning === "string") throw cursor.unsupported(meaning);
    Object.assign(puzzle.options, meaning);
  }
  body.read(cursor, puzzle);
  cursor.end();
  return puzzle;
}

export function unknownGenre(link: Link): PuzzleError {
  return linkError(link, `the genre "${link.game}" is not supported`, {
    fix: "`cluewright genres` lists those that are",
  });
}

/** `puzzle.options` must have the genre's defaults filled in. What is written is read back, to see that it is whole. */
export function writePuzzlink(puzzle: BoardPuzzle): string {
  const formats = PUZZLINK_FORMATS.filter(({ genre }) => genre === puzzle.genre);
  if (formats.length === 0) throw cannotHold(`a puzzle of the genre ${puzzle.genre}`);
  const attempts = formats.map((format) => orError(() => writtenIn(format, puzzle)));
  const text = attempts.find((attempt) => typeof attempt === "string");
  if (text === undefined) throw attempts[0];
  return text;
}

function writtenIn({ ids, body }: PuzzlinkFormat, puzzle: BoardPuzzle): string {
  const text = puzzlinkOf(ids[0], puzzle, body.write(puzzle));
  const again = orError(() => readPuzzlink(linksIn({ text, number: 1 }, undefined, false)[0]));
  if (again instanceof PuzzleError) throw cannotHold("this puzzle");
  for (const [name, value] of Object.entries(puzzle.options)) {
    const sorted = (option: unknown) => String([option].flat().sort());
    if (sorted(value) !== sorted(again.options[name])) throw cannotHold(`the option ${name} = ${value}`);
  }
  for (const name of Object.keys({ ...puzzle.clues, ...again.clues })) {
    if (gistOf(puzzle.clues[name]) !== gistOf(again.clues[name]))
      throw cannotHold(`these clues of the layer "${name}"`);
  }
  return text;
}

/** The same for clues that differ only in their order, or in how a value is left untold. */
function gistOf(clues: Clue[] = []): string {
  const told = ({ value }: Clue) => String([value].flat()).replace(/\?/g, "").replace(/,+$/, "");
  return String(clues.map((clue) => `${clue.at.toSorted()}=${told(clue)}`).sort());
}
