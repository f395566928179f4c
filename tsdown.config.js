import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { defineConfig } from "tsdown";
import { browserWorkers, workerEntry } from "./scripts/browser-workers.js";

/** Each file in src/entries/ is one import path of the package. */
const names = readdirSync("src/entries").map((file) => basename(file, ".ts"));
const libraries = Object.fromEntries(names.map((name) => [name, `src/entries/${name}.ts`]));

// Workers are found beside whichever chunk starts them, so each build's files stay in one folder.
const shared = { format: "esm", fixedExtension: false, dts: false, report: false, checks: { pluginTimings: false } };

/** Node pays for every file that it loads, so the small modules that every run needs share one chunk. */
const EVERY_RUN = [
  /src.base.(budget|counting|english|errors|intake|integer|json|lists|random|stats|text)\.ts/,
  /src.kits.(options?|registry|\w+.(card|options))\.ts/,
  /src.(api.context|present.delivery|jobs.(outbox|unfinished)|present.json-line)\.ts/,
  /src.(draw.escape|model.facts|node.task|reason.step)\.ts/,
];
const COMMON = { name: "common", test: (id) => EVERY_RUN.some((pattern) => pattern.test(id)) };

const node = {
  ...shared,
  platform: "node",
  target: "node20",
  outputOptions: { codeSplitting: { groups: [COMMON] } },
  clean: ["dist/*.js", "dist/*.cjs"],
  entry: { ...libraries, "sentient-api": "src/sentient/index.ts", "sentient-worker": "src/sentient/worker.ts" },
};

const commonJs = { ...node, clean: false, format: "cjs", checks: { legacyCjs: false, pluginTimings: false } };

// The commands and the workers are CommonJS, which Node starts sooner than ES modules.
const STARTED = {
  cluewright: "src/cli/cluewright.ts",
  worker: "src/node/worker.ts",
};
const started = {
  ...commonJs,
  entry: STARTED,
  // Node reads every byte at every start. Names stay, for stack traces.
  minify: { mangle: false, compress: false, codegen: { removeWhitespace: true } },
  // The bundler would call `require` for this, and the solver's glue has a variable of that name.
  define: { "import.meta.url": "moduleUrl()" },
  banner: `const moduleUrl = () => require("node:url").pathToFileURL(__filename).href;`,
  copy: [createRequire(import.meta.url).resolve("cadical-wasm/cadical.wasm")],
  // These are needed at every start, or cannot be required.
  deps: {
    alwaysBundle: [
      "cadical-wasm",
      "commander",
      "valibot",
      "encoding-sniffer",
      "ensure-string",
      "fast-png",
      "lz-string",
    ],
    onlyBundle: false,
  },
  outputOptions: {
    entryFileNames: "[name].cjs",
    chunkFileNames: "run-[name]-[hash].cjs",
    codeSplitting: { groups: [COMMON] },
  },
};

// It uses no kit and starts no worker, so a bundle of its own is a third less to read, in a few files.
const sentientCommand = {
  ...started,
  entry: { sentient: "src/cli/sentient.ts" },
  copy: [],
  outputOptions: {
    ...started.outputOptions,
    chunkFileNames: "sentient-[name]-[hash].cjs",
    codeSplitting: {
      // An old Node must run the check of its version before it reads the rest.
      groups: [
        { name: "start", test: /src.cli.start\.ts/, priority: 1 },
        { name: "main", test: (id) => !/src.cli.sentient\.ts/.test(id) },
      ],
    },
  },
};

const sentientRequired = {
  ...commonJs,
  deps: { alwaysBundle: ["ensure-string", "valibot"], onlyBundle: false },
  outputOptions: { exports: "named" },
  entry: { "sentient-api": "src/sentient/index.ts" },
};

const browser = {
  ...shared,
  platform: "browser",
  target: "es2023",
  outDir: "dist/browser",
  plugins: [browserWorkers],
  // It is loaded by `require`, which a browser lacks.
  deps: { alwaysBundle: ["string-width"], onlyBundle: false },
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
  // The entries export the same names, which the bundler fails to keep apart in a shared file.
  unbundle: true,
  entry: { ...libraries, sentient: "src/sentient/index.ts" },
};
const requiredTypes = {
  ...types,
  unbundle: false,
  outExtensions: () => ({ dts: ".d.cts" }),
  entry: { sentient: "src/sentient/index.ts" },
};

// `npm run build:core` makes what Node needs to run, which is all that most tests do. `build:web` makes the rest.
const core = [node, started, sentientCommand, sentientRequired];
const web = [browser, types, requiredTypes];

export default defineConfig(process.env.npm_lifecycle_event === "build:web" ? web : core);
