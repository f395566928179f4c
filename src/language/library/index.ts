import { ARRAY_FUNCTIONS } from "./arrays.ts";
import type { Builtin } from "./builtin.ts";
import { CONSTRAINT_FUNCTIONS } from "./constraints.ts";
import { GLOBAL_FUNCTIONS } from "./globals.ts";
import { GRID_FUNCTIONS } from "./grids.ts";
import { ITERATION_FUNCTIONS } from "./iteration.ts";
import { SCALAR_FUNCTIONS } from "./scalars.ts";
import { SCHEDULE_FUNCTIONS } from "./schedules.ts";

export const LIBRARY: ReadonlyMap<string, Builtin> = new Map(
  [
    SCALAR_FUNCTIONS,
    ARRAY_FUNCTIONS,
    ITERATION_FUNCTIONS,
    GRID_FUNCTIONS,
    CONSTRAINT_FUNCTIONS,
    SCHEDULE_FUNCTIONS,
    GLOBAL_FUNCTIONS,
  ].flatMap((functions) => Object.entries(functions)),
);
