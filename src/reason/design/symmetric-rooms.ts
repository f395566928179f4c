// Rectangles that fill a board and keep a symmetry.
import type { Random } from "../../base/random.ts";
import { neighboursOf } from "../../board/neighbours.ts";
import type { Size } from "../../board/place.ts";
import { type Symmetry, twinGroupsOf, twinsOf } from "../../board/symmetry.ts";
import type { Groups } from "./groups.ts";

/** Those of at most `most` cells that have this one at their top left. Long strips would crowd out the rest. */
function rectanglesFrom(corner: number, most: number, { width, height }: Size): Groups {
  const rectangles: Groups = [];
  const longest = Math.ceil(most / 2);
  for (let across = 1; across <= Math.min(longest, width - (corner % width)); across++) {
    for (
      let down = 1;
      across * down <= most && down <= Math.min(longest, height - Math.floor(corner / width));
      down++
    ) {
      const cellAt = (_: unknown, at: number) => corner + Math.floor(at / across) * width + (at % across);
      rectangles.push(Array.from({ length: across * down }, cellAt));
    }
  }
  return rectangles;
}

/** Fills what the `kept` rooms leave. A room is smaller than `sizes` asks only where no other fits. */
export function withRectangles(
  kept: Groups,
  sizes: readonly number[],
  size: Size,
  symmetry: Symmetry,
  random: Random,
): Groups {
  const rooms = [...kept];
  for (let corner = 0; corner < size.width * size.height; corner++) {
    const taken = rooms.flat();
    if (taken.includes(corner)) continue;
    const fitting = rectanglesFrom(corner, sizes[1], size)
      .map((room) => twinGroupsOf(room, size, symmetry))
      .filter((twins) => new Set([...taken, ...twins.flat()]).size === taken.length + twins.flat().length);
    const large = fitting.filter(([room]) => room.length >= sizes[0]);
    rooms.push(...random.pick(large.length > 0 ? large : fitting));
  }
  return rooms;
}

/** With the rooms at a cell and at two of its neighbours drawn anew, and their twins. */
export function rectanglesRedrawn(
  rooms: Groups,
  cell: number,
  sizes: readonly number[],
  size: Size,
  symmetry: Symmetry,
  random: Random,
): Groups {
  const cleared = [cell, ...random.shuffle(neighboursOf(cell, size)).slice(0, 2)].flatMap((one) =>
    twinsOf(one, size, symmetry),
  );
  const kept = rooms.filter((room) => !room.some((member) => cleared.includes(member)));
  return withRectangles(kept, sizes, size, symmetry, random);
}
