import { PuzzleError } from "../../base/errors.ts";
import type { Int } from "../../base/integer.ts";
import type { Size } from "../../board/place.ts";

/** What a global constraint says about its arguments, as plain data that crosses threads. */
export interface GlobalSpec<Data = unknown> {
  kind: string;
  /** Specs with one key say the same. */
  key: string;
  /** The arguments are the slots followed by one presence boolean for each. */
  holes: boolean;
  data: Data;
}

/** A finite automaton over integers. A state may have several transitions on one value, or none. */
export interface Automaton {
  start: number;
  accepting: readonly number[];
  transitions: readonly (readonly [from: number, value: number, to: number])[];
}

/** It joins two arguments by index, in both directions. */
export type Edge = readonly [number, number];

export type Rows = readonly (readonly Int[])[];

/** A constraint's arguments, taken apart. */
export function splitHoles<T>(spec: GlobalSpec, args: readonly T[]): { slots: readonly T[]; present?: readonly T[] } {
  if (!spec.holes) return { slots: args };
  return { slots: args.slice(0, args.length / 2), present: args.slice(args.length / 2) };
}

/** Dictionary order on rows of one length. */
export function compareRows(a: readonly Int[], b: readonly Int[]): number {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return a[at] < b[at] ? -1 : 1;
  return 0;
}

/** The edges between the cells of a grid whose rows have these lengths. */
export function gridEdges(widths: readonly number[]): Edge[] {
  const edges: Edge[] = [];
  let cell = 0;
  for (const [row, width] of widths.entries()) {
    for (let column = 0; column < width; column++, cell++) {
      if (column + 1 < width) edges.push([cell, cell + 1]);
      if (column < (widths[row + 1] ?? 0)) edges.push([cell, cell + width]);
    }
  }
  return edges;
}

/** A graph whose edges may be drawn. */
export interface Network {
  nodeCount: number;
  ends: readonly Edge[];
  /** What reasons call each node, where they have names. */
  names: readonly string[];
  /** What reasons call the whole: "loop" or "path". */
  noun: string;
}

/** One way out of a node. */
export interface Exit {
  edge: number;
  to: number;
}

export function exitsOf(nodeCount: number, edges: readonly Edge[]): Exit[][] {
  const exits: Exit[][] = [];
  for (let node = 0; node < nodeCount; node++) exits.push([]);
  for (let edge = 0; edge < edges.length; edge++) {
    const { 0: a, 1: b } = edges[edge];
    exits[a].push({ edge, to: b });
    exits[b].push({ edge, to: a });
  }
  return exits;
}

export const rectangleEdges = ({ width, height }: Size): Edge[] => gridEdges(Array(height).fill(width));

export function asEdge(ends: readonly number[]): Edge {
  if (ends.length !== 2) throw new PuzzleError(`a line has two ends, but [${ends.join(", ")}] has ${ends.length}`);
  return [ends[0], ends[1]];
}

export function sizeOfRows(rows: readonly (readonly unknown[])[]): Size {
  const width = rows[0]?.length ?? 0;
  if (rows.some(({ length }) => length !== width)) throw new PuzzleError("the grid's rows must all have one length");
  return { width, height: rows.length };
}

/** The fewest steps from the seeds to each cell that is at most `most` steps away, nearest first, until there are enough. */
export function distancesFrom(
  seeds: readonly number[],
  exits: Exit[][],
  most: number,
  leads: (exit: Exit) => boolean,
  enough = Number.POSITIVE_INFINITY,
): Map<number, number> {
  const distances = new Map(seeds.map((seed) => [seed, 0]));
  for (const [cell, distance] of distances) {
    if (distance >= most || distances.size >= enough) break;
    for (const exit of exits[cell]) if (!distances.has(exit.to) && leads(exit)) distances.set(exit.to, distance + 1);
  }
  return distances;
}
