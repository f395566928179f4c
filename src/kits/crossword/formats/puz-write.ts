import type { Written } from "../../kit.ts";
import { type Crossword, entriesOf } from "../crossword.ts";
import { AT, CIRCLED, checksum, checksumsOf, DIAGRAMLESS, MAGIC, NO_SOLUTION, REVEALED } from "./puz.ts";

/** A rebus's key has two digits. */
const MOST_REBUSES = 100;
/** A section states its length in two bytes. */
const LONGEST_SECTION = 0xffff;

const latin1 = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0));
const word = (value: number) => [value & 0xff, value >> 8];
/** Whether a square's text can stand in the grid, where some signs have meanings of their own. */
const fitsGrid = (text: string) => /^[!-~\xa1-\xff]$/.test(text) && !/[-.:?]/.test(text);
const standIn = (text: string) => (fitsGrid(text[0]) ? text[0] : "X");

/** Version 1.3, which every program reads, unless the text needs the UTF-8 of version 2.0. */
export function writePuz(crossword: Crossword): Written {
  const { width, height, squares, title = "", author = "", copyright = "", notes = "" } = crossword;
  const losses: string[] = [];
  const clues = cluesInOrder(crossword, losses);
  const texts = [title, author, copyright, ...clues, notes].map((text) => text.replaceAll("\0", ""));
  const narrow = !/[\x80-\x9f\u0100-\uffff]/.test(
    [...texts, ...squares.flatMap(({ text, saved }) => [text, saved])].join(),
  );
  const encode = (text: string) => (narrow ? latin1(text) : new TextEncoder().encode(text));
  const strings = texts.map(encode);
  const grid = (textOf: (square: Crossword["squares"][number]) => string | undefined) =>
    latin1(
      squares.map((square) => (square.block ? "." : textOf(square) ? standIn(textOf(square) ?? "") : "-")).join(""),
    );
  const header = new Uint8Array(AT.grid);
  header.set(latin1(MAGIC), AT.magic);
  header.set(latin1(narrow ? "1.3" : "2.0"), AT.version);
  header.set([width, height, ...word(clues.length)], AT.width);
  header.set(word(crossword.diagramless ? DIAGRAMLESS | 1 : 1), AT.type);
  header.set(word(squares.some(({ text }) => text) ? 0 : NO_SOLUTION), AT.solutionState);
  const data = Uint8Array.from([
    ...header,
    ...grid(({ text }) => text),
    ...grid(({ saved }) => saved),
    ...strings.flatMap((text) => [...text, 0]),
    ...sectionsOf(crossword, encode),
  ]);
  const sums = checksumsOf(data, strings);
  data.set(word(sums.whole), AT.checksum);
  data.set(word(sums.header), AT.headerChecksum);
  data.set(sums.masked, AT.maskedChecksums);
  return { data, losses };
}

/** One clue for each entry that the blocks alone make. */
function cluesInOrder(crossword: Crossword, losses: string[]): string[] {
  const unbarred = { ...crossword, squares: crossword.squares.map(({ text, block }) => ({ text, block })) };
  const left = new Set(crossword.clues);
  const real = new Set(entriesOf(crossword).map(({ squares }) => squares.join()));
  const texts = entriesOf(unbarred).map(({ direction, number, squares }) => {
    const clue = [...left].find((each) => each.direction === direction && each.start === squares[0]);
    if (!clue || !real.has(squares.join())) return "";
    left.delete(clue);
    if (clue.label !== String(number)) losses.push(`the label of the clue ${clue.label} ${direction}`);
    return clue.text;
  });
  for (const { label, direction, text } of left)
    losses.push(`the clue ${label} ${direction} (${text}), which has no entry of its own`);
  return texts;
}

function sectionsOf({ squares, timer }: Crossword, encode: (text: string) => Uint8Array): number[] {
  const section = (name: string, data: Uint8Array) =>
    data.length <= LONGEST_SECTION && data.some((byte) => byte !== 0)
      ? [...latin1(name), ...word(data.length), ...word(checksum(data)), ...data, 0]
      : [];
  const isRebus = (text = "") => text !== "" && !fitsGrid(text);
  const wanted = [...new Set(squares.map(({ text }) => text).filter(isRebus))];
  const rebuses = wanted.filter((text) => !text.includes(";")).slice(0, MOST_REBUSES);
  const flags = squares.map(({ circled, revealed }) => (circled ? CIRCLED : 0) | (revealed ? REVEALED : 0));
  return [
    ...section(
      "GRBS",
      Uint8Array.from(squares, ({ text }) => rebuses.indexOf(text) + 1),
    ),
    ...section("RTBL", encode(rebuses.map((text, key) => `${String(key).padStart(2)}:${text};`).join(""))),
    ...section("LTIM", encode(timer ?? "")),
    ...section("GEXT", Uint8Array.from(flags)),
    ...section("RUSR", encode(squares.map(({ saved }) => `${isRebus(saved) ? saved : ""}\0`).join(""))),
  ];
}
