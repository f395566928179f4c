import type { Budget } from "../base/budget.ts";
import type { ClauseSink, Literal } from "../sat/solver.ts";
import { ALWAYS, NEVER } from "./target.ts";

/** Thrown when an encoding outgrows its limit. */
export class TooManyClauses extends Error {}

const FIRST_CHUNK = 1 << 10;
const LARGEST_CHUNK = 1 << 20;
/** Very long clauses fill the memory as surely as many short ones. */
const LITERALS_PER_CLAUSE = 12;

/**
 * Clauses wait here in typed arrays, so that an encoding that is too large is found out before the solver, which
 * needs ten times the memory, sees any of it. Literals are numbered here, and renumbered on the way out.
 */
export class ClauseBuffer {
  variableCount = ALWAYS;
  clauseCount = 1;
  private literalCount = 0;
  /** Each clause is its length and then its literals. */
  private chunk = new Int32Array(FIRST_CHUNK);
  private used = 0;
  private full: Int32Array[] = [];
  /** For each variable, `ALWAYS` or `NEVER` if a unit clause has settled it. */
  private settled = new Int8Array(FIRST_CHUNK);
  private readonly sinkVariables: Literal[] = [0];

  constructor(
    readonly budget: Budget,
    public limit: number,
  ) {
    this.settled[ALWAYS] = ALWAYS;
    this.chunk.set([1, ALWAYS]);
    this.used = 2;
  }

  newVariable(): Literal {
    if (++this.variableCount === this.settled.length) {
      if (this.variableCount > this.limit + FIRST_CHUNK) throw new TooManyClauses();
      const larger = new Int8Array(this.variableCount * 2);
      larger.set(this.settled);
      this.settled = larger;
    }
    return this.variableCount;
  }

  /** The literal, or the constant that it is known to be. */
  resolve(literal: Literal): Literal {
    return (literal > 0 ? this.settled[literal] : 0 - this.settled[-literal]) || literal;
  }

  clause(literals: readonly Literal[]): void {
    if (this.used + literals.length + 2 > this.chunk.length) this.startChunk(literals.length + 2);
    const { chunk, used, settled } = this;
    let end = used + 1;
    this.budget.tick();
    for (let at = 0; at < literals.length; at++) {
      const literal = literals[at];
      const value = literal > 0 ? settled[literal] : 0 - settled[-literal];
      if (value === ALWAYS) return;
      if (value !== NEVER) chunk[end++] = literal;
    }
    if (end === used + 1) chunk[end++] = NEVER;
    else if (end === used + 2) this.settled[Math.abs(chunk[used + 1])] = Math.sign(chunk[used + 1]);
    chunk[used] = end - used - 1;
    this.used = end;
    this.literalCount += chunk[used];
    if (++this.clauseCount > this.limit || this.literalCount > this.limit * LITERALS_PER_CLAUSE) {
      throw new TooManyClauses();
    }
  }

  /** Hands over the variables and clauses made since the last time. */
  flush(sink: ClauseSink): void {
    while (this.sinkVariables.length <= this.variableCount) this.sinkVariables.push(sink.newVariable());
    if (this.used === 0 && this.full.length === 0) return;
    const chunks = [...this.full, this.chunk.subarray(0, this.used)];
    this.full = [];
    this.used = 0;
    const byLength: Literal[][] = [];
    const names = this.sinkVariables;
    for (let chunk = chunks.shift(); chunk; chunk = chunks.shift()) {
      for (let at = 0; at < chunk.length; ) {
        const length = chunk[at++];
        byLength[length] ??= new Array(length).fill(0);
        const clause = byLength[length];
        for (let index = 0; index < length; index++, at++) {
          clause[index] = chunk[at] > 0 ? names[chunk[at]] : -names[-chunk[at]];
        }
        sink.addClause(clause);
        this.budget.tick();
      }
    }
  }

  /** The sink's name for a literal that has been flushed. */
  inSink(literal: Literal): Literal {
    return literal > 0 ? this.sinkVariables[literal] : -this.sinkVariables[-literal];
  }

  private startChunk(needed: number): void {
    this.full.push(this.chunk.subarray(0, this.used));
    this.chunk = new Int32Array(Math.max(needed, Math.min(this.chunk.length * 2, LARGEST_CHUNK)));
    this.used = 0;
  }
}
