import type * as int from "../../base/integer.ts";
import { Pair } from "./pair.ts";
import type { Quantity, Workshop } from "./quantity.ts";

/** One way to add up unary quantities two at a time. */
export class Tree {
  readonly root: Quantity;
  private readonly pairs: Pair[] = [];

  /** A balanced tree propagates in fewer steps. A chain is smaller when the weights differ. */
  constructor(
    private readonly shop: Workshop,
    parts: readonly Quantity[],
    shape: "balanced" | "chain",
  ) {
    const groups = new Map<int.Int, Quantity[]>();
    for (const part of parts) {
      const group = groups.get(part.domain.step);
      if (group) group.push(part);
      else groups.set(part.domain.step, [part]);
    }
    const totals = [...groups].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, group]) => this.mergeSmallest(group));
    this.root = shape === "chain" ? totals.reduce((a, b) => this.pair(a, b)) : this.mergeSmallest(totals);
  }

  /** About how many clauses it takes to compare the total with a value this far from the nearer end of its range. */
  costAt(distance: int.Int): number {
    const whole = Number(this.root.domain.span);
    const reach = Number(distance);
    const thresholds = ({ domain }: Quantity, within: number) =>
      Math.min(domain.size, within / Number(domain.step) + 1);
    let cost = 0;
    for (const pair of this.pairs) {
      const needed = thresholds(pair, Math.min(reach, whole - Number(pair.domain.span)));
      cost += 2 * needed * thresholds(pair.short, reach);
    }
    // Spans too long for a float give NaN.
    return cost >= 0 ? cost : Number.POSITIVE_INFINITY;
  }

  /** The clauses for a literal at every value of the total. */
  fullCost(): number {
    return this.pairs.reduce((cost, pair) => cost + 2 * pair.domain.size * pair.short.domain.size, 0);
  }

  /** As in Huffman's method. Parts of one size keep their order, so neighbours are counted together. */
  private mergeSmallest(parts: readonly Quantity[]): Quantity {
    const leaves = parts.toSorted((a, b) => a.domain.size - b.domain.size);
    const merged: Quantity[] = [];
    let nextLeaf = 0;
    let nextMerged = 0;
    const take = () => {
      const leafIsSmaller =
        nextMerged === merged.length || leaves[nextLeaf]?.domain.size <= merged[nextMerged].domain.size;
      return leafIsSmaller ? leaves[nextLeaf++] : merged[nextMerged++];
    };
    while (merged.length < leaves.length - 1) merged.push(this.pair(take(), take()));
    return merged.at(-1) ?? leaves[0];
  }

  private pair(a: Quantity, b: Quantity): Pair {
    const pair = new Pair(this.shop, a, b);
    this.pairs.push(pair);
    return pair;
  }
}
