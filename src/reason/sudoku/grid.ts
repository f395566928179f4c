// Finds a Sudoku in a model, whatever other rules it has.
import { indexOf, type Position } from "../../board/place.ts";
import { allDifferent } from "../../model/globals/index.ts";
import type { Model, Rule, Term } from "../../model/model.ts";
import { Geometry, geometryOf } from "./geometry.ts";

const [SMALLEST, LARGEST] = [4, 25];

/** Cells that hold every digit once, in reading order. */
export interface House {
  rule: Rule;
  cells: number[];
}

export interface Grid {
  geometry: Geometry;
  /** False for a jigsaw. */
  hasBoxes: boolean;
  /** Each cell's digit. */
  terms: Term[];
  /** The geometry's units, and then any others, such as diagonals. */
  houses: House[];
}

function housesOf({ graph, rules }: Model, terms: readonly Term[], size: number): Map<string, House> {
  const cellOf = new Map(terms.map((term, cell) => [term, cell]));
  const houses = new Map<string, House>();
  for (const rule of rules) {
    const [term, more] = rule.terms;
    if (term === undefined || more !== undefined || allDifferent.specIn(graph, term)?.holes !== false) continue;
    const cells = graph.operands(term).flatMap((operand) => cellOf.get(operand) ?? []);
    cells.sort((a, b) => a - b);
    if (cells.length === size) houses.set(cells.join(), { rule, cells });
  }
  return houses;
}

/** Houses that share no cell, and cover the grid. One of them may be a row or a column. */
function jigsawOf(houses: readonly House[], lines: readonly House[], size: number): House[] | undefined {
  const others = houses.filter((house) => !lines.includes(house));
  for (const start of others.keys()) {
    const regions: House[] = [];
    for (const house of [...others.slice(start), ...lines]) {
      if (!regions.some(({ cells }) => cells.some((cell) => house.cells.includes(cell)))) regions.push(house);
    }
    if (regions.length === size) return regions;
  }
  return undefined;
}

/** Undefined unless its answer is digits from 1 up, once in each row, column and box or region. */
export function gridOf(model: Model): Grid | undefined {
  const { graph, board } = model;
  const slots = board?.layers.find(({ layer }) => layer.role === "answer" && layer.on === "cells")?.slots ?? [];
  const size = board?.width ?? 0;
  const isDigit = (cell: number) =>
    indexOf(slots[cell].place as Position, size) === cell && graph.range(slots[cell].term).join() === `1,${size}`;
  if (size < SMALLEST || size > LARGEST || slots.length !== size * size || ![...slots.keys()].every(isDigit)) {
    return undefined;
  }
  const terms = slots.map(({ term }) => term);
  const houses = housesOf(model, terms, size);
  const unitsOf = (units: readonly number[][]) => units.flatMap((unit) => houses.get(unit.join()) ?? []);
  const withUnits = (geometry: Geometry, hasBoxes: boolean): Grid | undefined => {
    const units = unitsOf(geometry.units);
    const others = [...houses.values()].filter((house) => !units.includes(house));
    return units.length === 3 * size ? { geometry, hasBoxes, terms, houses: [...units, ...others] } : undefined;
  };
  for (let boxHeight = 2; boxHeight < size; boxHeight++) {
    const boxed = size % boxHeight === 0 ? withUnits(geometryOf({ size, boxHeight }), true) : undefined;
    if (boxed) return boxed;
  }
  const lines = unitsOf(geometryOf({ size, boxHeight: 1 }).units);
  const regions = jigsawOf([...houses.values()], lines, size)?.map(({ rule, cells }) => ({ name: rule.label, cells }));
  return regions && withUnits(new Geometry(size, 1, regions), false);
}
