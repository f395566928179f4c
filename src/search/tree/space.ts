import { lowestBit } from "../../base/counting.ts";
import { Random } from "../../base/random.ts";
import { Evaluator } from "../../model/evaluate.ts";
import type { Term } from "../../model/model.ts";
import { forEachTerm } from "../../model/values.ts";
import { isFalse, isTrue, type Literal } from "../../propagate/literal.ts";
import { type LoweredProblem, lowerProblem } from "../../propagate/lower/problem.ts";
import { Network } from "../../propagate/network.ts";
import type { Store, Variable } from "../../propagate/store.ts";
import type { Contest } from "../contest.ts";
import type { Found } from "../found.ts";
import { labelledItems } from "../presolve/labels.ts";
import { Branching } from "./branching.ts";
import { Labels } from "./labels.ts";
import { Nogoods } from "./nogoods.ts";
import { type Stop, Tree } from "./tree.ts";

/** Work that pauses whenever its turn is used up. */
export type Work<Result> = Generator<void, Result, void>;

/** What it costs to check a solution, for each term of the model, in a network's units of work. */
const CHECK_COST = 15;
const BRIEF_WORK = { least: 500_000, perPropagator: 5000 };
const FAILURES_BEFORE_LABELS = 200;
const MOST_LISTED_HOLES = 64;

/** A contest's model as propagators, with the tools that every way of searching it needs. */
export class Space {
  readonly store: Store;
  readonly network: Network;
  readonly branching: Branching;
  readonly nogoods: Nogoods;
  readonly random: Random;
  readonly tree: Tree;
  /** The network's work at which to pause. */
  untilWork = 0;
  turnEnd = 0;
  /** Where the unknowns of the model itself are kept. */
  private readonly places: [Term, Variable | Literal][] = [];
  private sharedAt = 0;
  private hasSoughtLabels = false;

  /** It watches the cost, or else what is shown, if more than one solution is wanted. Undefined if it could overflow. */
  static of(contest: Contest): Space | undefined {
    const { model, cost, wanted, simplified } = contest;
    const watched = cost === undefined ? [] : [cost];
    if (wanted > 1) for (const output of model.outputs.values()) forEachTerm(output, (term) => watched.push(term));
    const [images, claims] = [watched, [...contest.claims]].map((terms) =>
      terms.map((term) => simplified.imageOf(term)),
    );
    const problem = lowerProblem(simplified.problem, images, claims, contest.surroundings.budget);
    return problem && new Space(contest, problem);
  }

  private constructor(
    readonly contest: Contest,
    readonly problem: LoweredProblem,
  ) {
    this.store = problem.store;
    this.random = new Random(contest.surroundings.seed ?? 0);
    this.branching = new Branching(problem, this.random);
    this.nogoods = new Nogoods([...this.branching.deciding, ...problem.watched]);
    this.network = new Network(this.store, [...problem.propagators, this.nogoods]);
    this.tree = new Tree(this.network, this.branching);
    const { graph } = contest.model;
    for (let term = 0; term < graph.size; term++) {
      const place = graph.isUnknown(term) ? problem.unknowns.get(contest.simplified.imageOf(term)) : undefined;
      if (place !== undefined) this.places.push([term, place]);
    }
  }

  /** False if the tree's present node fails. */
  *settle(tree = this.tree): Work<boolean> {
    for (;;) {
      const outcome = tree.settle(this.untilWork);
      if (outcome !== "paused") return outcome === "stable";
      yield;
    }
  }

  /** It also tires of bounds that creep, if there is a limit on its work. */
  *search(mostFailures: number, mostWork = Number.POSITIVE_INFINITY, tree = this.tree): Work<Stop> {
    const untilFailures = tree.failures + mostFailures;
    const tiredAt = this.network.work + mostWork;
    for (;;) {
      const stop = tree.search(Math.min(this.untilWork, tiredAt), untilFailures);
      if (stop !== "paused") return stop;
      if (this.network.work >= tiredAt) return "tired";
      yield;
    }
  }

  /** Ample work for a short search. */
  get briefWork(): number {
    return BRIEF_WORK.least + BRIEF_WORK.perPropagator * this.network.propagators.length;
  }

