// A plugin that writes the files which Node starts. Each holds the loader, and hands over to the chunk of its name.
import { resolve } from "node:path";

const PREFIX = "\0starter:";
const LOADER = resolve("src/node/start/load.ts");

export const starterEntry = (name) => `${PREFIX}${name}`;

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
