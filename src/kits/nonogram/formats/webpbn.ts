import type { Source } from "../../../base/intake.ts";
import { childrenNamed, type XmlElement } from "../../../base/xml.ts";
import { escapeXml } from "../../../draw/escape.ts";
import {
  BLANK,
  type Clue,
  CREDITS,
  type Credits,
  type Given,
  type Nonogram,
  type NonogramSolution,
} from "../puzzle.ts";
import { rgbOf } from "./colours.ts";
import { Draft, type WrittenGrid } from "./draft.ts";
import { blockLength } from "./sections.ts";

const ELEMENTS: Partial<Record<keyof Credits, string>> = { catalogue: "id" };

/** The format has no element for a licence, so it travels in a note that starts like this. */
const LICENCE_NOTE = "License: ";

/** The format has no pre-filled cells, only a player's saved progress. This id marks ours. */
const GIVENS_ID = "givens";

const PARTS = ["puzzle", "color", "clues", "solution"];

/** One `<puzzle>` of a webpbn file. Credits that it lacks are taken from the set around it. */
export function readWebpbn(source: Source, puzzle: XmlElement, set: XmlElement): Nonogram {
  const draft = new Draft(source);
  const { type = "grid", defaultcolor = "black", backgroundcolor = "white" } = puzzle.attributes;
  if (type !== "grid")
    throw draft.error(
      puzzle.line,
      type === "triddler"
        ? "triddlers (triangular grids) are not supported"
        : `puzzles of type "${type}" are not supported`,
    );
  for (const element of new Set([set, puzzle])) readCredits(draft, element);
  const palette = new Palette(draft, puzzle, backgroundcolor);

  for (const clues of childrenNamed(puzzle, "clues")) {
    const kind = clues.attributes.type?.toLowerCase();
    if (kind !== "rows" && kind !== "columns")
      throw draft.error(clues.line, 'clues must have the type "rows" or "columns"');
    draft[kind] = childrenNamed(clues, "line").map((line) => ({
      line: line.line,
      clue: childrenNamed(line, "count").map((count) => ({
        length: blockLength(draft, count.line, count.text.trim()),
        ink: palette.ink(count.attributes.color ?? defaultcolor, count.line),
      })),
    }));
  }
  for (const solution of childrenNamed(puzzle, "solution")) {
    const kind = solution.attributes.type ?? "goal";
    const [image] = childrenNamed(solution, "image");
    const role = kind === "goal" ? kind : solution.attributes.id === GIVENS_ID ? "givens" : "entries";
    if (image && kind !== "solution" && !draft[role]) draft[role] = palette.grid(image);
    else draft.unread.add(`a picture of type "${kind}"`);
    if (solution.children.length > 1) draft.unread.add("the notes on a picture");
  }
  if (/<!--/.test(source.text)) draft.unread.add("the comments");
  return draft.finish();
}

function readCredits({ credits, unread }: Draft, parent: XmlElement): void {
  for (const { name, text } of parent.children) {
    const credit = CREDITS.find((key) => (ELEMENTS[key] ?? key) === name.replace("license", "licence"));
    const value = credit && text.trim();
    if (!credit && !PARTS.includes(name)) unread.add(`the <${name}> element`);
    if (!credit || !value) continue;
    if (credits[credit] !== undefined && credits[credit] !== value) unread.add(`a second ${credit}`);
    const licence = credit === "note" ? value.lastIndexOf(LICENCE_NOTE) : -1;
    if (licence >= 0) credits.licence = value.slice(licence + LICENCE_NOTE.length);
    if (licence !== 0) credits[credit] = licence < 0 ? value : value.slice(0, licence).trim();
  }
}

class Palette {
  private readonly byName = new Map<string, number>();
  private readonly byMark = new Map<string, number>();

  constructor(
    private readonly draft: Draft,
    puzzle: XmlElement,
    background: string,
  ) {
    const declare = (name: string, mark: string | undefined, rgb: string) => {
      if (name === background) draft.colours[BLANK].rgb = rgb;
      const colour = name === background ? BLANK : draft.addInk({ symbol: mark ?? "", rgb, name });
      this.byName.set(name, colour);
      if (mark !== undefined && !this.byMark.has(mark)) this.byMark.set(mark, colour);
    };
    for (const { attributes, text, line } of childrenNamed(puzzle, "color")) {
      const { name = "", char } = attributes;
      if (/[/\\]/.test(text)) throw draft.error(line, "triangles (half-cell colours) are not supported");
      const rgb = rgbOf(text);
      if (!rgb) throw draft.error(line, `the colour "${name}" needs three or six hex digits`);
      declare(name, char, rgb);
    }
    if (!this.byName.has("white")) declare("white", ".", "#ffffff");
    if (!this.byName.has("black")) declare("black", "X", "#000000");
  }

