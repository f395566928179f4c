import { FactTerms } from "../model/facts.ts";
import type { Fact, Model } from "../model/model.ts";
import { backbone } from "../sat/backbone.ts";
import type { Literal } from "../sat/solver.ts";
import type { Engine } from "../search/engine.ts";
import { type Found, Search } from "../search/search.ts";
import { type Claim, Notebook, type Premises } from "./notebook.ts";
import { type Method, MOST_PREMISES, type Proof, Prover } from "./proofs.ts";

/** A step before it is put into words. */
export interface Deduction extends Premises {
  method: Method;
  learns: Fact[];
}

const MOST_ELIMINATED_AT_ONCE = 6;
/** Past this many clues in one trial, it is worth asking the SAT solver for fewer. */
const COMFORTABLE_CLUES = 2;

/** Works through a puzzle from what is known, always taking the easiest deduction at hand. */
export class Deducer {
  /** Simplified with all the rules on, so it answers questions about the whole puzzle faster. */
  private readonly whole: Search;
  private readonly solution: Found;
  private readonly notebook: Notebook;
  private readonly prover: Prover;
  private forced: Set<Claim> | undefined;

  constructor(model: Model, engine: Engine, known: readonly Fact[]) {
    this.whole = new Search(model, engine);
    try {
      const terms = known.length > 0 ? new FactTerms(model) : undefined;
      for (const fact of known) if (terms) this.whole.require(terms.termOf(fact));
      const solution = this.whole.find();
      if (!solution) throw new Error("there is no solution to explain");
      this.solution = solution;
      this.notebook = new Notebook(model, engine, solution, known);
    } catch (error) {
      this.whole.dispose();
      throw error;
    }
    this.prover = new Prover(this.notebook, engine.budget);
  }

  *deductions(): Generator<Deduction> {
    yield* this.eliminate();
    while (this.notebook.answerIsOpen()) {
      const clues = this.cluesThatGiveAtSight();
      for (const clue of clues) {
        const proof = this.notebook.answerIsOpen() ? this.prover.direct(clue) : undefined;
        if (proof) yield* this.take(proof);
      }
      if (clues.length > 0) continue;
      const proof = this.harderProof();
      if (!proof) return;
      yield* this.take(proof);
    }
  }

  isSolved(): boolean {
    if (this.notebook.answerIsOpen() || this.notebook.unsaidValues().length > 0) return false;
    // Every value is settled, yet a list with holes could still be longer in another solution.
    const { graph } = this.notebook.model;
    const another = this.whole.literal(graph.not(this.whole.showsAlike(this.solution)));
    return !this.whole.find({ assumptions: [another] });
  }

  close(): void {
    this.notebook.search.dispose();
    this.whole.dispose();
  }

  /** The easiest first. Ranking them once a round keeps long puzzles linear. */
  private cluesThatGiveAtSight(): Literal[] {
    const ease = ({ claims, premises }: Proof) =>
      (claims.length + 4 * claims.filter(({ fact }) => "is" in fact).length) / (1 + premises.size);
    return this.notebook.agenda
      .due()
      .flatMap((clue) => {
        const proof = this.prover.direct(clue);
        return proof ? [{ clue, ease: ease(proof) }] : [];
      })
      .sort((a, b) => b.ease - a.ease)
      .map(({ clue }) => clue);
  }

  private harderProof(): Proof | undefined {
    const trial = this.prover.trial();
    const cited = trial ? this.notebook.premises(trial.premises).rules.length : Number.POSITIVE_INFINITY;
    if (cited <= COMFORTABLE_CLUES) return trial;
    const open = this.notebook.openClaims();
    this.forced ??= this.forcedAmong(open);
    const forced = open.filter((claim) => this.forced?.has(claim));
    if (forced.every(({ type }) => type === "note")) return undefined;
    return this.prover.cases(forced, cited - 1) ?? trial;
  }

  private forcedAmong(claims: readonly Claim[]): Set<Claim> {
    const literals = claims.map(({ term }) => this.whole.literal(term));
    const always = new Set(backbone(this.whole.solver, literals));
    return new Set(claims.filter((_, index) => always.has(literals[index])));
  }

  /** Writes a proof down, together with the values that its exclusions leave as the only choice. */
  private *take({ method, claims, premises }: Proof): Generator<Deduction> {
    const { notebook } = this;
    const earlier = new Set(premises);
    const fresh = new Set(claims.map(({ literal }) => literal));
    for (const claim of claims) notebook.state(claim);
    const touched = new Set(claims.map(({ fact }) => fact.name));
    const completed = notebook
      .unsaidValues()
      .filter(({ fact, literal }) => touched.has(fact.name) || fresh.has(literal))
      .sort((a, b) => a.index - b.index);
    const traced = notebook.propagator.premisesOf(
      completed.map(({ literal }) => literal),
      notebook.isStated,
    );
    for (const literal of traced) if (!fresh.has(literal)) earlier.add(literal);
    const cited = notebook.premises(earlier, fresh);
    for (const claim of completed) notebook.state(claim);
    const learns = [...claims, ...completed].map(({ fact }) => fact);
    yield { method, ...cited, learns };
    yield* this.eliminate();
  }

  /** States the values that are left as the only choice, in the order they came, so that each can rest on those before. */
  private *eliminate(): Generator<Deduction> {
    const { notebook } = this;
    const { propagator, isStated } = notebook;
    const unsaid = notebook.unsaidValues();
    const premisesOf = (start: number, end: number) => {
      const literals = unsaid.slice(start, end).map(({ literal }) => literal);
      return notebook.premises(propagator.premisesOf(literals, isStated));
    };
    for (let start = 0, end = 1; start < unsaid.length; start = end++) {
      const last = Math.min(unsaid.length, start + MOST_ELIMINATED_AT_ONCE);
      const most = Math.max(MOST_PREMISES, premisesOf(start, end).uses.length);
      while (end < last && premisesOf(start, end + 1).uses.length <= most) end++;
      const [claims, cited] = [unsaid.slice(start, end), premisesOf(start, end)];
      for (const claim of claims) notebook.state(claim);
      yield { method: "elimination", ...cited, learns: claims.map(({ fact }) => fact) };
    }
  }
}
