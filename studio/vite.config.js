import { defineConfig } from "vite";
import { offline } from "./offline/plugin.js";

const quiet = {
  checks: { pluginTimings: false },
  // The solver's loader imports this only where it finds itself in Node.
  external: ["node:module"],
};

export default defineConfig({
  base: "./",
  logLevel: "warn",
  plugins: [offline],
  worker: { format: "es", rolldownOptions: quiet },
  build: {
    outDir: "../dist/studio",
    emptyOutDir: true,
    target: "es2023",
    reportCompressedSize: false,
    // The largest chunk is the word list, which is data.
    chunkSizeWarningLimit: 4000,
    rolldownOptions: quiet,
    license: { fileName: "licences.txt" },
  },
});
