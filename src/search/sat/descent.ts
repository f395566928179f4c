import * as Integer from "../../base/integer.ts";
import type { Term } from "../../model/model.ts";
import type { Contest } from "../contest.ts";
import type { Search } from "../search.ts";
import { Cores } from "./cores.ts";

/** A leap that is not settled within this is dropped for a single step. */
const LEAP_CONFLICTS = 2000;
/** Avoiding every remaining penalty is also the most direct search for the best solution, so it gets more. */
const FLOOR_SHARE = 0.8;
const LEAD_SHARE = 0.5;
/** A solve that ends within its limit does not say what it took, so it is charged this share of the turn. */
const SHARE_OF_A_SOLVE = 1 / 40;

/** Lowers a contest's cost with a SAT solver, and raises its floor. */
export class Descent {
  /** The clauses allow only solutions that cost less than this. */
  private ceiling: Integer.Int | undefined;
  private cores: Cores | undefined;
  private turns = 0;

  constructor(
    private readonly search: Search,
    private readonly contest: Contest,
    private readonly cost: Term,
  ) {}

  /** True if no better solution is left. */
  turn(conflicts: number): boolean {
    if (this.followLead(conflicts)) return true;
    if (this.contest.ceiling !== undefined && ++this.turns === 2) this.cores = Cores.of(this.search, this.cost);
    if (!this.cores) return this.lowerCost(conflicts);
    return this.raiseFloor(this.cores, conflicts * FLOOR_SHARE) || this.lowerCost(conflicts * (1 - FLOOR_SHARE));
  }

  /** True if it led to a best solution. A lead is dropped once it has been refuted. */
  private followLead(conflicts: number): boolean {
    const { search, contest } = this;
    const { lead } = contest;
    if (!lead || lead.cost < contest.floor) return false;
    this.catchUp();
    const assumptions = [...lead.terms(), this.costAtMost(lead.cost)].map((term) => search.literal(term));
    const verdict = search.solver.solve({ assumptions, conflicts: Math.ceil(conflicts * LEAD_SHARE) });
    if (verdict === "satisfiable") contest.take(search.read());
    if (verdict !== "unknown") contest.lead = undefined;
    return contest.isOver;
  }

  /** Leaps that double while they succeed, so a wide range takes few solves, and halve once one is refuted. */
  private lowerCost(conflicts: number): boolean {
    const { search, contest } = this;
    let leap: Integer.Int = 1;
    for (let spent = 0; spent < 1 && !contest.isOver; spent += SHARE_OF_A_SOLVE) {
      const ceiling = this.catchUp();
      const target =
        ceiling !== undefined && leap > 1 ? Integer.max(contest.floor, Integer.subtract(ceiling, leap)) : undefined;
      const assumptions = target === undefined ? [] : [search.literal(this.costAtMost(target))];
      const limit = Math.ceil(target === undefined ? conflicts : Math.min(LEAP_CONFLICTS, conflicts));
      const verdict = search.solver.solve({ assumptions, conflicts: limit });
      if (verdict === "satisfiable") {
        contest.take(search.read());
        if (contest.ceiling === ceiling) throw new Error("the solver's answer does not improve on the objective");
        leap = ceiling === undefined ? 1 : Integer.multiply(leap, 2);
      } else if (target === undefined) return verdict === "unsatisfiable";
      else if (verdict === "unknown") leap = 1;
      else {
        search.solver.addClause([-assumptions[0]]);
        contest.raiseFloor(Integer.add(target, 1));
        leap = Integer.divide(Integer.subtract(ceiling as Integer.Int, contest.floor), 2);
      }
    }
    return contest.isOver;
  }

  private raiseFloor(cores: Cores, conflicts: number): boolean {
    const { search, contest } = this;
    for (let spent = 0; spent < 1 && !contest.isOver; spent += SHARE_OF_A_SOLVE) {
      this.catchUp();
      const verdict = cores.attempt(Math.ceil(conflicts));
      if (verdict === "satisfiable") contest.take(search.read());
      if (cores.isExhausted) return true;
      contest.raiseFloor(cores.floor);
      if (verdict !== "unsatisfiable") break;
    }
    return contest.isOver;
  }

  private catchUp(): Integer.Int | undefined {
    const { ceiling } = this.contest;
    if (ceiling !== undefined && ceiling !== this.ceiling)
      this.search.require(this.costAtMost(Integer.subtract(ceiling, 1)));
    this.ceiling = ceiling;
    return ceiling;
  }

  private costAtMost(limit: Integer.Int): Term {
    const { graph } = this.search.model;
    return graph.lessOrEqual(this.cost, graph.int(limit));
  }
}
