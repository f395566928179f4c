import type { Fact, Model } from "../../model/model.ts";
import type { Valuation } from "../../model/values.ts";
import type { Engine } from "../../search/engine.ts";
import { leftoverSums } from "../sudoku/forty-five.ts";
import { type Grid, gridOf } from "../sudoku/grid.ts";
import { Agenda } from "./agenda.ts";
import { Chains } from "./chains.ts";
import { Checks, type Shapes } from "./checks.ts";
import { Counting } from "./counting.ts";
import { EFFORTS, SHORTEST_CHAIN } from "./efforts.ts";
import type { Finding } from "./finding.ts";
import { namedTechnique } from "./named.ts";
import { NestedChains } from "./nested.ts";
import { Oracle } from "./oracle.ts";
import { Prober } from "./prober.ts";
import { Sheet } from "./sheet.ts";
import { type Claim, fails, holds, opposite, optionOf, type Spot, Spots } from "./spots.ts";

export interface Reasoning {
  /** Must agree with some solution. */
  known?: readonly Fact[];
  /** One that is at hand saves a search. It only tells which suppositions are worth trying. */
  solution?: Valuation;
  /** No costlier step is taken. */
  most?: number;
  /** Whether only how far it gets matters, so that any step within `most` will do. */
  isRough?: boolean;
  /** Past this much work, in spots read, no more chains are looked for. */
  mostWork?: number;
  shapes?: Shapes;
}

const WORK_OF_AN_ENTRY = 1000;
/** Nobody tries each of fifty values in a cell. */
const MOST_VALUES_SUPPOSED = 10;

/** Works through any model that has a solution, always by the cheapest step at hand. */
export class Reasoner {
  readonly sheet: Sheet;
  /** If the board is a Sudoku's. */
  readonly grid: Grid | undefined;
  private readonly oracle: Oracle;
  private readonly checks: Checks;
  private readonly agenda: Agenda;
  private readonly prober: Prober;
  private readonly plainChains: Chains;
  private readonly aidedChains: Chains;
  private readonly nestedChains: NestedChains;
  private readonly hasAids: boolean;
  private readonly most: number;
  private costliest: number;
  private forced: Set<Claim> | undefined;

  /** Unless it `isTaught`, its steps cannot be put into words, and only those that raise the grade are sure to be the cheapest. */
  constructor(
    model: Model,
    private readonly engine: Engine,
    { known = [], solution, most = Number.POSITIVE_INFINITY, isRough, mostWork, shapes }: Reasoning,
    private readonly isTaught: boolean,
  ) {
    this.most = most;
    this.costliest = isRough ? most : 0;
    this.oracle = new Oracle(model, engine, known, solution);
    try {
      const spots = new Spots(model, this.oracle.solution);
      this.grid = gridOf(model);
      const hintRules = [...(model.hintRules ?? []), ...(this.grid ? leftoverSums(model, this.grid) : [])];
      this.checks = new Checks({ ...model, hintRules }, spots, engine.budget, isTaught, shapes);
      this.sheet = new Sheet(spots);
    } catch (error) {
      this.close();
      throw error;
    }
    const { sheet, checks } = this;
    this.hasAids = checks.isAid.includes(1);
    this.agenda = new Agenda(checks, sheet);
    this.prober = new Prober(sheet, checks, engine.budget, mostWork);
    this.plainChains = new Chains(this.prober, checks, false, isTaught);
    this.aidedChains = this.hasAids ? new Chains(this.prober, checks, true, isTaught) : this.plainChains;
    this.nestedChains = new NestedChains(this.prober, checks, isTaught);
    for (const claim of known.flatMap((fact) => sheet.spots.claimOf(fact) ?? [])) {
      sheet.write(sheet.stating(claim, { method: "known", effort: 0 }));
    }
  }

  /** A measure of the time spent so far. */
  get work(): number {
    return this.prober.work + WORK_OF_AN_ENTRY * this.sheet.entries.length;
  }

  /** Writes down one entry or a few. False if the answer is whole, or no more can be had. */
  advance(): boolean {
    const { sheet } = this;
    this.engine.budget.tick(8);
    if (sheet.unsettled === 0) return false;
    const seen = this.agenda.atSight(false);
    for (const finding of seen) {
      if (finding.effort > this.most) return false;
      this.write(finding);
    }
    return seen.length > 0 || this.takeHarderStep();
  }

  close(): void {
    this.oracle.close();
  }

