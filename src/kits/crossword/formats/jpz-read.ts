import { unzipSync } from "fflate";
import { PuzzleError } from "../../../base/errors.ts";
import { intake, type Source } from "../../../base/intake.ts";
import { parseXml, type XmlElement } from "../../../base/xml.ts";
import { unreadFields } from "../../losses.ts";
import { type Clue, type Crossword, checkSize, entriesOf } from "../crossword.ts";
import { inCapitals } from "../words/fold.ts";
import { addBar, addHeading, colourOf, finished, MARKUP_LOST } from "./common.ts";

const MOST_XML_BYTES = 16_000_000;
const READ_IN_METADATA = ["title", "creator", "copyright", "description", "editor", "publisher"];
const MARKUP = ["b", "i", "u", "em", "strong", "sub", "sup", "a", "img"];
const READ_IN_CELLS = /^(x|y|type|solution|number|solve-state|hint|background-(shape|color)|\w+-bar)$/;

/** Every element of this name below `parent`, in order. */
function findAll(parent: XmlElement | undefined, name: string): XmlElement[] {
  return (parent?.children ?? []).flatMap((child) => (child.name === name ? child : findAll(child, name)));
}

const textOf = (element: XmlElement | undefined) => element?.text.trim() ?? "";

/** A .jpz is XML, or a zip of one XML file. The unpacker writes no more than the size that the zip declares. */
function xmlOf(source: Source): Source {
  const { bytes, name: file } = source;
  const tooLarge = new PuzzleError("a .jpz may hold at most 16 MB of XML", { file });
  if (bytes?.[0] !== 0x50 || bytes[1] !== 0x4b) {
    if (source.text.length > MOST_XML_BYTES) throw tooLarge;
    return source;
  }
  let chosen = false;
  let looked = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (++looked > 1000) throw new Error("it lists too many files");
    if (chosen || originalSize === 0 || /^__MACOSX|\.(png|jpe?g|gif)$/i.test(name)) return false;
    if (originalSize > MOST_XML_BYTES) throw tooLarge;
    chosen = true;
    return true;
  };
  try {
    const [content] = Object.values(unzipSync(bytes, { filter }));
    if (!content) throw new Error("it holds no puzzle");
    return intake({ name: file, data: content });
  } catch (error) {
    if (error instanceof PuzzleError) throw error;
    throw new PuzzleError(`the zipped .jpz is damaged or cut short: ${(error as Error).message}`, { file });
  }
}

export function readJpz(source: Source): Crossword {
  const file = source.name;
  const root = parseXml(xmlOf(source));
  const [grid] = findAll(findAll(root, "crossword")[0], "grid");
  if (!grid) throw new PuzzleError("the .jpz has no <crossword> with a <grid>", { file });
  const [width, height] = [Number(grid.attributes.width), Number(grid.attributes.height)];
  checkSize(width, height, { file, line: grid.line });
  const squares = Array.from({ length: width * height }, () => ({ text: "", block: "absent" as const }));
  const unread: string[] = findAll(root, "background-picture").map(() => "pictures");
  const crossword: Crossword = { width, height, squares, unread, origin: { file } };
  for (const cell of findAll(grid, "cell")) readCell(crossword, cell);
  const [metadata] = findAll(root, "metadata");
  const field = (name: string) => textOf(findAll(metadata, name)[0]);
  for (const { name, text } of metadata?.children ?? [])
    if (text.trim() !== "" && !READ_IN_METADATA.includes(name)) unread.push(`the field "${name}"`);
  const texts = [metadata, ...findAll(root, "instructions"), ...findAll(root, "clue")];
  if (MARKUP.some((tag) => texts.some((text) => findAll(text, tag).length > 0))) unread.push(MARKUP_LOST);
  if (findAll(root, "completion").some(textOf)) unread.push("the message for a finished puzzle");
  const notes = [field("description"), textOf(findAll(root, "instructions")[0])].filter(Boolean).join("\n");
  Object.assign(crossword, { title: field("title"), author: field("creator"), copyright: field("copyright"), notes });
  for (const name of ["editor", "publisher"])
    if (field(name)) crossword.details = { ...crossword.details, [name]: field(name) };
  const words = new Map(findAll(root, "word").map((word) => [word.attributes.id, squaresOfWord(crossword, word)]));
  crossword.clues = findAll(root, "clues").flatMap((list, index) => readClues(crossword, list, index, words));
  return finished(crossword);
}

