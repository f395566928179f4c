import { decodeHTMLStrict } from "entities/decode";
import { isBlank, type Line, type Source } from "../../../base/intake.ts";
import { BLANK, type Clue, CREDITS, type Credits, type Nonogram, type NonogramSolution } from "../puzzle.ts";
import { colourKeys, isBlackAndWhite, rgbOf, standInColour } from "./colours.ts";
import { Draft, type WrittenGrid } from "./draft.ts";
import { blockLength, isEmptyClue, linesOf, sectionClues, wordsOf } from "./sections.ts";

const CREDIT_KEYS: Record<keyof Credits, string> = {
  title: "title",
  author: "by",
  copyright: "copyright",
  licence: "license",
  catalogue: "catalogue",
  description: "description",
  source: "source",
  note: "note",
};
const SPELLINGS: Record<string, string> = {
  author: "by",
  licence: "license",
  catalog: "catalogue",
  colour: "color",
  cols: "columns",
};
const KEYS = new Set([
  ...Object.values(CREDIT_KEYS),
  "width",
  "height",
  "rows",
  "columns",
  "goal",
  "saved",
  "color",
  "symbol",
]);

function keyOf({ text }: Line): string {
  const word = /^\s*([a-z]+)(?![\w-])/i.exec(text)?.[1].toLowerCase() ?? "";
  return Object.hasOwn(SPELLINGS, word) ? SPELLINGS[word] : word;
}

/** The .non format, in both its colour dialects: `3r` after `color r #ff0000`, and `red 3` after `color red FF0000 #`. */
class NonReader {
  private readonly draft: Draft;
  private readonly lines: Line[];
  private readonly used = new Set<Line>();
  /** By letter or name. */
  private readonly inks = new Map<string, number>();

  constructor(private readonly source: Source) {
    this.draft = new Draft(source);
    this.lines = linesOf(this.draft);
  }

  read(): Nonogram {
    const { draft } = this;
    for (const line of this.withKey("color")) this.declareColour(line);
    for (const line of this.withKey("symbol")) {
      const [, key, symbol] = line.text.trim().split(/\s+/);
      if (symbol) draft.colours[this.inkOf(key, line)].symbol = symbol;
    }
    for (const credit of CREDITS) {
      const [line, ...repeats] = this.withKey(CREDIT_KEYS[credit]);
      for (const repeat of repeats) this.used.delete(repeat);
      if (line) draft.credits[credit] = this.textOf(line);
    }
    const [width, height] = [this.side("width"), this.side("height")];
    draft.rows = this.section("row", height);
    draft.columns = this.section("column", width);
    draft.goal = this.grid("goal", width, height);
    draft.givens = this.grid("saved", width, height);
    for (const line of this.lines) {
      if (!isBlank(line) && !this.used.has(line)) draft.unread.add(`the line "${line.text.trim().slice(0, 40)}"`);
    }
    return draft.finish();
  }

  private withKey(key: string): Line[] {
    return this.use(this.lines.filter((line) => keyOf(line) === key));
  }

  private use(lines: Line[]): Line[] {
    for (const line of lines) this.used.add(line);
    return lines;
  }

  /** From the line as it was saved, so that its quotes and dashes are kept. */
  private textOf({ number }: Line): string {
    const value = this.source.text
      .split("\n")
      [number - this.source.firstLine].trim()
      .replace(/^\w+:?\s*/, "");
    return decodeHTMLStrict(/^["“](.*)["”]$/.exec(value)?.[1] ?? value);
  }

  private side(key: "width" | "height"): number {
    const [own, counted] = [key, key === "width" ? "columns" : "rows"].map((name) =>
      this.withKey(name).filter(({ text }) => /\d/.test(text)),
    );
    const [line, again] = own.length > 0 ? own : counted;
    if (!line)
      throw this.draft.error(undefined, `the ${key} is missing`, `add a line such as \`${key} 10\` before the clues`);
    if (again) throw this.draft.error(again.number, `the ${key} is given twice`, "put a line of ==== between puzzles");
    return this.draft.checkSide(Number(this.textOf(line)), key, line.number);
  }

  private declareColour(line: Line): void {
    const [, key = "", written = "", symbol] = line.text.trim().split(/\s+/);
    const rgb = rgbOf(written);
    if (!rgb) throw this.draft.error(line.number, "this colour has no hex value", "write it like `color r #ff0000`");
    if (key === "0") this.draft.colours[BLANK].rgb = rgb;
    else if (key.length === 1) this.inks.set(key, this.draft.addInk({ symbol: key, rgb }));
    else this.inks.set(key.toLowerCase(), this.draft.addInk({ symbol: symbol ?? "", rgb, name: key }));
  }

  /** A letter may go undeclared, and so may black, which is the ink of bare numbers. Any other name may not. */
  private inkOf(written: string, line: Line): number {
    const key = written.length === 1 ? written : written.toLowerCase();
    const { draft, inks } = this;
    if (key === "black" && !inks.has(key)) {
      const declared = draft.colours.findIndex(({ rgb }, colour) => colour !== BLANK && rgb === "#000000");
      inks.set(key, declared > 0 ? declared : draft.addInk({ symbol: "#", rgb: "#000000" }));
    } else if (key.length === 1 && !inks.has(key)) {
      inks.set(key, draft.addInk({ symbol: key, rgb: standInColour(inks.size) }));
    }
    const ink = inks.get(key);
    if (ink !== undefined) return ink;
    throw draft.error(
      line.number,
      `the colour "${written}" is not declared`,
      `add a line such as \`color ${written} FF0000 #\``,
    );
  }

