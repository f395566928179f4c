import type { Checks } from "./checks.ts";
import { EFFORTS, SHORTEST_CHAIN } from "./efforts.ts";
import type { Check, Deduction, Entry, Finding } from "./finding.ts";
import { effortOf, type Prober } from "./prober.ts";
import type { Claim } from "./spots.ts";

/** Rounds that a supposition is followed for, in each pass. One that takes n rounds has more than n links. */
const DEPTHS = [2, 3, 5, 8, 12, Number.POSITIVE_INFINITY];

const LONG = 6;

/** What came of a supposition. It stands until something changes at a check that it was put to. */
interface Trial {
  depth: number;
  /** Infinite if it met no contradiction. */
  effort: number;
  tried: readonly number[];
  /** How many entries the sheet had. */
  madeAt: number;
}

/** Finds the cheapest chain among some suppositions. */
export class Chains {
  private readonly trials = new Map<Claim, Trial>();
  private readonly changedAt: Int32Array;
  private readonly hasWide: boolean;
  /** The supposition of the last chain. Those before it have just been tried in vain. */
  private latest: Claim = -1;

  constructor(
    private readonly prober: Prober,
    checks: Checks,
    private readonly withAids: boolean,
    private readonly isTaught: boolean,
  ) {
    this.changedAt = new Int32Array(checks.all.length).fill(-1);
    this.hasWide = checks.all.some(({ isWide }) => isWide);
  }

  noteChange(check: number, { index }: Entry): void {
    this.changedAt[check] = index;
  }

  /**
   * One that costs at most `most`. While a chain that was met before costs no more than `sofar`, only the shortest are
   * sought afresh. Before a costlier one is taken, every trial is made again, since old ones miss what a far change
   * does through a rule about the whole board.
   */
  cheapest(suppositions: readonly Claim[], most: number, sofar: number): Finding | undefined {
    const { trials } = this;
    const now = this.prober.sheet.entries.length;
    const isRefuted = (claim: Claim) => (trials.get(claim)?.effort ?? Infinity) < Infinity;
    const usual = Math.min(most, sofar);
    // A grade is not changed by a step that costs no more than an earlier one, so the first such will do.
    const enough = this.isTaught ? 0 : usual;
    // Steps on a board stay in one neighbourhood. Elsewhere nothing is lost by going on from the last supposition.
    const isOnBoard = this.prober.sheet.spots.all[0].place !== undefined;
    const turn = this.isTaught && isOnBoard ? 0 : suppositions.findIndex((claim) => claim > this.latest);
    const inTurn = [...suppositions.slice(turn), ...suppositions.slice(0, turn)];
    const found =
      this.search(inTurn, Math.min(usual, EFFORTS.unaided), enough) ??
      this.search(inTurn.filter(isRefuted), usual, enough) ??
      this.search(inTurn, usual, enough);
    if (found || most <= sofar) return found;
    if (this.hasWide) for (const [claim, { madeAt }] of trials) if (madeAt < now) trials.delete(claim);
    return this.search(suppositions, most, enough);
  }

  private search(suppositions: readonly Claim[], most: number, enough: number): Finding | undefined {
    let best: Claim | undefined;
    let bound = most + 0.5;
    let least = SHORTEST_CHAIN;
    for (const depth of DEPTHS) {
      for (const claim of suppositions) {
        if (bound <= Math.max(least, enough)) break;
        const { effort } = this.trialOf(claim, Math.min(depth, Math.ceil(bound) - 2));
        if (effort < bound) [best, bound] = [claim, effort];
      }
      least = depth + 2;
    }
    if (best === undefined) return undefined;
    const { depth } = this.trials.get(best) as Trial;
    const shunned = bound > enough ? this.detoursOf(best, depth) : undefined;
    this.latest = best;
    const { chain } = this.follow(best, depth, false, shunned);
    const effort = chain ? this.effortOf(chain) : Infinity;
    if (chain && effort <= bound) {
      const told = this.isTaught ? this.follow(best, depth, true, shunned).chain : undefined;
      return { ...this.prober.findingOf(best, told ?? chain), effort };
    }
    // The trial was an old one, and the supposition now goes another way.
    this.trials.set(best, {
      depth,
      effort,
      tried: [],
      madeAt: this.prober.sheet.entries.length,
    });
    return this.search(suppositions, most, enough);
  }

  private trialOf(claim: Claim, depth: number): Trial {
    const old = this.trials.get(claim);
    const isEnough = old && (old.depth >= depth || old.effort < Infinity);
    if (isEnough && old.tried.every((check) => this.changedAt[check] < old.madeAt)) return old;
    const { chain, isSpent, tried } = this.follow(claim, depth, false);
    const trial = {
      depth: isSpent && !chain ? Infinity : depth,
      effort: chain ? this.effortOf(chain) : Infinity,
      tried,
      madeAt: this.prober.sheet.entries.length,
    };
    this.trials.set(claim, trial);
    return trial;
  }

  /** Checks that a long chain is shorter without. The first contradiction that is met need not have the fewest links. */
  private detoursOf(claim: Claim, depth: number): Set<Check | undefined> {
    const shunned = new Set<Check | undefined>();
    let { chain } = this.follow(claim, depth, false);
    for (let at = 1; chain && chain.length > LONG && at < chain.length; at++) {
      const { check } = chain[at].finding;
      const other: Deduction[] | undefined = this.follow(claim, depth, false, new Set([...shunned, check])).chain;
      if (!other || this.effortOf(other) >= this.effortOf(chain)) continue;
      shunned.add(check);
      [chain, at] = [other, 0];
    }
    return shunned;
  }

  private follow(claim: Claim, depth: number, isTaught: boolean, shunned?: ReadonlySet<Check | undefined>) {
    const { prober } = this;
    return prober.supposing(claim, (supposition) => {
      const { broken, isSpent, tried } = prober.spread(supposition, depth, { withAids: this.withAids, shunned });
      return { chain: broken && prober.linksOf(supposition, broken, isTaught ? 0 : supposition.index), isSpent, tried };
    });
  }

  private effortOf(chain: readonly Deduction[]): number {
    const usesAids =
      this.withAids && chain.some(({ finding }) => finding.check?.scope.some(({ role }) => role === "aid"));
    return usesAids ? Math.max(EFFORTS.aid, effortOf(chain) + 1) : effortOf(chain);
  }
}
