import type { Propagator } from "../propagator.ts";
import { disjunctive } from "../schedule/disjunctive.ts";
import type { EitherOrder } from "../schedule/either-order.ts";
import type { Variable } from "../store.ts";

const FEWEST_TASKS = 3;

/** Finds the sets of tasks that exclude each other pair by pair, as those of one machine do, and reasons on each whole. */
export function resourcesOf(orders: readonly EitherOrder[]): Propagator[] {
  // For each task and each rival: how long after the task's start the rival may start.
  const gaps = new Map<Variable, Map<Variable, number>>();
  const link = (task: Variable, rival: Variable, gap: number) =>
    gaps.set(task, (gaps.get(task) ?? new Map()).set(rival, gap));
  const positive = orders.filter(({ firstLength, secondLength }) => firstLength > 0 && secondLength > 0);
  for (const { first, firstLength, second, secondLength } of positive) {
    link(first, second, firstLength);
    link(second, first, secondLength);
  }
  const rivalsOf = (task: Variable) => gaps.get(task) as Map<Variable, number>;
  const covered = new Set<string>();
  const propagators: Propagator[] = [];
  for (const { first, second } of positive) {
    if (covered.has(`${first} ${second}`)) continue;
    const tasks = [first, second];
    for (const rival of rivalsOf(first).keys()) if (tasks.every((task) => rivalsOf(task).has(rival))) tasks.push(rival);
    for (const a of tasks) for (const b of tasks) covered.add(`${a} ${b}`);
    const lengthOf = (task: Variable) => Math.min(...tasks.map((rival) => rivalsOf(task).get(rival) ?? Infinity));
    if (tasks.length >= FEWEST_TASKS) propagators.push(disjunctive(tasks, tasks.map(lengthOf)));
  }
  return propagators;
}
