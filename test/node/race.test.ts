import { afterEach, describe, expect, it, vi } from "vitest";
import { race } from "../../src/node/race.ts";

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
