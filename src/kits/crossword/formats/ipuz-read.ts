import { decodeHTMLStrict } from "entities/decode";
import { PuzzleError } from "../../../base/errors.ts";
import type { Source } from "../../../base/intake.ts";
import { unreadFields } from "../../losses.ts";
import { type Clue, type Crossword, checkSize, type Entry, entriesOf, squareName } from "../crossword.ts";
import { inCapitals } from "../words/fold.ts";
import { addBar, addHeading, colourOf, finished, MARKUP_LOST, plainKind } from "./common.ts";

type Json = Record<string, unknown>;

const READ = "version kind dimensions puzzle solution saved clues title author copyright notes block empty styles";
const CORNERS = ["TL", "TR", "BL", "BR"];

const isRecord = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const scalar = (value: unknown) => (typeof value === "string" || typeof value === "number" ? String(value) : undefined);

function parse({ text, name: file, firstLine }: Source): Json {
  // Version 1 wraps the JSON in a call. Spaces take its place, so that positions still count.
  const json = text.replace(
    /^(\s*)(ipuz *\()([\s\S]*)\)[;\s]*$/,
    (_, lead, call, body) => lead + " ".repeat(call.length) + body,
  );
  try {
    const data: unknown = JSON.parse(json);
    if (isRecord(data)) return data;
  } catch (error) {
    const { message } = error as Error;
    const position = /position (\d+)/.exec(message)?.[1] ?? (/end of/.test(message) ? json.length : undefined);
    const before = position === undefined ? undefined : json.slice(0, Number(position)).split("\n");
    const place = before && { line: firstLine + before.length - 1, column: before[before.length - 1].length + 1 };
    throw new PuzzleError(
      `the ipuz is not sound JSON: ${message.replace(/ in JSON at .*/s, "").replace(/\s+/g, " ")}`,
      { file, ...place },
    );
  }
  throw new PuzzleError("an ipuz file must hold one JSON object", { file, line: firstLine });
}

export function readIpuz(source: Source): Crossword {
  return new IpuzReader(parse(source), source.name).read();
}

class IpuzReader {
  private readonly crossword: Crossword;
  private readonly unread: string[] = [];
  private readonly block: string;
  private readonly empty: string;

  constructor(
    private readonly data: Json,
    private readonly file: string | undefined,
  ) {
    const kinds = [data.kind].flat().map((kind) => scalar(kind) ?? "");
    if (!kinds.some((kind) => kind.includes("ipuz.org/crossword"))) {
      throw new PuzzleError(`"kind" is ${kinds.join(", ") || "missing"}, so this ipuz is not a crossword`, { file });
    }
    if (!isRecord(data.dimensions)) throw new PuzzleError('the ipuz has no "dimensions"', { file });
    const [width, height] = [Number(scalar(data.dimensions.width)), Number(scalar(data.dimensions.height))];
    if (Number.isNaN(width + height)) {
      throw new PuzzleError('"dimensions" should have a number for "width" and for "height"', { file });
    }
    checkSize(width, height, { file });
    const squares = Array.from({ length: width * height }, () => ({ text: "" }));
    const diagramless = kinds.some((kind) => kind.includes("/diagramless"));
    this.crossword = { width, height, squares, diagramless, unread: this.unread, origin: { file } };
    if (kinds.join() !== plainKind(this.crossword)) this.crossword.kinds = kinds;
    this.block = scalar(data.block) ?? "#";
    this.empty = scalar(data.empty) ?? "0";
  }

  read(): Crossword {
    const { data, crossword } = this;
    if (data.puzzle === undefined) throw new PuzzleError('the ipuz has no "puzzle" grid', { file: this.file });
    const [cells, answers, saved] = ["puzzle", "solution", "saved"].map((field) => this.grid(field));
    for (const [at, cell] of cells.entries()) this.readSquare(at, cell, answers[at], saved[at]);
    for (const field of ["title", "author", "copyright", "notes"] as const) crossword[field] = this.plain(data[field]);
    for (const [field, value] of Object.entries(data)) {
      if (READ.split(" ").includes(field)) continue;
      if (typeof value === "string") crossword.details = { ...crossword.details, [field]: value };
      else this.unread.push(`the field "${field}"`);
    }
    crossword.clues = Object.entries(isRecord(data.clues) ? data.clues : {}).flatMap(([heading, list]) =>
      this.readClues(heading, list),
    );
    return finished(crossword);
  }

  private grid(field: string): unknown[] {
    const { width, height } = this.crossword;
    const rows = this.data[field];
    if (rows === undefined) return [];
    if (!Array.isArray(rows) || rows.length !== height) {
      throw new PuzzleError(`"${field}" should have ${height} rows, as "dimensions" says`, { file: this.file });
    }
    const ragged = rows.findIndex((row) => !Array.isArray(row) || row.length !== width);
    if (ragged < 0) return rows.flat();
    throw new PuzzleError(`row ${ragged + 1} of "${field}" should have ${width} squares, as "dimensions" says`, {
      file: this.file,
    });
  }

  private letters(value: unknown, at: number): string {
    const inner = isRecord(value) ? this.oneWay(value, at) : value;
    if (Array.isArray(inner) && inner.length > 1) this.unread.push("further answers for a square");
    const text = scalar(Array.isArray(inner) ? inner[0] : inner)?.trim() ?? "";
    const blank = text === this.block || text === "." || text === "#" || this.isEmptyMark(inner);
    return blank ? "" : inCapitals(text);
  }

  /** A digit may be an answer, so "0" is empty only where the file says so, as text or as a number. */
  private isEmptyMark(value: unknown): boolean {
    return this.data.empty === undefined ? value === 0 : scalar(value) === this.empty;
  }

