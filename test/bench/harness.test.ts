import { expect, test } from "vitest";
import { Bench } from "../../bench/harness/bench.ts";
import { geometricMean, median } from "../../bench/harness/figures.ts";
import { ROOT } from "../support/needs.ts";

function newBench(peers = {}) {
  const printed = [];
  const settings = { root: ROOT, full: false, peers: new Map(Object.entries(peers)), data: new Map() };
  const bench = new Bench({ ...settings, print: (text) => printed.push(text), progress() {} });
  return { bench, report: () => printed.join("\n") };
}

const echo = (text) => ({ command: ["echo", text], check: ({ stdout }) => stdout === "42\n" });

test("medians and geometric means", () => {
  expect([median([9, 1, 2]), median([4, 1, 2, 9])]).toEqual([2, 3]);
  expect(geometricMean([1, 100])).toBeCloseTo(10);
});

test("entrants take turns, and each has its own number of runs", async () => {
  const order = [];
  const entrant = (name, runs?) => ({ runs, call: () => order.push(name) > 0 });
  await newBench().bench.compare([{ name: "a", entrants: { ours: entrant("o"), peer: entrant("p", 2) } }]);
  expect(order.join("")).toBe("opopo");
});

test("a wrong answer or a failure of ours is a fault and meets no target", async () => {
  const { bench } = newBench();
  const table = await bench.compare([
    { name: "right", entrants: { ours: echo("42"), peer: echo("41") } },
    { name: "wrong", entrants: { ours: echo("41"), peer: echo("42") } },
    { name: "failed", entrants: { ours: { command: ["false"], check: () => true } } },
  ]);
  bench.target("right", table.timing("right"), { atMost: 1e6 });
  bench.target("worst", table.worst(), { atMost: 1e6 });
  bench.target("beside the peer", table.speedup("peer"), { atLeast: 0 });
  expect(bench.targets.map(({ verdict }) => verdict)).toEqual(["met", "missed", "missed"]);
  expect(bench.faults).toEqual([expect.stringMatching(/^wrong/), expect.stringMatching(/^failed: status 1/)]);
});

test("a run past its cap is ended, shown as a bound and not repeated", async () => {
  const { bench, report } = newBench();
  const peer = { command: ["sleep", "1000"], check: () => true, cap: 0.05 };
  const table = await bench.compare([{ name: "slow", entrants: { ours: echo("42"), peer } }]);
  expect(table.timing("slow", "peer")).toMatchObject({ outcome: "capped", walls: [expect.any(Number)] });
  expect(report()).toMatch(/\| slow .*over .*over /);
});

test("a missing peer is reported, and its target is skipped", async () => {
  const { bench, report } = newBench({ given: ["echo", "x"] });
  expect([bench.peer("given"), bench.peer("echo"), bench.peer("no-such-peer")]).toEqual([
    ["echo", "x"],
    ["echo"],
    undefined,
  ]);
  const table = await bench.compare([{ name: "a", entrants: { ours: echo("42"), gone: undefined } }]);
  bench.target("beside it", table.speedup("gone"), { atLeast: 1 });
  expect(bench.targets[0].verdict).toBe("skipped");
  expect(report()).toContain("--peer no-such-peer=COMMAND");
});
