import { capitalised, listed } from "../../../base/english.ts";
import type { Claim } from "../../../board/layer.ts";
import { cellName } from "../../../board/place.ts";
import type { Fact } from "../../../model/model.ts";
import type { Lesson, Path } from "../../../reason/path.ts";
import type { Step } from "../../../reason/step.ts";
import { factOf } from "../facts.ts";
import type { CrosswordContext } from "../puzzle.ts";
import type { Problem, Slot } from "../slots.ts";
import { Witnesses } from "./forced.ts";
import {
  allPremises,
  labelsOf,
  leastOf,
  leastPremises,
  type Premises,
  settledIn,
  slotsAround,
  sortFacts,
  suppose,
} from "./trial.ts";

/** The techniques, easiest first, with the effort of each. */
const EFFORTS = { "only word": 1, "common letters": 2, crossing: 3, "chain of crossings": 4, "trial fill": 6 };
type Technique = keyof typeof EFFORTS;

interface Deduction {
  technique: Technique;
  premises: Premises;
  learnt: Claim<string>[];
}

/** Of the squares that need a chain, this many are tried for the shortest. */
const CHAINS_COMPARED = 6;
const TRIAL_NODES = 5000;

/** Finds the easiest next letters from a position. */
class Explainer implements Path {
  private readonly letters = new Map<number, string>();
  private witnesses: Witnesses | undefined;

  constructor(
    private readonly problem: Problem,
    private readonly claims: Claim<string>[],
    private readonly context: CrosswordContext,
  ) {
    for (const { cell, value, holds } of claims) if (holds) this.letters.set(cell, value);
  }

  isSolved(): boolean {
    return this.problem.slots.every((slot) => this.isDone(slot));
  }

  next(): Lesson | undefined {
    if (this.isSolved()) return undefined;
    const { problem } = this;
    const done = problem.slots.filter((slot) => this.isDone(slot) && !slot.loose);
    const premises: Premises = {
      ...allPremises(problem, this.claims),
      slots: problem.slots.filter((slot) => !this.isDone(slot)),
      typed: [...problem.typed, ...done.map((slot) => this.spelling(slot))],
    };
    const deduction = this.byCrossings(premises) ?? this.byTrial(premises);
    if (!deduction) {
      const note =
        "No further letter is forced: the list allows several fills. `candidates` lists the words for a slot.";
      this.context.remark({}, note);
      return undefined;
    }
    const step = this.stepOf(deduction, done);
    for (const claim of deduction.learnt) {
      this.claims.push(claim);
      this.letters.set(claim.cell, claim.value);
    }
    return { technique: deduction.technique, effort: EFFORTS[deduction.technique], teach: () => step };
  }

  private isDone({ squares }: Slot): boolean {
    return squares.every((square) => square < 0 || this.letters.has(square));
  }

  private spelling({ entry }: Slot, more: readonly Claim<string>[] = []): string {
    const letterIn = (at: number) => this.letters.get(at) ?? more.find(({ cell }) => cell === at)?.value;
    return entry.squares.map((at) => this.problem.puzzle.squares[at].text || (letterIn(at) ?? ".")).join("");
  }

  /** The new letters that these premises give by their crossings alone. */
  private seenFrom(premises: Premises): Claim<string>[] {
    const settled = settledIn(suppose(this.problem, premises, this.context).filler);
    return [...settled].flatMap(([cell, value]) => (this.letters.has(cell) ? [] : { cell, value, holds: true }));
  }

  private least(premises: Premises, enough: (part: Premises) => boolean): Premises {
    const least = leastPremises(premises, enough);
    return { ...least, typed: leastOf(least.typed, (typed) => enough({ ...least, typed })) };
  }

  private deduce(technique: Technique, premises: Premises, learnt: Claim<string>[]): Deduction {
    const enough = (part: Premises) => {
      const seen = this.seenFrom(part);
      return learnt.every((claim) => seen.some(({ cell }) => cell === claim.cell));
    };
    return { technique, premises: this.least(premises, enough), learnt };
  }

