import { fileUnder } from "../../base/lists.ts";
import type { Automaton } from "../../model/globals/spec.ts";
import { ALWAYS, type Target } from "../target.ts";
import type { Constraint } from "./constraint.ts";
import { ACCEPTED, type Arc, DEAD, Diagram } from "./diagram.ts";
import { somePath } from "./paths.ts";
import type { Slot } from "./slots.ts";

/** The automaton unrolled over the slots. Reducing the diagram drops dead states and merges equivalent ones. */
export function automaton(target: Target, machine: Automaton, slots: readonly Slot[]): Constraint {
  const moves = new Map<number, Arc[]>();
  for (const [from, value, to] of machine.transitions.toSorted((a, b) => a[1] - b[1]))
    fileUnder(moves, from, [value, to]);
  const movesAt = (slot: Slot, state: number): Arc[] => {
    const open = (moves.get(state) ?? []).filter(([value]) => value !== null && slot.mayHold(value));
    return slot.present === ALWAYS ? open : [...open, [null, state]];
  };

  const diagram = new Diagram(slots.length, target.budget);
  const reached = [[machine.start]];
  slots.forEach((slot, layer) => {
    const arcs = reached[layer].flatMap((state) => movesAt(slot, state));
    diagram.charge(arcs.length);
    reached.push([...new Set(arcs.map(([, to]) => to))]);
  });

  let nodes = new Map(machine.accepting.map((state) => [state, ACCEPTED]));
  for (let layer = slots.length - 1; layer >= 0; layer--) {
    const below = nodes;
    nodes = new Map();
    for (const state of reached[layer]) {
      const arcs = movesAt(slots[layer], state).map(([label, to]): Arc => [label, below.get(to) ?? DEAD]);
      nodes.set(state, diagram.node(layer, arcs));
    }
  }
  diagram.root = nodes.get(machine.start) ?? DEAD;
  return somePath(target, diagram, slots);
}
