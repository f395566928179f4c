// Global constraints on tasks in time.
import * as integer from "../../base/integer.ts";
import type { Term } from "../term.ts";
import { declareGlobal, noData } from "./declare.ts";
import { splitTasks, type Task } from "./tasks.ts";

/** At no moment do the running tasks demand more than the capacity. No duration, demand or capacity is negative. */
export const cumulative = declareGlobal({
  kind: "cumulative",
  of: (_, tasks: readonly Task[], capacity: Term) => ({
    args: [...tasks.flatMap(({ start, duration, demand }) => [start, duration, demand]), capacity],
    data: noData,
  }),
  holds(values) {
    const { tasks, capacity } = splitTasks(values);
    if (capacity < 0 || tasks.some(({ duration, demand }) => duration < 0 || demand < 0)) return false;
    return tasks.every(({ start: now }) => {
      const running = tasks.filter(({ start, duration }) => start <= now && now < integer.add(start, duration));
      return running.reduce((load: integer.Int, { demand }) => integer.add(load, demand), 0) <= capacity;
    });
  },
  fold: (graph, args) => (args.length === 1 ? graph.lessOrEqual(graph.int(0), args[0]) : undefined),
});
