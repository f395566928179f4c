import { globalOf } from "../../model/globals/catalogue.ts";
import type { GlobalSpec } from "../../model/globals/spec.ts";
import { isFalse, isTrue, type Literal } from "../literal.ts";
import type { Propagator } from "../propagator.ts";
import { FIXED, type Store, type Variable } from "../store.ts";

const MOST_TRIED = 64;

/** The literal says whether any global constraint holds, by its plain meaning. It waits for all arguments but one. */
export class Meaning implements Propagator {
  readonly variables: Variable[];
  readonly wakesOn = FIXED;
  readonly isSlow = true;
  readonly isIdempotent = true;
  readonly cost = 8;
  /** Where an open argument was last seen. */
  private guess = 0;

  constructor(
    private readonly spec: GlobalSpec,
    private readonly args: readonly Variable[],
    private readonly literal: Literal,
  ) {
    this.variables = [literal.variable, ...args];
  }

  propagate(store: Store): boolean {
    const { args, literal } = this;
    let open: Variable | undefined;
    for (let step = 0, from = this.guess; step < args.length; step++) {
      const at = (from + step) % args.length;
      if (store.isFixed(args[at]) || args[at] === open) continue;
      if (open !== undefined) return true;
      open = args[at];
      this.guess = at;
    }
    if (open === undefined) return store.keep(literal.variable, this.holds(store) ? literal.mask : ~literal.mask);
    const wanted = isTrue(store, literal);
    if ((!wanted && !isFalse(store, literal)) || store.size(open) > MOST_TRIED) return true;
    const last = open;
    const wrong = store.values(last).filter((value) => this.holds(store, last, value) !== wanted);
    return (
      wrong.every((value) => store.remove(last, value)) && !(store.isFixed(last) && wrong.includes(store.min(last)))
    );
  }

  private holds(store: Store, open?: Variable, value = 0): boolean {
    const values = this.args.map((variable) => (variable === open ? value : store.min(variable)));
    return globalOf(this.spec).evaluate(this.spec, values);
  }
}
