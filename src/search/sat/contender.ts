import { makeRule } from "../../model/rule.ts";
import type { Contender, Contest } from "../contest.ts";
import type { Engine } from "../engine.ts";
import type { Found } from "../found.ts";
import { Search } from "../search.ts";
import { Descent } from "./descent.ts";

/** A conflict takes about this much effort, and one unit more for each so many clauses. */
const CONFLICT = { effort: 40, clauses: 2000 };
const FEWEST_CONFLICTS = 500;
/** An easy solution takes about as long to find and to read as this many. */
const CONFLICTS_PER_SOLVE = 5;

/** A SAT solver at work on a contest, starting from the facts that the other engines have proved. */
export class SatContender implements Contender {
  readonly share = 1;
  private readonly search: Search;
  private readonly descent: Descent | undefined;
  private excluded: Found | undefined;

  constructor(
    private readonly contest: Contest,
    engine: Engine,
  ) {
    const { model, cost, required, facts } = contest;
    const kept = new Set(required);
    // The rules keep their labels, for the message if one needs too many clauses.
    const rules = model.rules.map((rule) => ({ ...rule, terms: rule.terms.filter((term) => kept.delete(term)) }));
    rules.push(makeRule({ id: "proved", label: "what the rules imply", role: "background" }, [...kept, ...facts]));
    const objectives = cost === undefined ? [] : [{ direction: "minimize" as const, term: cost }];
    this.search = new Search({ ...model, objectives }, engine, { encoded: rules });
    this.descent = cost === undefined ? undefined : new Descent(this.search, contest, cost);
  }

  turn(effort: number): boolean {
    const { search, contest } = this;
    const conflictEffort = CONFLICT.effort + search.solver.clauseCount / CONFLICT.clauses;
    const conflicts = Math.max(FEWEST_CONFLICTS, Math.ceil(effort / conflictEffort));
    if (this.descent) return this.descent.turn(conflicts);
    if (contest.claims.size > 0) return this.tryClaims(conflicts);
    for (let left = conflicts; left > 0 && !contest.isOver; left -= CONFLICTS_PER_SOLVE) {
      if (contest.best !== this.excluded) this.exclude(contest.best as Found);
      const verdict = search.solver.solve({ conflicts });
      if (verdict !== "satisfiable") return verdict === "unsatisfiable";
      const found = search.read();
      if (search.dismissRepeat(found)) continue;
      contest.take(found);
      if (contest.best !== found) search.exclude(found);
    }
    return false;
  }

  dispose(): void {
    this.search.dispose();
  }

  /** From the last claim, since propagation starts at the first. */
  private tryClaims(conflicts: number): boolean {
    const { search, contest } = this;
    for (const claim of [...contest.claims].reverse().slice(0, conflicts / CONFLICTS_PER_SOLVE)) {
      if (!contest.claims.has(claim)) continue;
      const literal = search.literal(claim);
      const verdict = search.solver.solve({ assumptions: [literal], conflicts });
      if (verdict === "unknown") break;
      if (verdict === "satisfiable") contest.take(search.read());
      else {
        search.solver.addClause([-literal]);
        contest.refute(claim);
      }
    }
    return contest.isOver;
  }

  private exclude(found: Found): void {
    this.search.exclude(found);
    this.excluded = found;
  }
}
