import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { blankPage } from "./bundling/blank-page.js";
import { galleryPictures } from "./bundling/gallery-pictures.js";
import { manualPages } from "./bundling/guide.js";
import { kitsInWorkers } from "./bundling/kits-in-workers.js";
import { notePackages, writeLicences } from "./bundling/licences.js";

const quiet = {
  checks: { pluginTimings: false },
  // The solver's loader imports this only where it finds itself in Node.
  external: ["node:module"],
};

const offline = VitePWA({
  strategies: "injectManifest",
  // An installed service worker looks for its successor at its own address, so this name must never change.
  filename: "service-worker.js",
  srcDir: "offline",
  manifest: false,
  injectManifest: {
    globPatterns: ["**/*"],
    maximumFileSizeToCacheInBytes: 20 << 20,
    rollupFormat: "iife",
    buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
  },
});

export default defineConfig({
  base: "./",
  logLevel: "warn",
  plugins: [kitsInWorkers, manualPages, notePackages(), writeLicences, galleryPictures, blankPage(quiet), offline],
  worker: { format: "es", plugins: () => [notePackages()], rolldownOptions: quiet },
  build: {
    outDir: "../dist/studio",
    emptyOutDir: true,
    target: "es2023",
    reportCompressedSize: false,
    // The largest chunk is the word list, which is data.
    chunkSizeWarningLimit: 4000,
    rolldownOptions: quiet,
  },
});
