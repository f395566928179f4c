import { fileURLToPath } from "node:url";
import { build } from "vite";

const DRAWING = fileURLToPath(new URL("../engine/thumbnails.ts", import.meta.url));
const BUILT = new URL("../../node_modules/.cache/thumbnails/", import.meta.url);

/** Home's puzzles are drawn now, since the kits that draw them would be many times its size. */
export const galleryPictures = {
  name: "gallery-pictures",
  async generateBundle() {
    const rolldownOptions = { output: { entryFileNames: "main.mjs", chunkFileNames: "[hash].mjs" } };
    await build({
      configFile: false,
      logLevel: "error",
      build: { ssr: DRAWING, outDir: fileURLToPath(BUILT), emptyOutDir: true, rolldownOptions },
    });
    const { thumbnails } = await import(new URL("main.mjs", BUILT).href);
    for (const file of await thumbnails()) this.emitFile({ type: "asset", ...file });
  },
};
