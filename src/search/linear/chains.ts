// Rows that say "if this arc is used, its head is numbered above its tail" forbid cycles, as in the textbook model of a
// tour. They bound a cost poorly, but where no node has two arcs out, the cuts for subtours follow from them.
import { fileUnder } from "../../base/lists.ts";
import { type Column, opposite, type Program, type Row, single, total } from "./program.ts";
import type { Indicators } from "./relaxation.ts";
import type { Route } from "./subtours.ts";

const FEWEST_NODES = 3;
const MOST_ROOM = 2 ** 32;

interface Arc {
  tail: Column;
  head: Column;
  isUsed: Column;
  /** The least by which the head is then above the tail. */
  gap: number;
}

/** Node 0 is added, for where paths start and end, and may be visited many times. */
export function chainsIn(program: Program): Route | undefined {
  const arcsFrom = new Map<Column, Arc[]>();
  for (const arc of program.rows.flatMap((row) => arcOf(program, row) ?? [])) {
    fileUnder(arcsFrom, arc.tail, arc);
  }
  if (arcsFrom.size < FEWEST_NODES) return undefined;
  const isChoice = (row: Row) =>
    row.most <= 1 && row.columns.every((column, at) => row.factors[at] === 1 && program.lows[column] >= 0);
  const choices = program.rows.filter(isChoice).map((row) => new Set(row.columns));
  const areExclusive = (arcs: Arc[]) =>
    new Set(arcs.map(({ isUsed }) => isUsed)).size === arcs.length &&
    choices.some((choice) => arcs.every(({ isUsed }) => choice.has(isUsed)));
  const tails = [...arcsFrom].filter(([, arcs]) => areExclusive(arcs));
  if (tails.length < FEWEST_NODES) return undefined;

  const nodes = new Map(tails.map(([tail], at) => [tail, at + 1]));
  const successors: Indicators[] = tails.map(([, arcs]) => {
    const inside = arcs.filter(({ head }) => nodes.has(head));
    const next = new Map(inside.map(({ head, isUsed }) => [nodes.get(head) as number, single(isUsed)]));
    return next.set(0, opposite(total([...next.values()])));
  });
  const unentered = (node: number) => opposite(total(successors.flatMap((next) => next.get(node) ?? [])));
  const arcs = tails.flatMap(([, arcs]) => arcs);
  const arcsInto = tails.map(([node]) => arcs.filter(({ head }) => head === node));
  return {
    successors: [new Map(Array.from(nodes.values(), (node) => [node, unentered(node)])), ...successors],
    isCircuit: false,
    loads: arcsInto.every(areExclusive) ? loadsOf(program, [...nodes.keys()], arcsInto) : undefined,
  };
}

/** The numbers along a path rise by the gaps, as a vehicle's load does, and have only so much room. */
function loadsOf({ lows, highs }: Program, nodes: readonly Column[], arcsInto: readonly Arc[][]): Route["loads"] {
  const gaps = arcsInto.map((arcs) => (arcs.length > 0 ? Math.min(...arcs.map(({ gap }) => gap)) : 0));
  const base = Math.min(...nodes.map((node, at) => lows[node] - gaps[at]));
  const room = Math.max(...nodes.map((node) => highs[node])) - base;
  const isTight = room > 0 && room <= MOST_ROOM && gaps.reduce((sum, gap) => sum + gap) > room;
  return isTight ? { needs: [0, ...gaps], room } : undefined;
}

/** `tail - head + big * isUsed <= most`, where `most` is less than `big`. */
function arcOf({ lows, highs }: Program, { columns, factors, most }: Row): Arc | undefined {
  if (columns.length !== 3) return undefined;
  const [tail, head, big] = [factors.indexOf(1), factors.indexOf(-1), factors.findIndex((factor) => factor > 1)];
  if (Math.min(tail, head, big) < 0 || most >= factors[big]) return undefined;
  const isUsed = columns[big];
  return lows[isUsed] >= 0 && highs[isUsed] <= 1
    ? { tail: columns[tail], head: columns[head], isUsed, gap: factors[big] - most }
    : undefined;
}
