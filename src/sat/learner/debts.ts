import type { Code } from "../watcher.ts";
import { NO_CLAUSE, type Trail } from "./trail.ts";

/** A literal that a clause has implied since level `due`. */
interface Debt {
  code: Code;
  cause: number;
  due: number;
  /** Where it was last set, and whether that level was opened for it. */
  level: number;
  isHead: boolean;
}

/**
 * Lessons that are used later on the trail than they could be. Going all the way back for one would undo the guesses in
 * every other part of a large board, only to make them again. So it gets a level of its own, as a guess does, and is
 * set again whenever that is undone.
 */
export class Debts {
  private unpaid: Debt[] = [];
  /** By rising level. */
  private readonly paid: Debt[] = [];

  constructor(private readonly trail: Trail) {}

  get areOwed(): boolean {
    return this.unpaid.length > 0;
  }

  owe(code: Code, cause: number, due: number): void {
    this.unpaid.push({ code, cause, due, level: 0, isHead: false });
  }

  /** Sets one literal. Gives its clause if it is false. */
  payOne(): number {
    const { trail, unpaid } = this;
    const debt = unpaid[unpaid.length - 1];
    if (trail.values[debt.code] < 0) return debt.cause;
    unpaid.pop();
    const isLate = debt.due < trail.guesses.length;
    const isOpen = trail.values[debt.code] === 0;
    debt.isHead = isLate && isOpen;
    if (debt.isHead) trail.guesses.push(trail.size);
    if (isOpen) trail.set(debt.code, debt.cause);
    debt.level = trail.guesses.length;
    if (isLate) this.paid.push(debt);
    return NO_CLAUSE;
  }

  /** If the latest level was opened for a debt, the level that it was due at. */
  dueOfLatest(): number | undefined {
    const { paid } = this;
    for (let at = paid.length - 1; at >= 0 && paid[at].level === this.trail.guesses.length; at--) {
      if (paid[at].isHead) return paid[at].due;
    }
    return undefined;
  }

  /** Those that are due at just this level will be paid first, so that going back always gains something there. */
  undoTo(level: number): void {
    const { paid, unpaid } = this;
    while (paid.length > 0 && paid[paid.length - 1].level > level) unpaid.push(paid.pop() as Debt);
    if (unpaid.length === 0) return;
    this.unpaid = [...unpaid.filter(({ due }) => due < level), ...unpaid.filter(({ due }) => due === level)];
  }
}
