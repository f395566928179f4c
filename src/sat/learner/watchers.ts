import { enlarged } from "../../base/lists.ts";
import type { Code, Progress, Reason, Watcher } from "../watcher.ts";
import { type Clauses, PASSING } from "./clauses.ts";
import { NO_CLAUSE, type Trail, UNASKED } from "./trail.ts";

/** Tells the watchers what has been set, and runs them in turn. */
export class Watchers implements Progress {
  values: Int8Array = new Int8Array(0);
  levels: Int32Array = new Int32Array(0);
  isUrgent = true;
  isWhole = false;
  /** How much of the trail they have been told of. */
  head = 0;
  private readonly all: Watcher[] = [];
  private readonly queue: number[] = [];
  private readonly isQueued: boolean[] = [];
  /** A linked list for each variable. A link is a watcher, the index of its code, and the next link. */
  private firsts = new Int32Array(0);
  private readonly links = [0];
  private conflict = NO_CLAUSE;

  constructor(
    private readonly trail: Trail,
    private readonly clauses: Clauses,
  ) {}

  makeRoom(variables: number): void {
    this.firsts = enlarged(this.firsts, variables);
    this.values = this.trail.values;
    this.levels = this.trail.levels;
  }

  /** With no guess made. */
  add(watcher: Watcher): void {
    const { firsts, links } = this;
    const { codes } = watcher;
    const id = this.all.push(watcher) - 1;
    for (let index = 0; index < codes.length; index++) {
      const variable = codes[index] >> 1;
      if (this.values[codes[index]] !== 0) watcher.notice(index);
      else firsts[variable] = links.push(id, index, firsts[variable]) - 3;
    }
    this.wake(id);
  }

  wakeAll(): void {
    for (const id of this.all.keys()) this.wake(id);
  }

  /** Runs them until one sets something. Gives a clause that is false, if one finds one. */
  run(isWhole: boolean): number {
    const { trail, firsts, links, all, queue } = this;
    while (this.head < trail.size) {
      for (let link = firsts[trail.codes[this.head++] >> 1]; link !== 0; link = links[link + 2]) {
        all[links[link]].notice(links[link + 1]);
        this.wake(links[link]);
      }
    }
    this.isWhole = isWhole;
    this.isUrgent = isWhole || trail.guesses.length === 0;
    while (queue.length > 0 && this.head === trail.size) {
      const id = queue.shift() as number;
      this.isQueued[id] = false;
      if (!all[id].run(this)) return this.conflict;
    }
    return NO_CLAUSE;
  }

  imply(code: Code, reason: Reason): boolean {
    const { trail } = this;
    if (trail.values[code] === 0) {
      trail.set(code, UNASKED);
      if (trail.guesses.length > 0) trail.reasons.set(code >> 1, reason);
    } else if (trail.values[code] < 0) {
      const codes = trail.ask(reason, trail.size);
      this.conflict = this.clauses.add(codes, codes.length, PASSING);
      return false;
    }
    return true;
  }

  private wake(id: number): void {
    if (!this.isQueued[id]) this.queue.push(id);
    this.isQueued[id] = true;
  }
}
