// The .xd format, versions 1 to 3: https://github.com/century-arcade/xd/blob/master/doc/xd-format.md

import { commonest } from "../../../base/counting.ts";
import { orError, PuzzleError } from "../../../base/errors.ts";
import { errorAt, type Line, type Source, withPlainSpaces } from "../../../base/intake.ts";
import { inRuns } from "../../../base/lists.ts";
import { type Crossword, checkSize, type Square } from "../crossword.ts";
import { inCapitals } from "../words/fold.ts";
import { finished, MARKUP_LOST } from "./common.ts";
import { fieldsOf, onOneLine, setField } from "./fields.ts";
import { addClues, DIRECTIONS, entriesWithClues, type ListedClue } from "./listed-clues.ts";

const SHADE = "#d3d3d3";
const CLUE = /^([AD])(\d+(?:[,/]\d+)*)\.\s*(.*)$/;
const CLUE_FIELD = /^[AD]\d+ \^/;
const FIELD = /^([\w -]+):\s*(.*)$/;
const MARKUP = /\{([/*_-])(.*?)\1\}/g;
const REBUS_KEYS = "1234567890@$%&*+?!^";
const SPECIAL_REBUS_KEYS = "zqxjkvwyfgbhmpcdulnrstioae";

type Sections = Record<"metadata" | "grid" | "clues" | "notes" | "other", Line[]>;

/** Without headings, a line's section is told from its shape, since the blank lines between them are often wrong. */
function sectionsOf(source: Source): Sections {
  const sections: Sections = { metadata: [], grid: [], clues: [], notes: [], other: [] };
  const isHeaded = /^\s*## +grid\s*$/im.test(source.text);
  let section: keyof Sections = "metadata";
  for (const [at, typed] of withPlainSpaces(source.text).split("\n").entries()) {
    const text = typed.trim();
    const heading = isHeaded ? /^## +(\w.*)/.exec(text)?.[1].toLowerCase() : undefined;
    if (heading) section = heading in sections ? (heading as keyof Sections) : "other";
    if (heading || (text === "" && (section !== "notes" || sections.notes.length === 0))) continue;
    if (!isHeaded && section !== "notes") {
      const isClue = CLUE.test(text) || CLUE_FIELD.test(text);
      const follows = sections.clues.at(-1)?.number === source.firstLine + at - 1;
      if (section === "clues") section = isClue || follows ? "clues" : "notes";
      else if (isClue || !FIELD.test(text) || section === "grid") section = isClue ? "clues" : "grid";
    }
    sections[section].push({ text, number: source.firstLine + at });
  }
  return sections;
}

function fieldsIn(source: Source, lines: readonly Line[]): Map<string, string> {
  return new Map(
    lines.map((line) => {
      const [, name, value] = FIELD.exec(line.text) ?? [];
      if (name === undefined) throw errorAt(source, line, 'this line is not of the form "Name: value"');
      return [name.trim().toLowerCase(), value];
    }),
  );
}

function cluesIn(source: Source, lines: readonly Line[], unread: string[]): ListedClue[] {
  if (lines.some(({ text }) => CLUE_FIELD.test(text))) unread.push("the fields of clues");
  if (lines.some(({ text }) => text.search(MARKUP) >= 0)) unread.push(MARKUP_LOST);
  return lines.flatMap((line) => {
    if (CLUE_FIELD.test(line.text)) return [];
    const [, group, label, rest] = CLUE.exec(line.text) ?? [];
    if (!group)
      throw errorAt(source, line, "this is no across or down clue", { fix: 'write it like "A1. Clue ~ ANSWER"' });
    const [, clue = rest, answer] = /^(|.*\s)~(?:\s+([^~]*))?$/.exec(rest) ?? [];
    const text = clue.trim().replace(MARKUP, "$2").replaceAll("\\", "\n");
    return { direction: group === "A" ? "across" : "down", label, text, answer: answer?.replaceAll("|", ""), line };
  });
}

function gridOf(source: Source, rows: readonly Line[], fields: Map<string, string>, block: string): Crossword {
  if (rows.length === 0) throw new PuzzleError("the .xd has no grid", { file: source.name, line: source.firstLine });
  const rebus = new Map([...(fields.get("rebus") ?? "").matchAll(/(\S)=(\S+)/gu)].map(([, key, text]) => [key, text]));
  const special = fields.get("special")?.toLowerCase();
  const squareOf = (mark: string): Square => {
    if (mark === block || mark === "_") return { text: "", block: mark === "_" ? "absent" : "solid" };
    const text = inCapitals(rebus.get(mark) ?? mark.replace(".", ""));
    if (!special || !/\p{Ll}/u.test(mark)) return { text };
    return special.startsWith("shade") ? { text, colour: SHADE } : { text, circled: true };
  };
  const marks = rows.map(({ text }) => [...text.normalize("NFC")]);
  const width = commonest(marks.map((row) => row.length));
  const ragged = marks.findIndex((row) => row.length !== width || row.includes(" "));
  if (ragged >= 0) {
    throw errorAt(source, rows[ragged], `row ${ragged + 1} is not ${width} squares, as the others are`, {
      fix: "write one sign for each square, with no spaces",
    });
  }
  checkSize(width, rows.length, { file: source.name, line: rows[0].number });
  const origin = { file: source.name, lines: rows.map(({ number }) => number) };
  return { width, height: rows.length, squares: marks.flat().map(squareOf), origin };
}

export function readXd(source: Source): Crossword {
  const { metadata, grid, clues, notes, other } = sectionsOf(source);
  const fields = fieldsIn(source, metadata);
  const unread = other.length > 0 ? ["its other sections"] : [];
  const listed = cluesIn(source, clues, unread);
  const withBlock = (block: string) => {
    const crossword = gridOf(source, grid, fields, block);
    addClues(source, crossword, listed);
    return crossword;
  };
  // Some editors write a block as ".", which is otherwise an empty square. The clues' numbers and answers tell which.
  const mayBeDotted = listed.length > 0 && grid.every(({ text }) => !text.includes("#"));
  const usual = orError(() => withBlock("#"));
  const crossword = usual instanceof PuzzleError && mayBeDotted ? orError(() => withBlock(".")) : usual;
  if (crossword instanceof PuzzleError) throw usual;
  for (const [name, value] of fields)
    if (!setField(crossword, name, value) && !["rebus", "special"].includes(name)) unread.push(`the field "${name}"`);
  crossword.notes = [crossword.notes ?? "", ...notes.map(({ text }) => text)].join("\n").trim();
  return finished({ ...crossword, unread }, "usual numbers");
}

export function writeXd(crossword: Crossword): string {
  const hasCircles = crossword.squares.some(({ circled }) => circled);
  const isSpecial = ({ circled, colour, block }: Square) => !block && (hasCircles ? circled : colour !== undefined);
  const letters = new Set(crossword.squares.filter(isSpecial).map(({ text }) => text.toLowerCase()));
  const spare = [[...REBUS_KEYS], [...SPECIAL_REBUS_KEYS].filter((key) => !letters.has(key))];
  const rebus = new Map<string, string>();
  const markOf = (square: Square) => {
    const { text, block } = square;
    if (block || text === "" || /\s/.test(text)) return block === "absent" ? "_" : block ? "#" : ".";
    if (/^\p{L}$/u.test(text)) return isSpecial(square) ? text.toLowerCase() : text;
    const keys = spare[isSpecial(square) ? 1 : 0];
    const key = keys.find((each) => (rebus.get(each) ?? text) === text);
    if (key) rebus.set(key, text);
    return key ?? ".";
  };
  const marks = crossword.squares.map(markOf);
  const rows = inRuns(marks, crossword.width).map((row) => row.join(""));
  const fields = fieldsOf({ ...crossword, notes: undefined });
  if (rebus.size > 0) fields.push(["Rebus", Array.from(rebus, ([key, text]) => `${key}=${text}`).join(" ")]);
  if (crossword.squares.some(isSpecial)) fields.push(["Special", hasCircles ? "circle" : "shaded"]);
  // The grid has no bars, so the entries that the lists name are those without them.
  const squares = crossword.squares.map(({ text, block }, at) => ({ text: marks[at] === "." ? "" : text, block }));
  const lists = DIRECTIONS.map((direction) =>
    entriesWithClues({ ...crossword, squares }, direction)
      .map(
        ({ label, answer, text }) =>
          `${direction[0].toUpperCase()}${label}. ${onOneLine(text.replaceAll("\n", "\\"))} ~ ${answer}`,
      )
      .join("\n"),
  );
  const head = fields.map(([name, value]) => `${name}: ${onOneLine(value)}`).join("\n") || "Title:";
  const sections = {
    Metadata: head,
    Grid: rows.join("\n"),
    Clues: lists.filter(Boolean).join("\n\n"),
    Notes: crossword.notes,
  };
  // With no clues between, only a heading tells the notes from the grid.
  const isHeaded = sections.Notes && !sections.Clues;
  const texts = Object.entries(sections).flatMap(([name, text]) =>
    text ? (isHeaded ? `## ${name}\n\n${text}` : text) : [],
  );
  return `${texts.join("\n\n\n")}\n`;
}
