import { readdirSync } from "node:fs";

/** The folders of src/ in layers. A folder may import only from itself and the layers before its own. */
const LAYERS = [
  ["base"],
  ["board"],
  ["links"],
  ["sat"],
  ["model"],
  ["language"],
  ["encode"],
  ["propagate"],
  ["search"],
  ["reason"],
  ["draw"],
  ["kits"],
  ["api"],
  ["present"],
  ["jobs"],
  ["node", "browser"],
  ["sentient"],
  ["cli", "entries"],
];

const inFolders = (folders) => `^src/(${folders.join("|")})/`;

const kinds = readdirSync("src/kits", { withFileTypes: true }).filter((entry) => entry.isDirectory());
const SCREENS = `^studio/(${kinds.map(({ name }) => name).join("|")})/`;

/** The genres and the playground share it. */
const SETTER = "^studio/setter/";

const direction = LAYERS.flatMap((layer, index) =>
  layer.map((folder) => ({
    name: `${folder}-imports-only-earlier-layers`,
    from: { path: inFolders([folder]) },
    to: { path: "^src/", pathNot: inFolders([folder, ...LAYERS.slice(0, index).flat()]) },
  })),
);

const rules = [
  ...direction,
  { name: "no-circles-even-of-types", from: {}, to: { circular: true } },
  {
    name: "no-kit-imports-another",
    from: { path: "^src/kits/([^/]+)/" },
    to: { path: "^src/kits/[^/]+/", pathNot: "^src/kits/$1/" },
  },
  {
    name: "the-core-runs-in-a-browser",
    from: {
      path: "^(src|studio)/",
      pathNot: [inFolders(["node", "sentient", "cli"]), "^studio/bundling/"],
    },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "only-the-registry-and-the-entries-reach-into-a-kit",
    from: {
      pathNot: ["^src/kits/([^/]+/|(registry|built-model)\\.ts$)", "^src/entries/", "^src/sentient/", SCREENS, SETTER],
    },
    to: { path: "^src/kits/[^/]+/" },
  },
  {
    name: "a-screen-uses-only-the-door-of-its-own-kit",
    from: { path: SCREENS },
    to: { path: "^src/kits/", pathNot: "^src/kits/$1/door\\.ts$" },
  },
  {
    name: "the-bench-uses-only-the-door-of-the-genres",
    from: { path: SETTER },
    to: { path: "^src/kits/", pathNot: "^src/kits/pencil/door\\.ts$" },
  },
  {
    name: "nothing-else-imports-a-screen",
    from: { path: "^studio/([^/]+)" },
    to: { path: SCREENS, pathNot: "^studio/$1/" },
  },
  {
    name: "the-studio-reaches-the-rest-through-its-engine",
    from: { path: "^studio/", pathNot: "^studio/engine/" },
    to: { path: "^src/", pathNot: inFolders(["base", "board", "kits/[^/]+"]) },
  },
  { name: "nothing-imports-the-studio", from: { path: "^src/" }, to: { path: "^studio/" } },
  { name: "only-sat-knows-the-solver", from: { pathNot: "^src/sat/" }, to: { path: "cadical-wasm" } },
  { name: "every-import-resolves", from: {}, to: { couldNotResolve: true, pathNot: "^virtual:" } },
];

export default {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
