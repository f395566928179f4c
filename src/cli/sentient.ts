#!/usr/bin/env node
import "./start.ts";
import { prepareSolver } from "../node/start/solver.ts";
import { runCommand } from "../sentient/command.ts";
import { logger } from "../sentient/logger.ts";
import { concealUrls } from "./passwords.ts";

prepareSolver({ ownsProcess: true });

void runCommand(concealUrls(process.argv.slice(2)).args).then(() => {
  // Left to end by itself, Node would first finish optimising code that will never run again.
  const hasLogged = logger.level !== "error" || process.exitCode !== undefined;
  if (!hasLogged) process.exit();
});
