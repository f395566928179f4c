import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ModelBuilder } from "../../../src/model/builder/builder.ts";
import { runCli, scratchFolder } from "../../support/cli.ts";

const ask = async (verb, input, ...flags) =>
  (await runCli([verb, "-", "--kind=program", "--json", ...flags], { input })).json[0];

describe("a program that exposes nothing", () => {
  test.each([
    ["", "expose x;"],
    ["int<1..3> total; invariant total > 1;", "expose total;"],
  ])("%j is bad input", async (source, fix) => {
    const { status, stderr } = await runCli(["check", "p.snt"], { cwd: scratchFolder({ "p.snt": source }) });
    expect(status).toBe(2);
    expect(stderr).toContain(fix);
  });

  test("cannot be built", () => expect(() => new ModelBuilder().build({})).toThrow(/exposes nothing/));
});

describe("declared ranges", () => {
  const bare = [{ name: "x", min: -128, max: 127, line: 1 }];
  test.each([
    ["check", "int x; invariant x == 200; expose x;", bare],
    ["solve", "int y, x; invariant x / 1000 == 1000; expose x, y;", bare],
    ["count", "array3<int<1..2>> l; invariant l.uniq?; expose l;", [{ name: "l", min: 1, max: 2, line: 1 }]],
    ["check", "int x; invariant x > 126; expose x;", bare],
    ["solve", "int x; maximize x; expose x;", bare],
    ["check", "int x; bool p; maximize x; expose x, p;", bare],
    ["check", "int x; invariant x > 3; minimize x; expose x;", undefined],
    ["check", "int x; invariant x > 5, x < 3; expose x;", undefined],
    ["check", "int x; invariant x + 1 == 3; expose x;", undefined],
    ["solve", "int x; invariant x > 3; minimize x; expose x;", undefined],
  ])("%s %s", async (verb, source, ranges) => {
    const result = await ask(verb, source);
    expect(result.ranges).toEqual(ranges);
    if (ranges) expect(result.notes[0]).toContain(`from ${ranges[0].min} to ${ranges[0].max}`);
  });

  test("are said beside data in a pipe, not in it", async () => {
    const { stdout, stderr } = await runCli(["count", "-"], { input: "int x; expose x;" });
    expect(stdout).toBe("256\n");
    expect(stderr).toContain("-128 to 127");
  });
});

describe("import", () => {
  const files = { "secret.env": "TOKEN=hunter2\n", "shared.snt": "bool p; expose p;" };
  test.each([
    ["cluewright", "secret.env"],
    ["cluewright", "FOLDER/secret.env"],
    ["cluewright", "link.snt"],
    ["sentient", "link.snt"],
  ])("under %s does not read %s", async (command, path) => {
    const cwd = scratchFolder(files);
    symlinkSync(join(cwd, "secret.env"), join(cwd, "link.snt"));
    writeFileSync(join(cwd, "p.snt"), `import "${path.replace("FOLDER", cwd)}";`);
    const { stdout, stderr } = await runCli(command === "sentient" ? ["p.snt"] : ["solve", "p.snt"], { cwd, command });
    expect(stderr).toContain("cannot import");
    expect(stdout + stderr).not.toContain("hunter2");
  });

  test.each([
    ["cluewright", ["solve", "-"]],
    ["sentient", []],
  ])("under %s reads nothing for text without a name", async (command, args) => {
    const { stderr } = await runCli(args, { cwd: scratchFolder(files), command, input: 'import "shared.snt";' });
    expect(stderr).toContain("without a file name");
  });
});
