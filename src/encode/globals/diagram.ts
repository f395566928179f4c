import type { Budget } from "../../base/budget.ts";
import { PuzzleError } from "../../base/errors.ts";
import type { Int } from "../../base/integer.ts";

/** The way from a node to one child: the slot holds one of `values`, in rising order, or, if `onHole`, is absent. */
export interface Branch {
  child: number;
  values: Int[];
  onHole: boolean;
}

/** A value, or null for a hole, and the node it leads to. */
export type Arc = readonly [label: Int | null, child: number];

/** The node after the last slot. */
export const ACCEPTED = 0;
/** Stands for a node from which no path is accepted. */
export const DEAD = -1;

const MAX_ARCS = 10_000_000;

/**
 * A reduced multi-valued decision diagram: a list is accepted if some path from the root reads it. Layer `i` holds the
 * nodes that read slot `i`. It is built from the last layer up, so nodes with the same future are made once.
 */
export class Diagram {
  root = DEAD;
  /** For each layer, each node's branches. */
  readonly layers: Branch[][][];
  branchCount = 0;
  private readonly known: Map<string, number>[];
  private arcCount = 0;

  constructor(
    slotCount: number,
    private readonly budget: Budget,
  ) {
    this.layers = Array.from({ length: slotCount }, () => []);
    this.known = this.layers.map(() => new Map());
  }

  /** The node of a layer with these arcs, which are in rising order of value. */
  node(layer: number, arcs: readonly Arc[]): number {
    this.charge(arcs.length);
    const live = arcs.filter((arc) => arc[1] !== DEAD);
    if (live.length === 0) return DEAD;
    let key = "";
    for (const [label, child] of live) key += `${label}>${child} `;
    const known = this.known[layer].get(key);
    if (known !== undefined) return known;

    const branches = new Map<number, Branch>();
    for (const [label, child] of live) {
      const branch = branches.get(child) ?? { child, values: [], onHole: false };
      branches.set(child, branch);
      if (label === null) branch.onHole = true;
      else if (branch.values.at(-1) !== label) branch.values.push(label);
    }
    this.branchCount += branches.size;
    this.known[layer].set(key, this.layers[layer].length);
    return this.layers[layer].push([...branches.values()]) - 1;
  }

  /** Counts work towards the limit, which keeps a huge automaton over a long list from filling the memory. */
  charge(arcs: number): void {
    this.budget.tick(arcs);
    this.arcCount += arcs;
    if (this.arcCount <= MAX_ARCS) return;
    throw new PuzzleError(`a table or pattern needs over ${MAX_ARCS} transitions on its list, which is the limit`, {
      fix: "split it into smaller ones",
    });
  }
}
