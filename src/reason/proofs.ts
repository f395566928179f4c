import type { Budget } from "../base/budget.ts";
import type { Literal } from "../sat/solver.ts";
import type { Claim, Notebook } from "./notebook.ts";
import { coreAmong, shrink } from "./shrink.ts";

/** How a deduction is seen, from the easiest: by background alone, straight from a rule, by trying the opposite, by cases. */
export type Method = "elimination" | "direct" | "trial" | "cases";

/** Claims, and the selectors and stated facts that imply all of them. */
export interface Proof {
  method: Method;
  claims: Claim[];
  premises: Set<Literal>;
}

/** A step takes in more facts only while its premises stay few enough to read. */
export const MOST_PREMISES = 8;
/** A note is only a means to an end, so it counts as this many premises harder than a fact of the answer. */
const NOTE_HANDICAP = 2;
/** How many refutations are made smaller before the smallest is taken. */
const TRIALS_COMPARED = 24;
/** How many trials may be drawn from one survey, before it is too stale to know the easiest. */
const MOST_REUSES = 6;
const CASES_COMPARED = 12;
const FIRST_CONFLICT_LIMIT = 200;

/** A claim whose opposite leads straight to a contradiction, and how much that takes. */
interface Refutation {
  claim: Claim;
  clues: Literal[];
  load: number;
}

/** Ways to find the next deduction. All go by counts, never by the clock, so an explanation is the same everywhere. */
export class Prover {
  private refutations: Refutation[] = [];
  private reuses = 0;

  constructor(
    private readonly notebook: Notebook,
    private readonly budget: Budget,
  ) {}

  /** What one clue gives at sight. */
  direct(clue: Literal): Proof | undefined {
    const { propagator, isStated } = this.notebook;
    this.budget.tick(16);
    const start = propagator.trail.length;
    const consequences = propagator.trying(() => {
      propagator.assume(clue);
      return propagator.trail.slice(start);
    });
    const reached = consequences.flatMap((literal) => this.notebook.claimsAt(literal).slice(0, 1));
    if (reached.length === 0) this.notebook.agenda.rest(clue, consequences);
    return this.gather("direct", [clue], reached, ({ literal }) => propagator.premisesOf([literal], isStated));
  }

  /** The fewest clues under which supposing the opposite of some claim leads straight to a contradiction. */
  trial(): Proof | undefined {
    const { propagator } = this.notebook;
    // What could be refuted still can, so one survey serves for several trials.
    const left = this.refutations.filter(({ claim }) => propagator.truth(claim.literal) === 0);
    const reusable = left.some(({ clues }) => clues.length <= 1) && ++this.reuses <= MOST_REUSES;
    if (!reusable) this.reuses = 0;
    this.refutations = reusable ? left : this.survey(this.notebook.openClaims(), this.notebook.clues);
    if (this.refutations.length === 0) return undefined;
    const chosen = this.fewestClues();
    const proved = this.survey(this.claimsResting(chosen), chosen).sort((a, b) => a.load - b.load);
    return this.gather(
      "trial",
      chosen,
      proved.map(({ claim }) => claim),
      (claim) => this.refute(claim) ?? [],
    );
  }

  /** Those of the claims whose opposite these clues refute, the easiest first. */
  private survey(claims: readonly Claim[], clues: readonly Literal[]): Refutation[] {
    const isClue = new Set(clues);
    const harmless = new Int8Array(this.notebook.search.solver.variableCount + 1);
    const found: Refutation[] = [];
    this.withClues(clues, () => {
      let easy = 0;
      for (const claim of claims) {
        const premises =
          harmless[Math.abs(claim.literal)] === Math.sign(-claim.literal) ? undefined : this.refute(claim, harmless);
        if (!premises) continue;
        const load = premises.length + (claim.type === "note" ? NOTE_HANDICAP : 0);
        const used = premises.filter((literal) => isClue.has(literal));
        found.push({ claim, clues: used, load });
        if (used.length <= 1 && load <= MOST_PREMISES && ++easy === TRIALS_COMPARED) break;
      }
    });
    return found.sort((a, b) => Math.max(1, a.clues.length) - Math.max(1, b.clues.length) || a.load - b.load);
  }

  /** The refuted claims that these clues have a good chance to refute alone, the easiest first. */
  private claimsResting(chosen: readonly Literal[]): Claim[] {
    return this.refutations
      .filter(
        ({ clues }) => chosen.every((clue) => clues.includes(clue)) || clues.every((clue) => chosen.includes(clue)),
      )
      .slice(0, TRIALS_COMPARED)
      .map(({ claim }) => claim);
  }

  private fewestClues(): Literal[] {
    const { propagator, clues } = this.notebook;
    const refutes = (claim: Claim) => !propagator.trying(() => propagator.assume(-claim.literal));
    let fewest = this.refutations[0].clues;
    for (const { claim, clues: traced } of this.refutations.slice(0, TRIALS_COMPARED)) {
      if (fewest.length <= 1) break;
      let needed = traced;
      for (const clue of traced) {
        const rest = needed.filter((other) => other !== clue);
        if (this.withClues(rest, () => refutes(claim))) needed = rest;
      }
      if (needed.length < fewest.length) fewest = needed;
    }
    // With every clue on, a trace may wander through several where one would do.
    const single =
      fewest.length > 1 ? clues.find((clue) => this.survey(this.claimsResting([clue]), [clue]).length > 0) : undefined;
    return single === undefined ? fewest : [single];
  }

