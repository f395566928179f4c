// The rule of 45: houses have a known sum, so taking away the cages that lie in them leaves a sum over a few cells.
import { listed } from "../../base/english.ts";
import { cellAt } from "../../board/place.ts";
import { Op } from "../../model/graph.ts";
import { difference } from "../../model/linear-form.ts";
import type { Model, Rule, Term } from "../../model/model.ts";
import { makeRule } from "../../model/rule.ts";
import type { Grid, House } from "./grid.ts";

interface Cage {
  rule: Rule;
  cells: number[];
  total: number;
}

/** The most open cells that a player would add up, and would set against each other. */
const MOST_CELLS = { added: 4, compared: 3 };
const MOST_LINES = 4;
const MOST_BOXES = 3;
/** On top of what reading the sum costs. */
const TOLLS = { first: 1.5, moreHouses: 0.5, comparing: 1 };

/** Rules that give the sum of some cells, and that share none. */
function cagesOf({ graph, rules }: Model, { terms }: Grid): Cage[] {
  const cellOf = new Map(terms.map((term, cell) => [term, cell]));
  const caged = new Set<number>();
  const cages: Cage[] = [];
  for (const rule of rules.filter(({ role }) => role === "clue")) {
    for (const term of rule.terms.filter((part) => graph.op(part) === Op.Equal)) {
      const { factors, constant } = difference(graph, graph.operand(term, 0), graph.operand(term, 1));
      const cells = Array.from(factors.keys(), (addend) => cellOf.get(addend) ?? -1);
      const [factor, other] = new Set(Array.from(factors.values(), Number));
      if (Math.abs(factor) !== 1 || other !== undefined || cells.some((cell) => cell < 0 || caged.has(cell))) continue;
      for (const cell of cells) caged.add(cell);
      cages.push({ rule, cells, total: -factor * Number(constant) });
    }
  }
  return cages;
}

/** Single houses, runs of rows or of columns, and a few boxes that touch. The smallest come first. */
function areasOf({ houses, geometry: { size } }: Grid): House[][] {
  const areas = houses.map((house) => [house]);
  for (let length = 2; length <= Math.min(MOST_LINES, size / 2); length++) {
    for (let first = 0; first + length <= size; first++) {
      for (const start of [first, size + first]) areas.push(houses.slice(start, start + length));
    }
  }
  const boxes = houses.slice(2 * size, 3 * size);
  const follows = (a: House, b: House) =>
    a.cells.some((cell) => b.cells.includes(cell + size) || ((cell + 1) % size > 0 && b.cells.includes(cell + 1)));
  const beside = new Map(boxes.map((a) => [a, boxes.filter((b) => a !== b && (follows(a, b) || follows(b, a)))]));
  const clusters = new Map(boxes.map((box, at) => [String(at), [box]]));
  for (const cluster of clusters.values()) {
    for (const next of cluster.length < MOST_BOXES ? cluster.flatMap((box) => beside.get(box) ?? []) : []) {
      const grown = boxes.filter((box) => box === next || cluster.includes(box));
      clusters.set(grown.map((box) => boxes.indexOf(box)).join(), grown);
    }
  }
  return [...areas, ...[...clusters.values()].slice(size)].sort((a, b) => a.length - b.length);
}

/** Innies, outies, and the one against the other. */
const TAKINGS = [
  (inside: number, all: number) => inside === all,
  (inside: number) => inside > 0,
  (inside: number, all: number) => 2 * inside > all,
];

/** Rules for hints, each of which follows from some houses and cages. */
export function leftoverSums(model: Model, grid: Grid): Rule[] {
  const { graph } = model;
  const { geometry, terms } = grid;
  const { size } = geometry;
  const cages = cagesOf(model, grid);
  if (cages.length === 0) return [];
  const houseTotal = (size * (size + 1)) / 2;
  const givens = new Set(model.rules.map(({ slot }) => slot));
  const seen = new Set(cages.map(({ cells }) => `${cells.toSorted((a, b) => a - b)} `));
  const rules: Rule[] = [];

  function add(area: House[], inArea: Set<number>, taken: Cage[]): void {
    const inCages = new Set(taken.flatMap(({ cells }) => cells));
    const innies = [...inArea].filter((cell) => !inCages.has(cell)).sort((a, b) => a - b);
    const outies = [...inCages].filter((cell) => !inArea.has(cell)).sort((a, b) => a - b);
    const excess = taken.reduce((left, { total }) => left - total, houseTotal * area.length);
    const isTurned = innies.length === 0 || (outies.length > 0 && excess < 0);
    const [added, less, total] = isTurned ? [outies, innies, -excess] : [innies, outies, excess];
    const cells = [...added, ...less];
    const open = cells.filter((cell) => !givens.has(geometry.cellName(cell))).length;
    const most = less.length > 0 ? MOST_CELLS.compared : MOST_CELLS.added;
    const key = `${added} ${less}`;
    if (taken.length === 0 || open === 0 || open > most || cells.length > most + 1 || seen.has(key)) return;
    seen.add(key);

    const from = [...area, ...taken];
    const differing = cells.flatMap((a, at) =>
      cells.slice(0, at).flatMap((b): Term | [] => {
        const isShared = area.some((house) => house.cells.includes(a) && house.cells.includes(b));
        return isShared ? graph.not(graph.equal(terms[a], terms[b])) : [];
      }),
    );
    const sumOf = (some: number[]) => graph.sum(some.map((cell) => terms[cell]));
    const equation = graph.equal(sumOf(added), graph.add(sumOf(less), graph.int(total)));
    const names = (some: number[]) => some.map((cell) => geometry.cellName(cell));
    const right = [...names(less), ...(total === 0 && less.length > 0 ? [] : [total])];
    const houses = listed(area.map(({ rule }) => rule.label));
    const label = `the sum ${names(added).join(" + ")} = ${right.join(" + ")}, by the rule of ${houseTotal} on ${houses}`;
    const toll = TOLLS.first + TOLLS.moreHouses * (area.length - 1) + (less.length > 0 ? TOLLS.comparing : 0);
    const derived = { technique: "rule of 45", from: from.map(({ rule }) => rule), toll };
    const places = [...new Set([...cells, ...inArea])].map((cell) => cellAt(cell, size));
    rules.push(makeRule({ id: `leftover ${key}`, label, places, derived }, [equation, ...differing]));
  }

  for (const area of areasOf(grid)) {
    const inArea = new Set(area.flatMap(({ cells }) => cells));
    const insides = cages.map(({ cells }) => cells.filter((cell) => inArea.has(cell)).length);
    for (const isTaken of TAKINGS) {
      const taken = cages.filter(({ cells }, at) => isTaken(insides[at], cells.length));
      add(area, inArea, taken);
    }
  }
  return rules;
}