  ink(name: string, line: number): number {
    const ink = this.byName.get(name);
    if (ink === undefined)
      throw this.draft.error(line, `the colour "${name}" is not declared`, "add a <color> element for it");
    if (ink === BLANK)
      throw this.draft.error(line, `a block cannot have the background colour, "${name}"`, "give the <count> a color");
    return ink;
  }

  /** Rows stand between bars. `?` is unknown, and `[...]` lists the colours that a cell may have. */
  grid({ text, line }: XmlElement): WrittenGrid {
    const colourOf = (mark: string) => {
      const colour = this.byMark.get(mark);
      if (colour === undefined)
        throw this.draft.error(line, `the picture has "${mark}", which is no declared colour's character`);
      return colour;
    };
    const rows = Array.from(text.matchAll(/\|([^|\n]+)\|/g), ([, row]) =>
      Array.from(row.matchAll(/\[([^\][]+)\]|./gu), ([mark, several]) =>
        mark === "?" && !this.byMark.has(mark) ? undefined : [...(several ?? mark)].map(colourOf),
      ),
    );
    if (rows.some((row) => row.length !== rows[0].length))
      throw this.draft.error(line, "the picture's rows differ in length");
    return { cells: rows.flat(), line, width: rows[0]?.length };
  }
}

export function writeWebpbn(puzzle: Nonogram, goal: NonogramSolution | undefined): string {
  const { width, colours, credits, givens, entries = [] } = puzzle;
  const names: string[] = [];
  for (const [index, { name, rgb }] of colours.entries()) {
    const wanted = index === BLANK ? "white" : (name ?? (rgb === "#000000" ? "black" : `ink${index}`));
    names.push(names.includes(wanted) ? `${wanted}${index}` : wanted);
  }
  // Bars and brackets have a meaning inside a picture.
  const spare = [..."abcdefghijklmnopqrstuvwxyz0123456789"].filter(
    (mark) => !colours.some(({ symbol }) => symbol === mark),
  );
  const marks = colours.map(({ symbol }) => ("|[]".includes(symbol) ? (spare.pop() as string) : symbol));
  const note = [credits.note, credits.licence && LICENCE_NOTE + credits.licence].filter(Boolean).join("\n");
  const order = ["source", "catalogue", "title", "author", "copyright", "description", "note"] as const;
  const about = order.flatMap((key) => {
    const [element, text] = [ELEMENTS[key] ?? key, key === "note" ? note : credits[key]];
    return text ? [`<${element}>${escapeXml(text)}</${element}>`] : [];
  });
  const count = ({ length, ink }: Clue[number]) =>
    `<count${ink === 1 ? "" : ` color="${escapeXml(names[ink])}"`}>${length}</count>`;
  const clues = (type: "rows" | "columns") => [
    `<clues type="${type}">`,
    ...puzzle[type].map((clue) => `<line>${clue.map(count).join("")}</line>`),
    "</clues>",
  ];
  const image = (attributes: string, cells: string[]) => [
    `<solution ${attributes}><image>`,
    ...puzzle.rows.map((_, row) => `|${escapeXml(cells.slice(row * width, (row + 1) * width).join(""))}|`),
    "</image></solution>",
  ];
  const partly = (narrowed: readonly Given[]) => {
    const cells = Array(width * puzzle.height).fill("?");
    for (const given of narrowed) {
      const allowed = given.colours.map((colour) => marks[colour]).join("");
      cells[given.cell] = given.colours.length === 1 ? allowed : `[${allowed}]`;
    }
    return cells;
  };
  const markOf = (symbol: string) => marks[colours.findIndex((colour) => colour.symbol === symbol)];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<puzzleset>",
    `<puzzle type="grid" defaultcolor="${escapeXml(names[1])}">`,
    ...about,
    ...colours.map(
      ({ rgb }, index) =>
        `<color name="${escapeXml(names[index])}" char="${escapeXml(marks[index])}">${rgb.slice(1)}</color>`,
    ),
    ...clues("columns"),
    ...clues("rows"),
    ...(goal ? image('type="goal"', Array.from(goal.join(""), markOf)) : []),
    ...(givens.length > 0 ? image(`type="saved" id="${GIVENS_ID}"`, partly(givens)) : []),
    ...(entries.length > 0 ? image('type="saved"', partly(entries)) : []),
    "</puzzle>",
    "</puzzleset>\n",
  ].join("\n");
}
