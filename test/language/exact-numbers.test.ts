import { expect, test } from "vitest";
import { integerIn } from "../../src/language/data.ts";
import { parseLiteral } from "../../src/language/literal.ts";

test.each(["1.2345678901234567e19", "9007199254740993.5", "1.00000000000000000001"])(
  "%s is never rounded to a whole number",
  (text) => expect(() => parseLiteral(`{"n": ${text}}`)).toThrow("cannot be held exactly"),
);

test("a long whole number is exact as text or as a bigint, and refused as a plain number", () => {
  expect(parseLiteral("[12345678901234567890, 1e19, 2.0]")).toEqual([12345678901234567890n, 10n ** 19n, 2]);
  expect(integerIn(2n ** 64n)).toBe(2n ** 64n);
  expect(integerIn(2 ** 64)).toBeUndefined();
});
