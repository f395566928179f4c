// The package as a user gets it: packed, installed elsewhere, and used from Node, TypeScript and a bundled page.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { build, preview } from "vite";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { chromiumPath, ROOT } from "../support/needs.ts";
import { installPacked } from "../support/packed.ts";
import { COUNTLESS, ENDLESS, PAIRS } from "../support/programs.ts";
import { sudokus } from "../support/sudokus.ts";

const folder = mkdtempSync(join(tmpdir(), "cluewright-packed-"));
let project = "";

beforeAll(() => {
  project = installPacked(folder);
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const write = (name, text) => writeFileSync(join(project, name), text);
const command = (...args) =>
  spawnSync(join(project, "node_modules/.bin/cluewright"), args, { cwd: project, input: PAIRS, encoding: "utf8" });

it("solves a program with the command and with the library", () => {
  expect(command("count", "-").stdout).toBe("3\n");
  write("use.js", `import { count } from "cluewright"; console.log((await count(${JSON.stringify(PAIRS)})).count);`);
  expect(execFileSync(process.execPath, ["use.js"], { cwd: project, encoding: "utf8" })).toMatch(/3/);
});

it("finds the packages that it loads only when they are needed", () => {
  const examples = join(project, "node_modules/cluewright/examples");
  for (const args of [
    ["convert", join(examples, "teapot.non"), "--out", "teapot.xml"],
    ["solve", "teapot.xml", "--out", "teapot.png"],
    ["generate", "nonogram", "--from", "teapot.png", "--size", "10", "--out", "traced.non"],
    ["solve", "https://puzz.link/p?slither/5/5/hcj61c6ah0b"],
    ["print", "traced.non", join(examples, "hitori.snt"), "--out", "book.pdf"],
    ["solve", "-", "--assign", "{a: 1}"],
  ]) {
    expect(command(...args), args.join(" ")).toMatchObject({ status: 0 });
  }
});

it("says how to install the queue's optional packages", () => {
  const run = command("count", "-", "--redis", "redis://127.0.0.1:1");
  expect(run.stderr).toContain("npm install bullmq ioredis");
  expect(run.status).toBe(2);
});

it("has types that a strict project can use", () => {
  write(
    "typed.ts",
    `import { ModelBuilder, solve } from "cluewright";
    import { check } from "cluewright/sudoku";
    const model = new ModelBuilder();
    export const grid: number[][] = (await solve(model.build({ g: model.grid(2, 2, () => model.int(1, 4)) }))).solutions[0].g;
    export const line: string = (await check("", { symbols: "hex" })).solutions[0];
    // @ts-expect-error
    await solve("", { timeuot: 1 });`,
  );
  const flags = "--strict --noEmit --module nodenext --target es2022 --lib es2022,dom --skipDefaultLibCheck".split(" ");
  const run = spawnSync(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), "typed.ts", ...flags], {
    cwd: project,
    encoding: "utf8",
  });
  expect(run).toMatchObject({ stdout: "", status: 0 });
});

it.skipIf(!chromiumPath())("works in a browser under Vite, with no special headers", async () => {
  write("index.html", '<script type="module" src="./page.js"></script>');
  write(
    "page.js",
    'import * as all from "cluewright"; import * as sudoku from "cluewright/sudoku"; Object.assign(window, { all, sudoku });',
  );
  const settings = { root: project, configFile: false, logLevel: "error" };
  await build(settings);
  const assets = join(project, "dist/assets");
  const bundle = (pattern) =>
    readFileSync(
      join(
        assets,
        readdirSync(assets).find((name) => pattern.test(name)),
      ),
      "utf8",
    );
  expect(bundle(/^index-worker/)).toContain("kind:`program`,extensions");
  expect(bundle(/^sudoku-worker/)).not.toContain("kind:`program`,extensions");

  const server = await preview({ ...settings, preview: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);

  const [{ puzzle, solution }] = sudokus(1);
  const seen = await page.evaluate(
    async ([pairs, countless, endless, puzzle]) => {
      const { all, sudoku } = window;
      const stopper = new AbortController();
      const stopped = await all.solve(countless, {
        all: true,
        signal: stopper.signal,
        onProgress: () => stopper.abort(),
      });
      const iterated = new Set();
      for await (const one of all.solutions(countless)) if (iterated.add(String(one.bits)).size === 100) break;
      return {
        isolated: crossOriginIsolated,
        stopped: [stopped.status, stopped.solutions.length > 0],
        iterated: iterated.size,
        endless: (await all.check(endless, { signal: AbortSignal.timeout(200) })).status,
        count: (await all.count(pairs)).count,
        error: await all.solve("int a;\nexpose b;").catch((error) => error instanceof all.PuzzleError && error.line),
        solution: (await sudoku.solve(puzzle)).solutions[0],
      };
    },
    [PAIRS, COUNTLESS, ENDLESS, puzzle],
  );
  expect(seen).toEqual({
    isolated: false,
    stopped: ["interrupted", true],
    iterated: 100,
    endless: "interrupted",
    count: 3,
    error: 2,
    solution,
  });
});
