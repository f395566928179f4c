import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isFresh } from "../../scripts/freshness.js";
import { ROOT } from "./needs.ts";

const LOCK = join(ROOT, "node_modules/.cache/cluewright-build.lock");
const SOURCES = ["src", "tsdown.config.js", "package.json"];
const checked = new Set();

function holderIsAlive() {
  try {
    const holder = Number(readFileSync(LOCK, "utf8"));
    return holder === 0 || process.kill(holder, 0);
  } catch (error) {
    return error.code === "ENOENT";
  }
}

/** Test files run in parallel processes, and only one of them may build at a time. */
function withBuildLock(work: () => void) {
  mkdirSync(join(LOCK, ".."), { recursive: true });
  for (;;) {
    try {
      writeFileSync(LOCK, String(process.pid), { flag: "wx" });
      break;
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
      if (!holderIsAlive()) rmSync(LOCK, { force: true });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
    }
  }
  try {
    work();
  } finally {
    rmSync(LOCK, { force: true });
  }
}

/** The path of a file in dist/. The part of the build that makes it is run first, if it is older than the source. */
export function builtPath(file = "") {
  const isWeb = /^(browser|types)\//.test(file);
  const library = isWeb ? ["build:web", "dist/browser/index.js"] : ["build:core", "dist/cluewright.cjs"];
  const isStudio = file.startsWith("studio/");
  const [script, sign] = isStudio ? ["build:studio", "dist/studio/index.html"] : library;
  const sources = isStudio ? [...SOURCES, "studio", "examples"] : SOURCES;
  if (!checked.has(script)) {
    withBuildLock(() => {
      if (!isFresh([sign], sources)) execFileSync("npm", ["run", script], { cwd: ROOT, stdio: "pipe" });
    });
    checked.add(script);
  }
  return join(ROOT, "dist", file);
}
