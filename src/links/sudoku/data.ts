// A puzzle's JSON, whose parts are checked as they are read. Its writers are many, and loose about types.

import { isRecord } from "../../base/json.ts";
import type { Link } from "../link.ts";
import { damaged, lacking, Sheet } from "./sheet.ts";

export class Data {
  constructor(
    readonly link: Link,
    readonly value: unknown,
    private readonly path = "",
  ) {}

  /** Whether it says anything: an empty list, false and null do not. */
  get isSet(): boolean {
    const { value } = this;
    return Array.isArray(value) ? value.length > 0 : (value ?? "") !== "" && value !== false;
  }

  get text(): string {
    const { value } = this;
    return typeof value === "object" && value !== null ? this.fail("text") : String(value ?? "").trim();
  }

  /** Undefined if it is not a whole number. */
  get whole(): number | undefined {
    return /^\d{1,9}$/.test(this.text) ? Number(this.text) : undefined;
  }

  get number(): number {
    return this.whole ?? this.fail("a whole number");
  }

  get items(): Data[] {
    const list = this.value ?? [];
    if (!Array.isArray(list)) return this.fail("a list");
    return list.map((item, index) => new Data(this.link, item, `${this.path}[${index}]`));
  }

  /** Those that are set. */
  get keys(): string[] {
    return Object.keys(this.fields).filter((key) => this.get(key).isSet);
  }

  get(key: string): Data {
    const { fields, path } = this;
    return new Data(this.link, Object.hasOwn(fields, key) ? fields[key] : undefined, path ? `${path}.${key}` : key);
  }

  fail(wanted: string): never {
    throw damaged(this.link, `${this.path ? `"${this.path}"` : "its JSON"} must be ${wanted}`);
  }

  private get fields(): Record<string, unknown> {
    const fields = this.value ?? {};
    return isRecord(fields) ? fields : this.fail("an object");
  }
}

/** A sheet for these rows, and their cells in reading order. */
export function gridIn(grid: Data): { sheet: Sheet; cells: Data[] } {
  const rows = grid.items.map((row) => row.items);
  if (rows.length === 0 || rows.some((row) => row.length !== rows[0].length)) grid.fail("rows of one length");
  if (rows[0].length !== rows.length) throw lacking(grid.link, [`the shape ${rows.length}x${rows[0].length}`]);
  return { sheet: new Sheet(grid.link, rows.length), cells: rows.flat() };
}

/** Anything but a digit is a mark that is only drawn. */
export function give(sheet: Sheet, cell: number, value: Data): void {
  if (value.whole !== undefined) sheet.allow(cell, [value.whole]);
  else if (value.isSet) sheet.extra("a letter or sign in a cell");
}

const CREDITS: Record<string, "title" | "author" | "unread"> = {
  title: "title",
  author: "author",
  rules: "unread",
  ruleset: "unread",
};
const SWITCHES: Record<string, string> = { antiknight: "antiKnight", antiking: "antiKing" };
/** What holds no rule: the answer, messages, and settings of programs. */
const ASIDE =
  /^(id|size|cellSize|solution|source|msg\w+|successMessage|customstyle|bgimageopacity|bgimagetarget|videos|settings|highlightConflicts|disabledlogic|truecandidatesoptions)$/;

/** Takes in a field that both f-puzzles and SudokuPad have. False if it is not one. */
export function readCommon(sheet: Sheet, key: string, field: Data): boolean {
  if (Object.hasOwn(CREDITS, key)) {
    const parts = Array.isArray(field.value) ? field.items : [field];
    const text = [
      sheet.puzzle[CREDITS[key]],
      ...parts.map((part) => (typeof part.value === "string" ? part.value : part.text)),
    ].filter(Boolean);
    if (text.length > 0) sheet.puzzle[CREDITS[key]] = [...new Set(text)].join("\n");
  } else if (Object.hasOwn(SWITCHES, key)) {
    if (field.text !== "false") sheet.turnOn(SWITCHES[key]);
  } else if (/^(fog\w+|triggereffect|bgimage)$/.test(key)) sheet.extra(key === "bgimage" ? "a picture" : "fog");
  else return ASIDE.test(key);
  return true;
}

/** Setters keep fields in cages that nobody sees, as "title: ...". */
export function fieldInCage(cage: Data): [key: string, field: Data] | undefined {
  const [, key, text] = /^(\w+): ?(.+)/s.exec(cage.get("value").text) ?? [];
  return key === undefined ? undefined : [key, new Data(cage.link, text, key)];
}