  private takeHarderStep(): boolean {
    const { sheet, checks } = this;
    let best: Finding | undefined;
    const consider = (most: number, find: (most: number) => Finding | undefined) => {
      if (best && !this.isTaught && best.effort <= this.costliest) return;
      const bound = Math.min(most, this.most, best ? best.effort - 0.5 : most);
      const found = find(bound);
      if (found && found.effort <= bound) best = found;
    };
    let counting: Counting | undefined;
    // Counting shows more than a chain of the same cost, and reads better.
    const count = (most: number) => {
      if (most < 2.5) return undefined;
      counting ??= new Counting(sheet, checks.counts, this.engine.budget);
      return counting.easiest(most);
    };
    const chainBy = (chains: Chains) => (most: number) =>
      most < SHORTEST_CHAIN
        ? undefined
        : chains.cheapest(this.suppositions(chains === this.aidedChains, MOST_VALUES_SUPPOSED), most, this.costliest);
    consider(Infinity, () => this.agenda.byPlacements());
    consider(Infinity, (most) => this.grid && namedTechnique(this.grid, sheet, most, this.engine.budget));
    consider(SHORTEST_CHAIN, count);
    consider(EFFORTS.unaided, chainBy(this.plainChains));
    consider(EFFORTS.unaided, count);
    if (!best || best.effort > Math.max(EFFORTS.unaided, this.isTaught ? 0 : this.costliest)) {
      if (this.most >= EFFORTS.aid && this.pencilAids()) return true;
      consider(Infinity, chainBy(this.aidedChains));
      consider(Infinity, count);
    }
    if (!best && this.most > EFFORTS.followable) consider(Infinity, (most) => this.lastResort(most));
    if (best) this.write(best);
    return best !== undefined;
  }

  /** True if they led to something of the answer. */
  private pencilAids(): boolean {
    const { owners } = this.sheet.spots;
    for (let seen = this.agenda.atSight(true); seen.length > 0; seen = this.agenda.atSight(true)) {
      for (const finding of seen) this.write({ ...finding, effort: EFFORTS.aid });
      if (seen.some(({ drops }) => drops.some((option) => owners[option].role !== "aid"))) return true;
    }
    return false;
  }

  private lastResort(most: number): Finding | undefined {
    const { sheet, oracle } = this;
    const isAnswer = (claim: Claim) => sheet.spots.owners[optionOf(claim)].role === "answer";
    const wrong = this.suppositions(false).filter(isAnswer);
    this.forced ??= oracle.forcedAmong(sheet, wrong.map(opposite));
    const refutable = wrong.filter((claim) => this.forced?.has(opposite(claim)));
    if (refutable.length === 0) return undefined;
    const nested = this.nestedChains.find(refutable);
    if (nested || most < EFFORTS.search) return nested;
    // A search may as well settle a whole spot.
    const spot = sheet.spots.owners[optionOf(refutable[0])];
    const [value, ...others] = sheet.optionsAt(spot).filter((option) => !this.forced?.has(fails(option)));
    const isSettled = others.length === 0 && !sheet.spots.isRest(value);
    return oracle.bySearch(sheet, isSettled ? holds(value) : opposite(refutable[0]), this.isTaught);
  }

  /** What the solution does not have, from the spots that are nearest to being settled. */
  private suppositions(withAids: boolean, mostAtASpot?: number): Claim[] {
    const { sheet } = this;
    const rankOf = ({ role, index }: Spot) => sheet.left[index] + (role === "answer" ? 0 : 1.5);
    const open = sheet.spots.all.filter(({ index, role }) => sheet.left[index] > 1 && (withAids || role !== "aid"));
    return open
      .sort((a, b) => rankOf(a) - rankOf(b))
      .flatMap((spot) => this.wrongAt(spot).slice(0, spot.place && mostAtASpot));
  }

  private wrongAt(spot: Spot): Claim[] {
    const { sheet } = this;
    const listed = sheet.optionsAt(spot).filter((option) => !sheet.spots.isRest(option));
    // The solution says nothing of a board's notes.
    if (spot.layer?.role === "note") return listed.map(holds);
    const truth = spot.first + spot.raws.indexOf(Number(this.oracle.solution()(spot.term)));
    const wrong = listed.filter((option) => option !== truth).map(holds);
    return listed.includes(truth) && (spot.hasRest || listed.length > 2) ? [fails(truth), ...wrong] : wrong;
  }

  private write(finding: Finding): void {
    if (finding.isBroken) throw new Error(`what is known breaks the rule "${finding.check?.rule?.label}"`);
    const entry = this.sheet.write(finding);
    this.costliest = Math.max(this.costliest, finding.effort);
    const woken = new Set<number>();
    this.checks.forEachWoken(entry, (index) => woken.add(index));
    for (const index of [...woken].reverse()) {
      this.agenda.wake(index);
      this.plainChains.noteChange(index, entry);
      this.aidedChains.noteChange(index, entry);
    }
  }
}
