import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { builtPath } from "../support/built.ts";
import { scratchFolder } from "../support/cli.ts";
import { COUNTLESS, ENDLESS, PAIRS } from "../support/programs.ts";

const SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const FILES = {
  "s.txt": `${SUDOKU}\n`,
  "s.csv": `${SUDOKU},1207,4.5\n`,
  "p.snt": 'import "lib.snt"; param n = 1; expose a;',
  "remarked.snt": 'import # the ranges\n"lib.snt"; expose a;',
  "lib.snt": "int<1..3> a;",
  "frame.txt": "..#\n..#\n",
  "words.txt": "AB\nCD\nAC\nBD\n",
  "a.json": '{"a": 2}',
  "n.json": "2",
  "known.txt": `${SOLVED.slice(0, 9)}${SUDOKU.slice(9)}\n`,
  "endless.snt": ENDLESS,
  "countless.snt": COUNTLESS,
  "pairs.snt": PAIRS,
  "loop.txt": "slitherlink\n3 3\n",
  "link.lst": "loopy:2x1t0:33\n",
  "own.snt": 'genre "Own": "A loop."; import "part.snt";',
  "part.snt": 'import "slitherlink.snt";',
  "k.txt": "earlier\n",
  "k.json": "earlier\n",
  "k.svg": "earlier\n",
};

/** Runs a line of shell, in which `cw` is the command. `changed` holds the files that it made or altered. */
function shell(line, more = {}) {
  const files = { ...FILES, ...more };
  const cwd = scratchFolder(files);
  const script = `cw() { "${process.execPath}" "${builtPath("cluewright.cjs")}" "$@"; }; ${line}`;
  const { status, stdout, stderr } = spawnSync("sh", ["-c", script], { cwd, encoding: "utf8" });
  const now = readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), "utf8")]);
  const changed = Object.fromEntries(now.filter(([name, text]) => name !== "link.txt" && text !== files[name]));
  return { status, stdout, stderr, changed };
}

describe("an input is never lost", () => {
  test.each([
    "cw solve s.txt --out s.txt",
    "cw grade pairs.snt s.txt --out ./s.txt",
    "ln -s s.txt link.txt; cw check s.txt --out link.txt",
    "ln s.txt link.txt; cw count link.txt --out s.txt",
    "cw solve - --out s.txt < s.txt",
    "cat s.txt | cw solve - --out s.txt",
    "cw solve frame.txt --words words.txt --out words.txt",
    "cw explain s.txt --known known.txt --out known.txt",
    "cw why-not s.txt known.txt --out known.txt",
    "cw solve p.snt --assign-file a.json --out a.json",
    "cw solve p.snt --param n=@n.json --out n.json",
    "cw solve p.snt --out lib.snt",
    "cw solve remarked.snt --out lib.snt",
    "cw solve loop.txt --out loop.txt",
    "cw solve link.lst --out link.lst",
    "cw convert loop.txt --genre own.snt --out own.snt",
    "cw convert loop.txt --genre own.snt --out part.snt",
    "cw convert s.csv --out s.csv",
    "cw convert s.txt --to dimacs --out s.txt",
    "cw solve s.txt --out /dev/stdout >> s.txt",
    "ln -s s.txt s.pdf; cw print s.txt --out s.pdf; s=$?; rm s.pdf; exit $s",
  ])("%s", (line) => {
    const { status, stderr, changed } = shell(line);
    expect(stderr).toMatch(/also an input/);
    expect([status, changed]).toEqual([2, {}]);
  });

  test("a conversion that keeps everything may replace its input", () => {
    const { status, changed } = shell("cw convert s.txt --to sdk --out s.txt");
    expect([status, changed]).toEqual([0, { "s.txt": SUDOKU.replace(/.{9}/g, "$&\n") }]);
  });
});

test.each(["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/3 3>>"])("--out %s adds to a log", (target) => {
  expect(shell(`cw solve s.txt --out ${target} k.txt`).changed).toEqual({ "k.txt": `earlier\n${SOLVED}\n` });
});

describe("running out of time", () => {
  test.each([
    "generate sudoku --size 25 --difficulty extreme --out k.txt",
    "solve endless.snt --out k.json",
    "solve endless.snt endless.snt --out k.txt",
    "forced endless.snt --out k.svg",
  ])("with nothing found leaves the earlier file: %s", (line) => {
    const { status, stderr, changed } = shell(`cw ${line} --timeout 0.05`);
    expect([status, changed]).toEqual([3, {}]);
    expect(stderr).toMatch(/was not written/);
  });

  test("keeps what was found", () => {
    const { status, changed } = shell("cw solve blank.sdk --all --timeout 1 --out k.txt", {
      "blank.sdk": ".".repeat(81),
    });
    expect(status).toBe(3);
    expect(changed["k.txt"]).toMatch(/^\d{81}\n/);
  });
});

describe("a kind's own format", () => {
  test("holds a Sudoku's solution", () => {
    expect(shell("cw solve s.txt --out x.sdk").changed).toEqual({ "x.sdk": SOLVED.replace(/.{9}/g, "$&\n") });
  });

  test("that has no room for the answer says so, and prints it", () => {
    const { stdout, stderr } = shell("cw example lock > l.txt; cw solve l.txt --out x.snt; cw solve l.txt");
    const code = stdout.trim().split("\n").at(-1);
    expect(stdout.match(/^\d+$/gm)).toEqual([code, code]);
    expect(stderr).toMatch(/holds only the puzzle/);
  });

  test("holds a program's generated clues", () => {
    const latin = "array3<array3<int<1..3>>> g; invariant g.all?(*uniq?), g.transpose.all?(*uniq?); expose g;";
    const generate = "cw generate latin.snt --clues g --seed 1 --json --out x.snt";
    const { stdout } = shell(`${generate}; cw check x.snt --json`, { "latin.snt": latin });
    const [made, checked] = stdout.trim().split("\n").map(JSON.parse);
    expect(checked).toMatchObject({ status: "unique", solutions: [made.solution] });
  });
});

test("a program that needs no clues is not a generated puzzle", () => {
  const { status, stderr } = shell("cw generate one.snt --clues a", {
    "one.snt": "int<1..3> a; invariant a > 2; expose a;",
  });
  expect(status).toBe(2);
  expect(stderr).toMatch(/already has exactly one solution/);
});
