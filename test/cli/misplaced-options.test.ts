import { expect, test } from "vitest";
import { builtPath } from "../support/built.ts";
import { runCli } from "../support/cli.ts";

const LOCK = "123 1 0\n456 0 1\n";

test.each([
  ["generate lock --symmetry banana", "--symmetry is not an option for lock puzzles"],
  ["generate logic --symmetry none --count 50", "--symmetry is not an option for logic puzzles"],
  ["generate sudoku --colours 2", "--colours is not an option for sudoku puzzles"],
  ["generate examples/queens.snt --clues queens --size 4", "--size is not an option for program puzzles"],
  ["solve - --kind lock --min-score 40", "--min-score is not an option for lock puzzles"],
  ["solve - --ignore-objective", "--ignore-objective is not an option for lock puzzles"],
])("the command refuses %s, once", async (command, message) => {
  const { status, stdout, stderr } = await runCli(command.split(" "), { input: LOCK });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr.split(message)).toHaveLength(2);
});

test("a refusal in JSON keeps the kind that was named", async () => {
  const { stdout } = await runCli("solve - --kind lock --min-score 40 --json".split(" "), { input: LOCK });
  expect(JSON.parse(stdout)).toMatchObject({ kind: "lock", status: "error" });
});

test("the library refuses what the command does", async () => {
  const { solve, generate, ModelBuilder } = await import(builtPath("index.js"));
  await expect(solve(LOCK, { steps: 3 })).rejects.toThrow("steps is not an option of solve");
  await expect(generate("lock", { symmetry: "banana" })).rejects.toThrow("not an option for lock puzzles");
  await expect(generate("crossword", { style: "swedish" })).rejects.toThrow("one of american, british");
  const builder = new ModelBuilder();
  const built = builder.build({ on: builder.bool() });
  await expect(solve(built, { param: { n: 1 } })).rejects.toThrow("for a built model");
  const lock = await import(builtPath("lock.js"));
  await expect(lock.generate({ symmetry: "banana" })).rejects.toThrow("there is no option symmetry");
});
