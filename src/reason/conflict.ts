import type { Budget } from "../base/budget.ts";
import { FactTerms } from "../model/facts.ts";
import type { Fact, Model, Rule, Term } from "../model/model.ts";
import { backbone } from "../sat/backbone.ts";
import type { Literal, Query } from "../sat/solver.ts";
import type { Engine } from "../search/engine.ts";
import { Search } from "../search/search.ts";
import { brokenAlone } from "./rotation.ts";
import { coreAmong, shrink } from "./shrink.ts";

export interface Conflict {
  /** Minimal: without any one of them, the rest can hold. */
  rules: Rule[];
  /** A minimal part of the supposed facts that those rules refute. */
  facts: Fact[];
  /** False if `patience` ran out. The rules still clash. */
  minimal: boolean;
}

export interface ConflictSettings {
  /** Taken as true. */
  supposed?: readonly Fact[];
  /** Receives each smaller set of clashing rules on the way, so that a timeout keeps the last. */
  onSmaller?(rules: Rule[]): void;
  /** For rules that are known to clash: conflicts for each trial. After a few trials that run out, the rest are not made. */
  patience?: number;
}

/** A smaller clash takes few calls to the solver in any case. */
const FEWEST_ROTATED = 16;
const MOST_UNDECIDED_TRIALS = 3;
/** A conflict takes longer among more clauses, so past this many the patience shrinks. */
const USUAL_CLAUSES = 40_000;

/** Rules and facts as the solver's assumptions. */
class Assumptions {
  undecided = 0;
  private readonly meanings = new Map<Literal, Term[]>();
  private readonly trials = {
    core: () => this.search.solver.core(),
    solve: (query?: Query) => {
      const isSpent = this.undecided >= MOST_UNDECIDED_TRIALS;
      const verdict = isSpent ? "unknown" : this.search.solver.solve({ ...query, conflicts: this.patience });
      if (verdict === "unknown") this.undecided++;
      return verdict;
    },
  };

  constructor(
    private readonly search: Search,
    private readonly budget: Budget,
    private readonly patience?: number,
  ) {
    const { model, encoding } = search;
    for (const [index, selector] of encoding.selectors.entries()) this.meanings.set(selector, model.rules[index].terms);
  }

  ofFacts(facts: readonly Fact[]): Literal[] {
    if (facts.length === 0) return [];
    const terms = new FactTerms(this.search.model);
    return facts.map((fact) => {
      const term = terms.termOf(fact);
      const literal = this.search.literal(term);
      this.meanings.set(literal, [term]);
      return literal;
    });
  }

  /** A minimal part of `clashing` that still clashes with `kept`. */
  shrink(clashing: readonly Literal[], kept: readonly Literal[], onSmaller?: (core: readonly Literal[]) => void) {
    const alsoNeeded = (core: readonly Literal[]) => this.neededAmong(core, kept);
    return shrink(this.trials, [...new Set(clashing)], { kept, onSmaller, alsoNeeded });
  }

  private neededAmong(core: readonly Literal[], kept: readonly Literal[]): Set<Literal> {
    if (core.length < FEWEST_ROTATED) return new Set();
    const { model, encoding } = this.search;
    const conditionOf = (literal: Literal) => model.graph.and(this.meanings.get(literal) ?? []);
    const always = model.rules.flatMap(({ terms }, index) => (encoding.selectors[index] === 0 ? terms : []));
    const conditions = [...always, ...[...kept, ...core].map(conditionOf)];
    const alone = brokenAlone(model.graph, conditions, this.search.read().valuation, this.budget);
    // Of two that say the same, neither is needed while the other stays.
    const seen = new Set<Term>();
    for (const condition of conditions) {
      if (seen.has(condition)) alone.delete(condition);
      seen.add(condition);
    }
    return new Set(core.filter((literal) => alone.has(conditionOf(literal))));
  }
}

function factsAmong(facts: readonly Fact[], literals: readonly Literal[], chosen: readonly Literal[]): Fact[] {
  const left = new Set(chosen);
  return facts.filter((_, index) => left.delete(literals[index]));
}

/** Rules that cannot hold together, or undefined if there is a solution after all. */
export function minimalConflict(model: Model, engine: Engine, settings: ConflictSettings = {}): Conflict | undefined {
  const { supposed = [], onSmaller } = settings;
  return Search.using(model, engine, { selectors: true }, (search) => {
    const { solver, encoding } = search;
    const patience =
      settings.patience && Math.ceil(settings.patience * Math.min(1, USUAL_CLAUSES / solver.clauseCount));
    const rulesOf = (core: readonly Literal[]) => {
      const chosen = new Set(core);
      return model.rules.filter((_, index) => chosen.has(encoding.selectors[index]));
    };
    const selectors = encoding.selectors.filter((selector) => selector !== 0);
    const assumptions = new Assumptions(search, engine.budget, patience);
    const facts = assumptions.ofFacts(supposed);
    for (const literal of [...selectors, ...facts]) solver.freeze(literal);
    const verdict = solver.solve({ assumptions: [...facts, ...selectors], conflicts: patience && 10 * patience });
    if (verdict === "unknown") return { rules: rulesOf(selectors), facts: [...supposed], minimal: false };
    if (verdict === "satisfiable") {
      // Reading a solution checks it.
      search.read();
      return undefined;
    }

    const core = coreAmong(solver, selectors);
    onSmaller?.(rulesOf(core));
    const clashing = assumptions.shrink(core, facts, (smaller) => onSmaller?.(rulesOf(smaller)));
    const refuted = assumptions.shrink(facts, clashing);
    return {
      rules: rulesOf(clashing),
      facts: factsAmong(supposed, facts, refuted),
      minimal: assumptions.undecided === 0,
    };
  });
}

/**
 * A player's mistakes: the facts that hold in no solution or, if each is possible alone, a minimal set of them that
 * cannot hold together. Undefined if the puzzle has no solution at all.
 */
export function falseFacts(model: Model, engine: Engine, facts: readonly Fact[]): Fact[] | undefined {
  return Search.using(model, engine, {}, (search) => {
    const assumptions = new Assumptions(search, engine.budget);
    const literals = assumptions.ofFacts(facts);
    if (search.find({ assumptions: literals })) return [];
    if (!search.find()) return undefined;
    const opposites = literals.map((literal) => -literal);
    const impossible = backbone(search.solver, opposites).map((literal) => -literal);
    const wrong = new Set(impossible.length > 0 ? impossible : assumptions.shrink(literals, []));
    return facts.filter((_, index) => wrong.has(literals[index]));
  });
}
