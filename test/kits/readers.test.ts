import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runCli, scratchFolder } from "../support/cli.ts";
import { hasShared, sharedPath } from "../support/needs.ts";

const cases = hasShared() ? JSON.parse(readFileSync(sharedPath("data/faults/readers.json"), "utf8")) : [];

describe.skipIf(!hasShared())("inputs as people paste and save them", () => {
  test.each(cases)("$kind", async ({ file, text, args, exit, expect: fields, mentions = "", or_refuse }) => {
    const cwd = scratchFolder({ [file]: text });
    const run = await runCli(
      args.map((arg) => (arg === "{}" ? file : arg)),
      { cwd },
    );
    if (or_refuse && run.status === 2) return expect(run.json[0].message).toMatch(/\w+ \w+/);
    expect([exit].flat(), run.stdout + run.stderr).toContain(run.status);
    if (fields) expect(run.json[0]).toMatchObject(fields);
    expect((run.stdout + run.stderr).toLowerCase()).toContain(mentions.toLowerCase());
  });
});
