import { deciders, isFalse, isTrue, type Literal } from "../literal.ts";
import type { Propagator } from "../propagator.ts";
import type { Store, Variable } from "../store.ts";

/** An odd number of the literals are true. */
export class Odd implements Propagator {
  readonly variables: Variable[];
  readonly wakesOn: number[];
  readonly isIdempotent = true;

  constructor(
    store: Store,
    private readonly literals: readonly Literal[],
  ) {
    this.variables = literals.map(({ variable }) => variable);
    this.wakesOn = literals.map((literal) => deciders(store, literal));
  }

  propagate(store: Store): boolean {
    let open: Literal | undefined;
    let isOdd = false;
    for (const literal of this.literals) {
      if (isTrue(store, literal)) isOdd = !isOdd;
      else if (isFalse(store, literal)) continue;
      else if (open) return true;
      else open = literal;
    }
    return open ? store.keep(open.variable, isOdd ? ~open.mask : open.mask) : isOdd;
  }
}
