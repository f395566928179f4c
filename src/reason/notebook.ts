import { FactTerms, slotIs, slotsOf, valuesOfSlot } from "../model/facts.ts";
import type { Fact, Model, Rule, Term } from "../model/model.ts";
import { Op } from "../model/store.ts";
import { ClauseList } from "../sat/clause-list.ts";
import type { Literal } from "../sat/solver.ts";
import type { Engine } from "../search/engine.ts";
import { shownIn } from "../search/forced.ts";
import { type Found, Search } from "../search/search.ts";
import { Agenda } from "./agenda.ts";
import { Propagator } from "./propagator.ts";

const CONNECTIVES: readonly number[] = [Op.Not, Op.And, Op.Or];

/** A fact that is true in the solution we hold, and so might be forced. */
export interface Claim {
  fact: Fact;
  term: Term;
  literal: Literal;
  /** Its place among the notebook's claims. */
  index: number;
  /** A "value" settles part of the answer, an "exclusion" narrows one, and a "note" only helps on the way. */
  type: "value" | "exclusion" | "note";
}

/** What a deduction rests on. */
export interface Premises {
  rules: Rule[];
  givens: Rule[];
  uses: Fact[];
}

/**
 * What a solver has written down so far. Givens, stated facts and whatever background makes of them are true in the
 * propagator; clues are switched on only to try them. Tracing a reason ends at the first stated fact.
 */
export class Notebook {
  readonly search: Search;
  readonly propagator: Propagator;
  readonly agenda: Agenda;
  /** Values come first, so that of two facts that say the same, the plainer is written. */
  readonly claims: Claim[] = [];
  /** Selectors. */
  readonly clues: Literal[] = [];
  readonly givens: Literal[] = [];
  /** The facts that a later step may use. */
  readonly stated = new Map<Literal, Fact>();
  private readonly claimsByLiteral = new Map<Literal, Claim[]>();
  private readonly rulesBySelector = new Map<Literal, Rule>();
  /** Claims that need no step: stated, known, given outright, or fixed by their declaration. */
  private readonly settled = new Set<Claim>();
  /** By slot: the literal of its value, once that is stated. */
  private readonly statedValues = new Map<string, Literal>();
  /** Values that are true, but not yet stated, in the order they came. */
  private readonly unsaid = new Set<Claim>();
  private trailSeen = 0;
  /** The claims before this one are not open. */
  private firstOpen = 0;

  constructor(
    readonly model: Model,
    engine: Engine,
    solution: Found,
    known: readonly Fact[],
  ) {
    const copy = new ClauseList();
    this.search = new Search(model, { ...engine, style: "queries" }, { selectors: true, copy });
    try {
      const slots = slotsOf(model);
      this.listClaims(slots, solution);
      const terms = new FactTerms(model, slots);
      for (const fact of known) this.stated.set(this.search.literal(terms.termOf(fact)), fact);
      const givenOutright = this.sortRules();
      this.addLemmas(copy);
      this.propagator = new Propagator(copy);
      this.agenda = new Agenda(this.clues, copy, this.propagator);
      for (const literal of [...this.givens, ...this.stated.keys()]) this.propagator.assume(literal);
      for (const claim of this.claims) {
        const declared = model.graph.constantOf(claim.term) !== undefined;
        if (declared || givenOutright.has(claim.literal) || this.stated.has(claim.literal)) this.settled.add(claim);
      }
    } catch (error) {
      this.search.dispose();
      throw error;
    }
  }

  claimsAt(literal: Literal): readonly Claim[] {
    return this.claimsByLiteral.get(literal) ?? [];
  }

  /** Claims that neither are stated nor follow from the background. */
  openClaims(): Claim[] {
    return this.claims.filter(({ literal }) => this.propagator.truth(literal) === 0);
  }

  answerIsOpen(): boolean {
    const { claims, propagator } = this;
    while (claims[this.firstOpen]?.type === "value" && propagator.truth(claims[this.firstOpen].literal) !== 0)
      this.firstOpen++;
    return claims[this.firstOpen]?.type === "value";
  }

  /** Parts of the answer that follow by elimination alone, and have yet to be said, in the order they came. */
  unsaidValues(): Claim[] {
    const { trail } = this.propagator;
    for (; this.trailSeen < trail.length; this.trailSeen++) {
      for (const claim of this.claimsAt(trail[this.trailSeen]))
        if (claim.type === "value" && !this.settled.has(claim)) this.unsaid.add(claim);
    }
    return [...this.unsaid];
  }

