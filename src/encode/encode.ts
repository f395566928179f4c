import type { Budget } from "../base/budget.ts";
import { PuzzleError } from "../base/errors.ts";
import type { Int } from "../base/integer.ts";
import { type Stats, timed } from "../base/stats.ts";
import { Op, TRUE } from "../model/graph.ts";
import type { Model, Term } from "../model/model.ts";
import { Simplified } from "../model/simplify/simplify.ts";
import type { ClauseSink, Literal } from "../sat/solver.ts";
import { codeOf } from "../sat/watcher.ts";
import { largestPart } from "./blame.ts";
import { Circuit } from "./circuit.ts";
import { TooManyClauses } from "./clauses.ts";
import { mergeDisequalities } from "./cliques.ts";
import { Encoder } from "./encoder.ts";
import { sumsAsValueSets } from "./globals/distinct-sums.ts";
import { Variable } from "./integers/variable.ts";
import { BINARY, FRUGAL, GENEROUS, type Limits, UNARY } from "./limits.ts";
import { ALWAYS, type Deferred } from "./target.ts";

export interface EncodeOptions {
  budget: Budget;
  /** Receives `simplifySeconds` and `encodeSeconds`. */
  stats: Stats;
  /** Each rule that is not background holds only under a literal of its own, and simplifies no other. */
  selectors?: boolean;
  /** The caller will pass each solution to `refute`, so some constraints may wait until one breaks them. */
  refuting?: boolean;
  integers?: "auto" | "unary" | "binary";
  maxClauses?: number;
}

/** A model in a solver. It stays usable between solves, also for terms added to the model's graph since. */
export interface Encoding {
  /** By rule. 0 for a rule that always holds. */
  readonly selectors: readonly Literal[];
  /** Whether a solution of the clauses may still break a rule. */
  readonly isPartial: boolean;
  /** If the solution breaks a constraint that was put off, adds clauses that rule it out, and says so. */
  refute(holds: (literal: Literal) => boolean): boolean;
  /** True exactly when the boolean term is. */
  literal(term: Term): Literal;
  /** A clause that is true exactly when the term has another value. */
  differs(term: Term, value: boolean | Int): Literal[];
  /** Reads a solution. It adds no clauses. */
  valueOfUnknown(term: Term, holds: (literal: Literal) => boolean): boolean | Int;
  /** How to read the term's value from the solver's variables. This encodes the term. */
  describe(term: Term): string;
}

const DEFAULT_MAX_CLAUSES = 10_000_000;
/** Past this many clauses, a smaller encoding is likely to beat one that propagates better. */
const GENEROUS_CLAUSES = 3_000_000;
const GENEROUS_TERMS = 1_000_000;

export function encodeModel(model: Model, sink: ClauseSink, options: EncodeOptions): Encoding {
  const { budget, stats, integers = "auto", maxClauses = DEFAULT_MAX_CLAUSES } = options;
  const guarded = model.rules.map((rule) => options.selectors === true && rule.role !== "background");
  const [simplified, groups] = timed(stats, "simplifySeconds", () => {
    const outright = model.rules.flatMap((rule, index) => (guarded[index] ? [] : rule.terms));
    const result = new Simplified(model.graph, outright, budget);
    const images = model.rules.map((rule, at) => (guarded[at] ? rule.terms.map((term) => result.imageOf(term)) : []));
    const { graph, required } = result.problem;
    return [
      result,
      [required, ...images].map((terms) => sumsAsValueSets(graph, mergeDisequalities(graph, terms, budget))),
    ] as const;
  });

  const attempt = (limits: Limits, mostClauses: number): Encoding => {
    const encoder = new Encoder(simplified.problem, new Circuit(budget, mostClauses), limits, sink.watch && []);
    const selectors = guarded.map((isGuarded) => (isGuarded ? encoder.newVariable() : 0));
    const deferred: Deferred[] = [];
    if (options.refuting) encoder.deferred = deferred;
    encodeRules(encoder, simplified.problem.narrowed, groups, [ALWAYS, ...selectors]);
    encoder.deferred = undefined;
    encoder.circuit.limit = maxClauses;
    return new SinkEncoding(model, simplified, encoder, sink, selectors, new Set(deferred));
  };
  return timed(stats, "encodeSeconds", () =>
    withinLimit(model, maxClauses, () => {
      if (integers !== "auto") return attempt(integers === "unary" ? UNARY : BINARY, maxClauses);
      if (simplified.problem.graph.size > GENEROUS_TERMS) return attempt(FRUGAL, maxClauses);
      try {
        return attempt(GENEROUS, Math.min(maxClauses, GENEROUS_CLAUSES));
      } catch (error) {
        if (!(error instanceof TooManyClauses)) throw error;
        return attempt(FRUGAL, maxClauses);
      }
    }),
  );
}

