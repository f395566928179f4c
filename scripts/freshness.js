import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

function lastChange(path) {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return 0;
  const inside = found.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(found.mtimeMs, ...inside);
}

/** Whether every output exists and is newer than every input. Paths are files or folders, seen from the root. */
export function isFresh(outputs, inputs) {
  const changes = (paths) => paths.map((path) => lastChange(join(ROOT, path)));
  return Math.min(...changes(outputs)) > Math.max(...changes(inputs));
}
