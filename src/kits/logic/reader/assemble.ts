import { PuzzleError } from "../../../base/errors.ts";
import { nameOf, readingOf } from "../english.ts";
import { type Condition, type Frame, itemsIn, type LogicClue, leavesOf, POSITION } from "../puzzle.ts";
import { conditionOf } from "./sentences.ts";
import type { Setting } from "./token.ts";
import { Unclear, wordsOf } from "./words.ts";

/** A clue as it was written. */
export interface Draft {
  text: string;
  number?: string;
  line?: number;
  /** Present if it was given as data, and needs no reading. */
  condition?: Condition;
  fault(message: string, fix: string, at?: Unclear["at"]): PuzzleError;
}

const MOST_PROBLEMS = 10;
const ROW_WORDS =
  /\b(?:left|right(?! (?:before|after))|(?:left|right)most|next (?:door|to)|beside|adjacent|neighbou?r\w*|positions?|ends?|middle|(?:house|seat) \d|(?:first|second|third|fourth|fifth|last) (?:house|seat))\b/i;

/** The frame to read clues in: a row is taken for granted unless amounts could order the puzzle in its place. */
export function supposedFrame(frame: Frame, texts: readonly string[]): Frame {
  if (frame.row || frame.board) return frame;
  const measured = frame.categories.some(({ numbers }) => numbers);
  if (measured && !texts.some((text) => ROW_WORDS.test(text))) return frame;
  const noun = ["floor", "house", "seat"].find((place) =>
    texts.some((text) => new RegExp(`\\b${place}s?\\b`, "i").test(text)),
  );
  return { ...frame, row: noun ?? "position" };
}

function usesPositions(condition: Condition): boolean {
  const positional = leavesOf(condition).some((leaf) =>
    leaf.type === "gap" ? leaf.on === "position" : leaf.type === "sameParity",
  );
  return positional || itemsIn(condition).some(({ category }) => category === POSITION);
}

/** Where nothing speaks of positions, one category must stand for them, or each solution would come in every order. */
function finalFrame(declared: Frame, supposed: Frame, conditions: readonly Condition[]): Frame {
  if (declared.row || declared.board || conditions.some(usesPositions)) return supposed;
  const measured = declared.categories.length > 1 ? declared.categories.findIndex(({ numbers }) => numbers) : 0;
  return { ...declared, axis: Math.max(0, measured) };
}

/** Wordings that the reader takes, made with the clue's own items. */
function rewording(setting: Setting, text: string): string {
  const { frame, mentions, scales } = setting;
  const words = wordsOf(text);
  const named = words.flatMap((_, index) => mentions.itemsAt(words, index).slice(0, 1));
  const last = frame.categories.length - 1;
  const a = named[0] ?? { category: 0, value: 0 };
  const b = named.find(({ category, value }) => category !== a.category || value !== a.value) ?? {
    category: a.category === last ? 0 : last,
    value: (a.value + 1) % frame.size,
  };
  const [first, second] = [a, b].map((item) => nameOf(frame, item));
  const tied = a.category === b.category ? [] : ["goes with", "does not go with"];
  const measured = scales
    .filter(({ dimension }) => dimension !== "place")
    .map(({ category }) => `has a lower ${frame.categories[category].name} than`);
  const placed = frame.board
    ? ["touches", "is directly above"]
    : frame.row
      ? ["is next to", "is somewhere left of"]
      : [];
  const forms = [...tied, ...measured, ...placed].slice(0, 3).map((relation) => `"${first} ${relation} ${second}"`);
  return `reword it like ${forms.join(" or ") || '"A goes with B"'}; for a rule beyond the reader, convert the rest --to snt and add it there`;
}

/** Reads every clue, and reports together all that are not understood. */
export function readClues(
  declared: Frame,
  setting: Setting,
  drafts: readonly Draft[],
): { frame: Frame; clues: LogicClue[] } {
  const problems: PuzzleError[] = [];
  const conditions = drafts.flatMap(({ text, condition, fault }) => {
    try {
      return problems.length < MOST_PROBLEMS ? [condition ?? conditionOf(setting, text)] : [];
    } catch (error) {
      if (!(error instanceof Unclear)) throw error;
      const { message, quoted, at, fix } = error;
      // Tokens leave out joints and idioms, so the clue's own words are quoted in their place.
      const exact = at ? message.replace(`"${quoted}"`, () => `"${text.slice(at.start, at.end)}"`) : message;
      problems.push(fault(exact, fix ?? rewording(setting, text), at));
      return [];
    }
  });
  const [first, ...others] = problems.map(({ problem }) => problem);
  if (first) throw new PuzzleError(first.message, { ...first, ...(others.length > 0 && { others }) });
  const frame = finalFrame(declared, setting.frame, conditions);
  const numbered = new Set(drafts.map(({ number }) => number).filter(Boolean)).size === drafts.length;
  const clues = drafts.map(({ text, number, line }, index) => {
    const condition = conditions[index];
    return {
      number: (numbered && number) || String(index + 1),
      text,
      ...(line && { line }),
      reading: readingOf(frame, condition),
      condition,
    };
  });
  return { frame, clues };
}
