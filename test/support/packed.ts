import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtPath } from "./built.ts";
import { ROOT } from "./needs.ts";

const npm = (cwd, ...args) => execFileSync("npm", args, { cwd, encoding: "utf8", stdio: "pipe" });

/** Packs the built package, and installs the tarball in a new project inside `folder`. Gives that project's path. */
export function installPacked(folder: string) {
  builtPath("cluewright.cjs");
  builtPath("browser/index.js");
  builtPath("studio/index.html");
  // Packing in place would run the build again, under the feet of other tests.
  const copy = join(folder, "copy");
  for (const name of readdirSync(ROOT).filter((name) => !["node_modules", ".git"].includes(name))) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = join(copy, npm(copy, "pack", "--silent").trim());

  const project = join(folder, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module", "private": true }');
  npm(project, "install", tarball, "--prefer-offline", "--no-audit", "--no-fund");
  return project;
}
