// Node 20 runs no TypeScript, so the harness and the chosen suites are bundled first. That also means that whatever a
// suite imports from src/ is timed as built code.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "tsdown";
import { isFresh, ROOT } from "../scripts/freshness.js";

const run = (script) => execFileSync("npm", ["run", script], { cwd: ROOT, stdio: ["ignore", "ignore", "inherit"] });
if (!isFresh(["dist/cluewright.cjs"], ["src", "tsdown.config.js", "package.json"])) run("build:core");

const cache = join(ROOT, "node_modules/.cache");
mkdirSync(cache, { recursive: true });
const scratch = mkdtempSync(join(cache, "bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

async function load(path) {
  const outDir = mkdtempSync(join(scratch, "bundle-"));
  await build({
    config: false,
    cwd: ROOT,
    entry: { entry: join(ROOT, "bench", path) },
    outDir,
    outExtensions: () => ({ js: ".mjs" }),
    deps: { skipNodeModulesBundle: true },
    dts: false,
    report: false,
    logLevel: "error",
  });
  return import(pathToFileURL(join(outDir, "entry.mjs")));
}

const files = readdirSync(join(ROOT, "bench/suites")).filter((file) => file.endsWith(".ts"));
const suites = new Map(files.map((file) => [file.slice(0, -3), async () => (await load(`suites/${file}`)).suite]));
const { main } = await load("harness/main.ts");
process.exit(await main(ROOT, suites));
