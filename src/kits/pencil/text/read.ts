// Our text form: see docs/pencil.md.
import { orError, type PuzzleError, placing } from "../../../base/errors.ts";
import { allLines, errorAt, isComment, type Line, type Source } from "../../../base/intake.ts";
import { type BoardPuzzle, checkBoardSize } from "../../../board/puzzle.ts";
import { COMMENTS } from "../../losses.ts";
import { agreed, type Choice } from "../choice.ts";
import { genreNamed, type Heading, headingIn, nameKey } from "../names.ts";
import { passingOver } from "../passed-over.ts";
import { genreOf } from "../rules.ts";
import { validated } from "../validate.ts";
import { Body } from "./body.ts";
import { RULES_MARK } from "./layout.ts";
import { Sheet } from "./sheet.ts";

/** One puzzle's lines. */
interface Piece {
  title?: Line;
  heading?: Heading;
  /** The heading's, or else the first. */
  first: Line;
  lines: Line[];
  /** Lines above the heading that are neither its title nor a keyed credit. */
  preamble?: Line[];
}

const LONGEST_PREAMBLE = 2;

const isContent = ({ text }: Line) => text.trim() !== "" && !isComment(text);

/** Regions may be named by any letters, so their rows are told from words by the row beside them. */
function isRowLike(line: Line, beside: Line | undefined): boolean {
  const [own, other] = [line, beside].map((one) => one?.text.trim().split(/ +/) ?? []);
  if (own.length !== other.length) return false;
  const hasRepeat = new Set([...own, ...new Set(other)]).size < own.length + new Set(other).size;
  if (own.length > 1) return hasRepeat || own.every(({ length }) => length <= 2);
  return own[0].length === other[0].length && (!/^\p{Lu}\p{Ll}+$/u.test(own[0]) || other[0].includes(own[0][1]));
}

/** Words, which no row of a grid and no line with a key could be. */
function isTitle(line: Line | undefined, beside?: Line): line is Line {
  if (!line || /[:=|\\]|r\d+c\d+/i.test(line.text)) return false;
  return /\p{L}\p{Ll}{2}|\p{L}{3}.* \S/u.test(line.text) && !isRowLike(line, beside);
}

const isKeyed = ({ text }: Line) => /^ *(title|author) *:/i.test(text);

/** Above the first heading, any line with a word in it is a title or a credit. */
const isCredit = ({ text }: Line) => /\p{L}{2}/u.test(text);

function headingOf(line: Line, chosen: Choice | undefined): Heading | undefined {
  const heading = headingIn(line.text);
  if (!heading || heading.isLabelled || genreNamed(heading.name)) return heading;
  const own = chosen && genreOf(chosen);
  const names = own ? [own.name, ...own.aliases, ...own.presets.map(({ name }) => name)] : [];
  if (names.some((name) => nameKey(name) === nameKey(heading.name))) return heading;
  // With --genre, a bare size will do.
  const size = headingIn(`any ${line.text}`);
  return own && size?.name === "any" && size.size ? { ...size, name: own.name } : undefined;
}

function piecesOf(source: Source, chosen: Choice | undefined): Piece[] {
  const pieces: Piece[] = [];
  for (const line of allLines(source)) {
    const heading = headingOf(line, chosen);
    const last = pieces.at(-1);
    if (!heading) {
      if (last) last.lines.push(line);
      else if (line.text.trim() !== "") pieces.push({ first: line, lines: [line] });
      continue;
    }
    const above = last?.lines.filter(isContent) ?? [];
    const isPreamble = last && !last.heading && above.every(isCredit) && above.length <= LONGEST_PREAMBLE;
    if (isPreamble) pieces.pop();
    const title = isPreamble
      ? above.find((one) => !isKeyed(one))
      : above.slice(-1).find((one) => isTitle(one, above.at(-2)));
    if (last && title) last.lines.splice(last.lines.indexOf(title), 1);
    const lines = isPreamble ? above.filter(isKeyed) : [];
    const preamble = isPreamble ? last.lines.filter((one) => !lines.includes(one)) : [];
    pieces.push({ title, heading, first: line, lines, preamble });
  }
  return pieces;
}

function puzzleIn(source: Source, saved: readonly string[], piece: Piece, chosen: Choice | undefined): BoardPuzzle {
  const { heading, first } = piece;
  const place = { file: source.name, line: first.number };
  const untidied = ({ number }: Line) => saved[number - source.firstLine];
  const isRules = ({ text }: Line) => text.trimStart().startsWith(RULES_MARK);
  const own = piece.lines.filter(isRules).map((line) =>
    untidied(line)
      .trimStart()
      .slice(RULES_MARK.length + 1),
  );
  const choice = placing(place, () => agreed(chosen, heading?.name, own.length > 0 ? own.join("\n") : undefined));
  if (heading?.size) checkBoardSize(heading.size, undefined, place);

  const lines = piece.lines.filter((line) => !isRules(line));
  const [top, next] = lines.filter(isContent);
  const title = piece.title ?? (isTitle(top, next) ? top : undefined);
  const sheet = new Sheet(source);
  Object.assign(sheet.size, heading?.size);
  const genre = genreOf({ genre: choice.genre, rules: choice.rules });
  const body = new Body(genre, sheet, untidied);
  body.read(lines.filter((line) => line !== title));

  const { width, height } = { ...choice.size, ...sheet.size };
  const side = genre.isSquare ? (width ?? height) : undefined;
  const size = { width: width ?? side, height: height ?? side };
  if (size.width === undefined || size.height === undefined) {
    const fix = `give it on the first line, as in: ${genre.name} ${genre.size.width}x${genre.size.height}`;
    throw errorAt(source, first, "this puzzle has no grid, so its size is not known", { fix });
  }
  const puzzle: BoardPuzzle = {
    genre: choice.genre,
    ...(choice.rules && { rules: choice.rules }),
    width: size.width,
    height: size.height,
    options: { ...choice.options, ...body.options },
    clues: sheet.clues,
    ...(title && { title: untidied(title).trim() }),
    ...body.credits,
  };
  const { preamble = [] } = piece;
  const hasComments = body.hasComments || preamble.some(({ text }) => isComment(text));
  const hasOtherWords = preamble.some(isContent) || (title && body.credits.title !== undefined);
  const lost = [hasComments && COMMENTS, hasOtherWords && "the other words above the puzzle"];
  return validated(passingOver(puzzle, lost), { puzzle: place, clue: (_, clue) => sheet.placeOfClue(clue) });
}

/** Each line that names a genre starts a puzzle. */
export function* textPuzzles(source: Source, chosen?: Choice): Generator<BoardPuzzle | PuzzleError> {
  const saved = source.text.split("\n");
  for (const piece of piecesOf(source, chosen)) {
    if (piece.heading || piece.lines.some(isContent)) yield orError(() => puzzleIn(source, saved, piece, chosen));
  }
}
