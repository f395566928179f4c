import { FactTerms, slotsOf } from "../model/facts.ts";
import type { Fact, Model } from "../model/model.ts";
import { backbone } from "../sat/backbone.ts";
import type { Engine } from "../search/engine.ts";
import { type Found, Search } from "../search/search.ts";
import { type Claim, Notebook, type Premises } from "./notebook.ts";
import { independentParts } from "./parts.ts";
import { type Method, MOST_PREMISES, type Proof, Prover } from "./proofs.ts";

/** A step before it is put into words. */
export interface Deduction extends Premises {
  method: Method;
  learns: Fact[];
}

/** Receives each deduction, and says whether to go on. */
export type DeductionListener = (deduction: Deduction) => boolean;

export type Outcome = "solved" | "partial" | "none";

const MOST_ELIMINATED_AT_ONCE = 6;
/** Past this many clues in one trial, it is worth asking the SAT solver for fewer. */
const COMFORTABLE_CLUES = 2;

/** Works through a puzzle from what is known, always taking the easiest deduction at hand. */
export function deduce(model: Model, engine: Engine, known: readonly Fact[], listener: DeductionListener): Outcome {
  const parts = independentParts(model);
  if (parts.length === 1) return deduceIn(model, engine, known, listener);
  const partOf = new Map(parts.flatMap((part, index) => slotsOf(part).map(({ name }) => [name, index])));
  const knownIn = parts.map((): Fact[] => []);
  for (const fact of known) knownIn[partOf.get(fact.name) ?? 0].push(fact);
  const isPossible = (part: Model, index: number) =>
    Search.using(part, engine, {}, (search) => solutionWith(search, knownIn[index]));
  if (!parts.every(isPossible)) return "none";
  let goOn = true;
  const outcomes = parts.map((part, index) =>
    goOn ? deduceIn(part, engine, knownIn[index], (deduction) => (goOn = listener(deduction))) : "partial",
  );
  return outcomes.includes("partial") ? "partial" : "solved";
}

function solutionWith(search: Search, known: readonly Fact[]): Found | undefined {
  if (known.length > 0) {
    const terms = new FactTerms(search.model);
    for (const fact of known) search.require(terms.termOf(fact));
  }
  return search.find();
}

function deduceIn(model: Model, engine: Engine, known: readonly Fact[], listener: DeductionListener): Outcome {
  return Search.using(model, engine, {}, (search) => {
    const solution = solutionWith(search, known);
    if (!solution) return "none";
    const notebook = new Notebook(model, engine, solution, known);
    try {
      return new Deducer(notebook, new Prover(notebook, engine.budget), search, solution, listener).run();
    } finally {
      notebook.search.dispose();
    }
  });
}

class Deducer {
  private goOn = true;
  private forced: Set<Claim> | undefined;

  constructor(
    private readonly notebook: Notebook,
    private readonly prover: Prover,
    /** Simplified with all the rules on, so it answers questions about the whole puzzle faster. */
    private readonly whole: Search,
    private readonly solution: Found,
    private readonly listener: DeductionListener,
  ) {}

  run(): Outcome {
    this.eliminate();
    while (this.goOn && this.answerIsOpen()) {
      if (this.takeDirectSteps()) continue;
      const proof = this.harderProof();
      if (!proof) break;
      this.take(proof);
    }
    if (this.answerIsOpen() || this.notebook.unsaidValues().length > 0) return "partial";
    // Every value is settled, yet a list with holes could still be longer in another solution.
    const { graph } = this.notebook.model;
    const another = this.whole.literal(graph.not(this.whole.showsAlike(this.solution)));
    return this.whole.find({ assumptions: [another] }) ? "partial" : "solved";
  }

  private answerIsOpen(): boolean {
    return this.notebook.answerIsOpen();
  }

  /** One round of the clues that give something at sight. Ranking them once a round keeps long puzzles linear. */
  private takeDirectSteps(): boolean {
    const ease = ({ claims, premises }: Proof) =>
      (claims.length + 4 * claims.filter(({ fact }) => "is" in fact).length) / (1 + premises.size);
    const ranked = this.notebook.agenda
      .due()
      .flatMap((clue) => {
        const proof = this.prover.direct(clue);
        return proof ? [{ clue, ease: ease(proof) }] : [];
      })
      .sort((a, b) => b.ease - a.ease);
    for (const { clue } of ranked) {
      const proof = this.goOn && this.answerIsOpen() ? this.prover.direct(clue) : undefined;
      if (proof) this.take(proof);
    }
    return ranked.length > 0;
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
  private take({ method, claims, premises }: Proof): void {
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
    this.goOn = this.listener({ method, ...cited, learns });
    this.eliminate();
  }

  /** States the values that are left as the only choice, in the order they came, so that each can rest on those before. */
  private eliminate(): void {
    const { notebook } = this;
    const { propagator, isStated } = notebook;
    const unsaid = notebook.unsaidValues();
    const premisesOf = (start: number, end: number) => {
      const literals = unsaid.slice(start, end).map(({ literal }) => literal);
      return notebook.premises(propagator.premisesOf(literals, isStated));
    };
    for (let start = 0, end = 1; this.goOn && start < unsaid.length; start = end++) {
      const last = Math.min(unsaid.length, start + MOST_ELIMINATED_AT_ONCE);
      const most = Math.max(MOST_PREMISES, premisesOf(start, end).uses.length);
      while (end < last && premisesOf(start, end + 1).uses.length <= most) end++;
      const [claims, cited] = [unsaid.slice(start, end), premisesOf(start, end)];
      for (const claim of claims) notebook.state(claim);
      this.goOn = this.listener({ method: "elimination", ...cited, learns: claims.map(({ fact }) => fact) });
    }
  }
}
