import * as int from "../../base/integer.ts";
import { splitTasks } from "../../model/globals/tasks.ts";
import type { Term } from "../../model/model.ts";
import type { Target } from "../target.ts";
import type { Constraint } from "./constraint.ts";

/** A sum for each moment propagates best. Past this many tasks times moments, only the tasks' starts are looked at. */
const MOST_CELLS = 20_000;

export function cumulative(target: Target, args: readonly Term[]): Constraint {
  const { graph, budget } = target;
  const { tasks, capacity } = splitTasks(args);
  const zero = graph.int(0);
  const starts = tasks.map(({ start }) => start);
  const first = starts.map((start) => graph.min(start)).reduce(int.min);
  const count = Number(int.subtract(starts.map((start) => graph.max(start)).reduce(int.max), first)) + 1;
  const everyMoment = () => Array.from({ length: count }, (_, step) => graph.int(int.add(first, step)));
  const fitsAt = (now: Term) => {
    budget.tick(tasks.length);
    const loads = tasks.map(({ start, duration, demand }) => {
      const isRunning = graph.and([graph.lessOrEqual(start, now), graph.less(now, graph.add(start, duration))]);
      return graph.choose(isRunning, demand, zero);
    });
    return graph.lessOrEqual(graph.sum(loads), capacity);
  };
  const sizes = [capacity, ...tasks.flatMap(({ duration, demand }) => [duration, demand])];
  const moments = count * tasks.length <= MOST_CELLS ? everyMoment() : starts;
  const holds = graph.and([...sizes.map((size) => graph.lessOrEqual(zero, size)), ...moments.map(fitsAt)]);
  return { assert: (guard) => target.require(holds, guard), reify: () => target.literal(holds) };
}
