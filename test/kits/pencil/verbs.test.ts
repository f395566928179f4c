import { expect, test } from "vitest";
import { pencilKit } from "../../../src/kits/pencil/kit.ts";
import { runCli, scratchFolder } from "../../support/cli.ts";
import { harness } from "../../support/kits.ts";

const { ask } = harness(pencilKit);
const RING = "slitherlink\n3 3";
const YAJILIN = "yajilin\n. . .\n. 0^ .\n. . .";
const whyNot = (text, answer) => ask("whyNot", text, {}, { answer });

test("a solution has the parts of its genre's answer, and every result names the genre", async () => {
  const lines = { h: ["11", "11"], v: ["101"] };
  expect(await ask("check", RING)).toEqual({
    kind: "pencil",
    genre: "slitherlink",
    status: "unique",
    solutions: [{ lines }],
  });
  expect((await ask("solve", YAJILIN)).solutions[0]).toEqual({
    cells: Array(3).fill([0, 0, 0]),
    lines: { h: ["000", "101", "101", "000"], v: ["0110", "0000", "0110"] },
  });
  expect(await ask("count", "slitherlink 9x9", { timeout: 0 })).toMatchObject({
    status: "timeout",
    genre: "slitherlink",
  });
});

test("facts are named by place, with :bottom and :right only on the rim", async () => {
  const { facts } = await ask("forced", RING);
  const drawn = facts.filter(({ is }) => is === 1).map(({ name }) => name);
  expect(drawn.sort()).toEqual(["r1c1:bottom", "r1c1:left", "r1c1:top", "r1c2:bottom", "r1c2:right", "r1c2:top"]);
  expect(facts).toContainEqual({ name: "r1c2:left", is: 0 });
});

test("a clash names the clues", async () => {
  const { status, conflict } = await ask("check", "slitherlink\n4 0\n. .");
  expect([status, conflict]).toEqual(["none", ["the 4 at r1c1", "the 0 at r1c2"]]);
});

test.each([
  [RING, "+.+.+\n..|..\n+.+.+", "refuted"],
  [RING, "+-+.+\n|....\n+.+.+", "possible"],
  [RING, { lines: { h: ["0.", ".."] } }, "refuted"],
  [RING, [{ name: "R1C1:right", is: 1 }], "refuted"],
  [YAJILIN, "1../.../...", "refuted"],
  [YAJILIN, ".../.1./...", "refuted"],
  [YAJILIN, { cells: [[0, null, "."], "...", null] }, "possible"],
])("why-not takes a part-filled answer (%#)", async (text, answer, status) => {
  expect((await whyNot(text, answer)).status).toBe(status);
});

test.each([
  [{ lines: { h: ["11"] } }, "the answer's lines.h have 1 row"],
  [{ lines: { v: ["1z1"] } }, 'have "z" at r1c2:left'],
  [{ cells: [[0, 0]] }, "a slitherlink answer has no cells"],
  ["1 0", "the answer does not fit"],
])("an answer of the wrong shape is refused (%#)", async (answer, message) => {
  await expect(whyNot(RING, answer)).rejects.toThrow(message);
});

test("a fault that only a clue brings out is placed in the user's file", async () => {
  const data = 'genre "Mine": ""; import "masyu.snt";\nfor colour, cell in pearl { invariant colour == Wite; };';
  const checking = ask("check", "masyu\nW", { genre: { name: "draft.snt", data } });
  await expect(checking).rejects.toMatchObject({
    problem: { file: "draft.snt", line: 2, fix: "did you mean 'White'?" },
  });
});

test("a changed copy of a rules file, anywhere, is obeyed with its own imports", async () => {
  const { stdout: source } = await runCli(["genres", "Two Not Touch", "--to", "snt"]);
  const cwd = scratchFolder({
    "copy.snt": source,
    "mine/twist.snt": source.replace("noTouching(star);", 'import "corner.snt";'),
    "mine/corner.snt": 'invariant "the corner": star[cells.first];',
    "puzzle.txt": "queens\nAAA\nBBB\nCCC",
  });
  const count = async (...args) => JSON.parse((await runCli(["count", ...args, "--json"], { cwd })).stdout).count;
  expect(await count("puzzle.txt", "--genre", "copy.snt")).toBe(0);
  const onto = await runCli(["convert", "puzzle.txt", "--genre", "mine/twist.snt", "--out", "mine/corner.snt"], {
    cwd,
  });
  expect(onto.stderr).toContain("mine/corner.snt");
  await runCli(["convert", "puzzle.txt", "--genre", "mine/twist.snt", "--out", "whole.snt"], { cwd });
  expect(await count("whole.snt")).toBe(2);
});

const LINK = "https://puzz.link/p?slither/5/5/hcj61c6ah0b";
test.each([
  [RING, undefined],
  ["akari\n# . .\n. . .", undefined],
  [`${RING}\n# From Nikoli`, ["the comments"]],
  [`# From Nikoli\n${RING}`, ["the comments"]],
  [`Monday's loop\nSet by Ada\n\n${RING}`, ["the other words above the puzzle"]],
  ['# From Nikoli\n{"genre": "slitherlink", "width": 2, "height": 1}', ["the comments"]],
  [LINK, undefined],
  [`# From Nikoli\n${LINK}`, ["the comments"]],
  ["Monday: https://puzz.link/p?sudoku/4/4/1k2h3k4", ["the words around the links"]],
])("convert says what it leaves out of %j", async (text, losses) => {
  const cwd = scratchFolder({ "puzzle.txt": text });
  const { stdout } = await runCli(["convert", "puzzle.txt", "--to", "txt", "--json"], { cwd });
  const result = JSON.parse(stdout);
  expect([result.status, result.losses]).toEqual(["converted", losses]);
});
