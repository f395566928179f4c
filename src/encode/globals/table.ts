import type { Budget } from "../../base/budget.ts";
import type { Int } from "../../base/integer.ts";
import type { Rows } from "../../model/globals/spec.ts";
import type { Target } from "../target.ts";
import type { Constraint } from "./constraint.ts";
import { ACCEPTED, type Arc, DEAD, Diagram } from "./diagram.ts";
import { somePath } from "./paths.ts";
import type { Slot } from "./slots.ts";

/** A crossword uses one table for many slots. Its diagram is built once for all that can take every row. */
const wholeDiagrams = new WeakMap<Rows, Diagram>();

/** The rows that the slots can take, as a decision diagram. */
export function table(target: Target, rows: Rows, slots: readonly Slot[]): Constraint {
  const possible = rows.filter((row) => row.every((value, at) => slots[at].mayHold(value)));
  const isWhole = possible.length === rows.length;
  const diagram = (isWhole && wholeDiagrams.get(rows)) || diagramOf(possible, slots.length, target.budget);
  if (isWhole) wholeDiagrams.set(rows, diagram);
  return somePath(target, diagram, slots);
}

/** Sorted rows that share a prefix lie together, so each layer merges neighbours from the layer below. */
function diagramOf(rows: Rows, width: number, budget: Budget): Diagram {
  const diagram = new Diagram(width, budget);
  let groups = rows.map((row, at) => ({
    row,
    shared: at === 0 ? -1 : sharedPrefix(rows[at - 1], row),
    node: ACCEPTED,
  }));
  for (let layer = width - 1; layer >= 0; layer--) {
    const merged: typeof groups = [];
    for (let at = 0; at < groups.length; ) {
      const { row, shared } = groups[at];
      const arcs: Arc[] = [];
      do arcs.push([groups[at].row[layer], groups[at].node]);
      while (++at < groups.length && groups[at].shared >= layer);
      merged.push({ row, shared, node: diagram.node(layer, arcs) });
    }
    groups = merged;
  }
  diagram.root = groups[0]?.node ?? DEAD;
  return diagram;
}

function sharedPrefix(a: readonly Int[], b: readonly Int[]): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
