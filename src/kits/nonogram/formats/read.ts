import { orError, PuzzleError } from "../../../base/errors.ts";
import { extensionOf, type Source } from "../../../base/intake.ts";
import { BLACK_AND_WHITE, type Nonogram, puzzleOf, rowsOf } from "../puzzle.ts";
import { readCounted, readLists, readTournament } from "./counted.ts";
import { BETWEEN_PUZZLES, type Format, fitOfNumbers, formatShown } from "./detect.ts";
import { Draft } from "./draft.ts";
import { readJson } from "./json.ts";
import { addUp, type Lists, listsIn } from "./lists.ts";
import { readOlsak } from "./olsak.ts";
import { readPbm } from "./pbm.ts";

const BY_EXTENSION: Record<string, Format | undefined> = {
  non: "non",
  nonpack: "non",
  xml: "xml",
  g: "g",
  json: "json",
  pbm: "pbm",
};

export async function readNonograms(source: Source): Promise<Iterable<Nonogram | PuzzleError>> {
  const shown = formatShown(source.preamble ?? source.text) ?? formatShown(source.text);
  const format = shown ?? BY_EXTENSION[extensionOf(source.name)] ?? "counted";
  const lists = shown === undefined || shown === "non" ? listsIn(source) : undefined;
  if (lists && format === "counted") return [readNumbers(source, lists)];
  if (lists?.titles.length === 0 && (shown === undefined || addUp(lists))) return [readLists(source, lists)];
  switch (format) {
    case "non":
      return eachOf(parts(source, BETWEEN_PUZZLES.non, /\S/), (await import("./non.ts")).readNon);
    case "tournament":
      return eachOf(parts(source, BETWEEN_PUZZLES.tournament, /^\s*\$/), readTournament);
    case "xml":
      return readXml(source);
    case "g":
      return [readOlsak(source)];
    case "json":
      return [readJson(source)];
    case "pbm":
      return [readPicture(source)];
    case "counted":
      return [readCounted(source)];
  }
}

/** Two paragraphs of numbers may begin with a size or with a clue. The totals tell which. */
function readNumbers(source: Source, lists: Lists): Nonogram {
  const [sized] = eachOf([source], readCounted);
  const isDeclared = ["nin", "mk", "cwd"].includes(extensionOf(source.name));
  if (sized instanceof PuzzleError) {
    if (isDeclared || (!addUp(lists) && fitOfNumbers(source.text) === "likely")) throw sized;
    return readLists(source, lists);
  }
  if (isDeclared || !addUp(lists)) return sized;
  const fix = 'put "Rows:" and "Columns:" above the clues, or name the file .nin or .cwd';
  throw new Draft(source).error(undefined, "the first numbers could be the size, or a row's clue", fix);
}

/** The source cut at each match. Parts that are not `wanted`, such as a title before the first, are left out. */
function parts(source: Source, between: RegExp, wanted: RegExp): Source[] {
  const { name, text } = source;
  const cuts = [0, ...Array.from(text.matchAll(between), (match) => match.index + match[0].length), text.length];
  let line = source.firstLine;
  const found = cuts.slice(1).flatMap((end, index) => {
    const [part, firstLine] = [text.slice(cuts[index], end), line];
    line += part.split("\n").length - 1;
    const own = part.replace(between, "");
    return wanted.test(own) ? [{ name, text: own, firstLine }] : [];
  });
  if (found.length === 0 && source.preamble === undefined)
    throw new Draft(source).error(undefined, "there is no nonogram here");
  return found;
}

function* eachOf<Part>(all: readonly Part[], read: (part: Part) => Nonogram): Generator<Nonogram | PuzzleError> {
  for (const part of all) yield orError(() => read(part));
}

async function readXml(source: Source): Promise<Iterable<Nonogram | PuzzleError>> {
  const [{ childrenNamed, parseXml }, { readWebpbn }] = await Promise.all([
    import("../../../base/xml.ts"),
    import("./webpbn.ts"),
  ]);
  const root = parseXml(source);
  const puzzles = root.name === "puzzle" ? [root] : childrenNamed(root, "puzzle");
  if (puzzles.length === 0) throw new Draft(source).error(root.line, "the XML has no <puzzle> element");
  return eachOf(puzzles, (puzzle) => readWebpbn(source, puzzle, root));
}

function readPicture(source: Source): Nonogram {
  const draft = new Draft(source);
  const bitmap = readPbm(source, (width, height) => {
    draft.checkSide(width, "width", undefined);
    draft.checkSide(height, "height", undefined);
  });
  const puzzle = puzzleOf(bitmap, BLACK_AND_WHITE, bitmap.picture);
  const unread = /^[^#]{0,64}#/.test(source.text) ? ["the comments"] : undefined;
  return { ...puzzle, goal: rowsOf(puzzle, bitmap.picture), ...(unread && { unread }) };
}
