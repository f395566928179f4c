// Bundler plugins for the commands and the workers, which are CommonJS.
import { resolve } from "node:path";

const PREFIX = "\0starter:";
const LOADER = resolve("src/node/start/load.ts");

export const starterEntry = (name) => `${PREFIX}${name}`;

/** Writes the files that Node starts. Each holds the loader, and hands over to the chunk of its name. */
export const starters = {
  name: "starters",
  resolveId: (id) => (id.startsWith(PREFIX) ? id : undefined),
  load(id) {
    if (!id.startsWith(PREFIX)) return undefined;
    return `import { load } from ${JSON.stringify(LOADER)};\nexport default load("./run-${id.slice(PREFIX.length)}.cjs");`;
  },
};

const OWN_REQUIRE = [
  'const {createRequire} = await import("node:module");',
  "var require = createRequire(import.meta.url);",
];

/** The solver's glue makes a `require` of its own, which in CommonJS would hide the one that it is made with. */
export const solverAsCommonJs = {
  name: "solver-as-commonjs",
  transform(code, id) {
    if (!/cadical-wasm.dist.cadical\.js$/.test(id)) return undefined;
    return OWN_REQUIRE.reduce((edited, line) => {
      if (!edited.includes(line)) this.error(`cadical-wasm has changed: it no longer holds ${line}`);
      return edited.replace(line, "");
    }, code);
  },
};

const GETTER =
  /Object\.defineProperty\(exports, "([\w$]+)", \{\s*enumerable: true,\s*get: function\(\) \{\s*return ([\w$]+);\s*\}\s*\}\);/g;

/**
 * The bundler exports through getters, in case a binding changes, and every call into another chunk pays for that.
 * No module here exports a binding that it reassigns.
 */
export const plainExports = {
  name: "plain-exports",
  generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle)) chunk.code &&= chunk.code.replace(GETTER, "exports.$1 = $2;");
  },
};
