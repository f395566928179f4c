// How a constraint takes part in a search without being clauses.

/** A literal as an index: twice its variable, and one more if it is negated. So `code ^ 1` is its negation. */
export type Code = number;

export const codeOf = (literal: number): Code => (literal > 0 ? 2 * literal : 1 - 2 * literal);

/** Gives a clause that holds in every solution. It is called only if a conflict needs it, and may be long after. */
export type Reason = (wasFalse: (code: Code) => boolean) => Code[];

/** What is known part-way through a search. */
export interface Progress {
  /** By code: 1 if it is true, -1 if it is false, and 0 if it is open. */
  readonly values: Int8Array;
  /** By variable: how many guesses had been made when it was set. */
  readonly levels: Int32Array;
  /** Whether little should be put off: no guess has been made, or none is left to make. */
  readonly isUrgent: boolean;
  /** Whether every literal is set. */
  readonly isWhole: boolean;
  /** Makes it true, or gives false for a conflict. The reason's clause has no other literal that is not false now. */
  imply(code: Code, reason: Reason): boolean;
}

export interface Watcher {
  readonly codes: Int32Array;
  /** One of its codes has been set, either way. That may have been undone by the time that it runs. */
  notice(index: number): void;
  /** False for a conflict. Once all is set, it must find any that there is. */
  run(progress: Progress): boolean;
}
