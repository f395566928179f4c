import { prepareSolver } from "../node/start/solver.ts";
import { runCommand } from "../sentient/command.ts";

prepareSolver({ ownsProcess: true });
void runCommand(process.argv.slice(2));
