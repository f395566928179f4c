import { decodeHTMLStrict } from "entities/decode";
import * as v from "valibot";
import { PuzzleError } from "../../../base/errors.ts";
import type { Source } from "../../../base/intake.ts";
import { isRecord } from "../../../base/json.ts";
import { checked, type JsonInput, oneOrMore, parseJsonInput, RECORD, TEXT } from "../../../base/json-input.ts";
import { cellName, parseCell } from "../../../board/place.ts";
import { unreadFields } from "../../losses.ts";
import { type Clue, type Crossword, checkSize, type Entry, entriesOf } from "../crossword.ts";
import { inCapitals } from "../words/fold.ts";
import { addBar, addHeading, colourOf, finished, LOCKS_FIELD, MARKUP_LOST, plainKind } from "./common.ts";

type Json = Record<string, unknown>;

const CORNERS = ["TL", "TR", "BL", "BR"];

const SIDE = v.pipe(
  v.unknown(),
  v.transform((side) => Number(scalar(side))),
  v.number('should have a number for "width" and for "height"'),
);
const GRID = v.array(v.array(v.unknown()));
const PROSE = v.nullish(TEXT, "");
const IPUZ = v.object({
  version: v.optional(v.unknown()),
  kind: v.pipe(
    oneOrMore(TEXT),
    v.someItem(
      (kind) => kind.includes("ipuz.org/crossword"),
      ({ input }) => `is ${input.join(", ") || "missing"}, so this ipuz is not a crossword`,
    ),
  ),
  dimensions: v.object({ width: SIDE, height: SIDE }),
  puzzle: GRID,
  solution: v.optional(GRID),
  saved: v.optional(GRID),
  block: v.nullish(TEXT, "#"),
  empty: v.nullish(TEXT),
  styles: v.nullish(RECORD, {}),
  clues: v.nullish(v.record(v.string(), v.array(v.unknown())), {}),
  title: PROSE,
  author: PROSE,
  copyright: PROSE,
  notes: PROSE,
});

const scalar = (value: unknown) => (typeof value === "string" || typeof value === "number" ? String(value) : undefined);

export function readIpuz(source: Source): Crossword {
  // Version 1 wraps the JSON in a call. Spaces take its place, so that positions still count.
  const text = source.text.replace(
    /^(\s*)(ipuz *\()([\s\S]*)\)[;\s]*$/,
    (_, lead, call, body) => lead + " ".repeat(call.length) + body,
  );
  return new IpuzReader(parseJsonInput({ ...source, text }), source.name).read();
}

class IpuzReader {
  private readonly data: v.InferOutput<typeof IPUZ>;
  private readonly crossword: Crossword;
  private readonly unread: string[] = [];
  private readonly block: string;
  private readonly empty: string;

  constructor(
    private readonly input: JsonInput,
    file: string | undefined,
  ) {
    this.data = checked(IPUZ, input);
    const { kind: kinds, dimensions, block, empty } = this.data;
    const { width, height } = dimensions;
    checkSize(width, height, input.placeOf("dimensions"));
    const squares = Array.from({ length: width * height }, () => ({ text: "" }));
    const diagramless = kinds.some((kind) => kind.includes("/diagramless"));
    this.crossword = { width, height, squares, diagramless, unread: this.unread, origin: { file } };
    if (kinds.join() !== plainKind(this.crossword)) this.crossword.kinds = kinds;
    this.block = block;
    this.empty = empty ?? "0";
  }

  read(): Crossword {
    const { data, crossword } = this;
    const [cells, answers, saved] = [this.grid("puzzle"), this.grid("solution"), this.grid("saved")];
    for (const [at, cell] of cells.entries()) this.readSquare(at, cell, answers[at], saved[at]);
    for (const field of ["title", "author", "copyright", "notes"] as const) crossword[field] = this.plain(data[field]);
    for (const [field, value] of Object.entries(this.input.data as Json)) {
      if (Object.hasOwn(IPUZ.entries, field)) continue;
      const names = field === LOCKS_FIELD && Array.isArray(value) ? value : undefined;
      const locked = names?.map((name) => parseCell(String(name), crossword));
      if (locked?.every((at) => at !== undefined)) crossword.locked = locked;
      else if (typeof value === "string") crossword.details = { ...crossword.details, [field]: value };
      else this.unread.push(`the field "${field}"`);
    }
    crossword.clues = Object.entries(data.clues).flatMap(([heading, list]) => this.readClues(heading, list));
    return finished(crossword);
  }

  private grid(field: "puzzle" | "solution" | "saved"): unknown[] {
    const { width, height } = this.crossword;
    const rows = this.data[field];
    if (rows === undefined) return [];
    const ragged = rows.findIndex((row) => row.length !== width);
    if (rows.length === height && ragged < 0) return rows.flat();
    const cause =
      ragged < 0
        ? `"${field}" should have ${height} rows`
        : `row ${ragged + 1} of "${field}" should have ${width} squares`;
    throw new PuzzleError(`${cause}, as "dimensions" says`, this.input.placeOf(field, ragged));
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
    return this.data.empty ? scalar(value) === this.empty : value === 0;
  }

  /** A square may give its answer under each direction. */
  private oneWay({ style, ...fields }: Json, at: number): unknown {
    if (style !== undefined) this.unread.push("the styles of answers");
    const answers = [...new Set(Object.values(fields).map((answer) => JSON.stringify(answer).toUpperCase()))];
    if (answers.length <= 1) return Object.values(fields)[0];
    const message = `${cellName(at, this.crossword.width)} reads differently each way (${answers.join(" and ")})`;
    throw new PuzzleError(message, {
      ...this.input.placeOf("solution"),
      fix: "give the square one answer, or a rebus of both",
    });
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
    const style = typeof named === "string" ? (this.data.styles[named] ?? named) : named;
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

  private readClues(heading: string, list: unknown[]): Clue[] {
    const [named, ...shown] = heading.split(":");
    const direction = named.toLowerCase();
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
        const where = start === undefined ? "" : ` at ${cellName(start, this.crossword.width)}`;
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
