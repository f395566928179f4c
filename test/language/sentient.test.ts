import { describe, expect, test } from "vitest";
import { PuzzleError } from "../../src/base/errors.ts";
import conformance from "./fixtures/conformance.json";
import corrected from "./fixtures/corrected.json";
import { asSet, solutionsOf } from "./support.ts";

describe.each([
  ["what Sentient does", conformance],
  ["what Sentient gets wrong", corrected],
])("%s", (_, cases) => {
  test.each(cases)("$name", ({ source, assign, solutions, error }) => {
    if (error) expect(() => solutionsOf(source, { assign, unguarded: true })).toThrow(PuzzleError);
    else expect(asSet(solutionsOf(source, { assign, unguarded: true }))).toEqual(asSet(solutions));
  });
});
