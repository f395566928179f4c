#!/usr/bin/env node
import { runCommand } from "../sentient/command.ts";

await runCommand(process.argv.slice(2));