  private section(kind: "row" | "column", count: number) {
    const headings = this.withKey(`${kind}s`);
    const start = this.lines.indexOf(headings.find((line) => wordsOf(line).length === 1) ?? headings[0]);
    if (start < 0) return undefined;
    const lines: Line[] = [];
    let written = 0;
    for (const line of this.lines.slice(start + 1)) {
      const key = keyOf(line);
      // A key that we do not know ends the section too, unless it could be a clue that is still wanted.
      const unknown = key.length > 1 && !this.inks.has(key) && (written >= count || !/^[\w\s,]+\d\s*$/.test(line.text));
      if (KEYS.has(key) || unknown) break;
      lines.push(line);
      if (!isBlank(line)) written++;
    }
    this.use(lines);
    const last = start + 1 + lines.length === this.lines.length;
    return sectionClues(this.draft, { kind, count, lines, heading: this.lines[start].number, last }, (line) =>
      this.clue(line),
    );
  }

  private clue(line: Line): Clue {
    const words = wordsOf(line);
    if (isEmptyClue(words)) return [];
    const clue: Clue = [];
    let name = "black";
    for (const [index, word] of words.entries()) {
      const named = /^[a-z][\w-]*$/i.test(word) && (word.length > 1 || this.inks.has(word));
      if (named && index + 1 < words.length) {
        name = word;
        this.inkOf(name, line);
        continue;
      }
      const [, digits = word, suffix] = /^(\d+|\?)([a-z]*)$/i.exec(word) ?? [];
      clue.push({ length: blockLength(this.draft, line.number, digits), ink: this.inkOf(suffix || name, line) });
    }
    return clue;
  }

  /** One quoted string, or bare, or over several lines. */
  private grid(key: "goal" | "saved", width: number, height: number): WrittenGrid | undefined {
    const [first] = this.withKey(key);
    if (!first) return undefined;
    const cellsOf = (text: string) => [...text.replace(/[\s"]/g, "")];
    let marks = cellsOf(first.text.trim().slice(key.length));
    for (const line of this.lines.slice(this.lines.indexOf(first) + 1)) {
      if (marks.length >= width * height || KEYS.has(keyOf(line))) break;
      marks = marks.concat(cellsOf(line.text));
      this.used.add(line);
    }
    const { colours } = this.draft;
    const colourOf = (mark: string) => {
      const bySymbol = colours.findIndex(({ symbol }) => symbol === mark);
      if (mark === "0" || mark === ".") return BLANK;
      if (this.inks.has(mark) || bySymbol > 0) return this.inks.get(mark) ?? bySymbol;
      if (key === "saved" && /[x_-]/i.test(mark) && !this.withKey("goal")[0]?.text.includes(mark, "goal".length)) {
        // Players cross out a blank, and designers draw ink with the same mark.
        if (marks.some((other) => "1#".includes(other)) && !marks.some((other) => "0.".includes(other))) return BLANK;
        const cause = `"${mark}" in the saved grid could be ink, or a cell crossed out`;
        throw this.draft.error(first.number, cause, "write 1 for ink, 0 for a blank and ? for an unknown cell");
      }
      if ("-_".includes(mark)) return BLANK;
      // Any other mark is plain ink: the only one there is, or else black.
      if (this.draft.rows && colours.length === 2) return 1;
      return this.inkOf(/[a-z]/i.test(mark) ? mark : "black", first);
    };
    const byMark = new Map([...new Set(marks)].map((mark) => [mark, mark === "?" ? undefined : [colourOf(mark)]]));
    return { cells: marks.map((mark) => byMark.get(mark)), line: first.number, width };
  }
}

export function readNon(source: Source): Nonogram {
  return new NonReader(source).read();
}

function quoted(text: string): string {
  return `"${text.replace(/&(?=#?\w+;)|["\p{Cc}]/gu, (mark) => `&#${mark.charCodeAt(0)};`)}"`;
}

export function writeNon(puzzle: Nonogram, goal: NonogramSolution | undefined): string {
  const { width, height, colours, credits, givens } = puzzle;
  const plain = isBlackAndWhite(puzzle);
  const keys = plain ? ["0", "1"] : colourKeys(puzzle);
  const lines = CREDITS.flatMap((credit) => {
    const text = credits[credit];
    if (text === undefined) return [];
    return [`${CREDIT_KEYS[credit]} ${credit === "licence" && /^[\w.+-]+$/.test(text) ? text : quoted(text)}`];
  });
  for (const [index, { rgb, symbol }] of plain ? [] : colours.entries()) {
    if (index !== BLANK || rgb !== "#ffffff") lines.push(`color ${keys[index]} ${rgb}`);
    // Our own key, which other readers skip. It keeps a solution's symbols the same in every format.
    if (index !== BLANK && symbol !== keys[index]) lines.push(`symbol ${keys[index]} ${symbol}`);
  }
  const written = (clue: Clue) => clue.map(({ length, ink }) => `${length}${plain ? "" : keys[ink]}`).join(",") || "0";
  lines.push(
    `width ${width}`,
    `height ${height}`,
    "",
    "rows",
    ...puzzle.rows.map(written),
    "",
    "columns",
    ...puzzle.columns.map(written),
  );
  const exact = givens.filter((given) => given.colours.length === 1);
  if (exact.length > 0) {
    const saved = Array(width * height).fill("?");
    for (const given of exact) saved[given.cell] = keys[given.colours[0]];
    lines.push("", `saved "${saved.join("")}"`);
  }
  const keyOfSymbol = new Map(colours.map(({ symbol }, index) => [symbol, keys[index]]));
  if (goal) lines.push("", `goal "${Array.from(goal.join(""), (symbol) => keyOfSymbol.get(symbol)).join("")}"`);
  return `${lines.join("\n")}\n`;
}
