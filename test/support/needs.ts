// What some tests need from outside the repository. Use as `describe.skipIf(!hasShared())(...)`.
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const SHARED = resolve(ROOT, "../shared");
const noticed = new Set();

/** On a developer's machine a missing need skips its tests with a notice. In CI it fails them. */
function need<T>(found: T, what: string): T {
  if (found) return found;
  if (process.env.CI === "true") throw new Error(`${what} is missing, and CI may not skip the tests that need it`);
  if (!noticed.has(what)) process.stderr.write(`Skipping the tests that need ${what}.\n`);
  noticed.add(what);
  return found;
}

/** The full path of the first of these programs that is on PATH. Never fails. */
function onPath(...names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** A path in the folder of test data that sits beside the repository: `sharedPath("data/sudoku")`. */
export function sharedPath(...parts: string[]) {
  return join(SHARED, ...parts);
}

export function hasShared() {
  return need(existsSync(sharedPath("data")), "the test data in ../shared");
}

export function chromiumPath() {
  // The headless shell runs the same tests in about two thirds of the time.
  const found = onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
  return need(process.env.CHROMIUM ?? found, "Chromium");
}

export function redisServerPath() {
  return need(onPath("redis-server", "valkey-server"), "redis-server");
}
