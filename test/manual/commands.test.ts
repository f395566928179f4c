import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { builtPath } from "../support/built.ts";
import { scratchFolder } from "../support/cli.ts";
import { ROOT } from "../support/needs.ts";

const inDocs = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", "examples/README.md", ...inDocs.map((name) => `docs/${name}`)];
const textOf = (page) => readFileSync(join(ROOT, page), "utf8");
const proseOf = (page) => textOf(page).replace(/^```.*?^```$/gms, "");
const anchorsOf = (page) =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

/** Blocks marked `sh norun` install things, or need a server or a person. */
const blocksOf = (page) =>
  Array.from(textOf(page).matchAll(/^```(sh|js)\n(.*?)^```$/gms), ([, kind, body]) => ({ kind, body }));

function commandFor({ kind, body }) {
  if (kind === "sh") return ["bash", ["-e", "-o", "pipefail", "-c", body]];
  return [process.execPath, [`--input-type=${/^import /m.test(body) ? "module" : "commonjs"}`, "--eval", body]];
}

/** A folder like a fresh clone's, with the package installed and its commands on the path. */
function workshop() {
  const commands = ["cluewright", "sentient"];
  const launcher = (command) => `#!/bin/sh\nexec "${process.execPath}" "${builtPath(`${command}.cjs`)}" "$@"\n`;
  const cwd = scratchFolder(Object.fromEntries(commands.map((command) => [`bin/${command}`, launcher(command)])));
  for (const command of commands) chmodSync(join(cwd, "bin", command), 0o755);
  cpSync(join(ROOT, "examples"), join(cwd, "examples"), { recursive: true });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/cluewright"), "junction");
  return { cwd, env: { ...process.env, PATH: join(cwd, "bin") + delimiter + process.env.PATH } };
}

describe("the manual", () => {
  test.each(pages.filter((page) => blocksOf(page).length > 0))("%s has commands that work", (page) => {
    const settings = workshop();
    for (const block of blocksOf(page)) {
      const { status, stderr } = spawnSync(...commandFor(block), { ...settings, encoding: "utf8" });
      expect(status, `${block.body}\n${stderr}`).toBe(0);
    }
  });

  test.each([...pages, "CHANGELOG.md"])("%s links only to files and headings that exist", (page) => {
    const links = proseOf(page)
      .replace(/`[^`\n]*`/g, "")
      .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g);
    const isBroken = ([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    };
    expect([...links].filter(isBroken).map(([link]) => link)).toEqual([]);
  });

  test("opens with a real rules file and one of its hints", () => {
    const readme = textOf("README.md");
    expect(readme).toContain(textOf("examples/stars.snt").split("\n#|")[0]);
    const explained = spawnSync("cluewright", ["explain", "examples/stars.snt"], { ...workshop(), encoding: "utf8" });
    expect(explained.stdout).toContain(/^> (.*)/m.exec(readme)[1]);
  });

  test("has every page in the README's table", () => {
    expect(inDocs.filter((name) => !textOf("README.md").includes(`(docs/${name})`))).toEqual([]);
  });
});
