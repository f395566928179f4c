import { expect, it } from "vitest";
import { concealUrls } from "../../src/cli/passwords.ts";
import { runCli, scratchFolder } from "../support/cli.ts";
import { PAIRS } from "../support/programs.ts";
import { freePort } from "../support/redis.ts";

const server = `127.0.0.1:${await freePort()}`;
const URL = `redis://:open-sesame@${server}`;

it.each([
  `REDISS://me:sesame@${server}/2`,
  `redis://:open sesame@${server}`,
  `redis://:a@b/c#sesame@${server}`,
  `redis://${server}?password=sesame`,
  `redis://${server}/?db=1&password=a@sesame`,
  "redis://:sesame",
  `redis:/:sesame@${server}`,
  `redis//:sesame@${server}`,
  `reds://me:sesame@${server}`,
  `valkeys://:sesame@${server}`,
  `:sesame@${server}`,
  `default:sesame@${server}`,
  `${server}?password=sesame`,
])("takes %s off the command line", (url) => {
  for (const given of [[url], ["--reddis", url], [`--reddis=${url}`]]) {
    const { args, reveal } = concealUrls(given);
    expect(args.join(" ")).not.toContain("sesame");
    expect(() => reveal(undefined)).toThrow("is not the value of --redis");
  }
  const { args, reveal } = concealUrls(["--redis", url]);
  expect(reveal(args[1])).toBe(url);
});

it("leaves other arguments as they are", () => {
  const given = ["https://example.com/@me", "By me@example.com: 2", "--param", "a=@b.json", "C:\\x@y.txt", "redis.txt"];
  expect(concealUrls(given).args).toEqual(given);
});

it.each([
  ["solve", URL, "--json"],
  ["solve", "p.snt", URL],
  ["solve", "p.snt", `--reddis=redis://${server}?password=sesame`, "--json"],
  ["solve", "p.snt", "--timeout", URL, "--json"],
  ["solve", "p.snt", "--out", URL],
  ["example", "lock", `--redis=sesame`],
  [URL],
])("refuses %s %s %s without printing the password", async (...args) => {
  const run = await runCli(args, { cwd: scratchFolder({ "p.snt": PAIRS }), env: { CLUEWRIGHT_DEBUG: "1" } });
  expect(run.stdout + run.stderr).not.toContain("sesame");
  expect(run.status).toBe(2);
});

it("keeps it out of the sentient command's messages too", async () => {
  const run = await runCli([URL], { command: "sentient" });
  expect(run.stderr).toContain("the URL in argument 1");
  expect(run.stdout + run.stderr).not.toContain("sesame");
});
