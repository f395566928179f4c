// Reads the lines of one puzzle, after its heading.
import { listed } from "../../../base/english.ts";
import { isComment, type Line } from "../../../base/intake.ts";
import { tryJson } from "../../../base/json.ts";
import { clueLayersOf, type Genre, type GenreLayer } from "../../../board/genre.ts";
import type { Side } from "../../../board/place.ts";
import type { BoardPuzzle, Clue, OptionValue } from "../../../board/puzzle.ts";
import { didYouMean } from "../../../language/suggest.ts";
import { nameKey } from "../names.ts";
import { CREDITS, mainLayers } from "./layout.ts";
import { addListed, LISTED_WORD, startsWithPlace } from "./listed.ts";
import { type Sheet, type Word, wordsIn } from "./sheet.ts";
import { isBlank, readToken } from "./tokens.ts";

const KEYED = /^(\s*)([a-z][\w -]*?) *([:=])/i;
const RIM_KEY = /^(?:(.+) )?(top|left|bottom|right|rows|columns)$/i;
const RIM_OF: Record<string, Side> = { rows: "left", columns: "top" };
const FRAME = /^[\s|]*\+[-=+ ]*[-=]{2}[-=+ ]*$/;
const SWITCHES: Record<string, boolean> = { true: true, yes: true, on: true, false: false, no: false, off: false };

/** Undefined if the text is not of the same kind as `usual`. */
export function optionIn(text: string, usual: OptionValue): OptionValue | undefined {
  const word = text.trim();
  if (typeof usual === "string") return word;
  if (typeof usual === "boolean")
    return Object.hasOwn(SWITCHES, word.toLowerCase()) ? SWITCHES[word.toLowerCase()] : undefined;
  const numbers = word.split(/[\s,[\]]+/).filter(Boolean);
  if (!numbers.every((number) => /^-?\d{1,15}$/.test(number))) return undefined;
  if (Array.isArray(usual)) return numbers.map(Number);
  return numbers.length === 1 ? Number(numbers[0]) : undefined;
}

/** "cages" names the layer "cage", and "regions" the first that lies on them. */
function layerCalled(layers: readonly GenreLayer[], key: string): GenreLayer | undefined {
  const wanted = nameKey(key);
  return (
    layers.find(({ name }) => nameKey(name) === wanted) ??
    layers.find(({ name }) => `${nameKey(name)}s` === wanted) ??
    layers.find(({ on }) => on === wanted)
  );
}

export class Body {
  readonly options: BoardPuzzle["options"] = {};
  readonly credits: Pick<BoardPuzzle, (typeof CREDITS)[number]> = {};
  hasComments = false;
  private readonly layers: GenreLayer[];
  private readonly main: GenreLayer[];
  /** The layer that the last heading named, until its grid has been read. */
  private section: GenreLayer | undefined;
  /** The section has listed its clues, so a grid that follows is not its own. */
  private hasListed = false;
  private rows: Word[][] = [];
  private hasMain = false;
  private regions: { layer: GenreLayer; byLabel: Map<string, Clue> } | undefined;

  constructor(
    private readonly genre: Genre,
    private readonly sheet: Sheet,
    /** A line as it was saved. Only credits keep their curly quotes and dashes. */
    private readonly untidied: (line: Line) => string,
  ) {
    this.layers = clueLayersOf(genre);
    this.main = mainLayers(genre);
  }

  read(lines: readonly Line[]): void {
    for (const line of lines) {
      if (line.text.trim() === "" || FRAME.test(line.text)) continue;
      const [keyed, indent = "", key = ""] = KEYED.exec(line.text) ?? [];
      if (this.isComment(line)) this.hasComments = true;
      else if (startsWithPlace(line.text)) this.list(line, 0);
      else if (keyed) this.keyed({ text: key, line, column: indent.length + 1 }, keyed.length);
      else if (/^\s*\d+ *[=:]/.test(line.text) && this.layers.some(({ on }) => on === "regions"))
        this.regionValues(line);
      else this.rows.push(wordsIn(line));
    }
    this.endGrid();
  }

  private get sectionLayers(): GenreLayer[] {
    const isOwn = this.section && !this.hasListed && ["cells", "corners", "regions"].includes(this.section.on);
    return isOwn && this.section ? [this.section] : this.main;
  }

  /** A row may start with a block, which is typed as a comment starts. */
  private isComment(line: Line): boolean {
    if (!isComment(line.text)) return false;
    const layers = this.sectionLayers;
    const isPlace = ({ text }: Word) =>
      isBlank(text) || (layers[0]?.on === "regions" ? text.length < 3 : readToken(layers, text) !== undefined);
    return !wordsIn(line).every(isPlace);
  }