function encodeRules(
  encoder: Encoder,
  narrowed: Set<Term>,
  groups: readonly Term[][],
  guards: readonly Literal[],
): void {
  for (const terms of [narrowed, ...groups]) for (const term of terms) encoder.usage.note(term);
  for (const term of narrowed) encoder.requirements.keepInRange(term);
  for (const [index, terms] of groups.entries()) for (const term of terms) encoder.require(term, guards[index]);
  encoder.circuit.settle();
}

function withinLimit<T>(model: Model, maxClauses: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof PuzzleError && error.line === undefined) Object.assign(error.problem, largestPart(model));
    if (!(error instanceof TooManyClauses)) throw error;
    throw new PuzzleError(`the puzzle needs more than ${maxClauses.toLocaleString("en")} clauses, which is the limit`, {
      ...largestPart(model),
      fix: "narrow the ranges of its integers, or raise the limit with --max-clauses",
    });
  }
}

class SinkEncoding implements Encoding {
  readonly selectors: readonly Literal[];
  private readonly circuit: Circuit;

  constructor(
    private readonly model: Model,
    private readonly simplified: Simplified,
    private readonly encoder: Encoder,
    private readonly sink: ClauseSink,
    selectors: readonly Literal[],
    private readonly deferred: Set<Deferred>,
  ) {
    this.circuit = encoder.circuit;
    this.selectors = this.deliver(() => selectors).map((selector) => selector || 0);
  }

  get isPartial(): boolean {
    return this.deferred.size > 0;
  }

  refute(holds: (literal: Literal) => boolean): boolean {
    let refuted = false;
    // A refutation may itself put something off, which waits for the next solution.
    const added: Deferred[] = [];
    this.encoder.deferred = added;
    this.deliver(() => {
      for (const constraint of this.deferred) {
        if (!constraint.refute((literal) => holds(this.circuit.inSink(literal)))) continue;
        refuted = true;
        if (--constraint.patience > 0) continue;
        this.deferred.delete(constraint);
        constraint.encode();
      }
      return [];
    });
    this.encoder.deferred = undefined;
    for (const constraint of added) this.deferred.add(constraint);
    return refuted;
  }

  literal(term: Term): Literal {
    return this.literalOf(this.simplified.imageOf(term));
  }

  differs(term: Term, value: boolean | Int): Literal[] {
    if (typeof value === "boolean") return [value ? -this.literal(term) : this.literal(term)];
    const { graph, integers } = this.encoder;
    const image = this.simplified.imageOf(term);
    if (graph.isConstant(image)) return graph.min(image) === value ? [] : [this.literalOf(TRUE)];
    if (!graph.isSwitch(image)) return this.deliver(() => integers.of(image).differs(value));
    return [-this.literalOf(graph.equal(image, graph.int(value)))];
  }

  valueOfUnknown(term: Term, holds: (literal: Literal) => boolean): boolean | Int {
    const { encoder, circuit } = this;
    const image = this.simplified.imageOf(term);
    const constant = encoder.graph.constantOf(image);
    if (constant !== undefined) return constant;
    const holdsHere = (literal: Literal) => holds(circuit.inSink(literal));
    if (encoder.graph.isBool(image)) return encoder.knownLiteral(image) !== 0 && holdsHere(encoder.knownLiteral(image));
    const variable = encoder.integers.of(image);
    if (!(variable instanceof Variable)) throw new TypeError(`term ${term} is not an unknown`);
    return variable.read(holdsHere);
  }

  describe(term: Term): string {
    const { graph, integers } = this.encoder;
    const image = this.simplified.imageOf(term);
    if (graph.isConstant(image)) return `is ${graph.constantOf(image)}`;
    if (graph.isBool(image)) return `is true when ${this.literal(term)}`;
    const quantity = integers.of(image);
    if (quantity.showsAsBits()) {
      return `has the bits ${this.deliver(() => quantity.bits()).join(" ")} (two's complement, lowest first)`;
    }
    const values = quantity.domain.values();
    const literals = this.deliver(() => values.map((value) => quantity.equals(value)));
    return `is ${values.map((value, at) => `${value} when ${literals[at]}`).join(", ")}`;
  }

  private literalOf(image: Term): Literal {
    const { encoder, circuit } = this;
    const { graph } = encoder;
    if (graph.op(image) === Op.Not) return -this.literalOf(graph.operand(image, 0));
    const known = encoder.knownLiteral(image);
    return known ? circuit.inSink(known) : this.deliver(() => [encoder.literal(image)])[0];
  }

  /** Makes some literals, sends all that defines them to the sink, and gives them the sink's names. */
  private deliver(make: () => readonly Literal[]): Literal[] {
    const { circuit } = this;
    const literals = withinLimit(this.model, circuit.limit, () => {
      const made = make();
      circuit.settle();
      return made;
    });
    circuit.flush(this.sink);
    const codesOf = (some: readonly Literal[]) => Int32Array.from(some, (literal) => codeOf(circuit.inSink(literal)));
    for (const watch of this.encoder.watches?.splice(0) ?? []) this.sink.watch?.(watch(codesOf));
    return literals.map((literal) => circuit.inSink(literal));
  }
}