  private byCrossings(all: Premises): Deduction | undefined {
    const reachable = this.seenFrom(all);
    const promising = all.slots.filter((slot) => reachable.some(({ cell }) => slot.squares.includes(cell)));
    const singles = promising.map((slot) => ({ slot, learnt: this.seenFrom({ ...all, slots: [slot] }) }));
    const whole = singles.find(({ slot, learnt }) => !this.spelling(slot, learnt).includes("."));
    const single = whole ?? singles.find(({ learnt }) => learnt.length > 0);
    if (single)
      return this.deduce(whole ? "only word" : "common letters", { ...all, slots: [single.slot] }, single.learnt);
    for (const slot of promising) {
      for (const other of all.slots) {
        if (other === slot || !other.squares.some((square) => square >= 0 && slot.squares.includes(square))) continue;
        const pair = { ...all, slots: [slot, other] };
        const learnt = this.seenFrom(pair);
        if (learnt.length > 0) return this.deduce("crossing", pair, learnt);
      }
    }
    const stride = Math.ceil(reachable.length / CHAINS_COMPARED);
    const [chain] = reachable
      .filter((_, index) => index % stride === 0)
      .map((claim) => this.deduce("chain of crossings", this.around(all, claim), [claim]))
      .sort((a, b) => a.premises.slots.length - b.premises.slots.length);
    return chain && { ...chain, learnt: this.seenFrom(chain.premises) };
  }

  private around(all: Premises, { cell }: Claim<string>): Premises {
    const centres = [...all.slots.keys()].filter((slot) => all.slots[slot].squares.includes(cell));
    return { ...all, slots: slotsAround(suppose(this.problem, all, this.context).filler, centres) };
  }

  private byTrial(all: Premises): Deduction | undefined {
    const { problem, context } = this;
    // What is learnt holds in every fill, so the fills met earlier still count.
    if (!this.witnesses) {
      this.witnesses = new Witnesses(suppose(problem, allPremises(problem), context).filler, this.claims);
      this.witnesses.find([]);
    }
    const [claim] = this.witnesses.settled([...this.witnesses.letters.keys()].filter((at) => !this.letters.has(at)));
    if (!claim) return undefined;
    const enough = (part: Premises) => {
      const { filler, possible } = suppose(
        problem,
        { ...part, claims: [...part.claims, { ...claim, holds: false }] },
        context,
      );
      return !possible || filler.resume(TRIAL_NODES) === "none";
    };
    return { technique: "trial fill", premises: this.least(this.around(all, claim), enough), learnt: [claim] };
  }

  private stepOf(deduction: Deduction, done: readonly Slot[]): Step {
    const { technique, premises, learnt } = deduction;
    const { puzzle } = this.problem;
    const cited = [...premises.slots, ...done.filter((slot) => premises.typed.includes(this.spelling(slot)))];
    const squares = new Set(cited.flatMap((slot) => slot.squares));
    return {
      text: this.sentenceOf(deduction),
      technique,
      rules: labelsOf(premises, this.problem),
      uses: this.claims.filter(({ cell }) => squares.has(cell)).map((claim) => factOf(puzzle, claim)),
      learns: learnt.map((claim) => factOf(puzzle, claim)),
      focus: [...squares].filter((square) => square >= 0).map((square) => cellName(square, puzzle.width)),
    };
  }

  private sentenceOf({ technique, premises, learnt }: Deduction): string {
    const slots = this.problem.slots.filter((slot) => premises.slots.includes(slot));
    const named = listed(slots.map((slot) => `${slot.entry.name} (${this.spelling(slot)})`));
    const letters = listed(learnt.map(({ cell, value }) => `${value} at ${cellName(cell, this.problem.puzzle.width)}`));
    const { typed } = premises;
    const used = typed.length > 0 ? `With ${listed(typed)} already in the grid, ` : "";
    const sentence = {
      "only word": `the only word that fits ${named} is ${this.spelling(slots[0], learnt)}.`,
      "common letters": `every word that fits ${named} has ${letters}.`,
      crossing: `the words that fit ${named} agree where they cross only with ${letters}.`,
      "chain of crossings": `matching the words for ${named} at their crossings leaves only ${letters}.`,
      "trial fill": `every way to fill ${named} has ${letters}.`,
    }[technique];
    return used ? used + sentence : capitalised(sentence);
  }
}

export function fillPath(problem: Problem, known: readonly Fact[], context: CrosswordContext): Path {
  return new Explainer(problem, sortFacts(problem, known, context).claims, context);
}
