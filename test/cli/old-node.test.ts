import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli, scratchFolder } from "../support/cli.ts";

function versionUnder(node, command) {
  const cwd = scratchFolder({ "as.cjs": `Object.defineProperty(process.versions, "node", { value: "${node}" });` });
  return runCli(["--version"], { command, env: { NODE_OPTIONS: `--require "${join(cwd, "as.cjs")}"` } });
}

test.each([
  ["18.20.0", "sentient"],
  ["20.18.3", "cluewright"],
  ["21.7.0", "cluewright"],
  ["22.11.0", "cluewright"],
])("Node %s gets one line from %s", async (node, command) => {
  const { status, stdout, stderr } = await versionUnder(node, command);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(new RegExp(`^cluewright: Node ${node} is too old: .*20.19.*22.12.*\n$`));
});

test.each(["20.19.0", "22.12.0", "23.0.0"])("Node %s is accepted", async (node) => {
  expect((await versionUnder(node, "cluewright")).status).toBe(0);
});
