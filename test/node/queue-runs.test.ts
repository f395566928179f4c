import { existsSync, rmSync } from "node:fs";
import { Redis } from "ioredis";
import { describe, expect, it, onTestFinished } from "vitest";
import { runCli, scratchFolder, startCli } from "../support/cli.ts";
import { redisServerPath } from "../support/needs.ts";
import { COUNTLESS, PAIRS } from "../support/programs.ts";
import { startRedis } from "../support/redis.ts";

const PATIENT = { timeout: 60_000, interval: 20 };

async function queue() {
  const { url, stop } = await startRedis(redisServerPath(), "secret");
  const redis = new Redis(url);
  onTestFinished(() => {
    redis.disconnect();
    stop();
  });
  const cwd = scratchFolder({
    "pairs.snt": PAIRS,
    "countless.snt": COUNTLESS,
    "stuck.sh": "echo >stuck; while kill -0 $PPID; do sleep 0.2; done",
  });
  function start(args, input = "") {
    const started = startCli([...args, "--redis", url], { cwd, input });
    onTestFinished(() => void started.child.kill("SIGKILL"));
    return { ...started, stop: (signal = "SIGINT") => started.child.kill(signal) && started.done };
  }
  const until = (pattern) => expect.poll(async () => (await redis.keys(pattern)).length, PATIENT).toBeGreaterThan(0);
  return { redis, cwd, start, until, worker: (...more) => start(["worker", "--jobs", "1", ...more]) };
}

describe.skipIf(!redisServerPath())("a run on a queue", { timeout: 120_000 }, () => {
  it("frees its worker when it is interrupted", async () => {
    const { start, until, worker } = await queue();
    worker();
    const endless = start(["count", "countless.snt"]);
    await until("*:active");
    expect((await endless.stop()).status).toBe(130);
    expect(await start(["count", "pairs.snt"]).done).toMatchObject({ stdout: expect.stringContaining("3"), status: 0 });
  });

  it("leaves only jobs that expire, and that no worker takes up, when it is killed", async () => {
    const { redis, start, worker } = await queue();
    const endless = start(["count", "countless.snt"]);
    await endless.printed(/Waiting for a worker/);
    await endless.stop("SIGKILL");
    const left = (await redis.keys("*")).filter((key) => !/:(meta|events|id|marker)$/.test(key));
    expect(left.length).toBeGreaterThan(1);
    for (const key of left) expect(await redis.ttl(key), key).toBeGreaterThan(0);
    // As if the lease had run out.
    await redis.del(left.filter((key) => key.includes(":lease:")));
    worker();
    expect((await start(["count", "pairs.snt"]).done).status).toBe(0);
  });

  it("generates afresh without a seed, and resumes with the one that it printed", async () => {
    const { start, worker } = await queue();
    const serving = worker();
    async function firstOf(...more) {
      const run = start(["generate", "lock", "--count", "1000000", "--json", ...more]);
      const [line] = await run.printed(/^\{.*\n/);
      return { line, ...(await run.stop()) };
    }
    const first = await firstOf();
    expect((await firstOf()).line).not.toBe(first.line);
    await serving.stop();
    expect((await firstOf("--seed", /--seed (\d+)/.exec(first.stderr)[1])).line).toBe(first.line);
  });

  it("does not take a worker's own error for the answer", async () => {
    const { redis, start, worker } = await queue();
    const broken = worker("--solver", "no-such-solver");
    const first = start(["count", "pairs.snt", "--json"]);
    await first.printed(/gave up.*no-such-solver/);
    expect((await first.done).status).toBe(2);
    expect(await redis.keys("*:failed")).toEqual([]);
    const mended = worker();
    await mended.printed(/Taking work/);
    const second = await start(["count", "pairs.snt", "-", "--json"], PAIRS).done;
    expect(second.json.map(({ count }) => count)).toEqual([3, 3]);
    expect((await broken.stop()).stderr).toContain("Could not do a job");
  });

  it("outlasts any number of workers that are stopped", async () => {
    const { cwd, start, worker } = await queue();
    const run = start(["count", "pairs.snt", "--json"]);
    for (let stops = 0; stops < 6; stops++) {
      const stuck = worker("--solver", "sh stuck.sh");
      await expect.poll(() => existsSync(`${cwd}/stuck`), PATIENT).toBe(true);
      await stuck.stop("SIGTERM");
      rmSync(`${cwd}/stuck`);
    }
    worker();
    const { stdout } = await runCli(["count", "pairs.snt", "--json"], { cwd });
    expect(await run.done).toMatchObject({ stdout, status: 0 });
  });
});
