import { describe, expect, it } from "vitest";
import { runJob } from "../../src/jobs/run-job.ts";
import { identify } from "../../src/kits/registry.ts";
import { printer } from "../../src/present/printer.ts";
import { PAIRS } from "../support/programs.ts";
import { asFile, sudokus } from "../support/sudokus.ts";

/** What the command would print, by channel, without starting it. */
async function printed(verb, data, { options = {}, printing = {}, ...more } = {}) {
  const seen = { out: "", note: "", file: "", refusal: undefined };
  const send = ({ events }) => {
    for (const event of events) {
      if (event.type === "output") seen[event.channel] += Buffer.from(event.data);
      if (event.type === "refusal") seen.refusal = event.problem;
    }
  };
  const job = {
    verb,
    input: { type: "file", name: "p", data },
    options,
    printing: { style: "plain", colour: false, width: 80, ...printing },
    ...more,
  };
  await runJob(job, { send, interrupted: () => false }, { platform: { resources: {} }, identify, printer });
  return seen;
}

describe("for a person", () => {
  it("keeps a pipe to the solutions, with the remark on standard error", async () => {
    const { out, note } = await printed("solve", PAIRS, { options: { all: true } });
    expect(out.trim().split("\n").sort()).toEqual(['{"a":1,"b":2}', '{"a":1,"b":3}', '{"a":2,"b":3}']);
    expect(note).toBe("3 solutions; there are no more.\n");
  });

  it("shows two solutions and where they differ", async () => {
    const { out } = await printed("check", "int<1..2> a; b = 5; expose a, b;");
    expect(out).toMatch(/^Not unique.*Solution 1.*Solution 2.*They differ at a\.\n$/s);
  });

  it("shows clashing rules with their source lines", async () => {
    const { out } = await printed("check", `${PAIRS}invariant "small": b == 1;\ninvariant "idle": a > 0;`);
    expect(out).toContain('p:2  invariant "order": a < b;');
    expect(out).toContain('p:4  invariant "small": b == 1;');
    expect(out).not.toContain("idle");
  });

  it("shows a line once, however many clashing rules it made, and suggests check where no reasons are given", async () => {
    const source = 'array3<int<1..2>> l;\nfor i in 0..2 { invariant "step {i}": l[i] != l[(i + 1) % 3]; };\nexpose l;';
    const { out } = await printed("check", source);
    expect(out.match(/- step \d/g)).toHaveLength(3);
    expect(out.match(/p:2/g)).toHaveLength(1);
    for (const verb of ["solve", "explain"]) expect((await printed(verb, source)).note).toContain("cluewright check");
  });

  it("prints each better solution, and says that the last is proved best", async () => {
    const { out } = await printed("solve", `${PAIRS}maximize a + b;`);
    expect(out).toMatch(/Objective: 5\n{"a":2,"b":3}\n\nObjective 5 is proved best\.\n$/);
  });

  it("numbers the steps, and says how the explanation ended", async () => {
    const { out } = await printed("explain", `${PAIRS}invariant "small": b < 3;`);
    expect(out).toMatch(/^ {2}1\. .*Solved in \d steps?\.\n$/s);
    expect((await printed("explain", PAIRS)).out).toContain("Nothing more is forced");
  });

  it("names the part of an answer that is refuted", async () => {
    const { out } = await printed("whyNot", PAIRS, { answer: '{"a": 3}' });
    expect(out).toMatch(/^Refuted.*a is 3.*order/s);
  });

  it("uses colour only when asked, and never passes on an escape from a file", async () => {
    const program = 'bool a; invariant "\x1b[2Jwipe": a; invariant !a; expose a;';
    const plain = await printed("check", program, { printing: { style: "terminal" } });
    expect(plain.out).toContain("wipe");
    expect(plain.out).not.toContain("\x1b");
    const coloured = await printed("check", program, { printing: { style: "terminal", colour: true } });
    expect(coloured.out).toContain("\x1b[1;31mNo solution.");
    expect(coloured.out).not.toContain("\x1b[2J");
  });
});

describe("as JSON", () => {
  it("writes a long list of solutions as one valid line", async () => {
    const options = { all: true };
    const { out } = await printed("solve", "array11<bool> b; expose b;", { options, printing: { style: "json" } });
    const result = JSON.parse(out);
    expect(result).toMatchObject({ kind: "program", status: "solved", complete: true });
    expect(new Set(result.solutions.map(JSON.stringify)).size).toBe(2048);
  });

  it("prints every digit of a large integer", async () => {
    const { out } = await printed("solve", "a = 123456789012345678901234567890; expose a;", {
      printing: { style: "json" },
    });
    expect(out).toContain('{"a":123456789012345678901234567890}');
  });
});

describe("into a file", () => {
  it("draws the answer", async () => {
    const { out, file } = await printed("solve", PAIRS, { printing: { format: "svg" } });
    expect(file).toContain("<svg");
    expect(out).toBe("");
  });

  it("refuses a format that the kind does not have", async () => {
    const { refusal } = await printed("solve", PAIRS, { printing: { format: "docx" } });
    expect(refusal.fix).toContain(".svg");
  });

  it("refuses several puzzles in a format that holds one", async () => {
    const { refusal } = await printed("convert", asFile(sudokus(2)), { options: { to: "dimacs" } });
    expect(refusal.message).toContain("holds one puzzle");
  });
});

describe("a chunk answered in bulk", () => {
  const [{ puzzle }] = sudokus(1);
  const loose = puzzle.slice(0, 45) + ".".repeat(36);
  const clashing = puzzle.replace(".", puzzle[0]);
  const input = { type: "chunk", kind: "sudoku", text: `${puzzle}\n${loose}\n${clashing}\n`, firstLine: 1 };
  const cases = ["solve", "check", "count"].flatMap((verb) => ["json", "plain"].map((style) => [verb, style]));

  it.each(cases)("prints what one puzzle at a time would: %s, %s", async (verb, style) => {
    const job = { input, options: { limit: 3 }, printing: { style } };
    const bulk = await printed(verb, "", job);
    expect(bulk.out.split("\n")).toHaveLength(4);
    expect(bulk).toEqual(await printed(verb, "", { ...job, range: [0, 3] }));
  });
});
