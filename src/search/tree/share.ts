import type { Space } from "./space.ts";

export function shareOf({ store, branching, problem }: Space): number {
  const booleans = branching.deciding.filter((variable) => store.size(variable) <= 2).length;
  return booleans > branching.deciding.length / 2 && problem.orders.length === 0 ? 0.25 : 2;
}
