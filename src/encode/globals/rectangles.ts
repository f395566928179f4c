// One rectangular region over a clue, as a boolean for each cell that it can cover.
import { fileUnder } from "../../base/lists.ts";
import { cellsAt, type Division, type Point, rectanglesOver } from "../../model/globals/division.ts";
import { FALSE, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, type Target } from "../target.ts";
import { type Members, requireSize } from "./claim.ts";

/** A rectangle of no known area that could cover more cells than this has too many placements to list. */
const MOST_COVERED = 64;

export interface Plot {
  point: Point;
  isOn: Literal;
  isFree(cell: number): boolean;
  /** Its area, if the clues have one, and the bounds on that. */
  size: Term | undefined;
  least: number;
  most: number;
}

export function rectangle(target: Target, plot: Plot, division: Division): Members {
  const reach = plot.isOn === ALWAYS && plot.least < plot.most ? reachOf(plot, division) : undefined;
  const isWide = reach !== undefined && reach.covered.length > MOST_COVERED;
  return isWide ? stretch(target, plot, division, reach) : place(target, plot, division);
}

/** A boolean for each placement. */
function place(target: Target, { point, isOn, isFree, size, least, most }: Plot, division: Division): Members {
  const { graph } = target;
  const rectangles = rectanglesOver(point, division, isFree, [least, most]);
  const chosen = rectangles.map(() => graph.newBool());
  const literals = chosen.map((term) => target.literal(term));
  const covering = new Map<number, Term[]>();
  target.clause([-isOn, ...literals]);
  target.atMostOne([-isOn, ...literals]);
  rectangles.forEach((cells, at) => {
    if (size !== undefined && size !== graph.int(cells.length))
      target.clause([-literals[at], target.equals(size, cells.length)]);
    for (const cell of cells) fileUnder(covering, cell, chosen[at]);
  });
  const members: Members = new Map();
  covering.forEach((terms, cell) => {
    members.set(cell, isOn === ALWAYS && terms.length === chosen.length ? TRUE : graph.or(terms));
  });
  return members;
}

/** As steps down and across from the clue's first cell. Those that are `barred` lie just beyond the rest. */
type Reach = Record<"covered" | "barred", Point[]>;

function reachOf({ point, isFree, most }: Plot, division: Division): Reach {
  const { width, height } = division;
  const top = point[0] >> 1;
  const left = point[1] >> 1;
  const reach: Reach = { covered: [], barred: [] };
  const fits = (down: number, across: number) =>
    (Math.abs(down) + 1) * (Math.abs(across) + 1) <= most &&
    Math.min(top + down, left + across, height - 1 - top - down, width - 1 - left - across) >= 0 &&
    isFree((top + down) * width + left + across);
  for (const rowStep of [1, -1]) {
    for (const columnStep of [1, -1]) {
      for (let rows = 0, room = width; room > 0; rows++) {
        let columns = 0;
        for (; columns < room && fits(rows * rowStep, columns * columnStep); columns++) {
          reach.covered.push([rows * rowStep, columns * columnStep]);
        }
        if (columns < room) reach.barred.push([rows * rowStep, columns * columnStep]);
        room = columns;
      }
    }
  }
  return reach;
}

/** A boolean for each row and each column that it may stretch to. */
function stretch(target: Target, { point, size }: Plot, division: Division, { covered, barred }: Reach): Members {
  const { graph } = target;
  const under = cellsAt(point, division);
  const [rows, columns] = [0, 1].map((axis) => {
    const lines = new Map([[0, TRUE]]);
    for (const { [axis]: step } of covered) {
      if (lines.has(step)) continue;
      lines.set(step, graph.newBool());
      target.require(graph.implies(lines.get(step) as Term, lines.get(step - Math.sign(step)) as Term));
    }
    return lines;
  });
  const covers = ([down, across]: Point) => graph.and([rows.get(down) ?? FALSE, columns.get(across) ?? FALSE]);
  const members: Members = new Map(covered.map((at) => [under[0] + at[0] * division.width + at[1], covers(at)]));
  for (const at of barred) target.require(graph.not(covers(at)));
  for (const cell of under) target.require(members.get(cell) ?? FALSE);
  if (size !== undefined) requireSize(target, members, size, ALWAYS);
  return members;
}
