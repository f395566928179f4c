import { capitalised, listed } from "../../base/english.ts";
import { errorFor, type Problem, type PuzzleError } from "../../base/errors.ts";
import type { Values } from "../../model/model.ts";
import type { Engine } from "../../search/engine.ts";
import { enumerate } from "../../search/enumerate.ts";
import type { Remarks } from "../kit.ts";
import { readingOf } from "./english.ts";
import { logicModel } from "./model.ts";
import {
  all,
  type Condition,
  type Doubt,
  type LogicClue,
  type LogicPuzzle,
  leavesOf,
  type Measure,
  MOST_PROBLEMS,
  not,
  type Senses,
} from "./puzzle.ts";
import { scaleOf } from "./reader/scales.ts";
import { solutionOf, solutionText } from "./solutions.ts";

// Where a clue's words can be read several ways, the solutions say which matter.

function firstTwo(puzzle: LogicPuzzle, engine: Engine, most = 2): Values[] {
  const found: Values[] = [];
  for (const values of enumerate(logicModel(puzzle), engine)) if (found.push(values) === most) break;
  return found;
}

const MOST_WAYS = 128;

/** Of the ways to read all the doubtful clues together, one that gives exactly one solution, unless another allows any other. */
function soleWay(
  puzzle: LogicPuzzle,
  engine: Engine,
  possible: Map<Doubt, Condition[]>,
): Map<Doubt, Condition> | undefined {
  let ways = [{ taken: new Map<Doubt, Condition>(), senses: {} as Senses }];
  for (const [doubt, readings] of possible) {
    ways = ways.flatMap(({ taken, senses }) =>
      readings.flatMap((reading) => {
        const own = doubt.senses?.[doubt.readings.indexOf(reading)] ?? {};
        const agrees = Object.entries(own).every(([topic, sense]) => (senses[topic] ?? sense) === sense);
        return agrees ? { taken: new Map(taken).set(doubt, reading), senses: { ...senses, ...own } } : [];
      }),
    );
    if (ways.length > MOST_WAYS) return undefined;
  }
  const solved = ways.flatMap(({ taken }) => {
    const clues = puzzle.clues.map((clue) => ({
      ...clue,
      condition: (clue.doubt && taken.get(clue.doubt)) ?? clue.condition,
    }));
    const found = firstTwo({ ...puzzle, clues }, engine);
    return found.map((values) => ({ taken, solution: JSON.stringify(solutionOf(puzzle, values)) }));
  });
  const sole = (some: typeof solved) =>
    some.every(({ solution }) => solution === some[0].solution) ? some[0]?.taken : undefined;
  return sole(solved) ?? sole(solved.filter(({ taken }) => keepsToOneMeasure(puzzle, taken)));
}

const measuresIn = (conditions: readonly Condition[]) =>
  new Set(conditions.flatMap(leavesOf).flatMap((leaf) => (leaf.type === "gap" ? leaf.on : [])));

/** Where all the plain comparisons are of one category, a vague one is too, unless its rival measures the same kind of thing. */
function keepsToOneMeasure({ clues, categories }: LogicPuzzle, taken: Map<Doubt, Condition>): boolean {
  const [usual, other] = measuresIn(clues.flatMap(({ doubt, condition }) => (doubt ? [] : condition)));
  const kindOf = (on: Measure) => {
    const { unit, dimension } = typeof on === "number" ? scaleOf(categories[on], on) : {};
    return dimension === "time" ? dimension : (unit?.family ?? on);
  };
  return (
    usual !== undefined &&
    other === undefined &&
    [...taken].every(([{ readings }, reading]) => {
      const rivals = [...measuresIn(readings)].filter((on) => on !== usual);
      return (
        rivals.length === 0 || (measuresIn([reading]).has(usual) && rivals.every((on) => kindOf(on) !== kindOf(usual)))
      );
    })
  );
}

function refusing(doubts: readonly { refusal: Problem }[]): PuzzleError {
  return errorFor(doubts.slice(0, MOST_PROBLEMS).map(({ refusal }) => refusal));
}

/**
 * Takes a doubtful clue's one reading that has a solution, or any of several that have the same ones. Failing that, and
 * for any guess, takes the meanings of its words that alone give exactly one solution. Otherwise refuses it. A suspect
 * sentence of the story is refused if it has solutions to choose between.
 */
