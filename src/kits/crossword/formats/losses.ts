import type { Crossword, Square } from "../crossword.ts";

const some = (has: (square: Square) => unknown) => (crossword: Crossword) => crossword.squares.some(has);

/** All that a crossword may have beyond its blocks and letters. */
const FEATURES = {
  "the title": (crossword) => crossword.title,
  "the author": (crossword) => crossword.author,
  "the copyright line": (crossword) => crossword.copyright,
  "the notes": (crossword) => crossword.notes,
  clues: (crossword) => crossword.clues?.length,
  "that the puzzle is diagramless": (crossword) => crossword.diagramless,
  "the solver's clock": (crossword) => crossword.timer,
  "further details, such as a date": (crossword) => crossword.details,
  "rebus squares (each keeps its first letter)": some(({ text }) => [...text].length > 1),
  circles: some(({ circled }) => circled),
  "bars (so the entries and their numbers change)": some(({ barRight, barBelow }) => barRight || barBelow),
  "squares outside the shape (they become blocks)": some(({ block }) => block === "absent"),
  "its own numbering": some(({ label }) => label !== undefined),
  "which squares are revealed": some(({ revealed }) => revealed),
  "the solver's entries": some(({ saved }) => saved),
  colours: some(({ colour }) => colour),
} satisfies Record<string, (crossword: Crossword) => unknown>;

export type Feature = keyof typeof FEATURES;

export const ALL_FEATURES = Object.keys(FEATURES) as Feature[];

/** Each thing that the crossword has, or its file had, and that the format does not hold. */
export function lossesIn(crossword: Crossword, held: readonly Feature[]): string[] {
  const lost = ALL_FEATURES.filter((feature) => !held.includes(feature) && FEATURES[feature](crossword));
  return [...lost, ...(crossword.unread ?? [])];
}
