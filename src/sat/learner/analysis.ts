import { enlarged } from "../../base/lists.ts";
import type { Code, Reason } from "../watcher.ts";
import { type Clauses, FIRST, PASSING, USED } from "./clauses.ts";
import type { Order } from "./order.ts";
import { type Trail, UNASKED } from "./trail.ts";

const FOLLOWS = 1;
const STANDS_ALONE = 2;
const DEEPEST = 100;

/** Turns a conflict into a clause that would have prevented it, by the first unique implication point. */
export class Analysis {
  conflicts = 0;
  /** How many levels the last lesson spans. */
  glue = 0;
  private marks = new Int8Array(0);
  private readonly marked: number[] = [];
  /** By level, the last conflict whose lesson had a literal there. */
  private stamps = new Int32Array(0);

  constructor(
    private readonly trail: Trail,
    private readonly clauses: Clauses,
    private readonly order: Order,
  ) {}

  /** The conflict must have a literal of the current level. The lesson's first is its only such, and its second the next latest. */
  lessonOf(conflict: number): Code[] {
    const { trail, marked } = this;
    const { levels } = trail;
    this.marks = enlarged(this.marks, levels.length);
    this.stamps = enlarged(this.stamps, trail.guesses.length + 1);
    this.conflicts++;
    const whole = this.resolve(conflict);
    this.glue = 0;
    for (const code of whole) {
      if (this.stamps[levels[code >> 1]] !== this.conflicts) this.glue++;
      this.stamps[levels[code >> 1]] = this.conflicts;
    }
    const lesson = [whole[0]];
    for (let at = 1; at < whole.length; at++) {
      const code = whole[at];
      if (this.isImplied(code >> 1, 0)) continue;
      lesson.push(code);
      if (levels[code >> 1] <= levels[lesson[1] >> 1]) continue;
      lesson[lesson.length - 1] = lesson[1];
      lesson[1] = code;
    }
    while (marked.length > 0) this.marks[marked.pop() as number] = 0;
    this.order.age();
    return lesson;
  }

  private resolve(conflict: number): Code[] {
    const { trail, clauses, marks, marked } = this;
    const { levels, codes } = trail;
    const level = trail.guesses.length;
    const lesson = [0];
    let pending = 0;
    let position = trail.size;
    for (let clause = conflict; ; clause = this.causeOf(codes[position] >> 1)) {
      const { words } = clauses;
      words[clause + USED] = this.conflicts;
      for (let at = clause + FIRST, end = at + words[clause]; at < end; at++) {
        const variable = words[at] >> 1;
        if (marks[variable] !== 0 || levels[variable] === 0) continue;
        marks[variable] = FOLLOWS;
        marked.push(variable);
        this.order.bump(variable);
        if (levels[variable] === level) pending++;
        else lesson.push(words[at]);
      }
      do position--;
      while (marks[codes[position] >> 1] === 0);
      if (--pending === 0) break;
    }
    lesson[0] = codes[position] ^ 1;
    return lesson;
  }

  private causeOf(variable: number): number {
    const { trail } = this;
    if (trail.causes[variable] === UNASKED) {
      const codes = trail.ask(trail.reasons.get(variable) as Reason, trail.positions[variable]);
      trail.causes[variable] = this.clauses.add(codes, codes.length, PASSING);
    }
    return trail.causes[variable];
  }

  /** Whether the rest of the lesson sets it. */
  private isImplied(variable: number, depth: number): boolean {
    const { marks } = this;
    const { levels, causes } = this.trail;
    const { words } = this.clauses;
    const clause = causes[variable];
    if (clause <= 0 || depth > DEEPEST || this.stamps[levels[variable]] !== this.conflicts) return false;
    for (let at = clause + FIRST, end = at + words[clause]; at < end; at++) {
      const other = words[at] >> 1;
      if (other === variable || levels[other] === 0) continue;
      if (marks[other] === 0) {
        marks[other] = this.isImplied(other, depth + 1) ? FOLLOWS : STANDS_ALONE;
        this.marked.push(other);
      }
      if (marks[other] === STANDS_ALONE) return false;
    }
    return true;
  }
}
