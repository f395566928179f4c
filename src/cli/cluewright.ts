#!/usr/bin/env node
import "./start.ts";
import { warmUp } from "../node/threads.ts";

// A worker takes longer to start than everything else that precedes the first job, so it starts first.
if (!/^(-.*|help|example|techniques|studio|)$/.test(process.argv[2] ?? "")) warmUp();

void import("./main.ts").then(({ main }) => main(process.argv.slice(2)));
