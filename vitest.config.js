import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These replace modules, globals or the clock, count the process's workers, or keep a browser open. */
const ISOLATED = [
  "test/studio/**/*.test.ts",
  "test/kits/sudoku/{hand-over,search}.test.ts",
  "test/api/library.test.ts",
  "test/base/stats.test.ts",
  "test/node/race.test.ts",
  "test/search/digits.test.ts",
];

// These only catch hangs. Speed is measured by `npm run bench`.
const patience = { testTimeout: 120_000, hookTimeout: 240_000 };

export default defineConfig({
  test: {
    globalSetup: ["scripts/make-assets.js"],
    // The default leaves a core idle, which on two cores doubles the run.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      { test: { ...patience, name: "isolated", include: ISOLATED } },
      // Loading and warming up the sources afresh would take longer than most files' tests do.
      { test: { ...patience, name: "shared", include: ["test/**/*.test.ts"], exclude: ISOLATED, isolate: false } },
    ],
  },
});
