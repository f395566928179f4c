import { cumulative } from "../../model/globals/index.ts";
import { noOverlap } from "../../model/globals/tasks.ts";
import type { Term } from "../../model/model.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { times } from "../values/lists.ts";
import { Shape } from "../values/shape.ts";
import { List, type Value } from "../values/value.ts";
import { counted, type Library } from "./builtin.ts";

/** Tasks go by slot number. One with a hole in any list is left out, by taking no time and demanding nothing. */
function tasksOf(run: Elaboration, [starts, ...sizes]: Value[]) {
  const { graph } = run;
  const { length } = run.list(starts);
  const columns = [starts, ...sizes].map((value) => (value instanceof List ? run.listOf(Shape.INTEGER, value) : value));
  const lists = columns.filter((column) => column instanceof List);
  const odd = lists.find((list) => list.length !== length);
  if (odd)
    run.fail(
      `${run.subject} has ${counted(length, "start")}, but another of its arrays has ${counted(odd.length, "slot")}`,
    );
  return times(run, length, (slot) => {
    const present = graph.and(lists.map((list) => list.presentAt(slot)));
    const [start, ...rest] = columns.map((column) =>
      run.integerTerm(column instanceof List ? column.at(slot) : column),
    );
    const [duration, demand] = rest.map((size): Term => graph.choose(present, size, graph.int(0)));
    return { start, duration, demand };
  });
}

export const SCHEDULE_FUNCTIONS: Library = {
  "noOverlap?": {
    least: 2,
    most: 2,
    apply(run, args) {
      const tasks = tasksOf(run, args);
      run.spend(4 * tasks.length * tasks.length);
      return run.boolean(noOverlap(run.graph, tasks));
    },
  },
  "cumulative?": {
    least: 4,
    most: 4,
    apply: (run, args) => run.boolean(cumulative(run.graph, tasksOf(run, args.slice(0, 3)), run.integerTerm(args[3]))),
  },
};
