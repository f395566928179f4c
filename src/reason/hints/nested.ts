// Chains whose links are chains, for when no plain one is left.
import type { Checks } from "./checks.ts";
import type { Deduction, Entry, Finding } from "./finding.ts";
import { effortOf, type Means, type Prober } from "./prober.ts";
import { type Claim, holds } from "./spots.ts";

const INNER_DEPTHS = [2, 4, 12];
const OUTER: Means = { withAids: true, wideRounds: 0 };
const CHAINS_COMPARED = 4;
/** Nobody would read a longer one. */
const MOST_EFFORT = 90;
const FULL_ALLOWANCE = 6_000_000;
const LEAST_ALLOWANCE = FULL_ALLOWANCE / 16;

export class NestedChains {
  /** The work that one step may take. It shrinks while that is spent in vain. */
  private allowance = FULL_ALLOWANCE;
  /** The work that all second tries together may take. */
  private leftForRetries = FULL_ALLOWANCE;
  private stopAt = 0;
  /** Inner chains are tried by the thousand, so at first they do without the rules about the whole board. */
  private readonly innerMeans: Means[];

  constructor(
    private readonly prober: Prober,
    checks: Checks,
    private readonly isTaught: boolean,
  ) {
    const shunned = new Set(checks.all.filter(({ isWide }) => isWide));
    this.innerMeans = shunned.size > 0 ? [{ withAids: true, shunned }, OUTER] : [OUTER];
  }

  /** The cheapest of the first few, from the suppositions that lead furthest. */
  find(suppositions: readonly Claim[]): Finding | undefined {
    const { prober } = this;
    const reachOf = (supposition: Entry) => {
      prober.spread(supposition, Number.POSITIVE_INFINITY, OUTER);
      return prober.sheet.entries.length - supposition.index;
    };
    const ranked = suppositions
      .map((claim) => ({ claim, reach: prober.supposing(claim, reachOf) }))
      .sort((a, b) => b.reach - a.reach);
    const found: { claim: Claim; means: Means; effort: number }[] = [];
    for (const means of this.innerMeans) {
      if (found.length > 0) break;
      const [isRetry, start] = [means !== this.innerMeans[0], prober.work];
      this.stopAt = start + (isRetry ? this.leftForRetries : this.allowance);
      for (const { claim } of ranked) {
        if (found.length === CHAINS_COMPARED || prober.work > this.stopAt) break;
        const chain = this.refute(claim, means, false);
        if (chain && effortOf(chain) <= MOST_EFFORT) found.push({ claim, means, effort: effortOf(chain) });
      }
      if (isRetry) this.leftForRetries -= prober.work - start;
    }
    this.allowance = found.length > 0 ? FULL_ALLOWANCE : Math.max(LEAST_ALLOWANCE, this.allowance / 2);
    const [best] = found.sort((a, b) => a.effort - b.effort);
    this.stopAt = Number.POSITIVE_INFINITY;
    const chain = best && this.refute(best.claim, best.means, this.isTaught);
    return chain && prober.findingOf(best.claim, chain);
  }

  private refute(claim: Claim, means: Means, isTaught: boolean): Deduction[] | undefined {
    const { prober } = this;
    const freeBefore = isTaught ? 0 : prober.sheet.entries.length;
    return prober.supposing(claim, (supposition) => {
      for (let last: Entry | undefined = supposition; last; last = this.innerStep(supposition, means, freeBefore)) {
        const { broken } = prober.spread(last, Number.POSITIVE_INFINITY, OUTER);
        if (broken) return prober.linksOf(supposition, broken, freeBefore);
      }
      return undefined;
    });
  }

  /** Writes down the first short chain that the supposition allows, looking first where it has just had effect. */
  private innerStep(supposition: Entry, means: Means, freeBefore: number): Entry | undefined {
    const { prober } = this;
    const { sheet } = prober;
    const recent = sheet.entries.slice(supposition.index).reverse();
    const near = recent.flatMap(({ finding: { check } }) => (check && !check.isWide ? check.scope : []));
    const open = [...new Set([...near, ...sheet.spots.all])].filter(({ index }) => sheet.left[index] > 1);
    const options = open.flatMap((spot) => (sheet.left[spot.index] > 3 ? [] : sheet.optionsAt(spot)));
    let claims = options.filter((option) => !sheet.spots.isRest(option)).map(holds);
    for (const depth of INNER_DEPTHS) {
      const unspent: Claim[] = [];
      for (const claim of claims) {
        if (prober.work > this.stopAt) return undefined;
        const chain = prober.supposing(claim, (inner) => {
          const { broken, isSpent } = prober.spread(inner, depth, means);
          if (!isSpent) unspent.push(claim);
          return broken && prober.linksOf(inner, broken, freeBefore);
        });
        if (chain) return sheet.write(prober.findingOf(claim, chain));
      }
      claims = unspent;
    }
    return undefined;
  }
}
