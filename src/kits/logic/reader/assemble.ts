import { errorFor, type Problem, type PuzzleError } from "../../../base/errors.ts";
import { nameOf, readingOf } from "../english.ts";
import {
  any,
  type Condition,
  type Frame,
  isFixed,
  itemsIn,
  type LogicClue,
  leavesOf,
  MOST_PROBLEMS,
  POSITION,
  positionItem,
  same,
} from "../puzzle.ts";
import { namesSites } from "./phrases.ts";
import { attempt, readingsOf } from "./sentences.ts";
import type { Setting } from "./token.ts";
import { Unclear } from "./words.ts";

/** A clue as it was written. */
export interface Draft {
  text: string;
  number?: string;
  line?: number;
  /** Present if it was given as data, and needs no reading. */
  condition?: Condition;
  fault(message: string, fix?: string, at?: Unclear["at"]): PuzzleError;
}

/** A guess stands only if the puzzle then has one solution, which takes other clues to check it against. */
const FEWEST_TO_GUESS = 4;
const ADVICE =
  "say it with the values as they are listed, in one of the wordings of docs/logic.md; for a rule beyond the reader, convert the rest --to snt and add it there";
const ROW_WORDS =
  /\b(?:(?:left|right)(?= of| end| side)|(?:the|far|his|her|its|'s) (?:left|right)(?= from|\.|$)|(?:left|right)most|next (?:door|to)|beside|adjacent|neighbou?r\w*|position \d|the ends|an end|middle|(?:house|seat) \d|(?:first|second|third|fourth|fifth|last) (?:house|seat|position))/i;

const NEAR = /\b(?:next to|beside|adjacent to) (?:the )?(\S+(?: \w+){0,2})/g;

/** The frame to read clues in: a row is taken for granted unless amounts could order the puzzle in its place. */
export function supposedFrame(frame: Frame, texts: readonly string[]): Frame {
  if (frame.row || frame.board) return frame;
  const values = frame.categories.flatMap((category) => category.values).filter((value) => ROW_WORDS.test(value));
  const said = values.reduce((text, value) => text.replaceAll(value, ""), texts.join("\n"));
  // "Next to the pond" only says where, if the pond is a location.
  const sites = frame.categories.flatMap(({ name, values }) => (namesSites(name) ? values : []));
  const placed = said.replace(NEAR, (near, rest) => (sites.some((site) => rest.startsWith(site)) ? rest : near));
  if (frame.categories.some(({ numbers, graded }) => numbers && !graded) && !ROW_WORDS.test(placed)) return frame;
  return {
    ...frame,
    row: ["floor", "house", "seat"].find((place) => new RegExp(`\\b${place}s?\\b`, "i").test(said)) ?? "position",
  };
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
  const measured = declared.categories.findIndex(({ numbers, graded }) => numbers && !graded);
  return { ...declared, axis: declared.categories.length > 1 ? Math.max(0, measured) : 0 };
}

/** A rewording is offered only if it has been read back: to one of the clue's own readings, if it has any. */
function refusalOf(
  setting: Setting,
  { text, fault }: Draft,
  { message, at, fix }: Unclear,
  readings: Condition[] = [],
): Problem {
  const [start, end] = [at?.start ?? 0, at?.end ?? text.length];
  const words = text.slice(start, end);
  const shown = readings.map((reading) => readingOf(setting.frame, reading));
  const drafted = Array.isArray(fix)
    ? fix.map((other) => text.slice(0, start) + other.replace("%", () => words) + text.slice(end))
    : shown.map((reading) => `${reading}.`);
  const as = drafted.filter((other) => {
    const read = attempt(() => readingsOf(setting, other).readings);
    if (read instanceof Unclear || read.length > 1) return false;
    return shown.length === 0 || shown.includes(readingOf(setting.frame, read[0]));
  });
  const advice = as.length > 0 ? `write "${as.join('" or "')}"` : typeof fix === "string" ? fix : ADVICE;
  const { problem } = fault(
    message.replace("%", () => (at ? `"${words}"` : "this clue")),
    advice,
    at,
  );
  const notes = shown.map((reading, index) => `${index === 0 ? "it may mean" : "or"}: ${reading}`);
  return { ...problem, ...(notes.length > 0 && { notes }), ...(as.length > 0 && { rewordings: { text, as } }) };
}

/** Reads every clue, and reports together all that are not understood. */
export function readClues(
  declared: Frame,
  given: Setting,
  drafts: readonly Draft[],
  hasSeatNumbers = false,
): { frame: Frame; clues: LogicClue[]; remarks: string[] } {
  const setting = { ...given, clues: drafts.map(({ text }) => text).join("\n") };
  const problems: Problem[] = [];
  const mayGuess = drafts.length >= FEWEST_TO_GUESS;
  const read = drafts.flatMap((draft, index): (Draft & Pick<LogicClue, "condition" | "doubt">)[] => {
    if (draft.condition) return [{ ...draft, condition: draft.condition }];
    if (problems.length >= MOST_PROBLEMS) return [];
    const tried = (isGuessing: boolean) =>
      attempt(() => readingsOf({ ...setting, isGuessing }, draft.text, drafts[index - 1]?.text));
    const result = tried(false);
    if (result instanceof Unclear) {
      const refusal = refusalOf(setting, draft, result);
      const guess = mayGuess ? tried(true) : result;
      if (guess instanceof Unclear || !guess.senses) {
        problems.push(refusal);
        return [];
      }
      const { readings, senses } = guess;
      const guessed = draft.text.slice(result.at?.start, result.at?.end);
      return [{ ...draft, condition: any(readings), doubt: { readings, senses, guessed, refusal } }];
    }
    const { readings, senses, doubt } = result;
    const open = doubt &&
      readings.length > 1 && { doubt: { readings, senses, refusal: refusalOf(setting, draft, doubt, readings) } };
    return [{ ...draft, condition: any(readings), ...open }];
  });
  if (problems.length > 0) throw errorFor(problems);
  const frame = finalFrame(
    declared,
    setting.frame,
    read.map(({ condition }) => condition),
  );
  const remarks: string[] = [];
  // Turning the whole table gives no new solution.
  if (
    frame.ring &&
    !hasSeatNumbers &&
    frame.axis === undefined &&
    !read.some(({ condition }) => itemsIn(condition).some((item) => isFixed(frame, item)))
  ) {
    const host = { category: 0, value: 0 };
    read.push({
      ...read[0],
      line: undefined,
      doubt: undefined,
      number: "0",
      text: `${nameOf(frame, host)} is in seat 1.`,
      condition: same(host, positionItem(1)),
    });
    remarks.push(`The seats have no numbers, so they are counted clockwise from ${nameOf(frame, host)}.`);
  }
  const taken = new Set(read.map(({ number }) => number).filter(Boolean));
  const isNumbered = taken.size === read.filter(({ number }) => number).length;
  let spare = 0;
  const clues = read.map(({ text, number, line, condition, doubt }) => {
    if (!isNumbered || !number)
      do spare++;
      while (isNumbered && taken.has(String(spare)));
    const reading = readingOf(frame, condition);
    return {
      number: (isNumbered && number) || String(spare),
      text,
      ...(line && { line }),
      reading,
      condition,
      ...(doubt && { doubt }),
    };
  });
  return { frame, clues, remarks };
}
