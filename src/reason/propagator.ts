import type { ClauseList } from "../sat/clause-list.ts";
import type { Literal } from "../sat/solver.ts";

const ASSUMED = -1;
/** The reason for a literal that is true in every model of the clauses. */
const AXIOM = -2;

const indexOf = (literal: Literal) => (literal > 0 ? 2 * literal : 1 - 2 * literal);

/**
 * Unit propagation with a record of why. It never searches, so what it finds is what a person would see at once,
 * and a query costs microseconds where the SAT solver's costs a full assignment.
 */
export class Propagator {
  /** The true literals, in the order they became true. */
  readonly trail: Literal[] = [];
  private readonly literals: Int32Array;
  /** For each literal, pairs: a clause that watches it (complemented if it has just two literals), and another of its literals to test first. */
  private readonly watches: number[][];
  private readonly truths: Int8Array;
  private readonly reasons: Int32Array;
  private readonly visited: Int32Array;
  private visit = 0;
  private propagated = 0;
  /** The literals, all false, that the last failed `assume` ran into. */
  private clash: Literal[] = [];

  constructor(clauses: ClauseList) {
    const size = clauses.variableCount + 1;
    this.literals = new Int32Array(clauses.literals.length);
    this.watches = Array.from({ length: 2 * size }, () => []);
    this.truths = new Int8Array(2 * size);
    this.reasons = new Int32Array(size);
    this.visited = new Int32Array(size);
    const seenIn = new Int32Array(2 * size).fill(-1);
    let end = 0;
    for (const written of clauses.clauses()) {
      const start = end;
      for (let at = 0; at < written.length; at++) {
        if (seenIn[indexOf(written[at])] !== start) this.literals[end++] = written[at];
        seenIn[indexOf(written[at])] = start;
      }
      const first = this.literals[start];
      const second = this.literals[start + 1];
      if (end - start === 1 && this.truth(first) === 0) this.assign(first, AXIOM);
      if (end - start > 1) {
        const mark = end - start === 2 ? ~start : start;
        this.watches[indexOf(first)].push(mark, second);
        this.watches[indexOf(second)].push(mark, first);
      }
      end++;
    }
    this.propagate();
    for (const literal of this.trail) this.reasons[Math.abs(literal)] = AXIOM;
  }

  /** 1 if true, -1 if false, 0 if open. */
  truth(literal: Literal): number {
    return this.truths[indexOf(literal)];
  }

  /** Makes the literal true, with all that follows. False on a contradiction, after which the caller must undo. */
  assume(literal: Literal): boolean {
    const truth = this.truth(literal);
    if (truth < 0) this.clash = [literal];
    if (truth !== 0) return truth > 0;
    this.assign(literal, ASSUMED);
    return this.propagate();
  }

  /** Runs `work`, then takes back whatever it assumed. */
  trying<T>(work: () => T): T {
    const mark = this.trail.length;
    const result = work();
    while (this.trail.length > mark) {
      const index = indexOf(this.trail.pop() as Literal);
      this.truths[index] = this.truths[index ^ 1] = 0;
    }
    this.propagated = mark;
    return result;
  }

  /** What the last contradiction rests on: assumed literals, and those at which `stops` ends the trace. */
  premisesOfClash(stops: (literal: Literal) => boolean): Literal[] {
    return this.premisesOf(
      this.clash.map((literal) => -literal),
      stops,
    );
  }

  /** What these true literals rest on. */
  premisesOf(literals: readonly Literal[], stops: (literal: Literal) => boolean): Literal[] {
    const visit = ++this.visit;
    const premises: Literal[] = [];
    const pending = [...literals];
    for (let literal = pending.pop(); literal !== undefined; literal = pending.pop()) {
      const variable = Math.abs(literal);
      const reason = this.reasons[variable];
      if (this.visited[variable] === visit || reason === AXIOM) continue;
      this.visited[variable] = visit;
      if (reason === ASSUMED || stops(literal)) premises.push(literal);
      else for (let at = reason; this.literals[at] !== 0; at++) pending.push(-this.literals[at]);
    }
    return premises;
  }

  private assign(literal: Literal, reason: number): void {
    const index = indexOf(literal);
    this.truths[index] = 1;
    this.truths[index ^ 1] = -1;
    this.reasons[Math.abs(literal)] = reason;
    this.trail.push(literal);
  }

  private propagate(): boolean {
    const { literals, truths, trail } = this;
    while (this.propagated < trail.length) {
      const falsified = -trail[this.propagated++];
      const watching = this.watches[indexOf(falsified)];
      for (let at = 0; at < watching.length; at += 2) {
        const blocker = truths[indexOf(watching[at + 1])];
        if (blocker > 0) continue;
        const clause = watching[at];
        if (clause < 0 && blocker === 0) {
          this.assign(watching[at + 1], ~clause);
          continue;
        }
        if (clause < 0) {
          this.clash = [falsified, watching[at + 1]];
          return false;
        }
        const other = literals[clause] ^ literals[clause + 1] ^ falsified;
        watching[at + 1] = other;
        if (truths[indexOf(other)] > 0) continue;
        let next = clause + 2;
        while (literals[next] !== 0 && truths[indexOf(literals[next])] < 0) next++;
        if (literals[next] !== 0) {
          literals[clause] = other;
          literals[clause + 1] = literals[next];
          literals[next] = falsified;
          this.watches[indexOf(literals[clause + 1])].push(clause, other);
          watching[at + 1] = watching[watching.length - 1];
          watching[at] = watching[watching.length - 2];
          watching.pop();
          watching.pop();
          at -= 2;
        } else if (truths[indexOf(other)] === 0) {
          this.assign(other, clause);
        } else {
          this.clash = Array.from(literals.subarray(clause, next));
          return false;
        }
      }
    }
    return true;
  }
}