  state(claim: Claim): void {
    if (!this.propagator.assume(claim.literal)) throw new Error("a deduction contradicts what is known");
    this.settled.add(claim);
    this.unsaid.delete(claim);
    if (claim.type === "value") this.statedValues.set(claim.fact.name, claim.literal);
    if (!this.stated.has(claim.literal)) this.stated.set(claim.literal, claim.fact);
  }

  readonly isStated = (literal: Literal): boolean => this.stated.has(literal);

  /**
   * Sorts traced literals into clues, givens and facts. Any other is a supposition, and is left out. A slot's value
   * stands for all its exclusions, unless it is among the `fresh` facts that these premises are to prove.
   */
  premises(traced: Iterable<Literal>, fresh?: ReadonlySet<Literal>): Premises {
    const plainest = (literal: Literal) => {
      const [claim] = this.claimsAt(literal);
      const value = claim?.type === "exclusion" ? this.statedValues.get(claim.fact.name) : undefined;
      return value === undefined || fresh?.has(value) ? literal : value;
    };
    const literals = new Set(Array.from(traced, plainest));
    const premises: Premises = { rules: [], givens: [], uses: [] };
    for (const literal of [...literals].sort((a, b) => Math.abs(a) - Math.abs(b))) {
      const rule = this.rulesBySelector.get(literal);
      const fact = this.stated.get(literal);
      if (rule) premises[rule.role === "given" ? "givens" : "rules"].push(rule);
      else if (fact) premises.uses.push(fact);
    }
    return premises;
  }

  /** The SAT solver has no need of these, so they go to the propagator alone. */
  private addLemmas(clauses: ClauseList): void {
    const literals = new Map<Term, Literal>();
    const literalOf = (term: Term) => {
      const literal = literals.get(term) ?? this.search.literal(term);
      literals.set(term, literal);
      return literal;
    };
    for (const lemma of this.model.lemmas ?? []) clauses.addClause(lemma.map(literalOf));
    // A rule is encoded by its consequences for the unknowns, which would hide what it says of a claim or of notes.
    const { graph, notes = [] } = this.model;
    const claimed = new Set(this.claims.map(({ term }) => term));
    const noted = new Set(notes.map(({ term }) => term));
    const joinsNotes = (term: Term): boolean =>
      noted.has(term) || (CONNECTIVES.includes(graph.op(term)) && Array.from(graph.operands(term)).some(joinsNotes));
    for (const [selector, { terms }] of this.rulesBySelector) {
      const plain = terms.filter((term) => claimed.has(term) || (noted.size > 0 && joinsNotes(term)));
      for (const literal of plain.map(literalOf)) clauses.addClause([-selector, literal]);
    }
  }

  private listClaims(slots: ReturnType<typeof slotsOf>, solution: Found): void {
    const { graph, notes = [] } = this.model;
    const shown = slots.map((slot) => shownIn(solution, slot));
    for (const [index, slot] of slots.entries()) {
      const is = shown[index];
      if (is !== undefined) this.addClaim("value", { name: slot.name, is }, slotIs(graph, slot, is));
    }
    for (const [index, slot] of slots.entries()) {
      if (slot.output.type === "bool" && shown[index] !== undefined) continue;
      for (const not of valuesOfSlot(graph, slot) ?? []) {
        if (not !== shown[index])
          this.addClaim("exclusion", { name: slot.name, not }, graph.not(slotIs(graph, slot, not)));
      }
    }
    for (const { name, value, term } of notes) {
      if (solution.valuation(term)) this.addClaim("note", { name, is: value }, term);
      else this.addClaim("note", { name, not: value }, graph.not(term));
    }
  }

  private addClaim(type: Claim["type"], fact: Fact, term: Term): void {
    const claim = { type, fact, term, literal: this.search.literal(term), index: this.claims.length };
    this.claims.push(claim);
    const alike = this.claimsByLiteral.get(claim.literal);
    if (alike) alike.push(claim);
    else this.claimsByLiteral.set(claim.literal, [claim]);
  }

  /** Returns the literals that givens state outright. */
  private sortRules(): Set<Literal> {
    const outright = new Set<Literal>();
    for (const [index, rule] of this.model.rules.entries()) {
      const selector = this.search.encoding.selectors[index];
      if (selector === 0) continue;
      this.rulesBySelector.set(selector, rule);
      (rule.role === "given" ? this.givens : this.clues).push(selector);
      if (rule.role === "given") for (const term of rule.terms) outright.add(this.search.literal(term));
    }
    return outright;
  }
}
