import fc from "fast-check";
import { expect, test } from "vitest";
import { formatProblem } from "../../src/base/errors.ts";
import { contentLines, intake } from "../../src/base/intake.ts";
import * as Integer from "../../src/base/integer.ts";
import { stringifyJson } from "../../src/base/json.ts";
import { deriveSeed, Random } from "../../src/base/random.ts";

test("integer arithmetic is exact on both sides of 2^53, with one form for each value", () => {
  const near = (limit) => fc.bigInt({ min: -limit, max: limit });
  const edge = near(3n).map((offset) => 2n ** 53n + offset);
  const value = fc.oneof(
    near(5n),
    near(2n ** 30n),
    near(2n ** 70n),
    edge,
    edge.map((big) => -big),
  );
  const exact = fc.property(value, value, (a, b) => {
    const [x, y] = [Integer.fromBigInt(a), Integer.parse(String(b))];
    expect(Integer.subtract(x, y)).toBe(Integer.fromBigInt(a - b));
    expect(Integer.multiply(x, y)).toBe(Integer.fromBigInt(a * b));
    if (b === 0n) return;
    const size = b < 0n ? -b : b;
    const rest = ((a % size) + size) % size;
    expect(Integer.modulo(x, y)).toBe(Integer.fromBigInt(rest));
    expect(Integer.divide(x, y)).toBe(Integer.fromBigInt((a - rest) / b));
  });
  fc.assert(exact, { seed: 1, numRuns: 1000 });
});

test("JSON keeps every digit", () => {
  const value = { big: [2n ** 64n], none: undefined, empty: {}, text: 'a"b' };
  expect(stringifyJson(value)).toBe('{"big":[18446744073709551616],"empty":{},"text":"a\\"b"}');
  expect(stringifyJson({ a: [1n, 2], b: [] }, 2)).toBe(JSON.stringify({ a: [1, 2], b: [] }, undefined, 2));
});

test("a file reads the same however it was saved", () => {
  const text = "# a comment\r\n\r\ncafé\u00a0“one”\rtwo\tthree";
  const windows = Buffer.from(text.replace("“", "\x93").replace("”", "\x94"), "latin1");
  const wide = (marked) => Buffer.from(marked, "utf16le");
  const saved = [text, Buffer.from(`\ufeff${text}`), wide(`\ufeff${text}`), wide(`\ufeff${text}`).swap16(), windows];
  for (const data of saved) {
    expect(contentLines(intake(data))).toEqual([
      { text: 'café "one"', number: 3 },
      { text: "two three", number: 4 },
    ]);
  }
});

test("a problem shows its place, its line and its fix", () => {
  const problem = {
    message: "unknown name",
    file: "a.snt",
    line: 2,
    column: 5,
    length: 3,
    excerpt: "x = foo;",
    fix: "declare it",
  };
  expect(formatProblem(problem)).toBe("a.snt:2:5: unknown name\n  x = foo;\n      ^^^\n  fix: declare it");
});

test("a seed repeats itself, and derived seeds differ", () => {
  const draw = (seed) => new Random(seed).shuffle([...Array(20).keys()]);
  expect(draw(5)).toEqual(draw(5));
  expect(draw(5)).not.toEqual(draw(5 + 2 ** 32));
  expect(new Set(Array.from({ length: 50_000 }, (_, index) => deriveSeed(9, index))).size).toBe(50_000);
});

test("UTF-8 is never misread, however short or however English", () => {
  const english = "José lives in the red house, and the cat is in the house of the man that has the dog.";
  for (const text of ["é", "AÑO", "Я", "€", "ÿþ", "a\u0085", english])
    expect(intake(Buffer.from(text)).text).toBe(text);
  expect(intake(Buffer.from("A\xd1O \x9cuf \x80", "latin1")).text).toBe("AÑO œuf €");
});
