// Makes the source files that are generated rather than written. Each recipe in scripts/assets/ exports
// `inputs` and `outputs` (paths from the root) and `make()`, which runs only when an output is stale.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { isFresh, ROOT } from "./freshness.js";

const RECIPES = new URL("assets/", import.meta.url);

export default async function makeAssets() {
  process.chdir(ROOT);
  for (const name of existsSync(RECIPES) ? readdirSync(RECIPES) : []) {
    if (!name.endsWith(".js")) continue;
    const { inputs, outputs, make } = await import(new URL(name, RECIPES).href);
    if (!isFresh(outputs, [...inputs, `scripts/assets/${name}`])) await make();
  }
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) await makeAssets();
