import { runsOf } from "../values/runs.ts";
import { Shape } from "../values/shape.ts";
import { onList } from "./arrays.ts";
import { type Library, plain } from "./builtin.ts";
import { allDistinct } from "./distinct.ts";
import { contains } from "./membership.ts";
import { matches } from "./patterns.ts";

const includes = onList(1, (run, list, value) => run.boolean(contains(run, list, value)));

/** Each of these becomes one constraint of the model. */
export const CONSTRAINT_FUNCTIONS: Library = {
  "uniq?": onList(0, (run, list) => run.boolean(allDistinct(run, list))),
  "include?": includes,
  "member?": includes,
  " in": plain(2, (run, value, list) => run.boolean(contains(run, run.list(list), value))),
  runs: onList(0, (run, line) => runsOf(run, run.listOf(Shape.BOOLEAN, line))),
  "matches?": onList(1, (run, list, pattern) => run.boolean(matches(run, list, pattern))),
};
