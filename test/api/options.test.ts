import { expect, it } from "vitest";
import { checkOptions } from "../../src/api/options.ts";
import { flagOf } from "../../src/kits/option.ts";
import { CARDS } from "../../src/kits/registry.ts";

it.each([
  [{ n: 0 }, "-n must be a whole number, 1 or more, not 0"],
  [{ timeout: "soon" }, '--timeout must be a number, 0 or more, not "soon"'],
  [{ timeout: Number.NaN }, "--timeout must be a number"],
  [{ seed: 1.5 }, "--seed must be a whole number"],
  [{ kind: "chess" }, "--kind must be one of program, sudoku"],
  [{ solver: ["rm"] }, "--solver must be text"],
  [{ all: true, n: 2 }, "--all and -n cannot be used together"],
  [{ maxClause: 5 }, "there is no option --max-clause"],
  ["all", "the options must be an object"],
])("refuses %j", (options, message) => {
  expect(() => checkOptions("solve", options, CARDS, flagOf)).toThrow(message);
});

it("puts options into the forms that kits expect", () => {
  const options = checkOptions("generate", { clues: "a, b", size: "9", seed: undefined, assign: { a: 1 } }, CARDS);
  expect(options).toEqual({ clues: ["a", "b"], size: 9, assign: { a: 1 } });
});
