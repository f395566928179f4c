import type { Budget } from "../base/budget.ts";
import { type Int, subtract } from "../base/integer.ts";
import { stringifyJson } from "../base/json.ts";
import { type Stats, timed } from "../base/stats.ts";
import type { Model, Term } from "../model/model.ts";
import { forEachTerm, mayHaveHoles, type Valuation } from "../model/values.ts";
import type { Engine } from "./engine.ts";
import { checkedSolution, type Found } from "./found.ts";
import { withPatternsJoined } from "./presolve/patterns.ts";
import { Presolved } from "./presolve/presolve.ts";
import { withResources } from "./presolve/resources.ts";
import { withTallies } from "./presolve/tallies.ts";
import { withCircuits } from "./presolve/walks.ts";

/** What the engines need from outside. A verb's context is one. */
export interface Surroundings {
  budget: Budget;
  stats: Stats;
  seed?: number;
  options?: { solver?: string; maxClauses?: number };
  /** Loads the SAT solver. */
  engine(): Promise<Engine>;
}

/** One engine at work on one contest. */
export interface Contender {
  /** How long its turns are beside the others', where 1 is usual. It is read before each turn. */
  readonly share: number;
  /**
   * Works for about this much effort, or until the contest is over. Effort is counted, never timed; a unit should take
   * about a microsecond. True once it has proved that there is nothing more to offer.
   */
  turn(effort: number): boolean;
  dispose?(): void;
}

export interface Entrant {
  /** As `--stats` shows it. */
  name: string;
  /** It is not worth starting until turns of the usual length would have added up to this much effort. */
  waitsFor?(contest: Contest): number;
  /** Called when its first turn comes. Undefined declines: the model does not suit it, or might overflow it. */
  enter(contest: Contest): Contender | undefined | Promise<Contender | undefined>;
}

/**
 * One of three: the solution of least `cost`; up to `wanted` solutions that show differently; or, of a model that has
 * solutions, which of the boolean `claims` hold in none.
 */
export interface Question {
  cost?: Term;
  wanted?: number;
  claims?: readonly Term[];
  /** Told of each new solution, or each better one. */
  onFound?(found: Found): void;
  onFloor?(floor: Int): void;
}

const MOST_REMEMBERED = 5000;
const NARROW_COST = 100;
const RESTATEMENTS = [withResources, withTallies, withPatternsJoined, withCircuits];

/** One question about one model, and what the engines have learnt of it so far. The model's objectives are ignored. */
export class Contest {
  readonly cost: Term | undefined;
  readonly wanted: number;
  /** The latest solution, which is the best if there is a cost. */
  best: Found | undefined;
  /** The cost of `best`. Only solutions that cost less are wanted. */
  ceiling: Int | undefined;
  /** No solution costs less. */
  floor: Int;
  count = 0;
  /** Those that have been neither seen to hold nor refuted. */
  readonly claims: Set<Term>;
  readonly refuted = new Set<Term>();
  /** One engine will finish alone, so its solutions need not be remembered. */
  isCommitted = false;
  /** Terms that hold in every solution that is still wanted. */
  facts: Term[] = [];
  /** Where to look for a solution that costs no more than this: what would hold in it. It only advises. */
  lead: { cost: Int; terms(): Term[] } | undefined;
  private readonly seen = new Set<string>();
  private readonly hasHoles: boolean;
  private hidesUnknowns: boolean | undefined;
  private restated: Term[] | undefined;
  private simplification: Presolved | undefined;

  constructor(
    readonly model: Model,
    readonly surroundings: Surroundings,
    private readonly question: Question,
  ) {
    this.cost = question.cost;
    this.claims = new Set(question.claims);
    this.wanted = question.wanted ?? 1;
    this.floor = this.cost === undefined ? 0 : model.graph.min(this.cost);
    this.hasHoles = [...model.outputs.values()].some(mayHaveHoles);
  }

  get isOver(): boolean {
    if (this.question.claims) return this.claims.size === 0;
    if (this.cost === undefined) return this.count >= this.wanted;
    return this.ceiling !== undefined && this.ceiling <= this.floor;
  }

  /** Whether the cost is a small count. A weak bound then helps little, and clauses can say each value of it. */
  get hasNarrowCost(): boolean {
    const { graph } = this.model;
    return this.cost !== undefined && subtract(graph.max(this.cost), graph.min(this.cost)) <= NARROW_COST;
  }

  /** Whether so many solutions have been listed that one engine should go on alone. */
  get isCrowded(): boolean {
    return this.seen.size >= MOST_REMEMBERED && !this.hasHoles;
  }

  /** Whether two solutions may show alike. */
  get hasHiddenUnknowns(): boolean {
    if (this.hidesUnknowns === undefined) {
      const hidden = new Set(this.model.graph.unknowns());
      for (const output of this.model.outputs.values()) forEachTerm(output, (term) => hidden.delete(term));
      this.hidesUnknowns = hidden.size > 0;
    }
    return this.hidesUnknowns;
  }

  /** What the rules require, in the model's own graph, restated where that suits every engine better. */
  get required(): Term[] {
    const { graph, rules } = this.model;
    this.restated ??= RESTATEMENTS.reduce(
      (terms, restate) => restate(graph, terms),
      rules.flatMap((rule) => rule.terms),
    );
    return this.restated;
  }

  /** The rules, simplified once for all engines. */
  get simplified(): Presolved {
    const { budget, stats } = this.surroundings;
    const presolve = () => new Presolved(this.model.graph, this.required, budget, this.cost);
    this.simplification ??= timed(stats, "simplifySeconds", presolve);
    return this.simplification;
  }

  /**
   * Takes a solution, as fixed values for the unknowns of the model's own graph, and checks it. One that is no better,
   * or that another engine has offered, is passed over. An engine that lists solutions must say if it may repeat itself.
   */
  offer(valueOfUnknown: Valuation, mayRepeat = false): void {
    this.take(
      timed(this.surroundings.stats, "verifySeconds", () => checkedSolution(this.model, valueOfUnknown)),
      mayRepeat,
    );
  }

  /** As `offer`, for a solution that has been checked. */
  take(found: Found, mayRepeat = false): void {
    if (this.isOver) return;
    if (this.cost !== undefined) {
      const cost = found.valuation(this.cost) as Int;
      if (cost < this.floor) throw new Error("a solution is better than the bound that was proved");
      if (this.ceiling !== undefined && cost >= this.ceiling) return;
      this.ceiling = cost;
    } else if (this.wanted > 1) {
      const shown = stringifyJson(found.values);
      if (this.seen.has(shown)) return;
      if (!this.isCommitted || mayRepeat) this.seen.add(shown);
    }
    for (const claim of this.claims) if (found.valuation(claim)) this.claims.delete(claim);
    this.best = found;
    this.count++;
    this.question.onFound?.(found);
  }

  refute(claim: Term): void {
    if (this.claims.delete(claim)) this.refuted.add(claim);
  }

  /** Says that no solution that is better than `best` costs less than this. */
  raiseFloor(floor: Int): void {
    const proved = this.ceiling !== undefined && floor > this.ceiling ? this.ceiling : floor;
    if (proved <= this.floor) return;
    this.floor = proved;
    this.question.onFloor?.(proved);
  }
}
