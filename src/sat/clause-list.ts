import type { ClauseSink, Literal } from "./solver.ts";

/** Clauses kept as DIMACS has them: one flat run of literals, with a zero after each clause. */
export class ClauseList implements ClauseSink {
  variableCount = 0;
  clauseCount = 0;
  private store = new Int32Array(1024);
  private used = 0;

  newVariable(): Literal {
    return ++this.variableCount;
  }

  addClause(literals: ArrayLike<Literal>): void {
    const needed = this.used + literals.length + 1;
    if (needed > this.store.length) {
      const larger = new Int32Array(needed * 2);
      larger.set(this.store);
      this.store = larger;
    }
    for (let at = 0; at < literals.length; at++) this.store[this.used++] = literals[at];
    this.store[this.used++] = 0;
    this.clauseCount++;
  }

  /** A view, good until the next clause is added. */
  get literals(): Int32Array {
    return this.store.subarray(0, this.used);
  }

  *clauses(): Generator<Int32Array> {
    for (let start = 0, end = 0; end < this.used; end++) {
      if (this.store[end] !== 0) continue;
      yield this.store.subarray(start, end);
      start = end + 1;
    }
  }

  /** The header, then these clauses and any extra ones, a line each. */
  toDimacs(extra: readonly (readonly Literal[])[] = []): string {
    const lines = [`p cnf ${this.variableCount} ${this.clauseCount + extra.length}`];
    for (const list of [this.clauses(), extra]) {
      for (const clause of list) lines.push(clause.length === 0 ? "0" : `${clause.join(" ")} 0`);
    }
    return `${lines.join("\n")}\n`;
  }
}
