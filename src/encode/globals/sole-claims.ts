import type { Budget } from "../../base/budget.ts";
import { type Division, mirrorOf, OFF_BOARD } from "../../model/globals/division.ts";
import type { Links } from "../watchers/links.ts";

/** In place of the one clue that a cell is reserved for. */
export const NOBODY = -1;
export const SEVERAL = -2;

/**
 * For symmetric regions that cover the board: reserves each cell that only one clue can reach, and its mirror, until no
 * more can be. No size limits such a region, so without this each one would need a literal for much of the board.
 */
export function reserveSoleClaims(
  reserved: Int32Array,
  seeds: readonly (readonly number[])[],
  { starts, tos }: Links,
  division: Division,
  budget: Budget,
): void {
  const claimants = new Int32Array(reserved.length);
  const floods = new Int32Array(reserved.length);
  const queue = new Int32Array(reserved.length);
  let flood = 0;

  function claimReach(clue: number): void {
    const point = division.points[clue];
    let end = 0;
    flood++;
    for (const cell of seeds[clue]) {
      floods[cell] = flood;
      queue[end++] = cell;
    }
    for (let at = 0; at < end; at++) {
      const cell = queue[at];
      claimants[cell] = claimants[cell] === NOBODY ? clue : SEVERAL;
      for (let exit = starts[cell]; exit < starts[cell + 1]; exit++) {
        const to = tos[exit];
        if (floods[to] === flood || (reserved[to] !== NOBODY && reserved[to] !== clue)) continue;
        floods[to] = flood;
        const twin = mirrorOf(to, point, division);
        if (twin !== OFF_BOARD && (reserved[twin] === NOBODY || reserved[twin] === clue)) queue[end++] = to;
      }
    }
    budget.tick(end);
  }

  for (let isGaining = true; isGaining; ) {
    isGaining = false;
    claimants.fill(NOBODY);
    for (let clue = 0; clue < seeds.length; clue++) claimReach(clue);
    claimants.forEach((clue, cell) => {
      if (clue < 0 || reserved[cell] !== NOBODY) return;
      const twin = mirrorOf(cell, division.points[clue], division);
      reserved[cell] = clue;
      if (twin !== OFF_BOARD && reserved[twin] === NOBODY) reserved[twin] = clue;
      isGaining = true;
    });
  }
}
