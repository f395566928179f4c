import { describe, expect, it } from "vitest";
import { DRAWING } from "../../src/jobs/outbox.ts";
import { supervise } from "../../src/jobs/supervise.ts";

const input = { type: "file", data: "" };
const answered = (index) => [
  { type: "result", result: { status: "solved", index } },
  { type: "tally", statuses: { solved: 1 } },
];

describe.each([
  { host: "with shared memory", sent: [0], line: { inHand: () => 3 } },
  { host: "without it", sent: [0, 1, 2], line: {} },
])("a lost worker, on a host $host", ({ sent, line }) => {
  /** Five puzzles, of which the fourth meets `fate` when only the answers in `sent` have left. */
  async function resultsWhere(fate, options = {}) {
    function launch(job, receive, lost) {
      const [from, to] = job.range ?? [0, 5];
      setTimeout(() => {
        receive({ events: [{ type: "read", kind: "lock", total: 5 }] });
        if (from > 3 || to <= 3)
          return receive({ events: [0, 1, 2, 3, 4].slice(from, to).flatMap(answered), last: true });
        receive({
          events: [...sent.flatMap(answered), { type: "finding", finding: { type: "solution", solution: "kept" } }],
        });
        fate(lost);
      });
      return { ...line, close() {} };
    }
    const results = [];
    const onEvent = (event) => event.type === "result" && results.push(event.result);
    await supervise({ verb: "solve", input, options }, { onEvent }, launch);
    return results;
  }

  it("costs only the puzzle in its hand", async () => {
    const results = await resultsWhere((lost) => lost({ message: "out of memory" }));
    expect(results.map(({ index, message }) => index ?? message)).toEqual([0, 1, 2, "out of memory", 4]);
  });

  it("is ended if it ignores its time limit, and what it had found is kept", async () => {
    const results = await resultsWhere(() => {}, { timeout: 0 });
    expect(results).toHaveLength(5);
    expect(results[3]).toEqual({ kind: "lock", status: "timeout", solutions: ["kept"], complete: false });
  });
});

it("ends a drawing that outlasts the time limit, and keeps the answer", async () => {
  function launch(_, receive) {
    setTimeout(() => receive({ events: [{ type: "read", kind: "lock", total: 1 }, ...answered(0)] }));
    return { inHand: () => DRAWING, leniency: 0, close() {} };
  }
  const statuses = [];
  const onEvent = (event) => event.type === "result" && statuses.push(event.result.status);
  await supervise({ verb: "solve", input, options: { timeout: 0.1 } }, { onEvent }, launch);
  expect(statuses).toEqual(["solved", "timeout"]);
});
