import { spawnSync } from "node:child_process";
import { createWriteStream, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { builtPath } from "../support/built.ts";
import { runCli, scratchFolder, startCli } from "../support/cli.ts";
import { COUNTLESS, ENDLESS, PAIRS } from "../support/programs.ts";

const isPosix = process.platform !== "win32";

/** A process that has ended may linger as a zombie, where nothing collects orphans. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !(existsSync("/proc") && readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z "));
  } catch {
    return false;
  }
}

describe("exit statuses", () => {
  it("is 0 for an answer, with imports, params and statistics", async () => {
    const cwd = scratchFolder({
      "dé jà/p.snt": 'import "n.snt"; int<0..9> a; invariant a == n.sum; expose a;',
      "dé jà/n.snt": "param n;",
      "n.json": "[3, 4]",
    });
    const run = await runCli(["solve", "dé jà/p.snt", "--param", "n=@n.json", "--json", "--stats"], { cwd });
    expect(run.json).toEqual([{ kind: "program", status: "solved", solutions: [{ a: 7 }], complete: false }]);
    expect(run.stderr).toMatch(/^clauses: \d+$/m);
    expect(run.status).toBe(0);
  });

  it("is 1 for check on an ambiguous puzzle", async () => {
    expect((await runCli(["check", "-"], { input: PAIRS })).status).toBe(1);
  });

  it("is the first of 2, 3, 1 and 0 that any file earned, and the batch goes on", async () => {
    const cwd = scratchFolder({ "a.snt": PAIRS, "b.snt": "int a;\nexpose b;" });
    const run = await runCli(["count", "b.snt", "missing.snt", "a.snt", "--json"], { cwd });
    expect(run.json).toMatchObject([
      { status: "error", line: 2 },
      { status: "error", file: "missing.snt" },
      { count: 3 },
    ]);
    expect(run.stderr).toMatch(/^b\.snt:2:8: .*no such file/s);
    expect(run.stderr).not.toMatch(/^\s+at /m);
    expect(run.status).toBe(2);
  });

  it("is 2 for bad usage, with the fix", async () => {
    const run = await runCli(["solve", "x.snt", "--timeuot", "3", "--json"]);
    expect(run.json).toMatchObject([{ status: "error", fix: "did you mean --timeout?" }]);
    expect(run.status).toBe(2);
  });

  it("is 2 if standard input is named twice", async () => {
    const run = await runCli(["explain", "-", "--known", "-"], { input: PAIRS });
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("can be read only once") });
  });

  it.each([
    ["cluewright", ["solve", "p.snt"], 2, "p.snt"],
    ["sentient", ["p.snt"], 1, "sentient"],
  ])("%s points at the rule that passes the limit on clauses", async (command, args, status, file) => {
    const cwd = scratchFolder({ "p.snt": "int4000 a, b;\ninvariant a < b;\ninvariant a * b > a + 9;\nexpose a, b;" });
    const run = await runCli(args, { cwd, command });
    expect(run.stderr).toMatch(new RegExp(`^${file}:3:\\d+: .* 10,000,000 clauses`));
    expect(run.status).toBe(status);
  });

  it.each(["array2000<int60000> a;\nb = a.sum;", "int60000 a, c;\nb = a / c;"])("is 2 for %j", async (start) => {
    const run = await runCli(["solve", "-", "--json"], { input: `${start}\ninvariant b == 5; expose a;` });
    expect(run.json).toMatchObject([
      { message: expect.stringContaining("which is the limit"), line: expect.any(Number) },
    ]);
    expect(run.status).toBe(2);
  });

  it("is 3 when time runs out, with what was found", async () => {
    const run = await runCli(["count", "-", "--timeout", "0.3", "--json"], { input: COUNTLESS });
    expect(run.json).toEqual([{ kind: "program", status: "timeout", count: expect.any(Number) }]);
    expect(run.status).toBe(3);
  });
});

describe.skipIf(!isPosix)("when cut short", () => {
  it("ends a long line of JSON properly on Ctrl-C", async () => {
    const { child, printed, done } = startCli(["solve", "-", "--all", "--json"], { input: COUNTLESS });
    await printed(/"solutions"/);
    child.kill("SIGINT");
    const run = await done;
    expect(run.json).toMatchObject([{ status: "interrupted", complete: false }]);
    expect(run.json[0].solutions.length).toBeGreaterThan(1000);
    expect(run.status).toBe(130);
  });

  it("leaves no child process and no half-written file on Ctrl-C", async () => {
    const cwd = scratchFolder({ "p.snt": ENDLESS, "out.json": "earlier", "slow.sh": "echo $$ >pid; exec sleep 60" });
    const { child, done } = startCli(["solve", "p.snt", "--solver", "sh slow.sh", "--out", "out.json"], { cwd });
    const pid = () => Number(readFileSync(join(cwd, "pid"), "utf8"));
    await expect.poll(pid, { timeout: 30_000 }).toBeGreaterThan(0);
    child.kill("SIGINT");
    expect((await done).status).toBe(130);
    expect(readFileSync(join(cwd, "out.json"), "utf8")).toBe("earlier");
    expect(readdirSync(cwd).sort()).toEqual(["out.json", "p.snt", "pid", "slow.sh"]);
    await expect.poll(() => isRunning(pid()), { timeout: 10_000 }).toBe(false);
  });

  it.each([
    "explain p.snt --known - --out out.txt",
    "solve p.snt --assign-file pipe",
    "solve pipe",
    "print pipe --out out.pdf",
  ])("exits on Ctrl-C while %s waits for input", async (line) => {
    const cwd = scratchFolder({ "p.snt": PAIRS });
    spawnSync("mkfifo", ["pipe"], { cwd });
    const { child, done } = startCli(line.split(" "), { cwd, input: null });
    const writer = line.includes("pipe") ? createWriteStream(join(cwd, "pipe")) : child.stdin;
    writer.on("error", () => {});
    // More than a pipe holds, so that it has gone only once the command is reading.
    await new Promise((written) => writer.write(" ".repeat(1 << 20), written));
    child.kill("SIGINT");
    expect((await done).status).toBe(130);
    writer.destroy();
    expect(readdirSync(cwd).sort()).toEqual(["p.snt", "pipe"]);
  });

  it("ends quietly when its pipe is closed", async () => {
    const { child, printed, done } = startCli(["solve", "-", "--all"], { input: COUNTLESS });
    await printed(/bits/);
    child.stdout.destroy();
    expect(await done).toMatchObject({ status: 0, stderr: "" });
  });

  const inShell = (line, cwd) =>
    spawnSync("sh", ["-c", line, process.execPath, builtPath("cluewright.cjs")], { cwd, encoding: "utf8" });

  it.skipIf(!existsSync("/dev/full"))("reports a full disk with status 2", () => {
    const run = inShell('"$0" "$1" solve p.snt >/dev/full', scratchFolder({ "p.snt": PAIRS }));
    expect(run.stderr).toBe("standard output: cannot write: the disk is full\n");
    expect(run.status).toBe(2);
  });

  it("removes a file that the disk had no room to finish", () => {
    const cwd = scratchFolder({ "p.snt": COUNTLESS });
    const run = inShell('ulimit -f 8; "$0" "$1" solve p.snt --all --out all.txt', cwd);
    expect(run.stderr).toContain("all.txt: cannot write");
    expect(run.status).toBe(2);
    expect(readdirSync(cwd)).toEqual(["p.snt"]);
  });
});

describe("a native solver", () => {
  it("is believed when it finds no solution", async () => {
    const cwd = scratchFolder({ "p.snt": ENDLESS, "no.cjs": 'console.log("s UNSATISFIABLE"); process.exitCode = 20;' });
    const run = await runCli(["solve", "p.snt", "--solver", `"${process.execPath}" no.cjs`], { cwd });
    expect(run).toMatchObject({ status: 1, stdout: "No solution.\n" });
  });

  it("is named if it is missing", async () => {
    const run = await runCli(["solve", "-", "--solver", "no-such-solver"], { input: PAIRS });
    expect(run.stderr).toContain('the solver "no-such-solver" was not found');
    expect(run.status).toBe(2);
  });
});

it("writes a picture", async () => {
  const cwd = scratchFolder({ "p.snt": PAIRS });
  expect((await runCli(["solve", "p.snt", "--out", "p.png"], { cwd })).status).toBe(0);
  expect(readFileSync(join(cwd, "p.png")).subarray(1, 4).toString()).toBe("PNG");
});
