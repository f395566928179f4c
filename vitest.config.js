import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.{ts,js}"],
    globalSetup: ["scripts/make-assets.js"],
    // The default leaves a core idle, which on two cores doubles the run.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // These only catch hangs. Speed is measured by `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 240_000,
  },
});
