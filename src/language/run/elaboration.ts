import type { Budget } from "../../base/budget.ts";
import { type Problem, PuzzleError } from "../../base/errors.ts";
import type { Int } from "../../base/integer.ts";
import { FALSE, Graph, TRUE } from "../../model/graph.ts";
import type { Declaration, DeclaredRange, Look, Objective, Output, Term } from "../../model/model.ts";
import type { Call, Instruction } from "../syntax/code.ts";
import { scan } from "../syntax/lexer.ts";
import type { Site } from "../syntax/source.ts";
import { Shape } from "../values/shape.ts";
import { A_TO_Z, Alphabets } from "../values/symbols.ts";
import { describe, isInteger, List, type Sort, Symbolic, type Value } from "../values/value.ts";
import type { CalleeIn } from "./callee.ts";
import { type Complaint, Demands } from "./demands.ts";
import { RuleBook } from "./rules.ts";
import { Scopes } from "./scopes.ts";

/** Operations charged for things that stay in memory, so that the limit on operations bounds memory too. */
const TERM_COST = 4;
const RULE_COST = 40;
const OPERATIONS_BETWEEN_CHECKS = 4096;
const MAX_WARNINGS = 20;

const OPERATOR_NAMES = new Map([
  ["-@", "'-'"],
  ["!@", "'!'"],
  [" in", "'in'"],
  ["[]", "indexing"],
  ["if", "a conditional"],
]);
const STATEMENT_NAMES = new Map([
  ["require", "an invariant"],
  ["objective", "an objective"],
  ["declare", "a type"],
]);

/** What running a program has built so far, and the checks and conversions that every operation needs. */
export class Elaboration {
  readonly graph = new Graph();
  /** Where rules go. A `hint` block has a book of its own. */
  rules = new RuleBook();
  readonly scopes = new Scopes<CalleeIn<Elaboration>>();
  readonly demands = new Demands(this.graph, this.scopes);
  readonly outputs = new Map<string, Output>();
  readonly looks: Look[] = [];
  readonly objectives: Objective[] = [];
  readonly declarations: Declaration[] = [];
  readonly ranges = new Map<string, DeclaredRange>();
  widening: ReadonlyMap<string, Int> | undefined;
  readonly warnings: Problem[] = [];
  readonly alphabets = new Alphabets();
  /** The instruction being run. It is set before anything reads it. */
  site!: Instruction;
  /** The chain of calls that led here, for an error. */
  trace: () => string[] = () => [];
  /** The conditions of the `when`s around it. Undefined if they are all constants. */
  guard: Term | undefined;
  /** True while the program has used only Sentient's own forms. */
  isPlainSentient = true;
  private spent = 0;
  private nextCheck = 0;
  private readonly warned = new Set<string>();

  constructor(
    private readonly maxOperations: number,
    private readonly budget: Budget,
    /** As in Sentient, no guard lifts a demand. */
    private readonly unguarded: boolean,
  ) {}

  get operations(): number {
    return Math.round(this.spent) + this.graph.size * TERM_COST;
  }

  /** Call it before doing the work or making the things that it pays for. */
  spend(operations: number): void {
    this.spent += operations;
    if (this.spent >= this.nextCheck) this.checkLimits();
  }

  /** Fails at once if work that will take at least this many operations cannot finish. */
  expect(operations: number): void {
    if (this.spent + operations >= this.nextCheck) this.checkLimits(operations);
  }

  checkLimits(toCome = 0): void {
    const left = this.maxOperations - this.operations - toCome;
    if (!(left >= 0)) {
      const limit = this.maxOperations.toLocaleString("en");
      this.fail(
        `the program unrolls to more than ${limit} operations, which is the limit`,
        "make it smaller, or raise the limit with --max-operations",
      );
    }
    this.nextCheck = this.spent + Math.min(left, OPERATIONS_BETWEEN_CHECKS);
    this.budget.check();
  }

  /** The machine adds the place and the chain of calls. */
  fail(message: string, fix?: string): never {
    throw new PuzzleError(message, fix === undefined ? {} : { fix });
  }

  failAt({ file, start, end }: Site, message: string, fix?: string): never {
    throw new PuzzleError(message, { ...file.pointAt(start, end), ...(fix && { fix }) });
  }

  /** Once for each place in the source. */
  warn(message: string, place = this.place): void {
    const key = `${place.file}:${place.line}:${place.column}`;
    if (this.warned.has(key) || this.warned.size >= MAX_WARNINGS) return;
    this.warned.add(key);
    this.warnings.push({ ...place, message });
  }

  get place(): Omit<Problem, "message"> {
    const { site } = this;
    if (site.op !== "call") return site.file.pointAt(site.start, site.end);
    return site.file.pointAt(site.focus, endOfFocus(site));
  }

  /** What is being run, as the subject of a sentence. */
  get subject(): string {
    const { site } = this;
    if (site.op === "call") return OPERATOR_NAMES.get(site.name) ?? `'${site.name}'`;
    if (site.op === "board") return "this statement";
    return STATEMENT_NAMES.get(site.op) ?? `'${site.op}'`;
  }

