// The general explainer and grader: a path through any model that has a solution.
import type { Model } from "../model/model.ts";
import type { Engine } from "../search/engine.ts";
import { byCostliest, EFFORTS, levelStartsOf } from "./hints/efforts.ts";
import { type Entry, type Finding, isDirect } from "./hints/finding.ts";
import { SINGLES } from "./hints/named.ts";
import { Reasoner, type Reasoning } from "./hints/reasoner.ts";
import { givenBy, Teller } from "./hints/teller.ts";
import { isGlance } from "./hints/trace.ts";
import type { Lesson, Move, Path, Rating } from "./path.ts";
import type { Step } from "./step.ts";
import { boardVoice } from "./words/board-voice.ts";
import { mayGoOn, together } from "./words/paragraphs.ts";
import { programVoice } from "./words/program-voice.ts";
import { StepWriter } from "./words/steps.ts";
import type { Voice } from "./words/voice.ts";

export interface Teaching extends Reasoning {
  voice?: Voice;
  /** The ratings at which medium, hard, expert and extreme begin. The default is the genre's. */
  levelStarts?: readonly number[];
}

/** How a kind is taught by the general explainer. Its model may have notes and rules that only hints use. */
export interface Course extends Teaching {
  model: Model;
}

interface Told {
  move: Move;
  step: Step;
}

function moveOf({ method, effort, chain, check, named }: Finding): Move {
  const technique = named?.name ?? check?.rule?.derived?.technique;
  if (technique) return { technique, effort };
  if (chain && isDirect(chain)) return { technique: "one rule", effort };
  if (chain) return { technique: effort > EFFORTS.followable ? "trial and error" : "chain", effort };
  if (check) return { technique: method === "weighed" ? "placements" : "one rule", effort };
  return { technique: method, effort };
}

const ratingOf = (model: Model, efforts: readonly number[], { levelStarts }: Teaching) =>
  byCostliest(efforts, levelStarts ?? levelStartsOf(model.board?.genre));

/** The steps that a player needs, in words. */
export function modelPath(model: Model, engine: Engine, teaching: Teaching = {}): Path {
  const reasoner = new Reasoner(model, engine, teaching, true);
  const teller = new Teller(reasoner);
  const voice = teaching.voice ?? (model.board ? boardVoice(model.board, model.graph) : programVoice(model));
  const writer = new StepWriter(reasoner.sheet, voice, teller.asSaid, reasoner.grid && SINGLES);
  const deductions = teller.deductions();
  let last: readonly number[] = [];
  const take = (): Told | undefined => {
    const deduction = deductions.next().value;
    last = deduction?.learns ?? [];
    return deduction && { move: moveOf(deduction.finding), step: writer.stepOf(deduction) };
  };
  let ahead: Told | undefined;
  return {
    next(): Lesson | undefined {
      const first = ahead ?? take();
      ahead = undefined;
      if (!first) return undefined;
      let { move, step } = first;
      while (!model.board && mayGoOn(step)) {
        ahead = take();
        const longer = ahead && together(step, ahead.step);
        if (!ahead || !longer) break;
        [move, step, ahead] = [ahead.move.effort > move.effort ? ahead.move : move, longer, undefined];
      }
      return { ...move, teach: () => step };
    },
    isSolved: () => !ahead && teller.isWhole(last),
    rate: (efforts) => ratingOf(model, efforts, teaching),
    close: () => reasoner.close(),
  };
}

/** Neither what the player starts from, nor pencil marks that take no thought. */
const isMove = ({ finding, values }: Entry) =>
  finding.method !== "known" && !givenBy(finding) && (values.length > 0 || !isGlance(finding));

/** A way as hard as that of `modelPath`, without the cost of words. */
export function gradingPath(model: Model, engine: Engine, teaching: Teaching = {}): Path<Move> {
  const reasoner = new Reasoner(model, engine, teaching, false);
  const { entries } = reasoner.sheet;
  let seen = 0;
  return {
    next() {
      while (seen < entries.length || reasoner.advance())
        if (isMove(entries[seen++])) return moveOf(entries[seen - 1].finding);
      return undefined;
    },
    isSolved: () => reasoner.sheet.unsettled === 0,
    rate: (efforts) => ratingOf(model, efforts, teaching),
    close: () => reasoner.close(),
  };
}

export interface Reach extends Rating {
  /** The names of the places of the answer that stay unsettled. With none, the puzzle is proved to have one solution. */
  open: string[];
}

/** How far steps that cost at most `teaching.most` go. The rating is that of the steps taken. */
export function reach(model: Model, engine: Engine, teaching: Teaching = {}): Reach {
  const reasoner = new Reasoner(model, engine, teaching, false);
  try {
    while (reasoner.advance());
  } finally {
    reasoner.close();
  }
  const { entries, spots, left } = reasoner.sheet;
  const efforts = entries.filter(isMove).map(({ finding }) => finding.effort);
  const open = spots.all.filter(({ role, index }) => role === "answer" && left[index] > 1);
  return { ...ratingOf(model, efforts, teaching), open: open.map(({ name }) => name) };
}
