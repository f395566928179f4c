import { enlarged } from "../../base/lists.ts";
import type { Code, Reason } from "../watcher.ts";

/** In place of a clause: a guess or a fact, and a reason that has not been asked for. */
export const NO_CLAUSE = 0;
export const UNASKED = -1;

/** The literals that are set, in order, and why. */
export class Trail {
  values = new Int8Array(0);
  levels = new Int32Array(0);
  positions = new Int32Array(0);
  /** By variable, the clause that set it. */
  causes = new Int32Array(0);
  readonly reasons = new Map<number, Reason>();
  codes = new Int32Array(0);
  size = 0;
  /** Where each guess is. */
  readonly guesses: number[] = [];

  makeRoom(variables: number): void {
    this.values = enlarged(this.values, 2 * variables);
    this.levels = enlarged(this.levels, variables);
    this.positions = enlarged(this.positions, variables);
    this.causes = enlarged(this.causes, variables);
    this.codes = enlarged(this.codes, variables);
  }

  set(code: Code, cause: number): void {
    const variable = code >> 1;
    this.values[code] = 1;
    this.values[code ^ 1] = -1;
    this.levels[variable] = this.guesses.length;
    this.positions[variable] = this.size;
    this.causes[variable] = cause;
    this.codes[this.size++] = code;
  }

  /** A reason's clause, as things stood when the trail was this long. */
  ask(reason: Reason, size: number): Code[] {
    const { values, positions } = this;
    return reason((code) => values[code] < 0 && positions[code >> 1] < size);
  }
}