  needs(wanted: string, found: Value, fix?: string): never {
    this.fail(`${this.subject} needs ${wanted}, but got ${describe(found)}`, fix);
  }

  /** The term must hold, whenever the `when`s around it do. */
  require(term: Term): void {
    this.addToRule(this.graph.implies(this.guard ?? TRUE, term), this.site);
  }

  /** As `require`, unless a guard makes the value that is being worked out needless. */
  demand(term: Term, complaint?: Complaint): void {
    if (term === TRUE) return;
    const start = this.demands.size;
    this.spend(1);
    this.demands.pending.push({ term: this.graph.implies(this.guard ?? TRUE, term), site: this.site, complaint });
    if (this.unguarded) this.enforceDemands(start);
  }

  /** A demand that constants have already broken. */
  impossible(severity: "warning" | "error", message: string, fix?: string): void {
    const isError = severity === "error";
    const notes = isError ? this.trace() : [];
    const problem = { message, ...this.place, ...(fix && { fix }), ...(notes.length > 0 && { notes }) };
    this.demand(FALSE, { problem, isError });
  }

  /** No guard is left that could lift the demands from `start` on. */
  enforceDemands(start: number): void {
    if (start >= this.demands.size) return;
    for (const { term, site, complaint } of this.demands.pending.splice(start)) {
      if (complaint?.isError) throw new PuzzleError(complaint.problem.message, complaint.problem);
      if (complaint) this.warn(complaint.problem.message, complaint.problem);
      this.addToRule(term, site);
    }
  }

  private addToRule(term: Term, site: Site): void {
    if (this.rules.add(term, site)) this.spend(RULE_COST);
  }

  addObjective(direction: Objective["direction"], value: Value): void {
    this.unconditional("an objective");
    this.spend(RULE_COST);
    this.objectives.push({ direction, term: this.integerTerm(value) });
  }

  unconditional(what: string): void {
    if (this.guard === undefined) return;
    this.fail(`${what} cannot depend on a condition that is not a constant`, "move it out of the braces");
  }

  boolean(term: Term): Value {
    return term <= TRUE ? term === TRUE : new Symbolic("boolean", term);
  }

  integer(term: Term): Value {
    const min = this.graph.min(term);
    const max = this.graph.max(term);
    if (typeof min === "bigint" || typeof max === "bigint") this.spend(wordsIn(min) + wordsIn(max));
    return min === max ? min : new Symbolic("integer", term);
  }

  valueOf(sort: Sort, term: Term): Value {
    if (sort === "boolean") return this.boolean(term);
    if (sort === "integer") return this.integer(term);
    if (sort.name !== undefined || !this.graph.isConstant(term)) return new Symbolic(sort, term);
    // A literal orders and counts as in A to Z, so a character of another declared alphabet never becomes one.
    const isPlain = !sort.isDeclared || sort === this.alphabets.declared(A_TO_Z);
    return isPlain ? sort.list[Number(this.graph.min(term))] : new Symbolic(sort, term);
  }

  booleanTerm(value: Value): Term {
    if (typeof value === "boolean") return this.graph.bool(value);
    if (value instanceof Symbolic && value.sort === "boolean") return value.term;
    this.needs("a boolean", value, value instanceof List ? "all? and any? test the elements of an array" : undefined);
  }

  integerTerm(value: Value): Term {
    if (isInteger(value)) return this.graph.int(value);
    if (value instanceof Symbolic && value.sort === "integer") return value.term;
    this.needs("an integer", value, conversionFor(value));
  }

  list(value: Value): List {
    return value instanceof List ? value : this.needs("an array", value);
  }

  /** A list whose elements have this shape. */
  listOf(element: Shape, value: Value): List {
    const list = this.list(value);
    return list.shape.join(element.list) ? list : this.needs(element.list.description, value, conversionFor(value));
  }

  grid(value: Value): List {
    return this.listOf(Shape.ANY.list, value);
  }

  constant(value: Value): Int {
    if (isInteger(value)) return value;
    this.integerTerm(value);
    this.fail(`${this.subject} needs a constant, but this value depends on unknowns`);
  }
}

/** The size of an integer in 64-bit words. */
export function wordsIn(value: Int): number {
  return typeof value === "number" ? 1 : Math.ceil(value.toString(16).length / 16);
}

function endOfFocus({ file, name, focus, end }: Call): number {
  if (file.text.startsWith(name, focus)) return focus + name.length;
  return file.text[focus] === "[" ? end : scan(file.text, focus).end;
}

function conversionFor(value: Value): string | undefined {
  if (value instanceof List && value.element === Shape.BOOLEAN) return "countOf(true) counts booleans";
  if (value instanceof List) return value.shape.depth > 1 ? "flatten removes one level of nesting" : undefined;
  const isBoolean = typeof value === "boolean" || (value instanceof Symbolic && value.sort === "boolean");
  return isBoolean ? "p.toInt is 1 or 0" : "x.ordinal is its position, from 0";
}
