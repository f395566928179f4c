import { defineConfig } from "vite";
import { kitsInWorkers } from "./bundling/kits-in-workers.js";
import { notePackages, writeLicences } from "./bundling/licences.js";
import { offline } from "./offline/plugin.js";

const quiet = {
  checks: { pluginTimings: false },
  // The solver's loader imports this only where it finds itself in Node.
  external: ["node:module"],
};

export default defineConfig({
  base: "./",
  logLevel: "warn",
  plugins: [kitsInWorkers, notePackages(), writeLicences, offline],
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
