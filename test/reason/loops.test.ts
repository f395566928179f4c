import { expect, test } from "vitest";
import { Budget } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { compile } from "../../src/language/compile.ts";
import { minimise } from "../../src/reason/minimise.ts";
import { gradingPath, modelPath } from "../../src/reason/model-path.ts";
import { explainPath, gradePath } from "../../src/reason/path.ts";
import { retryForLevel } from "../../src/reason/retry.ts";
import { engineFor } from "../support/small-models.ts";

const pathOf = (rules, path = gradingPath) => {
  const source = `bool a, b; ${rules.map((rule) => `invariant ${rule};`).join("\n")} expose a, b;`;
  return path(compile(source, { budget: new Budget() }).model, engineFor());
};

test.each([
  [["a && b"], 1, "easy", "one rule"],
  [["a", "!a || b"], 1.05, "easy", "one rule"],
  [["a == b && (a || b)"], 1, "easy", "one rule"],
  [["a == b", "a || b"], 3, "medium", "chain"],
])("the rating of %j is that of its hardest step", async (rules, rating, level, technique) => {
  const grade = await gradePath(pathOf(rules));
  expect(grade).toMatchObject({ rating, level });
  expect(grade.techniques[technique]).toBeGreaterThan(0);
});

test("an explanation that is stopped is solved only if its last step settled the answer", async () => {
  expect(await explainPath(pathOf(["a", "!a || b"], modelPath), () => false)).toBe(false);
  expect(await explainPath(pathOf(["a && b"], modelPath), () => false)).toBe(true);
});

test("minimising gives what dropping one at a time from the end would", () => {
  const random = new Random(1);
  const items = Array.from({ length: 30 }, (_, index) => index);
  for (let round = 0; round < 100; round++) {
    const ways = Array.from({ length: 3 }, () => random.shuffle([...items]).slice(0, random.below(6)));
    const enough = (part) => ways.some((way) => way.every((item) => part.includes(item)));
    let expected = items;
    for (const item of items.toReversed()) {
      const others = expected.filter((other) => other !== item);
      if (enough(others)) expected = others;
    }
    expect(minimise(items, enough)).toEqual(expected);
  }
});

test("retrying stops at the level that is wanted, or names those that it met", async () => {
  const made = [undefined, { level: "hard" }, { level: "easy" }];
  const designer = { makes: "toys", advice: "try again", attempts: 3, attempt: (index) => made[index] };
  expect(await retryForLevel(undefined, designer)).toBe(made[1]);
  expect(await retryForLevel("easy", designer)).toBe(made[2]);
  await expect(retryForLevel("expert", designer)).rejects.toMatchObject({
    problem: { message: "none of 3 toys was expert", fix: "ask for easy or hard, or try again" },
  });
});
