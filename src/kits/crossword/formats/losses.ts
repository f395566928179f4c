import type { Aspects } from "../../losses.ts";
import { type Crossword, labelsOf, type Square } from "../crossword.ts";

/** The squares that have something, with what they have. */
const each = (part: (square: Square) => unknown) => (crossword: Crossword) =>
  crossword.squares.flatMap((square, at) => (part(square) ? [[at, part(square)]] : []));

const hasOwnLabels = ({ squares }: Crossword) => squares.some(({ label }) => label !== undefined);

export const ASPECTS: Aspects<Crossword> = {
  "the title": (crossword) => crossword.title,
  "the author": (crossword) => crossword.author,
  "the copyright line": (crossword) => crossword.copyright,
  "the notes": (crossword) => crossword.notes?.replaceAll("\r\n", "\n"),
  clues: ({ clues = [] }) => clues.flatMap(({ direction, start, text }) => (text ? [[direction, start, text]] : [])),
  "labels of clues that are not one number": ({ clues = [] }) =>
    clues.flatMap(({ label }) => (/^\d*$/.test(label) ? [] : label)),
  "the clues' headings": (crossword) => [crossword.headings?.across, crossword.headings?.down],
  "the kind of crossword": (crossword) => crossword.kinds,
  "that the puzzle is diagramless": (crossword) => crossword.diagramless,
  "the solver's clock": (crossword) => crossword.timer,
  "further details, such as a date": (crossword) => crossword.details,
  "letters that the format cannot hold": each(({ text, block }) => (block ? "block" : [...text][0])),
  "rebus squares (each keeps its first letter)": each(({ text }) => [...text].length > 1 && text),
  circles: each(({ circled }) => circled),
  "bars (so the entries and their numbers change)": each(
    ({ barRight, barBelow }) => (barRight ? "right" : "") + (barBelow ? "below" : ""),
  ),
  "squares outside the shape (they become blocks)": each(({ block }) => block === "absent"),
  "its own numbering": (crossword) => hasOwnLabels(crossword) && labelsOf(crossword),
  "which squares are revealed": each(({ revealed, text }) => revealed && text !== ""),
  "the solver's entries": each(({ saved }) => saved),
  colours: each(({ colour }) => colour),
  "which letters are locked": ({ locked }) => locked?.length && locked,
};
