import type { Graph } from "../graph.ts";
import type { Term } from "../term.ts";

/** It runs from its start up to, but not at, its start plus its duration. */
export interface Task<Part = Term> {
  start: Part;
  duration: Part;
  demand: Part;
}

/** The arguments of `cumulative`, taken apart. */
export function splitTasks<Part>(args: readonly Part[]): { tasks: Task<Part>[]; capacity: Part } {
  const tasks: Task<Part>[] = [];
  for (let at = 0; at + 1 < args.length; at += 3)
    tasks.push({ start: args[at], duration: args[at + 1], demand: args[at + 2] });
  return { tasks, capacity: args[args.length - 1] };
}

/**
 * No two tasks run at once, and no duration is negative. It is stated pair by pair, as users also write it, since that
 * is the form in which the engines find machines and branch on which task goes first.
 */
export function noOverlap(graph: Graph, tasks: readonly Omit<Task, "demand">[]): Term {
  const zero = graph.int(0);
  const isEmpty = tasks.map(({ duration }) => graph.lessOrEqual(duration, zero));
  const endsBy = (a: number, b: number) =>
    graph.lessOrEqual(graph.add(tasks[a].start, tasks[a].duration), tasks[b].start);
  const rules = tasks.map(({ duration }) => graph.lessOrEqual(zero, duration));
  for (let b = 0; b < tasks.length; b++) {
    for (let a = 0; a < b; a++) rules.push(graph.or([isEmpty[a], isEmpty[b], endsBy(a, b), endsBy(b, a)]));
  }
  return graph.and(rules);
}
