import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli, scratchFolder, startCli } from "../support/cli.ts";

const SUM = "int3 a, b;\r\ntotal = a + b;\r\nexpose a, b, total;\r\n";
const sentient = (args, settings = {}) => runCli(args, { command: "sentient", input: SUM, ...settings });

test("compiles and runs standard input, with an assignment as JavaScript would write it", async () => {
  const { status, stdout } = await sentient(["-n0", "--assign={a: 3, /* given */ total: 5,}"]);
  expect([status, stdout]).toEqual([0, '{"a":3,"b":2,"total":5}\n{}\n']);
});

test("the stages run apart, and a compiled file needs none of its sources", async () => {
  const cwd = scratchFolder({ "p/main.snt": 'import "sum.snt";\r\n', "p/sum.snt": SUM, "given.json": '{"total": 6}' });
  const { stdout: input } = await sentient(["--compile", "--optimise", "p/main.snt", "ignored"], { cwd });
  rmSync(join(cwd, "p"), { recursive: true });
  const [ran, source, exposed] = await Promise.all(
    [["-r", "-f", "given.json"], ["-sr"], ["-es"]].map((args) => sentient(args, { cwd, input })),
  );
  expect(ran.json).toEqual([{ a: 3, b: 3, total: 6 }]);
  expect(source.stdout).toBe('import "sum.snt";\n');
  expect(exposed.stdout).toMatch(/^\{\n {2}"a": \{\n {4}"type": "integer",\n {4}"minimum": -4,/);
});

test("every digit is printed, and logs go to standard error without colour", async () => {
  const { stdout, stderr } = await sentient(["-d"], { input: "n = 9007199254740993 * 10; expose n;" });
  expect(stdout).toBe('{"n":90071992547409930}\n');
  expect(stderr).toMatch(/^Compiling program.*clauses: \d+\nFinished running\n$/s);
});

test("prints its version and its flags", async () => {
  expect((await sentient(["-v"])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect((await sentient(["-h"])).stdout).toContain("-f, --assign-file <file>");
});

test.concurrent.each([
  [["missing.snt"], /^missing.snt: cannot read/],
  [["-e"], /not a compiled program/],
  [["-n", "-1"], /whole number/],
  [["--bogus"], /unknown option '--bogus'/],
  [["-m", "glucose"], /unknown machine/],
  [["-a", "{}", "-f", "x"], /not both/],
  [["-a", "{a: process.exit(0)}"], /only plain values/],
])("%j is one clear error", async (args, message) => {
  const { status, stdout, stderr } = await sentient(args);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test.each([
  ["echo 's UNSATISFIABLE'; exit 20", 0, /^\{\}\n$/],
  ["echo 's UNKNOWN'", 1, /answered "UNKNOWN"/],
  ["echo 's UNSATISFIABLE'; echo oops >&2", 1, /complained: oops/],
])("a machine on PATH that does `%s`", async (script, expected, output) => {
  const folder = scratchFolder({ riss: `#!/bin/sh\nread header\ncase $header in "p cnf"*) ${script};; esac\n` });
  chmodSync(join(folder, "riss"), 0o755);
  const { status, stdout, stderr } = await sentient(["-m", "riss"], { env: { PATH: folder } });
  expect(status).toBe(expected);
  expect(stdout + stderr).toMatch(output);
});

test("an endless run ends quietly at a closed pipe, and at Ctrl-C", async () => {
  const [piped, stopped] = [0, 1].map(() => startCli(["-n0"], { command: "sentient", input: "int40 a; expose a;" }));
  await Promise.all([piped.printed(/\n/), stopped.printed(/\n/)]);
  piped.child.stdout.destroy();
  stopped.child.kill("SIGINT");
  expect(await piped.done).toMatchObject({ status: 0, stderr: "" });
  expect((await stopped.done).stdout).toMatch(/^(\{"a":-?\d+\}\n)+$/);
  expect(stopped.child.signalCode).toBe("SIGINT");
});
