import { prepareSolver } from "../node/start/solver.ts";
import { tuneV8 } from "../node/start/tune.ts";
import { runCommand } from "../sentient/command.ts";

// The compiler runs most of its code once, so it gains more from being optimised soon than from being optimised well.
tuneV8("--max-inlined-bytecode-size-cumulative=200");
prepareSolver({ ownsProcess: true });
void runCommand(process.argv.slice(2));