  /**
   * A small set of clues from the SAT solver's refutations, for claims that are known to be forced.
   * With `most`, only a proof that is quick to find and cites at most that many clues will do.
   */
  cases(forced: readonly Claim[], most = Number.POSITIVE_INFINITY): Proof | undefined {
    const { search, clues, givens, stated } = this.notebook;
    const { solver } = search;
    const facts = [...givens, ...stated.keys()];
    const stride = Math.max(1, forced.length / CASES_COMPARED);
    const sample = Array.from(
      { length: Math.min(forced.length, CASES_COMPARED) },
      (_, at) => forced[Math.floor(at * stride)],
    );
    let best: { claim: Claim; clues: Literal[] } | undefined;
    for (let conflicts = FIRST_CONFLICT_LIMIT; !best; conflicts *= 4) {
      for (const claim of sample) {
        const kept = [-claim.literal, ...facts];
        const verdict = solver.solve({ assumptions: [...kept, ...clues], conflicts });
        if (verdict === "satisfiable") throw new Error("a fact that seemed forced is not");
        if (verdict === "unknown") continue;
        const limit = best ? best.clues.length - 1 : most;
        const fewer = shrink(solver, coreAmong(solver, clues), { kept, conflicts, most: limit });
        if (fewer.length <= limit) best = { claim, clues: fewer };
        if (best && best.clues.length <= 1) break;
      }
      if (!best && most < Number.POSITIVE_INFINITY) return undefined;
    }
    return this.proofByCases(best.claim, best.clues, facts, forced);
  }

  private proofByCases(claim: Claim, clues: Literal[], facts: Literal[], forced: readonly Claim[]): Proof {
    const { solver } = this.notebook.search;
    const kept = [-claim.literal, ...clues];
    solver.solve({ assumptions: [...kept, ...facts] });
    const used = shrink(solver, coreAmong(solver, facts), { kept, conflicts: FIRST_CONFLICT_LIMIT });
    const assumptions = [...clues, ...used];
    // Whatever else the same premises prove comes free.
    let others = forced.filter((other) => other !== claim);
    while (others.length > 0) {
      const constraint = others.map(({ literal }) => -literal);
      const verdict = solver.solve({ assumptions, constraint, conflicts: 10 * FIRST_CONFLICT_LIMIT });
      if (verdict === "unsatisfiable") break;
      others = verdict === "satisfiable" ? others.filter(({ literal }) => solver.value(literal)) : [];
    }
    const claims = this.essential(
      [claim, ...others].sort((a, b) => Number(b.type === "value") - Number(a.type === "value")),
    );
    return { method: "cases", claims, premises: new Set(assumptions) };
  }

  private withClues<T>(clues: readonly Literal[], work: () => T): T {
    const { propagator } = this.notebook;
    this.budget.tick(16);
    return propagator.trying(() => {
      for (const clue of clues) propagator.assume(clue);
      return work();
    });
  }

  /**
   * What the contradiction rests on, if supposing the opposite of the claim leads straight to one. If it does not, then
   * nor can anything that followed from it, and `harmless` gets the sign of each such variable.
   */
  private refute({ literal }: Claim, harmless?: Int8Array): Literal[] | undefined {
    const { propagator, isStated } = this.notebook;
    const { trail } = propagator;
    const start = trail.length;
    this.budget.tick(4);
    return propagator.trying(() => {
      if (!propagator.assume(-literal))
        return propagator.premisesOfClash(isStated).filter((premise) => premise !== -literal);
      for (let at = start; harmless && at < trail.length; at++) harmless[Math.abs(trail[at])] = Math.sign(trail[at]);
      return undefined;
    });
  }

  /** Leaves out each claim that follows by background alone from those before it. */
  private essential(claims: readonly Claim[]): Claim[] {
    const { propagator } = this.notebook;
    return propagator.trying(() =>
      claims.filter(({ literal }) => propagator.truth(literal) === 0 && propagator.assume(literal)),
    );
  }

  private gather(
    method: Method,
    clues: Literal[],
    proved: Claim[],
    premisesOf: (claim: Claim) => Literal[],
  ): Proof | undefined {
    if (proved.length === 0) return undefined;
    const candidates = this.essential(proved);
    const proof: Proof = { method, claims: [], premises: new Set() };
    this.withClues(clues, () => {
      for (const claim of candidates) {
        this.budget.tick(4);
        const more = premisesOf(claim).filter((literal) => !proof.premises.has(literal));
        if (proof.claims.length > 0 && more.length > 0 && proof.premises.size + more.length > MOST_PREMISES) continue;
        proof.claims.push(claim);
        for (const literal of more) proof.premises.add(literal);
      }
    });
    return proof;
  }
}