  /** A square may give its answer under each direction. */
  private oneWay({ style, ...fields }: Json, at: number): unknown {
    if (style !== undefined) this.unread.push("the styles of answers");
    const answers = [...new Set(Object.values(fields).map((answer) => JSON.stringify(answer).toUpperCase()))];
    if (answers.length <= 1) return Object.values(fields)[0];
    const message = `${squareName(this.crossword, at)} reads differently each way (${answers.join(" and ")})`;
    throw new PuzzleError(message, { file: this.file, fix: "give the square one answer, or a rebus of both" });
  }

  private readSquare(at: number, cell: unknown, answer: unknown, saved: unknown): void {
    const square = this.crossword.squares[at];
    const fields = isRecord(cell) ? cell : { cell };
    const label = scalar(fields.cell);
    if (fields.cell === null) square.block = "absent";
    else if (label === this.block || (isRecord(answer) ? answer.value : answer) === this.block) square.block = "solid";
    this.unread.push(...unreadFields(fields, ["cell", "style", "value"]));
    if (!square.block) {
      const shown = this.letters(fields.value, at);
      square.text = this.letters(answer, at) || shown;
      square.revealed = shown !== "";
      square.saved = this.letters(saved, at);
      if (shown !== "" && shown !== square.text) this.unread.push("shown letters that differ from the answer");
      if (label !== this.empty && label !== "") square.label = label;
    } else if (fields.value !== undefined || (label && label !== this.block && label !== this.empty)) {
      this.unread.push("what is written on blocks");
    }
    this.readStyle(at, fields.style);
  }

  private readStyle(at: number, named: unknown): void {
    const square = this.crossword.squares[at];
    const { styles } = this.data;
    const style = typeof named === "string" && isRecord(styles) ? styles[named] : named;
    if (typeof style === "string") this.unread.push(`the style "${style}"`);
    for (const [name, value] of Object.entries(isRecord(style) ? style : {})) {
      const mark = isRecord(value) ? CORNERS.map((corner) => scalar(value[corner])).find(Boolean) : undefined;
      if (name === "color" && colourOf(value) && square.block !== "absent") square.colour = colourOf(value);
      else if (name === "barred") for (const side of scalar(value) ?? "") addBar(this.crossword, at, side);
      else if (square.block) this.unread.push(`the style "${name}" on blocks`);
      else if (name === "shapebg" && value === "circle") square.circled = true;
      else if (name === "mark" && mark && square.label === undefined) {
        square.label = mark;
        if (Object.keys(value as Json).join() !== "TL") this.unread.push("the marks in a square's other corners");
      } else this.unread.push(`the style "${name}"`);
    }
  }

  /** Text in ipuz is a small subset of HTML. */
  private plain(value: unknown): string {
    const html = (scalar(value) ?? "").replace(/<br *\/?>/gi, "\n");
    const text = html
      .replace(/(?<=<\/(?:p|div)>)(?=\S)/gi, "\n")
      .replace(/<\/?(b|i|s|u|em|strong|big|small|sup|sub|span|p|div|a|img|font)( [^<>]*)?>/gi, "");
    if (text !== html) this.unread.push(MARKUP_LOST);
    return decodeHTMLStrict(text);
  }

  private readClues(heading: string, list: unknown): Clue[] {
    const [named, ...shown] = heading.split(":");
    const direction = named.toLowerCase();
    if (!Array.isArray(list)) throw new PuzzleError(`the clues under "${heading}" are not a list`, { file: this.file });
    if (direction !== "across" && direction !== "down") {
      this.unread.push(`the ${list.length} clues under "${heading}"`);
      return [];
    }
    addHeading(this.crossword, direction, shown.join(":"));
    const entries = entriesOf(this.crossword).filter((entry) => entry.direction === direction);
    return list.map((item, index) => {
      const fields: Json = isRecord(item)
        ? item
        : Array.isArray(item)
          ? { number: item[0], clue: item[1] }
          : { clue: item };
      const number = scalar(fields.number ?? fields.label) ?? [fields.numbers].flat().map(scalar).join(", ");
      const label = number || String(entries[index]?.number ?? "");
      const enumeration = scalar(fields.enumeration);
      for (const name of Object.keys(fields))
        if (!/^(numbers?|label|clue|enumeration|cells)$/.test(name)) this.unread.push(`"${name}" in clues`);
      if (fields.label !== undefined && scalar(fields.label) !== label) this.unread.push('"label" in clues');
      const text = this.plain(fields.clue) + (enumeration ? ` (${enumeration})` : "");
      const start = this.startOf(label, entries);
      const length = entries.find((entry) => entry.squares[0] === start)?.squares.length;
      if (Array.isArray(fields.cells) && fields.cells.length !== length) {
        const where = start === undefined ? "" : ` at ${squareName(this.crossword, start)}`;
        this.unread.push(`the squares of ${label} ${direction}${where}, which are not one whole run`);
      }
      return { direction, label, text, ...(start !== undefined && { start }) };
    });
  }

  /** A label such as "2-3" or "F-7" begins with what the entry's first square shows. */
  private startOf(label: string, entries: readonly Entry[]): number | undefined {
    const { squares } = this.crossword;
    const numbered = squares.some((square) => square.label !== undefined);
    const shows = ({ squares: [first], number }: Entry) =>
      numbered ? (squares[first].label ?? (squares[first].revealed && squares[first].text)) : String(number);
    const find = (wanted: string) => entries.find((entry) => shows(entry) === wanted);
    return (find(label) ?? find(label.split(/[-,/ ]/)[0]))?.squares[0];
  }
}
