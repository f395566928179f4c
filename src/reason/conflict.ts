import { FactTerms } from "../model/facts.ts";
import type { Fact, Model, Rule } from "../model/model.ts";
import type { Literal } from "../sat/solver.ts";
import type { Engine } from "../search/engine.ts";
import { Search } from "../search/search.ts";
import { coreAmong, shrink } from "./shrink.ts";

export interface Conflict {
  /** Minimal: without any one of them, the rest can hold. */
  rules: Rule[];
  /** A minimal part of the supposed facts that those rules refute. */
  facts: Fact[];
}

export interface ConflictSettings {
  /** Taken as true. */
  supposed?: readonly Fact[];
  /** Receives each smaller set of clashing rules on the way, so that a timeout keeps the last. */
  onSmaller?(rules: Rule[]): void;
}

function literalsOf(search: Search, facts: readonly Fact[]): Literal[] {
  if (facts.length === 0) return [];
  const terms = new FactTerms(search.model);
  return facts.map((fact) => search.literal(terms.termOf(fact)));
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
    const rulesOf = (core: readonly Literal[]) => {
      const chosen = new Set(core);
      return model.rules.filter((_, index) => chosen.has(encoding.selectors[index]));
    };
    const selectors = encoding.selectors.filter((selector) => selector !== 0);
    const facts = literalsOf(search, supposed);
    for (const literal of [...selectors, ...facts]) solver.freeze(literal);
    if (search.find({ assumptions: [...facts, ...selectors] })) return undefined;

    const core = coreAmong(solver, selectors);
    onSmaller?.(rulesOf(core));
    const clashing =
      shrink(solver, core, { kept: facts, onSmaller: (smaller) => onSmaller?.(rulesOf(smaller)) }) ?? core;
    const refuted = shrink(solver, [...new Set(facts)], { kept: clashing }) ?? facts;
    return { rules: rulesOf(clashing), facts: factsAmong(supposed, facts, refuted) };
  });
}

/**
 * A player's mistakes: the facts that hold in no solution or, if each is possible alone, a minimal set of them that
 * cannot hold together. Undefined if the puzzle has no solution at all.
 */
export function falseFacts(model: Model, engine: Engine, facts: readonly Fact[]): Fact[] | undefined {
  return Search.using(model, engine, {}, (search) => {
    const literals = literalsOf(search, facts);
    if (search.find({ assumptions: literals })) return [];
    if (!search.find()) return undefined;
    let unseen = [...new Set(literals)];
    do unseen = unseen.filter((literal) => !search.solver.value(literal));
    while (search.solver.solve({ constraint: unseen }) === "satisfiable");
    const wrong = new Set(unseen.length > 0 ? unseen : shrink(search.solver, [...new Set(literals)]));
    return facts.filter((_, index) => wrong.has(literals[index]));
  });
}
