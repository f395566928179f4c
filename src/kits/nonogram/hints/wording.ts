import { listed, someOf } from "../../../base/english.ts";
import { fileUnder, inRuns } from "../../../base/lists.ts";
import { cellName } from "../../../board/place.ts";
import { withRanges } from "../../../reason/words/voice.ts";
import { BLANK, type Clue, lineName, type Nonogram } from "../puzzle.ts";
import type { Contradiction } from "./contradiction.ts";
import type { Hint } from "./hints.ts";
import type { Change, LineHint, LineTechnique } from "./line-hint.ts";

const MOST_LINES_NAMED = 5;
const MOST_BLOCKS_NAMED = 4;
const RANGES_IN_A_CLAUSE = 6;
const LONGEST_OUTCOME = 80;
/** A longer clue is better read from the page. */
const LONGEST_CLUE = 50;

export function colourWord({ colours }: Nonogram, colour: number): string {
  if (colour === BLANK) return "blank";
  return colours.length === 2 ? "filled" : (colours[colour].name ?? `colour ${colours[colour].symbol}`);
}

/** An ink is called what the rest of the sentence calls it: its name, or else its symbol. */
function blockText({ colours }: Nonogram, { length, ink }: Clue[number]): string {
  const { name, symbol } = colours[ink];
  return colours.length === 2 ? `${length}` : name ? `${length} ${name}` : `${length}${symbol}`;
}

const clueOf = ({ rows, columns, height }: Nonogram, line: number) =>
  line < height ? rows[line] : columns[line - height];

function lineWithClue(puzzle: Nonogram, line: number): string {
  const blocks = clueOf(puzzle, line).map((block) => blockText(puzzle, block));
  const text = blocks.join(puzzle.colours.length === 2 ? " " : ", ") || "0";
  return lineName(puzzle, line) + (text.length > LONGEST_CLUE ? "" : ` (${text})`);
}

/** "cells 1 to 3 and 7 are filled". Cells count along the line, from 1. */
function outcome(puzzle: Nonogram, changes: readonly Omit<Change, "block">[]): string {
  const groups = new Map<string, number[]>();
  for (const { place, colours } of changes) {
    const words = listed(
      colours.map((colour) => colourWord(puzzle, colour)),
      "or",
    );
    fileUnder(groups, words, place + 1);
  }
  const phrases = [...groups].flatMap(([words, places]) =>
    inRuns(withRanges(places), RANGES_IN_A_CLAUSE).map((run) =>
      /^\d+$/.test(run.join()) ? `cell ${run[0]} is ${words}` : `cells ${listed(run)} are ${words}`,
    ),
  );
  const isShort = phrases.join("; ").length <= LONGEST_OUTCOME;
  return phrases.join(isShort ? "; " : ". Also, ");
}

/** The reason, given the words for the blocks concerned and whether there are several. */
const REASONS: Record<LineTechnique, (blocks: string, several: boolean) => string> = {
  "empty line": () => "there are no blocks",
  "finished line": () => "every block is placed, and the line is finished",
  "full line": () => "the blocks and their gaps take up the whole line",
  overlap: (blocks, several) =>
    `${blocks} ${several ? "each overlap themselves" : "overlaps itself"} when pushed as far as possible either way`,
  edge: (blocks, several) =>
    `${blocks} ${several ? "are" : "is"} held by a known cell near an edge or a blank, and must reach away from it`,
  "finished block": (blocks, several) => `${blocks} ${several ? "are" : "is"} complete, and cannot grow`,
  "gap too small": () => "a gap is too small for any block that could lie there",
  "out of reach": () => "some cells are out of reach of every block",
  "line logic": () => "every way to place the blocks among the known cells agrees",
  "colour exclusion": () => "only some of the blocks can reach certain cells",
};

function lineSentence(puzzle: Nonogram, { line, technique, changes }: LineHint): string {
  const clue = clueOf(puzzle, line);
  const blocks = [...new Set(changes.map(({ block }) => block))].filter((block) => block >= 0);
  const several = blocks.length > 1;
  const words = `the block${several ? "s" : ""} of ${someOf(
    blocks.map((block) => blockText(puzzle, clue[block])),
    "and",
    MOST_BLOCKS_NAMED,
  )}`;
  return `In ${lineWithClue(puzzle, line)}, ${REASONS[technique](words, several)}, so ${outcome(puzzle, changes)}.`;
}

/** One line of a chain: what it gives or, with no changes, that it cannot be filled. */
export function linkSentence(puzzle: Nonogram, line: number, changes: readonly Omit<Change, "block">[]): string {
  const name = lineWithClue(puzzle, line);
  return changes.length > 0 ? `Then in ${name}, ${outcome(puzzle, changes)}.` : `But then ${name} cannot fit its clue.`;
}

function chainSentence(puzzle: Nonogram, { cell, colour, lines }: Contradiction, searched: boolean): string {
  const name = cellName(cell, puzzle.width);
  const before = [...new Set(lines.slice(0, -1))].map((line) => lineName(puzzle, line));
  const named =
    before.length > MOST_LINES_NAMED
      ? [...before.slice(0, MOST_LINES_NAMED - 1), `${before.length - MOST_LINES_NAMED + 1} more lines`]
      : before;
  const failing = lineName(puzzle, lines[lines.length - 1]);
  const consequence = searched
    ? "every way of going on would end with a line that cannot fit its clue"
    : `following ${listed(named)} would leave ${failing} no way to fit its clue`;
  const conclusion = puzzle.colours.length === 2 ? colourWord(puzzle, 1 - colour) : `not ${colourWord(puzzle, colour)}`;
  return `If ${name} were ${colourWord(puzzle, colour)}, then ${consequence}. So ${name} is ${conclusion}.`;
}

export function sentenceOf(puzzle: Nonogram, hint: Hint): string {
  return "changes" in hint ? lineSentence(puzzle, hint) : chainSentence(puzzle, hint, hint.technique === "search");
}
