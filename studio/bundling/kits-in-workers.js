const STUB = "\0kit-outside-a-worker";

/** The page uses the kits' cards, but only a worker loads a kit. Without this, each kit would be built twice. */
export const kitsInWorkers = {
  name: "kits-in-workers",
  enforce: "pre",
  resolveId: (source, importer) => (source === "./kit.ts" && importer?.endsWith("/card.ts") ? STUB : undefined),
  load: (id) => (id === STUB ? 'throw new Error("a kit can be loaded only in a worker"); export {};' : undefined),
};
