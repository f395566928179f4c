import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.{ts,js}"],
    globalSetup: ["scripts/make-assets.js"],
    // These only catch hangs. Speed is measured by `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 240_000,
  },
});
