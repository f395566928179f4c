/** The folders of src/ in layers. A folder may import only from itself and the layers before its own. */
const LAYERS = [
  ["base"],
  ["board"],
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

const direction = LAYERS.flatMap((layer, index) =>
  layer.map((folder) => ({
    name: `${folder}-imports-only-earlier-layers`,
    from: { path: inFolders([folder]) },
    to: { path: "^src/", pathNot: inFolders([folder, ...LAYERS.slice(0, index).flat()]) },
  })),
);

const rules = [
  ...direction,
  {
    name: "no-kit-imports-another",
    from: { path: "^src/kits/([^/]+)/" },
    to: { path: "^src/kits/[^/]+/", pathNot: "^src/kits/$1/" },
  },
  {
    name: "the-core-runs-in-a-browser",
    from: {
      path: "^(src|studio)/",
      pathNot: [inFolders(["node", "sentient", "cli"]), "^studio/(offline/plugin|bundling/)"],
    },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "the-studio-goes-through-the-api",
    from: { path: "^studio/" },
    to: { path: "^src/", pathNot: "^src/(api/|browser/host\\.ts$)" },
  },
  { name: "nothing-imports-the-studio", from: { path: "^src/" }, to: { path: "^studio/" } },
  { name: "only-sat-knows-the-solver", from: { pathNot: "^src/sat/" }, to: { path: "cadical-wasm" } },
  { name: "every-import-resolves", from: {}, to: { couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
