import { afterEach, describe, expect, it, vi } from "vitest";
import { hostOver } from "../../src/node/host.ts";
import { race } from "../../src/node/race.ts";
import { Slot } from "../../src/node/task.ts";

const input = { type: "file", data: "" };
const answered = (index, status = "solved") => [
  { type: "result", result: { status, index } },
  { type: "tally", statuses: { [status]: 1 } },
];

async function resultsOf(run, job, signal) {
  const results = [];
  await run(job, { signal, onEvent: (event) => event.type === "result" && results.push(event.result) });
  return results;
}

describe("a lost thread", () => {
  /** Five puzzles, of which the fourth meets `fate` while the answers to the second and third are still unsent. */
  const hostWhere = (fate) =>
    hostOver(({ job, port, control }, lost) => {
      const [from, to] = job.range ?? [0, 5];
      const send = (events, last) => port.postMessage({ events, weight: 0, last });
      send([{ type: "read", kind: "lock", total: 5 }]);
      if (from <= 3 && to > 3) {
        send([...answered(0), { type: "finding", finding: { type: "solution", solution: "kept" } }]);
        Atomics.store(control, Slot.puzzle, 3);
        fate(lost);
      } else
        send(
          [0, 1, 2, 3, 4].slice(from, to).flatMap((index) => answered(index)),
          true,
        );
      return { release() {}, kill() {} };
    });

  it("costs only the puzzle in its hand", async () => {
    const host = hostWhere((lost) => setTimeout(lost, 0, new Error("JS heap out of memory")));
    const results = await resultsOf(host.run, { verb: "solve", input, options: {} });
    expect(results.map(({ index, message }) => index ?? message)).toEqual([
      0,
      1,
      2,
      "this puzzle ran out of memory",
      4,
    ]);
  });

  it("is ended if it ignores its time limit, and what it had found is kept", async () => {
    const results = await resultsOf(hostWhere(() => {}).run, { verb: "solve", input, options: { timeout: 0 } });
    expect(results).toHaveLength(5);
    expect(results[3]).toEqual({ kind: "lock", status: "timeout", solutions: ["kept"], complete: false });
  });
});

describe("a race", () => {
  afterEach(() => vi.useRealTimers());

  /** Each lane takes that many milliseconds to reach that status. */
  async function raced(options, lanes) {
    vi.useFakeTimers();
    const started = [];
    async function run({ lane = 0 }, { signal, onEvent }) {
      started.push(lane);
      onEvent({ type: "read", kind: "lock", total: 1 });
      await new Promise((resolve) => {
        setTimeout(resolve, lanes[lane][0]);
        signal?.addEventListener("abort", resolve);
      });
      for (const event of answered(lane, signal?.aborted ? "interrupted" : lanes[lane][1])) onEvent(event);
    }
    const job = { verb: "solve", input, options: { jobs: 3, ...options }, live: true };
    const results = resultsOf((job, watch) => race(job, watch, run), job);
    await vi.runAllTimersAsync();
    return { started, results: await results };
  }

  it("does not start for a quick puzzle, or a seeded one", async () => {
    expect((await raced({}, [[900, "solved"]])).started).toEqual([0]);
    expect((await raced({ seed: 0 }, [[9000, "solved"]])).started).toEqual([0]);
  });

  it("goes to the first lane that settles the puzzle, and to it alone", async () => {
    const { results } = await raced({}, [
      [9000, "solved"],
      [10, "error"],
      [500, "none"],
    ]);
    expect(results).toEqual([{ status: "none", index: 2 }]);
  });

  it("leaves the verdict to the first lane if no rival settles it", async () => {
    const { results } = await raced({}, [
      [9000, "timeout"],
      [10, "timeout"],
      [9000, "solved"],
    ]);
    expect(results).toEqual([{ status: "timeout", index: 0 }]);
  });
});
