// Propagators for constraints on which edges of a graph are drawn.
import { exitsOf, type Network } from "../../model/globals/spec.ts";
import type { GlobalPropagators, Propagator } from "../propagator.ts";
import { ANY_CHANGE, FIXED, type Store, type Variable } from "../store.ts";
import { joins } from "./connected.ts";
import { Partition } from "./partition.ts";

const NONE = -1;
const DRAWN = 2;
const OPEN = 3;

/** Groups the nodes by the lines that are drawn. Gives a line that closes a loop, if there is one. */
function mergeDrawn(store: Store, lines: readonly Variable[], { ends }: Network, pieces: Partition): number {
  pieces.reset();
  let closing = NONE;
  for (let edge = 0; edge < ends.length; edge++) {
    if (store.mask(lines[edge]) === DRAWN && !pieces.merge(ends[edge][0], ends[edge][1])) closing = edge;
  }
  return closing;
}

/** Erases each line, drawn or open, for which there is a reason. */
function erase(
  store: Store,
  lines: readonly Variable[],
  { ends }: Network,
  reasonAgainst: (a: number, b: number, edge: number) => string | undefined,
): boolean {
  for (let edge = 0; edge < ends.length; edge++) {
    const reason = store.max(lines[edge]) === 1 ? reasonAgainst(ends[edge][0], ends[edge][1], edge) : undefined;
    if (reason === undefined) continue;
    store.because?.(reason, [lines[edge]]);
    if (!store.fix(lines[edge], 0)) return false;
  }
  return true;
}

function passesThrough(around: readonly Variable[], noun: string, name: string | undefined): Propagator {
  const settle = (store: Store, value: number, fault: string) => {
    store.because?.(`the ${noun} would ${fault}${name === undefined ? "" : ` at ${name}`}`, around);
    return value !== NONE && around.every((line) => store.isFixed(line) || store.fix(line, value));
  };
  return {
    variables: around,
    isOneReason: true,
    wakesOn: FIXED,
    propagate(store) {
      let drawn = 0;
      let open = 0;
      for (const line of around) {
        drawn += store.min(line);
        open += store.max(line) - store.min(line);
      }
      if (drawn > 2 || (drawn === 2 && open > 0)) return settle(store, drawn > 2 ? NONE : 0, "branch");
      if (drawn === 1 && open === 0) return settle(store, NONE, "have a loose end");
      return open !== 1 || settle(store, drawn, "have a loose end");
    },
  };
}

export const loop: GlobalPropagators<Network> = (first, args, network) => {
  const { nodeCount, ends, names, noun } = network;
  const lines = args.slots;
  const pieces = new Partition(nodeCount);
  const early = noun === "loop" ? "the loop would close too early" : `the ${noun} would close a loop or end too early`;
  const closesLast: Propagator = {
    variables: lines,
    wakesOn: FIXED,
    isSlow: true,
    isOneReason: true,
    propagate(store) {
      const closing = mergeDrawn(store, lines, network, pieces);
      if (closing !== NONE) {
        const closed = pieces.rootOf(ends[closing][0]);
        return erase(store, lines, network, (a) => (pieces.rootOf(a) === closed ? undefined : early));
      }
      const drawnCount = lines.reduce((count, line) => count + store.min(line), 0);
      return erase(store, lines, network, (a, b, edge) => {
        const closes = store.mask(lines[edge]) === OPEN && pieces.rootOf(a) === pieces.rootOf(b);
        return closes && pieces.sizeOf(a) <= drawnCount ? early : undefined;
      });
    },
  };
  const degrees = exitsOf(nodeCount, ends).map((exits, node) => {
    const around = exits.map(({ edge }) => lines[edge]);
    return passesThrough(around, noun, names[node]);
  });
  return [...degrees, closesLast, ...joins(first, args, network)];
};

export const acyclic: GlobalPropagators<Network> = (_, { slots: lines }, network) => {
  const pieces = new Partition(network.nodeCount);
  const propagate = (store: Store) => {
    const closing = mergeDrawn(store, lines, network, pieces);
    return erase(store, lines, network, (a, b, edge) => {
      const closes = closing === NONE && store.mask(lines[edge]) === OPEN && pieces.rootOf(a) === pieces.rootOf(b);
      return closes || edge === closing ? "the lines would close a loop" : undefined;
    });
  };
  return [{ variables: lines, wakesOn: FIXED, isSlow: true, propagate }];
};

export const keepsApart: GlobalPropagators<Network> = (_, { slots }, network) => {
  const { nodeCount, ends, names } = network;
  const labels = slots.slice(ends.length);
  const pieces = new Partition(nodeCount);
  const labelledIn = new Int32Array(nodeCount);
  const propagate = (store: Store) => {
    const labelOf = (node: number) => store.min(labels[node]);
    const called = (node: number) => `the ${labelOf(node)}${names[node] === undefined ? "" : ` at ${names[node]}`}`;
    const clash = (a: number, b: number) =>
      a === NONE || b === NONE || labelOf(a) === labelOf(b) ? undefined : `${called(a)} would join ${called(b)}`;
    mergeDrawn(store, slots, network, pieces);
    labelledIn.fill(NONE);
    for (const [node, label] of labels.entries()) {
      if (!store.isFixed(label) || labelOf(node) === 0) continue;
      const reason = clash(labelledIn[pieces.rootOf(node)], node);
      labelledIn[pieces.rootOf(node)] = node;
      if (reason === undefined) continue;
      store.because?.(reason, []);
      return false;
    }
    return erase(store, slots, network, (a, b) => clash(labelledIn[pieces.rootOf(a)], labelledIn[pieces.rootOf(b)]));
  };
  return [{ variables: slots, wakesOn: ANY_CHANGE, isSlow: true, propagate }];
};
