import { parentPort, workerData } from "node:worker_threads";
import { serveTask } from "./serve-task.ts";
import { prepareSolver } from "./start/solver.ts";

prepareSolver(workerData);
parentPort?.on("message", serveTask);