export function settled({ suspects = [], ...puzzle }: LogicPuzzle, engine: Engine): LogicPuzzle | PuzzleError {
  const allows = (condition: Condition) => {
    const supposed = { number: "", text: "supposed", reading: "", condition };
    return firstTwo({ ...puzzle, clues: [...puzzle.clues, supposed] }, engine, 1).length > 0;
  };
  const doubts = puzzle.clues.flatMap(({ doubt }) => doubt ?? []);
  const possible = new Map(doubts.map((doubt) => [doubt, doubt.readings.filter(allows)]));
  // A reading that holds in every solution leaves them all, so two such readings agree.
  const open = [...possible].flatMap(([doubt, readings]) =>
    doubt.guessed || (readings.length > 1 && allows(not(all(readings)))) ? doubt : [],
  );
  const sole = open.length > 0 && open.every(({ senses }) => senses) ? soleWay(puzzle, engine, possible) : undefined;
  if (open.length > 0 && !sole) return refusing(open);
  const remarks = [...(puzzle.remarks ?? [])];
  const clues = puzzle.clues.map(({ doubt, ...clue }): LogicClue => {
    const readings = (doubt && possible.get(doubt)) ?? [];
    if (!doubt) return clue;
    const condition = sole?.get(doubt) ?? readings[0] ?? clue.condition;
    const reading = readingOf(puzzle, condition);
    const others = doubt.readings
      .filter((other) => other !== condition)
      .map((other) => `"${readingOf(puzzle, other)}"`);
    const outcome = readings.length > 1 ? "changes nothing" : "leaves no solution";
    const why = doubt.guessed
      ? `That is a guess at "${doubt.guessed}", which gives the puzzle exactly one solution.`
      : open.includes(doubt)
        ? `That gives the puzzle exactly one solution. It might also mean ${listed(others, "or")}.`
        : `To read it as ${listed(others, "or")} ${outcome}.`;
    if (readings.length > 0) remarks.push(`Clue ${clue.number} was read as "${reading}". ${why}`);
    return { ...clue, reading, condition };
  });
  if (suspects.length > 0 && firstTwo({ ...puzzle, clues }, engine).length > 1) return refusing(suspects);
  for (const { text } of suspects) remarks.push(`This was taken as story, as the clues need no more: "${text}"`);
  return { ...puzzle, clues, ...(remarks.length > 0 && { remarks }) };
}

/** What some setters mean by a bare "left of", and by "either". */
const USUAL_READINGS: ((condition: Condition) => Condition)[] = [
  (part) => (part.type === "gap" && part.bare ? { ...part, min: 1, max: 1 } : part),
  (part) => (part.type === "count" && part.bare ? { ...part, max: part.of.length } : part),
];

function reread(condition: Condition, change: (condition: Condition) => Condition): Condition {
  if (condition.type === "not") return not(reread(condition.of, change));
  return change(
    condition.type === "count" ? { ...condition, of: condition.of.map((part) => reread(part, change)) } : condition,
  );
}

const MOST_CLUES_TRIED = 8;

/** For a puzzle with several solutions or none: the one that it has under another usual reading, if there is such a reading. */
export function otherReading(puzzle: LogicPuzzle, engine: Engine): Remarks {
  for (const change of USUAL_READINGS) {
    const changed = puzzle.clues.flatMap((clue) => {
      const condition = reread(clue.condition, change);
      return JSON.stringify(condition) === JSON.stringify(clue.condition) ? [] : [{ clue, condition }];
    });
    if (changed.length === 0 || firstTwo(puzzle, engine).length === 1) continue;
    // A setter keeps to one meaning, so all such clues change together. Failing that, one of them may be loosely worded.
    const singly = changed.length > 1 && changed.length <= MOST_CLUES_TRIED ? changed.map((one) => [one]) : [];
    const attempts = [changed, ...singly].flatMap((some) => {
      const clues = puzzle.clues.map((clue) => ({
        ...clue,
        condition: some.find((one) => one.clue === clue)?.condition ?? clue.condition,
      }));
      const found = firstTwo({ ...puzzle, clues }, engine);
      return found.length === 1 ? [{ some, solution: solutionOf(puzzle, found[0]) }] : [];
    });
    const agreeing = attempts.filter(
      ({ solution }) => JSON.stringify(solution) === JSON.stringify(attempts[0].solution),
    );
    if (attempts.length === 0 || (attempts[0].some !== changed && agreeing.length < attempts.length)) continue;
    const { some, solution } = agreeing[1] ?? agreeing[0];
    const reading = listed(
      some.map(({ clue, condition }) => `clue ${clue.number} means that ${readingOf(puzzle, condition)}`),
    );
    const note = `There is exactly one solution if ${reading}: ${solutionText(puzzle, solution).replaceAll("\n", "; ")}.`;
    const rewordings = some.map(({ clue, condition }) => ({
      text: clue.text,
      as: [`${capitalised(readingOf(puzzle, condition))}.`],
    }));
    return { otherReading: { reading, solution, rewordings }, notes: [note] };
  }
  return {};
}