  private endGrid(): void {
    const rows = this.rows.splice(0).filter((row) => row.length > 0);
    if (rows.length === 0) return;
    const layers = this.sectionLayers;
    const [[first]] = rows;
    if (layers.length === 0) {
      if (rows.flat().every(({ text }) => isBlank(text)))
        this.sheet.grid([{ ...this.genre.layers[0], on: "cells" }], rows);
      else this.sheet.fail(first, "this line is not understood", this.headingsFix());
      return;
    }
    if (layers === this.main && this.hasMain) this.sheet.fail(first, "this is a second grid", this.headingsFix());
    const byLabel = this.sheet.grid(layers, rows);
    if (layers[0].on === "regions") this.regions = { layer: layers[0], byLabel };
    this.hasMain ||= layers === this.main;
    this.section = undefined;
  }

  private headingsFix(): string {
    const keys = [...this.layers.map(({ name }) => name), ...Object.keys(this.genre.options)].map((key) => `${key}:`);
    return `start it with ${listed(keys, "or")}; \`cluewright example ${this.genre.name}\` shows how`;
  }

  private list(line: Line, from: number): void {
    this.endGrid();
    const words = wordsIn(line, from, LISTED_WORD);
    this.hasListed = words.length > 0;
    const layer = this.section ?? (this.layers.length === 1 ? this.layers[0] : undefined);
    addListed(
      this.sheet,
      layer ?? this.sheet.fail(words[0], "say what kind of clue this is", this.headingsFix()),
      words,
    );
  }

  private keyed(key: Word, from: number): void {
    this.endGrid();
    const { line } = key;
    const rest = {
      text: line.text.slice(from).trim(),
      line,
      column: line.text.length - line.text.slice(from).trimStart().length + 1,
    };
    const name = nameKey(key.text);
    const credit = CREDITS.find((one) => one === name);
    const option = Object.keys(this.genre.options).find((one) => nameKey(one) === name);
    const layer = layerCalled(this.layers, key.text);
    const [, owner, rim] = RIM_KEY.exec(key.text) ?? [];
    if (this.regions?.byLabel.has(key.text)) this.regionValues(line);
    else if (credit) this.credits[credit] = this.creditIn(this.untidied(line).slice(from).trim());
    else if (option !== undefined) this.options[option] = this.optionIn(option, rest);
    else if (layer) {
      this.section = layer;
      this.list(line, from);
    } else if (rim) this.rim(key, owner, rim.toLowerCase(), wordsIn(line, from));
    else if (this.regions && key.text.length <= 2) this.regionValues(line);
    else {
      const known = [...this.layers.map((one) => one.name), ...Object.keys(this.genre.options)];
      this.sheet.fail(
        key,
        `${this.genre.title} has nothing called "${key.text}"`,
        didYouMean(key.text, known) ?? this.headingsFix(),
      );
    }
  }

  private creditIn(text: string): string {
    const unquoted = /^".*"$/.test(text) ? tryJson(text) : undefined;
    return typeof unquoted === "string" ? unquoted : text;
  }

  private optionIn(name: string, word: Word): OptionValue {
    const usual = this.genre.options[name];
    const fix = `write such as ${name}: ${[usual].flat().join(" ")}`;
    return optionIn(word.text, usual) ?? this.sheet.fail(word, `${name} cannot be "${word.text}"`, fix);
  }

  private rim(key: Word, owner: string | undefined, rim: string, words: Word[]): void {
    const outer = this.layers.filter(({ on }) => on === "outside");
    const current = outer.find((layer) => layer === this.section) ?? (outer.length === 1 ? outer[0] : undefined);
    const layer = owner === undefined ? current : layerCalled(outer, owner);
    if (!layer) {
      const keys = outer.map(({ name }) => `${name} ${rim}:`);
      if (keys.length === 0) this.sheet.fail(key, `${this.genre.title} has no clues outside the grid`);
      this.sheet.fail(key, "say which clues these are", `write ${listed(keys, "or")}`);
    }
    this.sheet.rim(layer, RIM_OF[rim] ?? rim, words, key);
  }

  /** `A = 12+`, once or several times. */
  private regionValues(line: Line): void {
    this.endGrid();
    const words = wordsIn(line, 0, /(?<=^|[\s,;])[^\s=:,;]+(?= *[=:])|(?<=[=:] *)[^\s;]*[^\s;,]|[^\s=:,;]+/g);
    for (let at = 0; at < words.length; at += 2) {
      const [label, value] = words.slice(at);
      const clue = this.regions?.byLabel.get(label.text);
      if (!clue || !this.regions) this.sheet.fail(label, `the grid above has no region ${label.text}`);
      if (clue.value !== undefined) this.sheet.fail(label, `the region ${label.text} is given two values`);
      if (!value)
        this.sheet.fail(label, `the region ${label.text} has no value here`, `write such as ${label.text} = 3`);
      Object.assign(clue, this.sheet.told(this.regions.layer, value));
    }
  }
}