function squareAt({ width, height, origin }: Crossword, x: number, y: number, line: number): number {
  if (Number.isInteger(x) && Number.isInteger(y) && x >= 1 && x <= width && y >= 1 && y <= height)
    return (y - 1) * width + x - 1;
  throw new PuzzleError(`the cell x="${x}" y="${y}" is outside the ${width}x${height} grid`, {
    file: origin?.file,
    line,
  });
}

function readCell(crossword: Crossword, { attributes, line }: XmlElement): void {
  const { type = "letter", solution = "", number, hint } = attributes;
  // A cell that holds a clue may span several squares, and is a block to the filler.
  const at = squareAt(
    crossword,
    Number.parseInt(attributes.x ?? "", 10),
    Number.parseInt(attributes.y ?? "", 10),
    line,
  );
  const square = crossword.squares[at];
  square.block = type === "letter" ? undefined : type === "void" ? "absent" : "solid";
  if (type === "clue") crossword.unread?.push("clues inside the grid");
  const colour = colourOf(attributes["background-color"]);
  if (square.block !== "absent" && !(square.block && colour === "#000000")) square.colour = colour;
  if (square.block) return;
  square.text = inCapitals(solution.replace(/^[.#]$/, ""));
  square.label = number || undefined;
  square.circled = attributes["background-shape"] === "circle";
  if (attributes["background-shape"] && !square.circled) crossword.unread?.push("the shapes in squares");
  square.revealed = hint === "true";
  if (!square.revealed) square.saved = inCapitals(attributes["solve-state"] ?? "");
  for (const side of ["top", "right", "bottom", "left"])
    if (attributes[`${side}-bar`] === "true") addBar(crossword, at, side[0].toUpperCase());
  for (const name of Object.keys(attributes))
    if (!READ_IN_CELLS.test(name)) crossword.unread?.push(`"${name}" in cells`);
}

/** A word lists its cells, or gives ranges such as x="1-4". */
function squaresOfWord(crossword: Crossword, word: XmlElement): number[] {
  return [word, ...findAll(word, "cells")].flatMap(({ attributes: { x, y }, line }) => {
    if (x === undefined || y === undefined) return [];
    const [[left, right = left], [top, bottom = top]] = [x, y].map((range) => range.split("-").map(Number));
    const [first, last] = [squareAt(crossword, left, top, line), squareAt(crossword, right, bottom, line)];
    const step = (top === bottom ? 1 : crossword.width) * (last < first ? -1 : 1);
    return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, index) => first + index * step);
  });
}

function readClues(crossword: Crossword, list: XmlElement, index: number, words: Map<unknown, number[]>): Clue[] {
  const heading = textOf(findAll(list, "title")[0]);
  const listed = /down/i.test(heading) || (index > 0 && !/across/i.test(heading)) ? "down" : "across";
  addHeading(crossword, listed, heading);
  const entries = new Map(entriesOf(crossword).map((entry) => [entry.squares.join(), entry]));
  return findAll(list, "clue").map((clue) => {
    const { word, number: label = "", format } = clue.attributes;
    const squares = words.get(word) ?? [];
    const entry = entries.get(squares.join());
    if (!entry) crossword.unread?.push(`the squares of ${label} ${listed}, which are not one whole run`);
    crossword.unread?.push(...unreadFields(clue.attributes, ["word", "number", "format"]));
    const text = textOf(clue) + (format ? ` (${format})` : "");
    return { direction: entry?.direction ?? listed, label, text, ...(squares.length > 0 && { start: squares[0] }) };
  });
}