  restart(): void {
    this.nogoods.remember(this.tree.restart());
  }

  /** Once the search has proved long, looks for labels that may be swapped. No guess may be in force. */
  seekLabels(): void {
    const { contest, problem, store, branching } = this;
    if (this.hasSoughtLabels || this.tree.failures < FAILURES_BEFORE_LABELS) return;
    this.hasSoughtLabels = true;
    const { simplified, cost, surroundings } = contest;
    const image = cost === undefined ? undefined : simplified.imageOf(cost);
    const variables = labelledItems(simplified.problem, image, surroundings.budget)?.map((item) =>
      this.variableOf(item),
    );
    if (!variables?.every((variable) => variable !== undefined)) return;
    branching.nameValues(variables);
    branching.putFirst(variables);
    this.tree.labels = new Labels(store, variables, cost === undefined ? undefined : problem.watched[0]);
  }

  /** Of an integer, or of flags that are kept as the values of one variable, in order. */
  private variableOf(item: readonly Term[]): Variable | undefined {
    const places = item.map((term) => this.problem.unknowns.get(term));
    const [first] = places;
    if (typeof first !== "object") return item.length === 1 ? first : undefined;
    const isInOrder = places.every(
      (place, at) => typeof place === "object" && place.variable === first.variable && place.mask === 1 << at,
    );
    return isInOrder ? first.variable : undefined;
  }

  /** Offers the solution that the store holds. */
  offer(): void {
    const { store, contest } = this;
    const { simplified } = contest;
    const { graph } = simplified.problem;
    const values = store.minima();
    const evaluator: Evaluator = new Evaluator(graph, (unknown) => read(unknown));
    const read = (image: Term) => {
      if (!graph.isUnknown(image)) return evaluator.value(image);
      const place = this.problem.unknowns.get(image);
      if (place === undefined) return graph.isBool(image) ? false : graph.min(image);
      const value = typeof place === "number" ? values[place] : (place.mask >> values[place.variable]) & 1;
      return graph.isBool(image) ? value === 1 : value;
    };
    this.network.work += CHECK_COST * contest.model.graph.size;
    contest.offer((unknown) => read(simplified.imageOf(unknown)));
  }

  /** The deciding variables' values in a solution, whichever engine found it. */
  valuesIn({ valuation }: Found): Float64Array {
    const values = new Float64Array(this.store.variableCount).fill(Number.NaN);
    for (const [term, place] of this.places) {
      const value = Number(valuation(term));
      if (typeof place === "number") values[place] = value;
      else if (value === 1) values[place.variable] = lowestBit(place.mask);
    }
    for (const { isInOrder, first, firstLength, second } of this.problem.orders) {
      values[isInOrder] = values[first] + firstLength <= values[second] ? 1 : 0;
    }
    return values;
  }

  /** Tells the other engines what has been proved about the unknowns. No guess may be in force. */
  shareFacts(): void {
    const { store, contest } = this;
    if (store.mark() === this.sharedAt) return;
    this.sharedAt = store.mark();
    const { graph } = contest.model;
    const facts: Term[] = [];
    for (const [term, place] of this.places) {
      if (typeof place === "number") facts.push(...this.factsOf(term, place));
      else if (isTrue(store, place) || isFalse(store, place)) facts.push(this.is(term, +isTrue(store, place)));
    }
    contest.facts = facts.filter((fact) => graph.constantOf(fact) !== true);
  }

  private is(term: Term, value: number): Term {
    const { graph } = this.contest.model;
    return graph.equal(term, graph.isBool(term) ? graph.bool(value === 1) : graph.int(value));
  }

  private factsOf(term: Term, variable: Variable): Term[] {
    const { store } = this;
    const { graph } = this.contest.model;
    const [min, max] = [store.min(variable), store.max(variable)];
    if (min === max) return [this.is(term, min)];
    if (graph.isBool(term)) return [];
    const facts = [graph.lessOrEqual(graph.int(min), term), graph.lessOrEqual(term, graph.int(max))];
    for (let value = min; value < max && max - min <= MOST_LISTED_HOLES; value++) {
      if (!store.has(variable, value)) facts.push(graph.not(this.is(term, value)));
    }
    return facts;
  }
}
