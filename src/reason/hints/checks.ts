// A model's rules as checks, and which of them each change bears on.
import type { Budget } from "../../base/budget.ts";
import { placeName } from "../../board/place.ts";
import { type Graph, Op } from "../../model/graph.ts";
import type { Model, Rule, Term } from "../../model/model.ts";
import { termsUnder } from "../live-values.ts";
import { Count } from "./count.ts";
import { CountFinder, isAllDifferent } from "./find-counts.ts";
import type { Check, Entry } from "./finding.ts";
import { Sequel } from "./sequel.ts";
import { Shape } from "./shape.ts";
import { ShapedRule } from "./shaped-rule.ts";
import type { Spot, Spots } from "./spots.ts";
import { isOrdering, tickGridOf } from "./tick-grid.ts";

/** Shapes that have been worked out. Models that are alike, such as a generator's drafts, can share one. */
export type Shapes = Map<string, Shape>;

/** A rule over more unknowns than this is taken one part at a time. */
const MOST_TAKEN_WHOLE = 32;

/** What one check stands for: parts of a rule, or else the definition of a spot that is made from others. */
interface Piece {
  rule?: Rule;
  terms: Term[];
  defined?: Spot;
  under: Set<Term>;
}

/** The order in which a player would look through the checks. */
export enum Turn {
  Givens,
  Hints,
  Counts,
  Local,
  Wide,
}

export class Checks {
  readonly all: Check[] = [];
  /** Also those that are only a part of some check. */
  readonly counts: Count[] = [];
  /** By check: 1 if it speaks of an aid. */
  readonly isAid: Uint8Array;
  /** By check: 1 for a definition, or a rule of the background that is not a count. */
  readonly isBackdrop: Uint8Array;
  /** By check. */
  readonly turns: Turn[];
  private readonly graph: Graph;
  private readonly byOption: number[][];
  private readonly bySpot: number[][];

  /** Adds to the spots each hidden unknown that carries something from one check to another. */
  constructor(
    model: Model,
    private readonly spots: Spots,
    private readonly budget: Budget,
    private readonly isTaught: boolean,
    private readonly shapes: Shapes = new Map(),
  ) {
    const { graph, rules, hintRules = [] } = model;
    this.graph = graph;
    const grid = tickGridOf(graph, rules, spots);
    const definitions = this.definitions(grid.notes);
    const pieces = [...[...rules, ...hintRules].flatMap((rule) => this.piecesOf(rule)), ...definitions];
    for (const term of sharedUnknowns(graph, pieces)) if (!spots.byTerm.has(term)) spots.addHidden(term);
    const finder = new CountFinder(graph, spots);
    for (const piece of pieces) this.add(piece, finder);
    this.all.push(...grid.checks);
    this.counts.push(...grid.checks.filter((check) => check instanceof Count));
    keepCountedAtHand(spots, this.counts);
    this.isAid = Uint8Array.from(this.all, ({ scope }) => Number(scope.some(({ role }) => role === "aid")));
    const isBackdrop = (check: Check) =>
      (check.rule?.role ?? "background") === "background" && !(check instanceof Count);
    this.isBackdrop = Uint8Array.from(this.all, (check) => Number(isBackdrop(check)));
    // A hint of one part is a plainer way to see some rule. One of several parts sees more, and is harder.
    const hints = new Set<Rule | undefined>(hintRules.filter(({ terms }) => conjunctsOf(graph, terms).length === 1));
    this.turns = this.all.map((check) => {
      if (check.rule?.role === "given") return Turn.Givens;
      if (check.isWide) return Turn.Wide;
      if (check instanceof Sequel && check.scope.length === 1) return Turn.Hints;
      if (check.rule?.role === "clue" && hints.has(check.rule) && !check.rule.derived) return Turn.Hints;
      return check.members ? Turn.Counts : Turn.Local;
    });
    this.byOption = spots.owners.map(() => []);
    this.bySpot = spots.all.map(() => []);
    for (const [index, check] of this.all.entries()) {
      if (check.members) for (const member of check.members) this.byOption[member].push(index);
      else for (const spot of check.scope) this.bySpot[spot.index][isAbout(check, spot) ? "unshift" : "push"](index);
    }
  }

  /** Calls `wake` with the index of each check that an entry bears on, perhaps more than once. A spot's own rule comes before its neighbours'. */
  forEachWoken({ drops, values }: Entry, wake: (index: number) => void): void {
    let last: Spot | undefined;
    for (const option of values) for (const index of this.byOption[option]) wake(index);
    for (const option of drops) {
      for (const index of this.byOption[option]) wake(index);
      const spot = this.spots.owners[option];
      if (spot !== last) for (const index of this.bySpot[spot.index]) wake(index);
      last = spot;
    }
  }

  /** The checks that read a spot, but for counts. */
  readersOf({ index }: Spot): readonly number[] {
    return this.bySpot[index];
  }

  /** Nothing wakes it any more. */
  retire(index: number): void {
    const check = this.all[index];
    const lists =
      check.members?.map((member) => this.byOption[member]) ?? check.scope.map((spot) => this.bySpot[spot.index]);
    for (const list of lists) if (list.includes(index)) list.splice(list.indexOf(index), 1);
  }

