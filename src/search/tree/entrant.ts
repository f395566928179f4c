import { addStat, timed } from "../../base/stats.ts";
import type { Contender, Entrant } from "../contest.ts";
import { DigitSearch } from "./digits.ts";
import { Improver } from "./improve.ts";
import { listAll } from "./list.ts";
import { shareOf, shareOfDigits } from "./share.ts";
import { Space, type Work } from "./space.ts";
import { witnessClaims } from "./witness.ts";

const WORK_PER_EFFORT = 100;
/** It lists solutions far faster than SAT, which has to add a clause for each. */
const LISTING_SHARE = 10;
/** Most small models are settled in one fair turn, sooner than a SAT solver could be loaded. */
const FIRST_SHARE = 1.2;
/** The kernel for digits settles most of its problems in about the time that SAT takes to warm up. */
const FIRST_SHARE_OF_DIGITS = 40;
/** No other engine knows that labels may be swapped. */
const SHARE_WITH_LABELS = 2;
/** A large share is reached slowly, so that SAT has an early chance at what is easy for it. */
const MOST_GROWTH = 1.5;
/** Over so many small unknowns, a search that does not learn solves each part again for every failure in another. */
const SPRAWLING = { unknowns: 150, share: 0.2 };
/** The clock is read after this much work. */
const STRETCH = 200_000;

export const propagation: Entrant = {
  name: "propagation",
  enter(contest) {
    const { stats } = contest.surroundings;
    const space = contest.simplified && timed(stats, "lowerSeconds", () => Space.of(contest));
    return space && new Propagation(space);
  },
};

function isSprawling({ contest, store, branching }: Space): boolean {
  const open = branching.deciding.filter((variable) => !store.isFixed(variable));
  const areSmall = open.every((variable) => store.mask(variable) !== 0);
  return contest.cost === undefined && open.length > SPRAWLING.unknowns && areSmall;
}

class Propagation implements Contender {
  share: number;
  private readonly usualShare: number;
  private readonly improver: Improver | undefined;
  private readonly digits: DigitSearch | undefined;
  private readonly work: Work<void>;

  constructor(private readonly space: Space) {
    this.improver = space.contest.cost === undefined ? undefined : new Improver(space);
    const hasClaims = space.contest.claims.size > 0;
    const digits = this.improver || hasClaims ? undefined : DigitSearch.of(space);
    this.digits = digits;
    this.work = (this.improver ?? digits)?.run() ?? (hasClaims ? witnessClaims(space) : listAll(space));
    const share = Math.min(shareOf(space.problem), isSprawling(space) ? SPRAWLING.share : Infinity);
    this.usualShare = digits ? shareOfDigits(space.problem, share) : share;
    this.share = digits ? FIRST_SHARE_OF_DIGITS : FIRST_SHARE;
  }

  turn(effort: number): boolean {
    const { space } = this;
    const { contest, network } = space;
    const { budget, stats } = contest.surroundings;
    space.turnEnd = network.work + effort * WORK_PER_EFFORT;
    this.improver?.catchUp();
    const found = contest.count;
    const isDone = timed(stats, "propagateSeconds", () => {
      while (network.work < space.turnEnd && !contest.isOver) {
        budget.check();
        space.untilWork = Math.min(space.turnEnd, network.work + STRETCH);
        if (this.work.next().done) return true;
      }
      return false;
    });
    const isListing = contest.wanted > 1 && contest.count > found + 1;
    const earned =
      Math.max(this.usualShare, space.tree.labels ? SHARE_WITH_LABELS : 0) * (contest.count > found ? 2 : 1);
    this.share = isListing
      ? LISTING_SHARE
      : Math.min(earned, Math.max(this.share, space.tree.labels ? 1 : 0) * MOST_GROWTH);
    return isDone;
  }

  dispose(): void {
    const { contest, network, tree } = this.space;
    this.digits?.dispose();
    addStat(contest.surroundings.stats, "propagators", network.propagators.length);
    addStat(contest.surroundings.stats, "propagationSteps", network.work);
    addStat(contest.surroundings.stats, "deadEnds", tree.failures);
  }
}
