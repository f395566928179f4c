import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { decodeText } from "../../src/base/intake.ts";
import { Random } from "../../src/base/random.ts";
import { Cutter, openInput } from "../../src/node/batch/cut.ts";
import { runBatch } from "../../src/node/batch/schedule.ts";
import { adaptiveSizer } from "../../src/node/batch/sizer.ts";
import { TextStream } from "../../src/node/batch/text-stream.ts";
import { fPuzzles } from "../genres/variant-cases.ts";
import { asFile, sudokus } from "../support/sudokus.ts";

function blocksOf(bytes, size) {
  let at = 0;
  const next = async () => {
    at += size;
    return at - size < bytes.length ? bytes.subarray(at - size, at) : "end";
  };
  return { next, close() {} };
}

describe("decoding block by block", () => {
  const text = "\ufeffcafé\r\n\r\n“two”\rthree\nlast";
  const encodings = {
    "UTF-8": Buffer.from(text),
    "UTF-16": Buffer.from(text, "utf16le"),
    "UTF-16, big end first": Buffer.from(text, "utf16le").swap16(),
    "Windows-1252": Buffer.from("caf\xe9\r\n\r\n\x93two\x94\rthree\nlast", "latin1"),
  };
  it.each(Object.entries(encodings))("gives the text of the whole, wherever %s is split", (_, bytes) => {
    for (let size = 1; size < 12; size++) {
      const stream = new TextStream(bytes);
      let decoded = "";
      for (let at = 0; at < bytes.length; at += size) decoded += stream.decode(bytes.subarray(at, at + size));
      expect(decoded + stream.decode()).toBe(decodeText(bytes));
    }
  });
});

describe("cutting", () => {
  it("loses nothing, and numbers the lines of the whole file", async () => {
    const text = `# a comment\n${asFile(sudokus(3000))}# the end\n`;
    const cutter = await openInput("p.txt", blocksOf(Buffer.from(text), 1000), {}, "batches");
    const random = new Random(1);
    let joined = "";
    for (let chunk = await cutter.next(1); chunk; chunk = await cutter.next(random.below(30_000))) {
      expect(chunk.firstLine).toBe(joined.split("\n").length);
      expect(chunk.text).toMatch(/[\d.]{81}\n(# the end\n)?$/);
      joined += chunk.text;
    }
    expect(joined).toBe(text);
  });

  it("leaves a lone puzzle whole", async () => {
    const open = (text) => openInput(undefined, blocksOf(Buffer.from(text), 50), {}, "batches");
    expect(await open(`${asFile(sudokus(1))}\n# remark\n\n`)).toEqual({
      data: expect.any(Uint8Array),
      kind: "sudoku",
    });
    expect(await open(asFile(sudokus(2)))).toBeInstanceOf(Cutter);
    // Four names of cells look like the rows of a small Sudoku.
    const killercage = [1, 2, 3, 4].map((row) => ({ cells: [1, 2, 3, 4].map((column) => `R${row}C${column}`) }));
    const fenced = ["```json", JSON.stringify(fPuzzles(4, { killercage }), null, 1), "```\n"].join("\n");
    expect(await open(fenced)).toEqual({ data: expect.any(Uint8Array) });
  });
});

describe("scheduling", () => {
  /** Runs numbered jobs that take random times, four at once. */
  async function run(count, { stopAt = -1 } = {}) {
    const random = new Random(3);
    const stopper = new AbortController();
    const printed = [];
    let [started, furthestAhead] = [0, 0];
    const crew = {
      window: 8,
      room: () => 4,
      async run({ number }, { signal, onEvent }) {
        furthestAhead = Math.max(furthestAhead, ++started - printed.length);
        await sleep(number % 20 === 0 ? 30 : random.below(3));
        if (number === stopAt) stopper.abort();
        if (!signal.aborted) await onEvent({ type: "output", data: String(number) });
      },
    };
    async function* pieces() {
      for (let number = 0; number < count; number++) yield { job: { number } };
    }
    const onEvent = ({ data }) => void printed.push(Number(data));
    await runBatch(pieces(), crew, { signal: stopper.signal, onEvent, onReached() {} });
    return { printed, furthestAhead };
  }

  it("keeps the input's order, and runs only so far ahead of it", async () => {
    const { printed, furthestAhead } = await run(100);
    expect(printed).toEqual([...Array(100).keys()]);
    expect(furthestAhead).toBeGreaterThan(4);
    expect(furthestAhead).toBeLessThanOrEqual(8);
  });

  it("leaves no gap in what it prints when interrupted", async () => {
    expect((await run(100, { stopAt: 40 })).printed).toEqual([...Array(40).keys()]);
  });

  it("sizes jobs by the time that they take", () => {
    const sizer = adaptiveSizer(0.1);
    const settle = (secondsEach) => {
      for (let round = 0; round < 10; round++) {
        const size = sizer.next("puzzles");
        sizer.learn("puzzles", size, size * secondsEach);
      }
      return sizer.next("puzzles");
    };
    expect(settle(2 ** -10)).toBe(103);
    expect(settle(5)).toBe(1);
  });
});
