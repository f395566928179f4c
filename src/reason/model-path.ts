import { slotsOf } from "../model/facts.ts";
import type { Fact, Model } from "../model/model.ts";
import type { Engine } from "../search/engine.ts";
import { Deducer, type Deduction } from "./deduce.ts";
import { independentParts } from "./parts.ts";
import { byHardest, type Lesson, type Move, type Path } from "./path.ts";
import { sentenceOf } from "./wording.ts";

export interface Teaching {
  /** Must agree with some solution. */
  known?: readonly Fact[];
  word?(deduction: Deduction): string;
  /** The ratings at which medium, hard, expert and extreme begin. */
  levelStarts?: readonly number[];
  /** With this, all is worked out first, and steps that lead to no such fact are left out. */
  isGoal?(fact: Fact): boolean;
}

/** 1 for what a single rule shows at sight, 2 for what it shows on trial, then more with each rule held in mind. */
function difficultyOf({ method, rules: { length } }: Deduction): Move {
  if (length === 0) return { technique: "elimination", effort: 0 };
  if (length === 1 && method === "direct") return { technique: "one rule", effort: 1 };
  return {
    technique: ["one rule, by trial", "two rules", "three rules"][length - 1] ?? "four or more rules",
    effort: length <= 4 ? length + 1 : Math.min(9, Math.ceil(Math.log2(length)) + 3),
  };
}

/** Leaves out each deduction that reaches no goal, and that no kept deduction after it uses. */
function withoutDetours(deductions: readonly Deduction[], isGoal: (fact: Fact) => boolean): Deduction[] {
  const used = new Set<Fact>();
  const kept: Deduction[] = [];
  for (const deduction of deductions.toReversed()) {
    if (!deduction.learns.some((fact) => isGoal(fact) || used.has(fact))) continue;
    kept.push(deduction);
    for (const fact of deduction.uses) used.add(fact);
  }
  return kept.reverse();
}

/** The general explainer: a path through any model that has a solution. */
export class ModelPath implements Path {
  private readonly deductions: Iterator<Deduction, undefined>;
  private deducer: Deducer | undefined;
  private unsolvedParts = 1;
  /** Worked out, but not yet given. */
  private ahead: Deduction[] = [];

  constructor(
    private readonly model: Model,
    private readonly engine: Engine,
    private readonly teaching: Teaching = {},
  ) {
    this.deductions = teaching.isGoal ? this.foreseen(teaching.isGoal) : this.partByPart();
  }

  next(): Lesson | undefined {
    const deduction = this.deductions.next().value;
    if (!deduction) return undefined;
    const { rules, givens, uses, learns } = deduction;
    const { word = sentenceOf } = this.teaching;
    const teach = () => {
      const labels = [...rules, ...givens].map(({ label }) => label);
      return {
        text: word(deduction),
        technique: null,
        rules: labels,
        uses,
        learns,
        focus: learns.map(({ name }) => name),
      };
    };
    return { ...difficultyOf(deduction), teach };
  }

  isSolved(): boolean {
    return this.ahead.length === 0 && this.unsolvedParts === (this.deducer?.isSolved() ? 1 : 0);
  }

  rate(efforts: readonly number[]) {
    return byHardest(efforts, this.teaching.levelStarts);
  }

  close(): void {
    this.deducer?.close();
    this.deducer = undefined;
  }

  private *partByPart(): Generator<Deduction, undefined> {
    const parts = independentParts(this.model);
    const { known = [] } = this.teaching;
    const partOf = new Map(parts.flatMap((part, index) => slotsOf(part).map(({ name }) => [name, index])));
    const knownIn = parts.map((): Fact[] => []);
    for (const fact of known) knownIn[partOf.get(fact.name) ?? 0].push(fact);
    this.unsolvedParts = parts.length;
    for (const [index, part] of parts.entries()) {
      if (this.deducer?.isSolved()) this.unsolvedParts--;
      this.close();
      this.deducer = new Deducer(part, this.engine, knownIn[index]);
      yield* this.deducer.deductions();
    }
  }

  private *foreseen(isGoal: (fact: Fact) => boolean): Generator<Deduction, undefined> {
    const found: Deduction[] = [];
    try {
      for (const deduction of this.partByPart()) found.push(deduction);
    } catch (error) {
      // Out of time: what was found still counts.
      this.close();
      yield* found;
      throw error;
    }
    this.ahead = (this.isSolved() ? withoutDetours(found, isGoal) : found).reverse();
    while (this.ahead.length > 0) yield this.ahead.pop() as Deduction;
  }
}
