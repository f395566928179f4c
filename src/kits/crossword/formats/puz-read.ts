import { PuzzleError } from "../../../base/errors.ts";
import type { Source } from "../../../base/intake.ts";
import { textOf } from "../../../base/text.ts";
import { type Crossword, checkSize, entriesOf, type Square } from "../crossword.ts";
import { inCapitals } from "../words/fold.ts";
import { finished } from "./common.ts";
import {
  AT,
  CIRCLED,
  checksum,
  checksumsOf,
  DIAGRAMLESS,
  MAGIC,
  NO_SOLUTION,
  REVEALED,
  SCRAMBLED,
  WRONG_MARKS,
} from "./puz.ts";

type Decode = (bytes: Uint8Array) => string;

/** Reads a file from front to back, and says where and in what it ends too soon. */
class Cursor {
  at = 0;

  constructor(
    readonly bytes: Uint8Array,
    readonly file: string | undefined,
  ) {}

  fault(message: string, fix?: string): PuzzleError {
    return new PuzzleError(message, { file: this.file, fix });
  }

  take(size: number, what: string): Uint8Array {
    if (size < 0 || this.at + size > this.bytes.length) {
      throw this.fault(
        `the .puz is truncated: it ends at byte ${this.bytes.length}, in ${what}`,
        "copy or download it again",
      );
    }
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  string(what: string): Uint8Array {
    const end = this.bytes.indexOf(0, this.at);
    return this.take(end < 0 ? -1 : end + 1 - this.at, what).subarray(0, -1);
  }
}

const narrowText: Decode = (bytes) => textOf(bytes, "windows-1252");
const wordAt = (bytes: Uint8Array, at: number) => bytes[at] | (bytes[at + 1] << 8);

export function readPuz({ bytes: saved, name: file }: Source): Crossword {
  if (!saved) throw new PuzzleError("a .puz is binary, and cannot be read as text", { file, fix: "pass its bytes" });
  const opening = narrowText(saved.subarray(0, 1024));
  // Some files have a preamble before the header.
  const start = Math.max(0, opening.indexOf(MAGIC) - AT.magic);
  const bytes = saved.subarray(start);
  const cursor = new Cursor(bytes, file);
  if (!MAGIC.startsWith(opening.slice(start + AT.magic, start + AT.headerChecksum))) {
    throw cursor.fault("this is not a .puz file: it lacks the mark ACROSS&DOWN at byte 2");
  }
  cursor.take(AT.grid, "the header");
  const version = Number.parseFloat(narrowText(bytes.subarray(AT.version, AT.version + 3)));
  const decode: Decode = version >= 2 ? (text) => textOf(text, "utf-8") : narrowText;
  const [width, height, clueCount] = [bytes[AT.width], bytes[AT.height], wordAt(bytes, AT.clueCount)];
  checkSize(width, height, { file });
  const answers = narrowText(cursor.take(width * height, "the solution grid"));
  const entered = narrowText(cursor.take(width * height, "the solver's grid"));
  const clueNames = Array.from({ length: clueCount }, (_, index) => `clue ${index + 1} of ${clueCount}`);
  const names = ["the title", "the author", "the copyright line", ...clueNames, "the notes"];
  const strings = names.map((name) => cursor.string(name));
  const sections = readSections(cursor);
  const stated = wordAt(bytes, AT.checksum);
  // Some programs leave the checksums at zero, and others leave the notes out of them.
  if (stated !== 0 && [true, false].every((notes) => checksumsOf(bytes, strings, notes).whole !== stated)) {
    throw cursor.fault("the .puz is damaged: its grid and clues do not match the checksum at byte 0");
  }

  const state = wordAt(bytes, AT.solutionState);
  const letterOf = (mark: string) => (/[-.: \0?]/.test(mark) ? "" : inCapitals(mark));
  const squares = Array.from(answers, (mark, at): Square => {
    if (mark === "." || mark === ":") return { text: "", block: "solid" };
    return { text: state & (SCRAMBLED | NO_SOLUTION) ? "" : letterOf(mark), saved: letterOf(entered[at]) };
  });
  const [title, author, copyright, ...clues] = strings.map(decode);
  const notes = clues.pop();
  const diagramless = (wordAt(bytes, AT.type) & DIAGRAMLESS) !== 0;
  const crossword: Crossword = {
    width,
    height,
    squares,
    title,
    author,
    copyright,
    notes,
    diagramless,
    origin: { file },
  };
  crossword.unread = state & SCRAMBLED ? ["the solution, which is locked"] : [];
  if (start > 0 || bytes.subarray(cursor.at).some((byte) => byte > 32))
    crossword.unread.push("the bytes around the puzzle");
  const entries = entriesOf(crossword);
  if (entries.length !== clueCount) {
    throw cursor.fault(
      `the .puz has ${clueCount} clues (byte ${AT.clueCount}), but its grid has ${entries.length} entries`,
    );
  }
  crossword.clues = entries
    .map(({ direction, number, squares }, at) => ({
      direction,
      label: `${number}`,
      text: clues[at],
      start: squares[0],
    }))
    .filter(({ text }) => text !== "");
  applySections(crossword, sections, decode);
  return finished(crossword);
}

function readSections(cursor: Cursor): Map<string, Uint8Array> {
  const sections = new Map<string, Uint8Array>();
  const { bytes } = cursor;
  while (/^[A-Z]{1,4}$/.test(String.fromCharCode(...bytes.subarray(cursor.at, cursor.at + 4)))) {
    const start = cursor.at;
    const head = cursor.take(8, "the heading of a section");
    const name = String.fromCharCode(...head.subarray(0, 4));
    const data = cursor.take(wordAt(head, 4) + 1, `the ${name} section`).subarray(0, -1);
    if (wordAt(head, 6) !== 0 && wordAt(head, 6) !== checksum(data)) {
      throw cursor.fault(`the .puz is damaged: its ${name} section, at byte ${start}, does not match its checksum`);
    }
    sections.set(name, data);
  }
  return sections;
}

function applySections(crossword: Crossword, sections: Map<string, Uint8Array>, decode: Decode): void {
  const section = (name: string) => decode(sections.get(name) ?? new Uint8Array());
  const rebuses = new Map(
    Array.from(section("RTBL").matchAll(/(\d+):([^;]+)/g), ([, key, text]) => [Number(key), text]),
  );
  const savedRebuses = section("RUSR").split("\0");
  crossword.squares.forEach((square, at) => {
    if (square.block) {
      if (sections.get("GEXT")?.[at]) crossword.unread?.push("the marks on blocks");
      return;
    }
    const rebus = rebuses.get((sections.get("GRBS")?.[at] ?? 0) - 1);
    const flags = sections.get("GEXT")?.[at] ?? 0;
    if (rebus && square.text) square.text = inCapitals(rebus);
    if (savedRebuses[at]) square.saved = inCapitals(savedRebuses[at]);
    square.circled = (flags & CIRCLED) !== 0;
    square.revealed = (flags & REVEALED) !== 0;
    if (flags & WRONG_MARKS) crossword.unread?.push("the marks on squares that the solver got wrong");
  });
  crossword.timer = section("LTIM");
  for (const name of sections.keys())
    if (!["GRBS", "RTBL", "RUSR", "GEXT", "LTIM"].includes(name)) crossword.unread?.push(`the section ${name}`);
}
