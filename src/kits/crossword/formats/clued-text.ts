// A grid with its Across and Down lists, as plain text. In a manuscript, each clue has its answer before it.
import { capitalised } from "../../../base/english.ts";
import { orError, PuzzleError } from "../../../base/errors.ts";
import {
  allLines,
  errorAt,
  isBlank,
  isComment,
  type Line,
  type Source,
  withPlainSpaces,
} from "../../../base/intake.ts";
import { tryJson } from "../../../base/json.ts";
import { commentsIn } from "../../losses.ts";
import { type Crossword, type Direction, type Entry, entriesOf, spelling } from "../crossword.ts";
import { finished } from "./common.ts";
import { firstListIn, listHeadedBy } from "./container.ts";
import { fieldsOf, isField, onOneLine, setField } from "./fields.ts";
import { addClues, DIRECTIONS, entriesWithClues, entryOf, type ListedClue } from "./listed-clues.ts";
import { frameTexts, readText } from "./text.ts";

/** A line, tidied for finding its parts, and as it was typed for keeping its text. */
type TypedLine = Line & { typed: string };

const FIELD = /^ *(\p{L}+) *: */u;
const BYLINE = /^\s*(?:[Ss]et |[Cc]ompiled )?[Bb]y\s+(?=\p{L}\S*[\s.\p{Ll}])/u;
const NUMBERED = /^ *(?:[-*•] +)?(\d+(?:[,/]\d+)*)(?:[AD]\b)?(?:[.):] *| +|$)/;
/** A column of its own before the clue, or the whole line. */
const ANSWER_FIRST = /^([\p{Lu}\d.]{2,})(?:\t\s*| {2,}|$)/u;
const ANSWER_LAST = /(?:(?:^|\s)~\s+|\t\s*)([\p{Lu}\d.]{2,})$/u;
const LIKE_A_ROW = /^ *[#.\p{Lu}]{2,} *$/u;

/** Frames, each of which may have lists of clues below it. */
export function readCluedText(source: Source): (Crossword | PuzzleError)[] {
  const typed = withPlainSpaces(source.text).split("\n");
  const lines = allLines(source).map((line, at) => ({ ...line, typed: typed[at] }));
  const read: (Crossword | PuzzleError)[] = [];
  for (let rest = lines; rest.some((line) => !isBlank(line)); ) {
    const first = firstListIn(rest.map(({ text }) => text));
    if (first < 0) return [...read, ...readText(partOf(source, rest))];
    const end = endOfLists(rest, first);
    const one = orError(() => readOne(source, rest.slice(0, first), rest.slice(first, end)));
    if (one instanceof PuzzleError && end === rest.length && read.length === 0) throw one;
    read.push(...[one].flat());
    rest = rest.slice(end);
  }
  return read.length > 0 ? read : readText(source);
}

const partOf = (source: Source, lines: readonly TypedLine[]): Source => ({
  name: source.name,
  text: lines.map(({ typed }) => typed).join("\n"),
  firstLine: lines[0]?.number ?? source.firstLine,
});

/** The lists end where a paragraph that is no part of them leads on to another grid. */
function endOfLists(lines: readonly Line[], first: number): number {
  const opensOther = (line: Line, at: number) =>
    at > first && isBlank(lines[at - 1]) && !isBlank(line) && !listHeadedBy(line.text) && !NUMBERED.test(line.text);
  const end = lines.findIndex(opensOther);
  return end >= 0 && lines.slice(end).filter(({ text }) => LIKE_A_ROW.test(text)).length > 1 ? end : lines.length;
}

function readOne(source: Source, head: readonly TypedLine[], lists: readonly TypedLine[]): (Crossword | PuzzleError)[] {
  const isFieldLine = ({ text }: Line) => isField(FIELD.exec(text)?.[1] ?? "");
  // A lone "By the sea" is a title, so a byline is one only below some other words.
  const byline = head
    .filter((line) => !isBlank(line) && !isComment(line.text))
    .find((line, at) => at > 0 && BYLINE.test(line.text));
  const frames = readText(
    partOf(
      source,
      head.map((line) => (isFieldLine(line) || line === byline ? { ...line, typed: "" } : line)),
    ),
  );
  const crossword = frames.pop() as Crossword | PuzzleError;
  if (crossword instanceof PuzzleError) throw crossword;
  const { clues, notes } = readLists(source, lists);
  if (notes.length > 0) crossword.notes = notes.join("\n");
  if (byline) crossword.author = byline.typed.replace(BYLINE, "").trim();
  const bare = { title: crossword.title, author: crossword.author };
  for (const { text, typed } of head.filter(isFieldLine)) {
    const [start, name] = FIELD.exec(text) as RegExpExecArray;
    const value = typed.slice(start.length).trim();
    const quoted = value.startsWith('"') ? tryJson(value) : undefined;
    const earlier = name.toLowerCase() === "notes" ? notes : [];
    setField(crossword, name, [typeof quoted === "string" ? quoted : value, ...earlier].join("\n"));
  }
  const entries = entriesOf(crossword);
  addClues(
    source,
    crossword,
    clues.map((clue) => withAnswerApart(clue, crossword, entryOf(source, entries, clue))),
  );
  const overruled = (["title", "author"] as const).flatMap((field) =>
    bare[field] && bare[field] !== crossword[field] ? `the words "${bare[field]}"` : [],
  );
  crossword.unread = [...(crossword.unread ?? []), ...overruled, ...commentsIn(partOf(source, lists))];
  return [...frames, finished(crossword, "usual numbers")];
}

/** A line without a number carries on the clue above it or, after a blank line, is a note. */
function readLists(source: Source, lines: readonly TypedLine[]): { clues: ListedClue[]; notes: string[] } {
  const clues: ListedClue[] = [];
  const notes: string[] = [];
  let direction: Direction = "across";
  let open: ListedClue | undefined;
  for (const [at, line] of lines.entries()) {
    const heading = listHeadedBy(line.text);
    const [start, label] = NUMBERED.exec(line.text) ?? [];
    const isWrapped = open && line.text.search(/\S/) > open.line.text.search(/\S/) + open.label.length;
    if (heading || isBlank(line) || isComment(line.text) || /^ *[-=_]+ *$/.test(line.text)) {
      direction = heading ?? direction;
      open = undefined;
    } else if (start !== undefined && !isWrapped) {
      open = { direction, label, text: line.typed.slice(start.length).trim(), line };
      clues.push(open);
    } else if (open) open.text += ` ${line.typed.trim()}`;
    else if (!lines.slice(at).some(({ text }) => NUMBERED.test(text))) notes.push(line.typed.trim());
    else throw errorAt(source, line, "this clue has no number", { fix: 'write it like "17. Clue"' });
  }
  return { clues, notes };
}

/** A word in capitals by itself may be a clue, so it is an answer only if it has the entry's length. */
function withAnswerApart(clue: ListedClue, crossword: Crossword, entry: Entry): ListedClue {
  const [first, last] = [ANSWER_FIRST.exec(clue.text), ANSWER_LAST.exec(clue.text)];
  if (first && [...first[1]].length === [...spelling(crossword, entry)].length)
    return { ...clue, answer: first[1], text: clue.text.slice(first[0].length) };
  return last ? { ...clue, answer: last[1], text: clue.text.slice(0, last.index).trim() } : clue;
}

const fieldLine = ([name, value]: [string, string]) =>
  `${name}: ${/^[\s"]|\s$|[\r\n\u2028\u2029]/.test(value) ? JSON.stringify(value) : value}`;

export function cluedText(crossword: Crossword, isManuscript: boolean): string {
  const [frame] = frameTexts({ ...crossword, title: undefined });
  // Rows hold one sign to a square, so the answers that must agree with them are taken from the rows.
  const letters = [...frame.replaceAll("\n", "")];
  const squares = crossword.squares.map((square, at) => ({ ...square, text: letters[at].replace(/[.#]/, "") }));
  const lists = DIRECTIONS.map((direction) => {
    const clues = entriesWithClues({ ...crossword, squares }, direction);
    const longest = Math.max(0, ...clues.map(({ answer }) => answer.length));
    const lines = clues.map(({ label, answer, text }) => {
      const before = isManuscript ? `${`${label}.`.padEnd(4)} ${answer.padEnd(longest)} ` : `${label}.`;
      return `${before} ${onOneLine(text)}`.trimEnd();
    });
    return [capitalised(direction), ...lines].join("\n");
  });
  const head = fieldsOf(crossword).map(fieldLine).join("\n");
  return `${[head, frame.trimEnd(), ...lists].filter(Boolean).join("\n\n")}\n`;
}
