import { enlarged } from "../../base/lists.ts";
import type { Code } from "../watcher.ts";
import { NO_CLAUSE, type Trail } from "./trail.ts";

/** A clause is its length, its glue, when it was last used, and then its literals. */
const GLUE = 1;
export const USED = 2;
export const FIRST = 3;
/** In place of a glue: a clause that is kept for good, and one that only serves as a reason. */
export const GIVEN = 0;
export const PASSING = -1;
/** A learnt clause over this few levels is kept for good too. */
const TIGHT_GLUE = 3;

/** All the clauses in one array, and two watched literals for each. */
export class Clauses {
  words = new Int32Array(1 << 16);
  /** How much of the trail has been followed through. */
  head = 0;
  private end = 1;
  /** Each literal's watches: pairs of another literal of a clause, and the clause, negated if it has only those two. */
  private pool = new Int32Array(1 << 16);
  private poolEnd = 0;
  /** For each literal: where its watches start, end, and must move. */
  private lists = new Int32Array(0);

  constructor(private readonly trail: Trail) {}

  makeRoom(variables: number): void {
    this.lists = enlarged(this.lists, 6 * variables);
  }

  /** Unless it is passing, its first two literals are watched. */
  add(codes: ArrayLike<Code>, length: number, glue: number, used = 0): number {
    const clause = this.end;
    this.end += FIRST + length;
    if (this.end > this.words.length) this.words = enlarged(this.words, this.end);
    const { words } = this;
    words[clause] = length;
    words[clause + GLUE] = glue;
    words[clause + USED] = used;
    for (let at = 0; at < length; at++) words[clause + FIRST + at] = codes[at];
    if (glue !== PASSING) {
      this.watch(codes[0], codes[1], length === 2 ? -clause : clause);
      this.watch(codes[1], codes[0], length === 2 ? -clause : clause);
    }
    return clause;
  }

  /** Sets what the clauses imply. Gives one that is false, if it meets one. */
  propagate(): number {
    const { trail, words, lists } = this;
    const { values, codes } = trail;
    let conflict = NO_CLAUSE;
    while (conflict === NO_CLAUSE && this.head < trail.size) {
      const lost = codes[this.head++] ^ 1;
      const end = lists[3 * lost + 1];
      let { pool } = this;
      let from = lists[3 * lost];
      let to = from;
      while (from < end) {
        const blocker = pool[from++];
        const clause = pool[from++];
        pool[to++] = blocker;
        pool[to++] = clause;
        if (values[blocker] > 0 || conflict !== NO_CLAUSE) continue;
        if (clause < 0) {
          if (values[blocker] < 0) conflict = -clause;
          else trail.set(blocker, -clause);
          continue;
        }
        const first = clause + FIRST;
        const other = words[first] ^ words[first + 1] ^ lost;
        pool[to - 2] = other;
        if (values[other] > 0) continue;
        const stop = first + words[clause];
        let at = first + 2;
        while (at < stop && values[words[at]] < 0) at++;
        if (at < stop) {
          words[first] = other;
          words[first + 1] = words[at];
          words[at] = lost;
          to -= 2;
          this.watch(words[first + 1], other, clause);
          pool = this.pool;
        } else if (values[other] < 0) conflict = clause;
        else trail.set(other, clause);
      }
      lists[3 * lost + 1] = to;
    }
    return conflict;
  }

  /** With no guess made and nothing left to propagate: drops what is settled, and the idler half of what was learnt. */
  tidy(): void {
    const { words, end, lists } = this;
    const { values } = this.trail;
    const uses: number[] = [];
    for (let clause = 1; clause < end; clause += FIRST + words[clause]) {
      if (words[clause + GLUE] > TIGHT_GLUE) uses.push(words[clause + USED]);
    }
    const stale = Int32Array.from(uses).sort()[uses.length >> 1];
    for (let list = 0; list < lists.length; list += 3) lists[list + 1] = lists[list];
    this.end = 1;
    const open: Code[] = [];
    for (let clause = 1, next = 1; clause < end; clause = next) {
      const glue = words[clause + GLUE];
      const used = words[clause + USED];
      let isKept = glue !== PASSING && (glue <= TIGHT_GLUE || used >= stale);
      let length = 0;
      next = clause + FIRST + words[clause];
      for (let at = clause + FIRST; isKept && at < next; at++) {
        if (values[words[at]] === 0) open[length++] = words[at];
        isKept = values[words[at]] <= 0;
      }
      if (isKept) this.add(open, length, glue, used);
    }
  }

  private watch(code: Code, blocker: Code, clause: number): void {
    const { lists } = this;
    if (lists[3 * code + 1] === lists[3 * code + 2]) this.widen(3 * code);
    const at = lists[3 * code + 1];
    this.pool[at] = blocker;
    this.pool[at + 1] = clause;
    lists[3 * code + 1] = at + 2;
  }

  private widen(list: number): void {
    const { lists, poolEnd } = this;
    const length = lists[list + 1] - lists[list];
    this.poolEnd += Math.max(8, 2 * length);
    if (this.poolEnd > this.pool.length) this.pool = enlarged(this.pool, this.poolEnd);
    const { pool } = this;
    for (let at = 0; at < length; at++) pool[poolEnd + at] = pool[lists[list] + at];
    lists[list] = poolEnd;
    lists[list + 1] = poolEnd + length;
    lists[list + 2] = this.poolEnd;
  }
}
