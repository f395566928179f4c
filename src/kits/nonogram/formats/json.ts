import * as v from "valibot";
import type { Source } from "../../../base/intake.ts";
import { checked, parseJsonInput, TEXT } from "../../../base/json-input.ts";
import { unreadFields } from "../../losses.ts";
import { BLANK, CREDITS, type Nonogram } from "../puzzle.ts";
import { isBlackAndWhite, rgbOf } from "./colours.ts";
import { Draft, type WrittenClue } from "./draft.ts";

const LENGTH = v.pipe(v.number(), v.integer(), v.minValue(1));
// The article's program pads its clues with zeros.
const BLOCK = v.union([v.literal(0), LENGTH, v.tuple([LENGTH, v.optional(v.unknown())])], "is not a block");
const CLUES = v.array(v.array(BLOCK), "must be a list of clues, each a list of numbers");
const RGB = v.pipe(TEXT, v.transform(rgbOf), v.string("has no hex value"));
const NONOGRAM = v.looseObject({
  colours: v.nullish(v.record(v.string(), RGB), {}),
  rowNumbers: CLUES,
  columnNumbers: CLUES,
  grid: v.nullish(v.record(v.string(), v.unknown()), {}),
});

/** Other programs call the clues `rows` and `columns`, `cols` or `row_clues`. */
function withUsualNames(text: string): string {
  if (text.includes("rowNumbers")) return text;
  const name = /"(?:(row)|col(?:umn)?)(?:s|_?clues)"(?=\s*:\s*\[)/gi;
  return text.replace(name, (_, isRow) => (isRow ? '"rowNumbers"' : '"columnNumbers"'));
}

/**
 * The nonogram article's assignment: `rowNumbers`, `columnNumbers` and a sparse `grid` of true and false. We add
 * credits, and `colours` from symbol to hex, with which a block is `[length, symbol]` and a cell may be a symbol.
 */
export function readJson(source: Source): Nonogram {
  const draft = new Draft(source);
  const text = source.text.replace(/^[^{]*/, (title) => title.replace(/[^\n]/g, " "));
  const input = parseJsonInput({ ...source, text: withUsualNames(text) });
  const data = checked(NONOGRAM, input);
  const lineOf = (...path: unknown[]) => input.placeOf(...path).line as number;
  for (const credit of CREDITS) if (typeof data[credit] === "string") draft.credits[credit] = data[credit];
  for (const field of unreadFields(data, Object.keys({ ...NONOGRAM.entries, ...draft.credits })))
    draft.unread.add(field);
  if (text !== source.text) draft.unread.add("the text before the JSON");

  const inks = new Map<unknown, number>([[".", BLANK]]);
  for (const [symbol, rgb] of Object.entries(data.colours)) {
    if (symbol === ".") draft.colours[BLANK].rgb = rgb;
    else inks.set(symbol, draft.addInk({ symbol, rgb }));
  }
  if (inks.size === 1) inks.set("#", draft.addInk({ symbol: "#", rgb: "#000000" }));
  const colourOf = (symbol: unknown, key: string) => {
    const colour = typeof symbol === "boolean" || symbol === 0 || symbol === 1 ? Number(symbol) : inks.get(symbol);
    if (colour !== undefined) return colour;
    throw draft.error(lineOf(key), `in ${key}, the colour ${JSON.stringify(symbol)} is not declared`);
  };

  const clues = (key: "rowNumbers" | "columnNumbers") =>
    data[key].map((blocks, index): WrittenClue => {
      const line = lineOf(key, index);
      const clue = blocks.flatMap((block) => {
        if (block === 0) return [];
        const [length, symbol = true] = Array.isArray(block) ? block : [block];
        const ink = colourOf(symbol, key);
        if (ink === BLANK)
          throw draft.error(line, `${key}[${index}] has ${JSON.stringify(block)}, which is not a block`);
        return { length, ink };
      });
      return { clue, line };
    });
  draft.rows = clues("rowNumbers");
  draft.columns = clues("columnNumbers");
  const height = draft.checkSide(draft.rows.length, "height", lineOf("rowNumbers"));
  const width = draft.checkSide(draft.columns.length, "width", lineOf("columnNumbers"));
  draft.givens = { cells: Array.from({ length: width * height }), line: lineOf("grid") };
  for (const [row, cells] of Object.entries(data.grid)) {
    for (const [column, value] of Object.entries(cells ?? {})) {
      if (value === null || value === "?") continue;
      const inside = /^\d+,\d+$/.test(`${row},${column}`) && Number(row) < height && Number(column) < width;
      const fix = "count rows and columns from 0";
      if (!inside) throw draft.error(lineOf("grid", row), `grid[${row}][${column}] is outside the puzzle`, fix);
      const allowed = [value].flat().map((symbol) => colourOf(symbol, "grid"));
      draft.givens.cells[Number(row) * width + Number(column)] = allowed;
    }
  }
  return draft.finish();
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
