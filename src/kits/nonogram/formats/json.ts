import { type Source, tidy } from "../../../base/intake.ts";
import { BLANK, CREDITS, type Nonogram } from "../puzzle.ts";
import { isBlackAndWhite, rgbOf } from "./colours.ts";
import { Draft, type WrittenClue } from "./draft.ts";

const FIELDS = ["colours", "rowNumbers", "columnNumbers", "grid"];

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/**
 * The nonogram article's assignment: `rowNumbers`, `columnNumbers` and a sparse `grid` of true and false. We add
 * credits, and `colours` from symbol to hex, with which a block is `[length, symbol]` and a cell may be a symbol.
 */
export function readJson(source: Source): Nonogram {
  const draft = new Draft(source);
  const text = tidy(source.text);
  const lineAt = (offset: number) => source.firstLine + text.slice(0, Math.max(0, offset)).split("\n").length - 1;
  const data = parse(draft, [source.text, text], lineAt);
  const lineOf = (key: string) => lineAt(text.indexOf(`"${key}"`));
  for (const credit of CREDITS) if (typeof data[credit] === "string") draft.credits[credit] = data[credit];
  const known: readonly string[] = [...CREDITS.filter((key) => key in draft.credits), ...FIELDS];
  for (const key of Object.keys(data)) if (!known.includes(key)) draft.unread.add(`the field "${key}"`);
  if (/^\s*[^\s{`]/.test(text)) draft.unread.add("the text before the JSON");

  const inks = new Map<unknown, number>([[".", BLANK]]);
  for (const [symbol, value] of Object.entries(isObject(data.colours) ? data.colours : {})) {
    const rgb = rgbOf(String(value));
    if (!rgb) throw draft.error(lineOf("colours"), `the colour "${symbol}" has no hex value`);
    if (symbol === ".") draft.colours[BLANK].rgb = rgb;
    else inks.set(symbol, draft.addInk({ symbol, rgb }));
  }
  if (inks.size === 1) inks.set("#", draft.addInk({ symbol: "#", rgb: "#000000" }));
  const colourOf = (symbol: unknown, key: string) => {
    const colour = typeof symbol === "boolean" || symbol === 0 || symbol === 1 ? Number(symbol) : inks.get(symbol);
    if (colour === undefined)
      throw draft.error(lineOf(key), `in ${key}, the colour ${JSON.stringify(symbol)} is not declared`);
    return colour;
  };

  const clues = (key: string): WrittenClue[] => {
    const [written, line] = [data[key], lineOf(key)];
    if (!Array.isArray(written) || !written.every(Array.isArray))
      throw draft.error(line, `${key} must be a list of clues, each a list of numbers`);
    let offset = text.indexOf("[", text.indexOf(`"${key}"`));
    return written.map((blocks: unknown[], index) => {
      offset = text.indexOf("[", offset + 1);
      const own = inks.size === 2 ? lineAt(offset) : line;
      // The article's program pads its clues with zeros.
      const clue = blocks
        .filter((block) => block !== 0)
        .map((block) => {
          const [length, symbol = true] = Array.isArray(block) ? block : [block];
          const ink = colourOf(symbol, key);
          if (!Number.isInteger(length) || length < 1 || ink === BLANK)
            throw draft.error(own, `${key}[${index}] has ${JSON.stringify(block)}, which is not a block`);
          return { length, ink };
        });
      return { clue, line: own };
    });
  };
  draft.rows = clues("rowNumbers");
  draft.columns = clues("columnNumbers");
  const height = draft.checkSide(draft.rows.length, "height", lineOf("rowNumbers"));
  const width = draft.checkSide(draft.columns.length, "width", lineOf("columnNumbers"));
  draft.givens = { cells: Array.from({ length: width * height }), line: lineOf("grid") };
  for (const [row, cells] of Object.entries(isObject(data.grid) ? data.grid : {})) {
    for (const [column, value] of Object.entries(isObject(cells) || typeof cells === "string" ? cells : {})) {
      if (value === null || value === "?") continue;
      const inside = /^\d+,\d+$/.test(`${row},${column}`) && Number(row) < height && Number(column) < width;
      if (!inside)
        throw draft.error(
          draft.givens.line,
          `grid[${row}][${column}] is outside the puzzle`,
          "count rows and columns from 0",
        );
      draft.givens.cells[Number(row) * width + Number(column)] = [value]
        .flat()
        .map((symbol) => colourOf(symbol, "grid"));
    }
  }
  return draft.finish();
}

/** The text is tried as it is before it is tidied, so that curly quotes inside a title are kept. */
function parse(draft: Draft, texts: readonly string[], lineAt: (offset: number) => number): Record<string, unknown> {
  let fault = "it is not an object";
  for (const text of texts) {
    try {
      const data: unknown = JSON.parse(text.replace(/^[^{]*/, (title) => " ".repeat(title.length)));
      if (isObject(data)) return data;
    } catch (error) {
      fault = (error as Error).message;
    }
  }
  const offset = Number(/position (\d+)/.exec(fault)?.[1] ?? texts[0].trimEnd().length);
  throw draft.error(lineAt(offset), `the JSON is damaged or truncated: ${fault}`);
}

export function writeJson(puzzle: Nonogram): string {
  const { width, colours, givens } = puzzle;
  const plain = isBlackAndWhite(puzzle);
  const list = (clues: Nonogram["rows"]) =>
    `[\n${clues.map((clue) => `    ${JSON.stringify(clue.map(({ length, ink }) => (plain ? length : [length, colours[ink].symbol])))}`).join(",\n")}\n  ]`;
  const grid: Record<number, Record<number, unknown>> = {};
  for (const given of givens) {
    const allowed = given.colours.map((colour) => (plain ? colour !== BLANK : colours[colour].symbol));
    const row = Math.floor(given.cell / width);
    grid[row] = { ...grid[row], [given.cell % width]: allowed.length === 1 ? allowed[0] : allowed };
  }
  const fields = Object.entries(puzzle.credits).map(([key, text]) => [key, JSON.stringify(text)]);
  if (!plain)
    fields.push(["colours", JSON.stringify(Object.fromEntries(colours.map(({ symbol, rgb }) => [symbol, rgb])))]);
  fields.push(["rowNumbers", list(puzzle.rows)], ["columnNumbers", list(puzzle.columns)]);
  if (givens.length > 0) fields.push(["grid", JSON.stringify(grid)]);
  return `{\n${fields.map(([key, value]) => `  "${key}": ${value}`).join(",\n")}\n}\n`;
}
