import "./refuse-old-node.ts";
import { prepareSolver } from "../node/start/solver.ts";
import { tuneV8 } from "../node/start/tune.ts";
import { runCommand } from "../sentient/command.ts";
import { logger } from "../sentient/logger.ts";

// The compiler runs most of its code once, so it gains more from being optimised soon than from being optimised well.
tuneV8("--max-inlined-bytecode-size-cumulative=200");
prepareSolver({ ownsProcess: true });

void runCommand(process.argv.slice(2)).then(() => {
  // Left to end by itself, Node would first finish optimising code that will never run again.
  const hasLogged = logger.level !== "error" || process.exitCode !== undefined;
  if (!hasLogged) process.exit();
});
