import type { Budget } from "../../base/budget.ts";
import { type Checks, Turn } from "./checks.ts";
import type { Check, Deduction, Entry, Finding } from "./finding.ts";
import type { Runner } from "./runner.ts";
import { ShapedRule } from "./shaped-rule.ts";
import type { Sheet } from "./sheet.ts";
import { type Claim, type Option, opposite } from "./spots.ts";
import { isGlance, trace } from "./trace.ts";

/** Each round goes through its checks up to these turns. */
const PASSES = [Turn.Hints, Turn.Local, Turn.Wide];
const DONE = -1;

const WIDE_ROUNDS = 2;
/** So much of a propagator's work takes as long as a spot that is read in a chain. */
const PROPAGATION_FOR_A_SPOT = 4;

/** Which checks a supposition is put to. */
export interface Means {
  withAids: boolean;
  shunned?: ReadonlySet<Check | undefined>;
  /** Rules about the whole board are slow, so after this many rounds they wait until the others have run dry. */
  wideRounds?: number;
}

/** How far a supposition was followed. */
export interface Spread {
  broken?: Entry;
  /** Whether nothing more follows from it. */
  isSpent: boolean;
  /** The checks that it was put to, but for those about the whole board. */
  tried: number[];
}

/** Supposes a claim, and follows it breadth first, so that the contradiction it meets is a near one. */
export class Prober {
  /** In spots read. */
  work = 0;
  private readonly isDue: Uint8Array;
  private readonly wideRunners: Runner[];
  private readonly wideWorkBefore: number;

  constructor(
    readonly sheet: Sheet,
    private readonly checks: Checks,
    private readonly budget: Budget,
    /** Past this much work, nothing follows from any supposition. */
    private readonly mostWork = Number.POSITIVE_INFINITY,
  ) {
    this.isDue = new Uint8Array(checks.all.length);
    const wide = mostWork < Infinity ? checks.all.filter(({ isWide }) => isWide) : [];
    this.wideRunners = [...new Set(wide.flatMap((check) => (check instanceof ShapedRule && check.shape.runner) || []))];
    this.wideWorkBefore = this.wideWork();
  }

  /** A rule about the whole board can take far longer than it takes to read its spots. */
  private wideWork(): number {
    return this.wideRunners.reduce((sum, { work }) => sum + work, 0) / PROPAGATION_FOR_A_SPOT;
  }

  /** Runs `work` with the claim written down, and then rubs out all since. */
  supposing<Result>(claim: Claim, work: (supposition: Entry) => Result): Result {
    const { sheet } = this;
    const supposition = sheet.write(sheet.stating(claim, { method: "supposed", effort: 1 }));
    const result = work(supposition);
    sheet.rubOut(supposition.index);
    return result;
  }

  /** Writes down what follows from an entry in at most `depth` rounds. */
  spread(from: Entry, depth: number, { withAids, shunned, wideRounds = WIDE_ROUNDS }: Means): Spread {
    if (this.mostWork < Infinity && this.work + this.wideWork() - this.wideWorkBefore > this.mostWork)
      return { isSpent: true, tried: [] };
    const { sheet, checks, isDue } = this;
    const tried: number[] = [];
    let round: number[] = [];
    let next: number[] = [];
    let waiting = next;
    let isByProduct = false;
    const isCross = (option: Option) =>
      sheet.spots.owners[option].role === "note" && option === sheet.spots.owners[option].first;
    const wake = (index: number) => {
      if (isDue[index] === 1 || (!withAids && checks.isAid[index] === 1) || shunned?.has(checks.all[index])) return;
      // To carry the background's own crosses through it again is most of the work, and seldom shows anything new.
      if (isByProduct && checks.isBackdrop[index] === 1) return;
      isDue[index] = 1;
      waiting.push(index);
    };
    /** Placements are weighed last, since a plainer rule may show the same. */
    const run = (at: number, mayWeigh: boolean): Entry | undefined => {
      const index = round[at];
      const check = checks.all[index];
      this.work += check.scope.length;
      if (!check.isWide) tried.push(index);
      const findings = check.follow(sheet.open);
      if (!mayWeigh && findings.length > 0 && findings[0].method === "weighed") return undefined;
      isDue[index] = 0;
      round[at] = DONE;
      for (const finding of findings) {
        const entry = sheet.write(finding);
        if (finding.isBroken) return entry;
        // A glance is seldom a link of its own, so it takes no round.
        waiting = entry.values.length === 0 && isGlance(finding) ? round : next;
        isByProduct = (check.rule?.role ?? "background") === "background" && entry.values.every(isCross);
        checks.forEachWoken(entry, wake);
      }
      return undefined;
    };
    checks.forEachWoken(from, wake);
    let broken: Entry | undefined;
    for (let done = 0; done < depth && next.length > 0 && !broken; done++) {
      round = next;
      next = [];
      for (const last of PASSES) {
        const mayWait = last === Turn.Wide && done >= wideRounds && done < depth - 1 && next.length > 0;
        for (let at = 0; at < round.length && !broken; at++) {
          if (round[at] === DONE || checks.turns[round[at]] > last) continue;
          if (mayWait && checks.turns[round[at]] === Turn.Wide) next.push(round[at]);
          else broken = run(at, last === Turn.Wide);
        }
      }
    }
    for (const index of round) if (index !== DONE) isDue[index] = 0;
    for (const index of next) isDue[index] = 0;
    this.budget.tick(tried.length);
    return { broken, isSpent: next.length === 0, tried };
  }

  /** The links that a contradiction needs. They may cite needless facts from before the entry `freeBefore`. */
  linksOf({ index, finding }: Entry, broken: Entry, freeBefore: number): Deduction[] {
    const links = trace(this.sheet, broken, [], { supposedAt: index, freeBefore });
    const supposition = { finding, learns: [...(finding.proves ?? [])], uses: [], glances: [], glanced: [], effort: 1 };
    return [supposition, ...links.filter((link) => link.finding !== finding)];
  }

  /** The finding of a chain, once its supposition has been rubbed out. */
  findingOf(supposed: Claim, chain: readonly Deduction[]): Finding {
    const learnt = new Set(chain.flatMap(({ learns }) => learns));
    const premises = [...new Set(chain.flatMap(({ uses }) => uses))].filter((use) => !learnt.has(use));
    return this.sheet.stating(opposite(supposed), { method: "chain", effort: effortOf(chain), chain, premises });
  }
}

export const effortOf = (chain: readonly Deduction[]): number =>
  chain.reduce((sum, { finding, effort }) => sum + effort + (finding.chain ? 1 : 0), 0);