  private piecesOf(rule: Rule): Piece[] {
    const { graph } = this;
    const pieceOf = (terms: Term[]) => {
      const under = termsUnder(graph, terms);
      this.budget.tick(under.size);
      return { rule, terms, under };
    };
    const whole = pieceOf(conjunctsOf(graph, rule.terms));
    const isSmall = () => [...whole.under].filter((term) => graph.isUnknown(term)).length <= MOST_TAKEN_WHOLE;
    const isWhole = whole.terms.length === 1 || (isSmall() && !isOrdering(graph, rule));
    return isWhole ? [whole] : whole.terms.map((term) => pieceOf([term]));
  }

  private definitions(tied: ReadonlySet<Spot>): Piece[] {
    const { graph, spots } = this;
    const isPlain = (spot: Spot) =>
      graph.isConstant(spot.term) || (graph.isUnknown(spot.term) && spots.byTerm.get(spot.term) === spot);
    return spots.all
      .filter((spot) => !isPlain(spot) && !tied.has(spot))
      .map((defined) => ({ terms: [], defined, under: termsUnder(graph, [defined.term]) }));
  }

  private add(piece: Piece, finder: CountFinder): void {
    const { graph, spots } = this;
    const { rule, terms, defined, under } = piece;
    let isCovered = false;
    for (const term of terms) {
      const counts = finder
        .countsIn(term)
        ?.map(({ members, least, most }) => new Count(spots, rule, members, least, most, isAllDifferent(graph, term)));
      isCovered = terms.length === 1 && counts !== undefined;
      for (const count of counts ?? []) {
        if (!rule?.derived) this.counts.push(count);
        // A larger rule is one step as a whole, but for its parts that place a value, as in a row.
        const placesValue =
          count.least === count.most &&
          count.scope.length > 2 &&
          count.scope.every(({ place, raws }) => place && raws.length > 2);
        if (isCovered || placesValue || count.isOfDistinct) this.all.push(count);
      }
    }
    const named = [...under].flatMap((term) => spots.byTerm.get(term) ?? []);
    const scope = [...new Set(defined ? [defined, ...named] : named)].sort((a, b) => a.index - b.index);
    if (isCovered || scope.length === 0) return;
    const successions = scope[0].place && !defined ? terms.flatMap((term) => finder.successionIn(term) ?? []) : [];
    if (!defined && successions.length === terms.length) {
      for (const succession of successions) this.all.push(new Sequel(spots, rule, succession));
      return;
    }
    const key = keyOf(graph, piece, scope);
    const shape = this.shapes.get(key) ?? new Shape(graph, terms, scope);
    this.shapes.set(key, shape);
    this.all.push(new ShapedRule(rule, scope, shape, this.budget, this.isTaught));
  }
}

/** A note that clues count, such as the cells of a track, is a player's first thought and no last resort. */
function keepCountedAtHand(spots: Spots, counts: readonly Count[]): void {
  const isOfAids = ({ scope, least, most }: Count) =>
    least === most && scope.length > 2 && scope.every(({ role }) => role === "aid");
  const layers = new Set(counts.filter(isOfAids).map(({ scope }) => scope[0].layer));
  for (const spot of spots.all) if (spot.role === "aid" && layers.has(spot.layer)) spot.role = "note";
}

export function isAbout({ rule }: Check, { place }: Spot): boolean {
  return place !== undefined && rule?.places.length === 1 && placeName(rule.places[0]) === placeName(place);
}

function conjunctsOf(graph: Graph, terms: readonly Term[]): Term[] {
  const all = new Set(terms);
  const isAnd = (term: Term) => graph.op(term) === Op.And;
  for (const term of all) if (isAnd(term)) for (const operand of graph.operands(term)) all.add(operand);
  return [...all].filter((term) => !isAnd(term) && !graph.isConstant(term));
}

function sharedUnknowns(graph: Graph, pieces: readonly Piece[]): Term[] {
  const users = new Uint8Array(graph.size);
  const shared: Term[] = [];
  for (const { under } of pieces) {
    for (const term of under) if (graph.isUnknown(term) && users[term] < 2 && ++users[term] === 2) shared.push(term);
  }
  return shared.sort((a, b) => a - b);
}

/** Alike for pieces that differ only in their places. */
function keyOf(graph: Graph, { terms, under }: Piece, scope: readonly Spot[]): string {
  const numbers = new Map<Term, number>();
  for (const term of under) numbers.set(term, numbers.size);
  const numberOf = (term: Term) => numbers.get(term);
  const nodes = Array.from(under, (term) => {
    const spec = graph.op(term) === Op.Global ? graph.specOf(term).key : "";
    return `${graph.op(term)} ${graph.min(term)} ${graph.max(term)} ${spec} ${graph.operands(term).map(numberOf)}`;
  });
  const spots = scope.map(({ term, raws, hasRest }) => `${numberOf(term)} ${raws[0]} ${raws.length} ${hasRest}`);
  return [terms.length, ...nodes, ...spots].join(";");
}
