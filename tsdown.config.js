import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "tsdown";
import { browserWorkers, workerEntry } from "./scripts/browser-workers.js";

/** `npm run build:core` makes only what Node needs to run, which is all that most tests do. */
const isCore = process.env.npm_lifecycle_event === "build:core";

/** Each file in src/entries/ is one import path of the package. */
const names = readdirSync("src/entries").map((file) => basename(file, ".ts"));
const libraries = Object.fromEntries(names.map((name) => [name, `src/entries/${name}.ts`]));

// Workers are found beside whichever chunk starts them, so each build's files stay in one folder.
const shared = { format: "esm", fixedExtension: false, dts: false, report: false, checks: { pluginTimings: false } };

const node = {
  ...shared,
  platform: "node",
  target: "node20",
  clean: ["dist/*.js", "dist/*.cjs"],
  entry: {
    ...libraries,
    cluewright: "src/cli/cluewright.ts",
    worker: "src/node/worker.ts",
    "pool-worker": "src/node/pool-worker.ts",
    "sentient-api": "src/sentient/index.ts",
    "sentient-worker": "src/sentient/worker.ts",
  },
};

// Apart from the rest, so that it starts from one file and not from dozens of shared chunks.
const sentientCommand = { ...node, clean: false, entry: { sentient: "src/cli/sentient.ts" } };
const sentientRequired = {
  ...node,
  clean: false,
  format: "cjs",
  outputOptions: { exports: "named" },
  checks: { legacyCjs: false, pluginTimings: false },
  entry: { "sentient-api": "src/sentient/index.ts" },
};

const browser = {
  ...shared,
  platform: "browser",
  target: "es2023",
  outDir: "dist/browser",
  plugins: [browserWorkers],
  entry: {
    ...libraries,
    sentient: "src/sentient/browser.ts",
    ...Object.fromEntries(names.map((name) => [`${name}-worker`, workerEntry(name)])),
  },
};

const types = {
  ...shared,
  platform: "node",
  outDir: "dist/types",
  dts: { emitDtsOnly: true },
  entry: { ...libraries, sentient: "src/sentient/index.ts" },
};
const requiredTypes = {
  ...types,
  outExtensions: () => ({ dts: ".d.cts" }),
  entry: { sentient: "src/sentient/index.ts" },
};

export default defineConfig([
  node,
  sentientCommand,
  sentientRequired,
  ...(isCore ? [] : [browser, types, requiredTypes]),
]);
