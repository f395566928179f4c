// Runs the built code on some examples, then saves its bytecode for src/node/start/load.ts. Only speed depends on it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import { MessageChannel } from "node:worker_threads";
import { ROOT } from "./freshness.js";

const PROGRAMS = ["lock", "animals", "send-more", "kakuro", "nonogram", "hitori", "knights-tour", "crossword"];
const REHEARSALS = [
  ...PROGRAMS.map((name) => ["solve", `${name}.snt`]),
  ...["lock.snt", "sudoku.txt", "teapot.non"].flatMap((name) => [
    ["check", name],
    ["explain", name],
  ]),
  ["explain", "lock.txt"],
  ["explain", "lantern-lane.txt"],
  ["solve", "crossword-british.txt"],
];

const { load, saveBytecode } = createRequire(import.meta.url)("../dist/load.cjs");

async function rehearse(verb, name) {
  const { port1, port2: port } = new MessageChannel();
  const job = {
    verb,
    input: { type: "file", name, data: readFileSync(name) },
    options: {},
    printing: { style: verb === "solve" ? "json" : "plain", colour: false, width: 80 },
    live: true,
  };
  const control = new Int32Array(new SharedArrayBuffer(16));
  // As if a reader were far ahead, since nobody reads the answers.
  control[1] = -(2 ** 30);
  await load("./run-pool-worker.cjs")({ job, port, control });
  port1.close();
}

function runCommand(name, ...args) {
  process.argv.splice(2, Number.POSITIVE_INFINITY, ...args);
  load(`./run-${name}.cjs`);
}

process.chdir(`${ROOT}examples`);
for (const [verb, name] of REHEARSALS) await rehearse(verb, name);
process.on("exit", saveBytecode);
// With --info it leaves the process running.
runCommand("sentient", "send-more.snt", "--assign", "{}", "--info");
// That command changes this flag once it has loaded, and bytecode is kept for the flags that it is loaded under.
if (process.versions.v8.startsWith("11.")) setFlagsFromString("--max-inlined-bytecode-size-cumulative=920");
runCommand("cluewright", "solve", "lock.snt");
