import { serveTask } from "./serve-task.ts";
import { prepareSolver } from "./start/solver.ts";

prepareSolver({ ownsProcess: false });

// Piscina calls a module's default export.
export default serveTask;
