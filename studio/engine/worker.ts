// Verbs and tasks share one script, so that each kit is downloaded once.
import { serve } from "../../src/browser/serve.ts";
import { identify } from "../../src/kits/registry.ts";
import { type Tasks, tasks } from "./tasks.ts";

serve(identify, ([name, args]: [keyof Tasks, unknown[]]) => Reflect.apply(tasks[name], undefined, args));
