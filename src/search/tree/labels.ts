import type { Store, Variable } from "../../propagate/store.ts";
import type { Decision } from "./decision.ts";
import type { Step } from "./nogoods.ts";

/**
 * Variables whose values are labels that may be swapped. Those that no guess has used are all alike, so only the least is
 * tried: where it leads to no solution, nor do the others. What follows is true of every solution, and may be shared.
 */
export class Labels {
  private readonly items: Set<Variable>;

  /** A guess about the cost may be in force too. */
  constructor(
    private readonly store: Store,
    items: readonly Variable[],
    private readonly cost: Variable | undefined,
  ) {
    this.items = new Set(items);
  }

  /** The labels that are just like the one that this guess gives, from the least. */
  alike(path: readonly Step[], { variable, relation, value }: Decision): number[] {
    if (relation !== "is" || !this.items.has(variable)) return [];
    const used = new Set<number>();
    for (const { decision, isGuess } of path) {
      if (!isGuess || (decision.variable === this.cost && decision.relation === "atMost")) continue;
      if (decision.value === value || decision.relation !== "is" || !this.items.has(decision.variable)) return [];
      used.add(decision.value);
    }
    return this.store.values(variable).filter((label) => !used.has(label));
  }
}
