import { parentPort } from "node:worker_threads";
import { serveTask } from "./serve-task.ts";

parentPort?.on("message", serveTask);
