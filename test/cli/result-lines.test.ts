import { expect, test } from "vitest";
import { runCli, scratchFolder } from "../support/cli.ts";

const generated = async (words) => (await runCli(["generate", ...words.split(" "), "--seed", "1", "--json"])).json[0];
const asLines = (results) => results.map((result) => `${JSON.stringify(result)}\n`).join("");
const check = (input, ...more) => runCli(["check", "-", "--json", ...more], { input });
const verdicts = ({ json }) => json.map(({ kind, status, solutions }) => [kind, status, solutions]);
const proper = (results) => results.map(({ kind, solution }) => [kind, "unique", [solution]]);

const made = [];
for (const words of ["sudoku --size 4 --symbols 0123", "lock", "nonogram --size 5", "logic --size 3"]) {
  made.push(await generated(words));
}
const [sudoku, lock] = made;

test.each([
  ["a line each", asLines(made)],
  ["under a title, with CRLF", `My puzzles\n# new\n${asLines(made)}`.replaceAll("\n", "\r\n")],
  ["in a Markdown fence", `\`\`\`jsonl\n${asLines(made)}\`\`\`\n`],
  ["spread out", made.map((result) => `${JSON.stringify(result, null, 2)}\n`).join("")],
  ["in a list", JSON.stringify(made, null, 2)],
])("generated puzzles of several kinds are read %s", async (_, input) => {
  expect(verdicts(await check(input))).toEqual(proper(made));
});

test("a long file of them is cut between lines, and never taken for bare Sudokus", async () => {
  const many = Array.from({ length: 1500 }, (_, index) => (index % 100 === 99 ? lock : sudoku));
  expect(verdicts(await check(asLines(many)))).toEqual(proper(many));
});

test("a line without a puzzle is an error in its place", async () => {
  const solved = { kind: "sudoku", status: "solved", solutions: [sudoku.solution] };
  const assigned = { kind: "program", status: "generated", assign: { a: 1 } };
  const { status, json } = await check(`${asLines([solved, lock, assigned])}{"kind":"lock","sta\n${asLines([sudoku])}`);
  expect(status).toBe(2);
  expect(json.map((result) => result.line ?? result.status)).toEqual([1, "unique", 3, 4, "unique"]);
});

test("a line cannot overrule --kind, or name a solver", async () => {
  const input = asLines([sudoku, { ...lock, readWith: { solver: "no-such-solver" } }]);
  expect((await check(input, "--kind", "lock")).json.map(({ status }) => status)).toEqual(["error", "unique"]);
});

test("unnamed text imports no file, whatever carries it", async () => {
  const cwd = scratchFolder({ "own.snt": "SECRET=1" });
  const rules = 'genre "X": "Y";\nimport "own.snt";\n';
  const carried = [
    { kind: "program", status: "generated", puzzle: 'import "own.snt";' },
    { kind: "pencil", status: "generated", puzzle: rules },
    { kind: "pencil", status: "generated", puzzle: JSON.stringify({ genre: "x", width: 2, height: 2, rules }) },
    { kind: "pencil", status: "generated", puzzle: `genre: x 2x2\n${rules.replace(/.+/g, "|> $&")}` },
  ];
  const { json } = await runCli(["check", "-", "--json"], { input: asLines(carried), cwd });
  expect(json.map(({ message }) => message)).toEqual(carried.map(() => expect.stringContaining("cannot import")));
});

test("a result serves as an answer", async () => {
  const { json } = await runCli(["why-not", "-", JSON.stringify(lock), "--json"], { input: lock.puzzle });
  expect(json[0].status).toBe("possible");
});
