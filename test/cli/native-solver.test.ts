import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli, scratchFolder } from "../support/cli.ts";

const PROGRAM = "bool a, b; invariant a != b; expose a, b;";

function solveWith(script, name = "solver") {
  const cwd = scratchFolder({ "p.snt": PROGRAM, [name]: `#!/bin/sh\n${script}\n` });
  chmodSync(join(cwd, name), 0o755);
  return runCli(["solve", "p.snt", "--solver", join(cwd, name)], { cwd });
}

test.each([
  ["echo s UNSATISFIABLE; echo out of memory >&2; exit 1", /ended with status 1: out of memory/],
  ["echo s UNSATISFIABLE; exit 10", /printed UNSATISFIABLE, but its exit status 10 means SATISFIABLE/],
  ["echo s UNSATISFIABLE; kill -9 $$", /ended with SIGKILL/],
  ["echo s UNSATISFIABLE; echo s UNKNOWN", /more than one verdict/],
  ["echo s SATISFIABLE; exit 10", /no `v` lines/],
  ["echo SATISFIABLE; exit 10", /as MiniSat does/],
])("a solver is not believed after: %s", async (script, message) => {
  const { status, stdout, stderr } = await solveWith(script);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
});

test("MiniSat is given files, and its answer is read from one", async () => {
  const script = 'grep -q "^p cnf" "$1" && echo UNSAT >"$2"; echo UNSATISFIABLE; exit 20';
  expect(await solveWith(script, "minisat")).toMatchObject({ status: 1, stdout: "No solution.\n" });
});
