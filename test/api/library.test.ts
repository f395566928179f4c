import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { builtPath } from "../support/built.ts";
import { COUNTLESS, ENDLESS, PAIRS } from "../support/programs.ts";
import { asFile, sudokus } from "../support/sudokus.ts";

const entry = pathToFileURL(builtPath("index.js")).href;
const library = await import(entry);
const { batch, check, convert, count, explain, forced, generate, grade, solutions, solve, whyNot } = library;

it("exports exactly the documented names", () => {
  expect(Object.keys(library).sort().join(" ")).toBe(
    "ModelBuilder PuzzleError batch candidates check convert count explain forced generate grade print solutions solve whyNot",
  );
});

it("answers every verb, from text or bytes", async () => {
  expect(await solve(PAIRS, { assign: { a: 2 }, all: true })).toStrictEqual({
    kind: "program",
    status: "solved",
    solutions: [{ a: 2, b: 3 }],
    complete: true,
  });
  expect((await check(PAIRS)).status).toBe("multiple");
  expect((await count(Buffer.from(`\ufeff${PAIRS}`, "utf16le"))).count).toBe(3);
  expect((await forced(PAIRS)).facts).toContainEqual({ name: "a", not: 3 });
  expect((await explain(PAIRS, { steps: 1 })).steps).toHaveLength(1);
  expect((await whyNot(PAIRS, { a: 3 })).conflict).toEqual(["order"]);
  expect((await grade(PAIRS, { assign: { a: 2 } })).status).toBe("unique");
  expect((await convert(PAIRS, { to: "dimacs" })).data).toMatch(/^p cnf /m);
});

it("explains a place by the name that the program gives it", async () => {
  const source = 'int<0..1> S, M; invariant "r": S > M; digits = [S, M]; expose digits;';
  expect((await explain(source, { about: "M" })).steps[0].learns).toContainEqual({ name: "digits[1]", is: 0 });
});

it("generates one puzzle, or a list whose seeds remake each", async () => {
  const made = await generate(PAIRS, { clues: "a,b", count: 3, seed: 5 });
  expect(made).toHaveLength(3);
  expect(await generate(PAIRS, { clues: ["a", "b"], seed: made[2].seed })).toEqual(made[2]);
});

it("answers many calls at once, each with its own result", async () => {
  const numbers = [...Array(40).keys()];
  const results = await Promise.all(numbers.map((n) => solve(`a = ${n}; expose a;`)));
  expect(results.map((result) => result.solutions[0].a)).toEqual(numbers);
  expect(process.report.getReport().workers.length).toBeLessThanOrEqual(Math.max(4, availableParallelism()));
});

it("keeps open loops within the cap on workers, and gives each its solutions once", async () => {
  const loops = [...Array(12).keys()].map(() => ({ loop: solutions("int<1..700> n; expose n;"), found: [] }));
  for (const { loop, found } of loops) found.push((await loop.next()).value.n);
  expect(process.report.getReport().workers.length).toBeLessThanOrEqual(Math.max(4, availableParallelism()));
  for (const { loop, found } of loops) {
    for await (const { n } of loop) found.push(n);
    expect([found.length, new Set(found).size]).toEqual([700, 700]);
  }
});

it("answers calls made inside more loops than there are workers", async () => {
  const list = sudokus(600);
  async function loop() {
    const found = [];
    for await (const result of batch("solve", asFile(list))) {
      if (found.push(result.solutions[0]) === 1) expect((await solve(PAIRS)).status).toBe("solved");
    }
    return found;
  }
  const all = await Promise.all(Array.from({ length: Math.max(4, availableParallelism()) + 1 }, loop));
  for (const found of all) expect(found).toEqual(list.map((one) => one.solution));
});

it("solves a built model", async () => {
  const model = new library.ModelBuilder();
  const x = model.int(1, 9);
  model.rule("sum", x.add(x).eq(14));
  expect((await solve(model.build({ x }))).solutions).toEqual([{ x: 7 }]);
});

it("rejects bad input with a located PuzzleError", async () => {
  const error = await solve({ name: "p.snt", data: "int a;\nexpose b;" }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(library.PuzzleError);
  expect(error.problem).toMatchObject({ file: "p.snt", line: 2 });
  await expect(solve(42)).rejects.toThrow("a puzzle must be text");
  await expect(solve(PAIRS, { assign: { a() {} } })).rejects.toThrow("plain data");
  await expect(solve(asFile(sudokus(2)))).rejects.toThrow("holds 2 puzzles");
});

it("stops on a signal, and keeps what was found", async () => {
  const stopper = new AbortController();
  const result = await solve(COUNTLESS, { all: true, signal: stopper.signal, onProgress: () => stopper.abort() });
  expect(result).toMatchObject({ kind: "program", status: "interrupted", complete: false });
  expect(result.solutions.length).toBeGreaterThan(0);
  expect(await count(ENDLESS, { signal: AbortSignal.abort() })).toMatchObject({
    kind: "program",
    status: "interrupted",
  });
});

it("never reports a timeout as no solution", async () => {
  expect((await solve(ENDLESS, { timeout: 0.1 })).status).toBe("timeout");
  await expect(solutions(ENDLESS, { timeout: 0.1 }).next()).rejects.toMatchObject({ name: "TimeoutError" });
});

it("iterates over solutions, and over the puzzles of a batch", async () => {
  const found = [];
  for await (const solution of solutions(PAIRS)) found.push(solution);
  expect(found).toHaveLength(3);

  const list = sudokus(3);
  const results = [];
  for await (const result of batch("solve", `${asFile(list)}${list[0].puzzle.slice(1)}\n`)) results.push(result);
  expect(results.map((result) => result.solutions?.[0] ?? result.line)).toEqual([
    ...list.map((one) => one.solution),
    4,
  ]);
});

it("lets the process end, even with an iterator left hanging", () => {
  const script = `import { solve, solutions } from "${entry}";
    console.log((await solve(${JSON.stringify(PAIRS)})).status, (await solutions("${COUNTLESS}").next()).done);`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], { timeout: 25_000 });
  expect(String(output)).toBe("solved false\n");
});
