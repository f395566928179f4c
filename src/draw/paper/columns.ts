import type { Drawing } from "../layout/shapes.ts";

/** Lines that stay together unless they are taller than a page. */
export type Group = Drawing[];

export const heightOf = (group: Group): number => group.reduce((total, line) => total + line.height, 0);

/** The first groups, as many as fit, in up to `count` columns. If all fit, the columns are as even as they can be. */
export function balance(groups: Group[], count: number, room: number): Group[][] {
  const fill = (limit: number): Group[][] => {
    const columns: Group[][] = [[]];
    let used = 0;
    for (const group of groups) {
      if (used > 0 && used + heightOf(group) > limit) {
        if (columns.length === count) break;
        columns.push([]);
        used = 0;
      }
      columns[columns.length - 1].push(group);
      used += heightOf(group);
    }
    return columns;
  };
  for (let limit = heightOf(groups.flat()) / count + 0.01; limit < room; limit += 4) {
    const columns = fill(limit);
    if (columns.flat().length === groups.length) return columns;
  }
  return fill(room);
}
