#!/usr/bin/env node
import { warmUp } from "../node/threads.ts";

// A worker takes longer to start than everything else that precedes the first job, so it starts first.
if (!/^(-.*|help|example|techniques|studio|)$/.test(process.argv[2] ?? "")) warmUp();

const { main } = await import("./main.ts");
await main(process.argv.slice(2));
