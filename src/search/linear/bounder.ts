import { type Basis, MOST_ROWS } from "./basis.ts";
import { activityOf, type Column, type Cuts, type Program, type Row } from "./program.ts";
import { Prover } from "./proof.ts";
import { roundingCuts } from "./rounding.ts";
import { Simplex } from "./simplex.ts";

/** Looks for cuts that these values break. */
export type Cutter = (values: Float64Array) => Cuts;

const MOST_NEW_ROWS = 60;
const MOST_POOLED_CUTS = 3000;
const ROUNDING = { work: 40_000_000, rounds: 25, cuts: 30, leastGain: 0.003, worthwhile: 0.7 };
const TRIAL_PIVOTS = 30;
const VIOLATION = 1e-6;
const PIVOTS_BETWEEN_RENEWALS = 1000;

/** Bounds the cost within a box. The simplex method is given only those rows that its answers have broken. */
export class Bounder {
  readonly basis: Basis;
  readonly prover: Prover;
  private readonly simplex: Simplex;
  private readonly pool: Row[];
  private inUse = new Set<Row>();
  private steps = 0;
  private renewedAt = { pivots: 0, rows: 0, node: 0 };
  private node = 0;
  private pivotsLeft = 0;
  private cutRoundsLeft = 0;

  constructor(
    private readonly program: Program,
    private readonly rows: readonly Row[],
    cost: Row,
    private readonly cutter: Cutter,
  ) {
    this.simplex = new Simplex(cost, program.lows, program.highs);
    this.basis = this.simplex.basis;
    this.prover = new Prover(cost, this.basis, program.lows.length);
    this.pool = [...rows];
    for (const row of this.pool.filter(isEquation).slice(0, MOST_ROWS / 2)) this.use(row);
    this.renewedAt.rows = this.inUse.size;
  }

  get work(): number {
    return this.steps + this.simplex.work + this.prover.work;
  }

  get pivots(): number {
    return this.simplex.pivots;
  }

  spend(steps: number): void {
    this.steps += steps;
  }

  /** Widens the box to the program's own bounds. */
  reset(): void {
    this.basis.lows.set(this.program.lows);
    this.basis.highs.set(this.program.highs);
  }

  /** To be called once the box has changed. */
  begin(cutRounds: number): void {
    const { basis, renewedAt } = this;
    const isStale = this.pivots > renewedAt.pivots + PIVOTS_BETWEEN_RENEWALS;
    if (isStale || basis.rows.length > renewedAt.rows * 1.5 + MOST_NEW_ROWS) this.renew();
    else basis.settle();
    this.steps += 4 * basis.columnCount + 500;
    this.pivotsLeft = 1000 + 10 * (basis.columnCount + this.pool.length);
    this.cutRoundsLeft = cutRounds;
    this.node++;
  }

  /**
   * A proved bound on the cost in the box: infinite if it holds no solution. The work ends early with one above `most`.
   * Undefined if the allowance ran out, and another call then goes on.
   */
  bound(most: number, untilWork: number): number | undefined {
    const { simplex, basis, prover } = this;
    while (this.work < untilWork) {
      const step = this.pivotsLeft-- > 0 ? simplex.step() : "stuck";
      if (step === "moved") continue;
      if (step === "infeasible" && prover.refutes(basis.rows, simplex.ray())) return Number.POSITIVE_INFINITY;
      if (step !== "optimal" && this.renewedAt.node !== this.node) {
        // Rounding errors have misled it. They are shed once for each box.
        this.renew();
        continue;
      }
      const bound = prover.bound(basis.rows, simplex.duals());
      if (step !== "optimal" || bound > most || !this.useBrokenRows()) return bound;
    }
    return undefined;
  }

  /** Roughly what the bound would be with a column's bounds narrowed. It only advises, and the basis may move. */
  estimate(column: Column, low: number, high: number): number {
    const { basis, simplex } = this;
    const before = [basis.lows[column], basis.highs[column]];
    [basis.lows[column], basis.highs[column]] = [low, high];
    basis.settle();
    for (let left = TRIAL_PIVOTS; left > 0 && simplex.step() === "moved"; ) left--;
    const bound = this.prover.bound(basis.rows, simplex.duals());
    [basis.lows[column], basis.highs[column]] = before;
    return bound;
  }

  /** Adds rounding cuts for the whole program. They stay, and this is true, if they do much of what branching has. */
  strengthen(most: number, branchedBound: number): boolean {
    const until = this.work + ROUNDING.work;
    const added = new Set<Row>();
    this.reset();
    this.begin(0);
    const first = this.bound(most, until);
    if (first === undefined || !Number.isFinite(first)) return false;
    let best = first;
    for (let round = 0; round < ROUNDING.rounds && best <= most; round++) {
      const cuts = roundingCuts(this.program, this.basis);
      this.steps += cuts.work;
      const room = Math.min(ROUNDING.cuts, MOST_ROWS - this.basis.rows.length);
      for (const row of this.brokenAmong(cuts.rows).slice(0, room)) {
        this.use(row);
        added.add(row);
      }
      const bound = this.bound(most, until) ?? best;
      this.renew();
      if (bound <= best + (best - first) * ROUNDING.leastGain) break;
      best = bound;
    }
    const isWorthwhile = best - first > (branchedBound - first) * ROUNDING.worthwhile + VIOLATION;
    if (isWorthwhile) this.pool.push(...this.basis.rows.filter((row) => added.has(row)));
    return isWorthwhile;
  }

  private useBrokenRows(): boolean {
    const { basis, pool } = this;
    let broken = this.brokenAmong(pool);
    // One cut may do the work of many rows, so cuts are also sought when rows are broken by the dozen.
    if ((broken.length === 0 || broken.length > MOST_NEW_ROWS) && this.cutRoundsLeft-- > 0) {
      const cuts = this.cutter(basis.values);
      this.steps += cuts.work;
      const fresh = this.brokenAmong(cuts.rows);
      if (pool.length < this.rows.length + MOST_POOLED_CUTS) pool.push(...fresh);
      if (fresh.length > 0) broken = fresh;
    }
    const chosen = broken.slice(0, Math.min(MOST_NEW_ROWS, MOST_ROWS - basis.rows.length));
    for (const row of chosen) this.use(row);
    return chosen.length > 0;
  }

  /** The most broken first. */
  private brokenAmong(rows: readonly Row[]): Row[] {
    const broken: { row: Row; depth: number }[] = [];
    for (const row of rows) {
      const activity = activityOf(row, this.basis.values);
      const excess = Math.max(activity - row.most, row.least - activity);
      this.steps += row.columns.length + 6;
      if (!(excess > VIOLATION) || this.inUse.has(row)) continue;
      broken.push({ row, depth: (excess * excess) / row.factors.reduce((sum, factor) => sum + factor * factor, 0) });
    }
    return broken.sort((a, b) => b.depth - a.depth).map(({ row }) => row);
  }

  private use(row: Row): void {
    this.basis.add(row);
    this.inUse.add(row);
    this.steps += 20 * row.columns.length + 300;
  }

  private renew(): void {
    const { basis } = this;
    basis.renew(isEquation);
    this.inUse = new Set(basis.rows);
    this.renewedAt = { pivots: this.pivots, rows: basis.rows.length, node: this.node };
    this.steps += 50 * basis.columnCount + 300 * basis.rows.length;
  }
}

const isEquation = (row: Row) => row.least === row.most;
