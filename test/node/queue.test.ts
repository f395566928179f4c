import { existsSync, readFileSync } from "node:fs";
import { Redis } from "ioredis";
import { describe, expect, it, onTestFinished } from "vitest";
import { pack, unpackJob } from "../../src/node/queue/wire.ts";
import { resourcesFor } from "../../src/node/resources.ts";
import { runCli, scratchFolder, startCli } from "../support/cli.ts";
import { redisServerPath } from "../support/needs.ts";
import { PAIRS } from "../support/programs.ts";
import { freePort, startRedis } from "../support/redis.ts";
import { asFile, sudokus } from "../support/sudokus.ts";

const PASSWORD = "open-sesame";
const PATIENT = { timeout: 60_000, interval: 20 };

describe("a stored job", () => {
  const stored = readFileSync(new URL("fixtures/queue-job-1.json", import.meta.url), "utf8");

  it("is read from format 1", () => {
    const job = unpackJob(stored);
    expect(job).toMatchObject({ verb: "count", options: { limit: 5 }, input: { name: "p.snt" } });
    expect(Buffer.from(job.input.data).toString()).toBe("bool a; expose a;");
    expect(() => unpackJob(stored.replace('"format":1', '"format":2'))).toThrow("format");
  });

  it("can name no command to run and no file to read", () => {
    const job = unpackJob(stored);
    expect(() => unpackJob(pack({ ...job, options: { solver: "true" } }))).toThrow("does not run a command");
    const { imports } = unpackJob(pack({ ...job, imports: undefined }));
    expect(resourcesFor(undefined).readImport("lock.snt", "examples/p.snt")).toBeDefined();
    expect(resourcesFor(imports).readImport("lock.snt", "examples/p.snt")).toBeUndefined();
  });
});

it("reports an unreachable server, without the password", async () => {
  const port = await freePort();
  const run = await runCli(["solve", "-", "--json", "--redis", `redis://:${PASSWORD}@127.0.0.1:${port}`], {
    input: PAIRS,
  });
  expect(run.stderr).toContain(`cannot reach Redis at redis://127.0.0.1:${port}`);
  expect(run.stdout + run.stderr).not.toContain(PASSWORD);
  expect(run.status).toBe(2);
});

it.skipIf(!redisServerPath())(
  "resumes after Ctrl-C, survives a lost worker, matches a local run and cleans up",
  async () => {
    const { url, stop } = await startRedis(redisServerPath(), PASSWORD);
    onTestFinished(stop);
    const cwd = scratchFolder({
      "first.txt": asFile(sudokus(300)),
      "p.snt": 'import "pairs.snt";',
      "pairs.snt": PAIRS,
    });
    const elsewhere = scratchFolder({ "stuck.sh": "echo >stuck; while kill -0 $PPID; do sleep 0.2; done" });
    const start = (args, settings) => {
      const started = startCli([...args, "--redis", url], settings);
      onTestFinished(() => void started.child.kill("SIGKILL"));
      return started;
    };
    const startWorker = (...more) => start(["worker", "--jobs", "1", ...more], { cwd: elsewhere });
    const command = ["count", "first.txt", "-", "p.snt", "--json"];
    const input = asFile(sudokus(200));
    const local = await runCli(command, { cwd, input });
    expect(local.json).toHaveLength(501);

    // Its standard input never ends, so this run gets no further than the first file.
    const early = startWorker();
    const first = start(command, { cwd, input: null });
    await first.printed(/^(.*\n){300}/);
    first.child.kill("SIGINT");
    early.child.kill("SIGINT");
    expect((await first.done).status).toBe(130);
    expect((await early.done).stderr).toMatch(/^Taking work from redis:\/\/127/);

    // With no worker running, these lines can only be the first run's.
    const second = start(command, { cwd, input });
    await second.printed(/^(.*\n){300}/);

    // This worker's solver never answers, so it is sure to be holding a job when it is killed.
    const doomed = startWorker("--solver", "sh stuck.sh");
    await expect.poll(() => existsSync(`${elsewhere}/stuck`), PATIENT).toBe(true);
    startWorker();
    doomed.child.kill("SIGKILL");
    expect(await second.done).toMatchObject({ stdout: local.stdout, status: 0 });

    const redis = new Redis(url);
    onTestFinished(() => redis.disconnect());
    const left = await redis.keys("*");
    expect(left.filter((key) => !/:(meta|events|id|marker|stalled-check|stalled)$/.test(key))).toEqual([]);
  },
);
