import { describe, expect, test } from "vitest";
import { compile } from "../../src/language/compile.ts";
import { asSet, problemOf, solutionsOf } from "./support.ts";

describe("the ordinal of a character that the solver picks from literals", () => {
  test("counts from A, as a literal's does", () => {
    const found = solutionsOf('int<0..1> i; w = ["CAT", "DOG"][i]; codes = w.map(*ordinal); expose codes;');
    expect(asSet(found)).toEqual(asSet([{ codes: [2, 0, 19] }, { codes: [3, 14, 6] }]));
  });

  test("is an error if one of them is not in A to Z", () => {
    expect(problemOf("bool p; n = (p ? 'A' : 'z').ordinal;").message).toBe("'z' is not in A to Z");
  });
});

describe("a character of a pattern that is not in the alphabet", () => {
  const program = (pattern) => `array2<char<"AB">> w; invariant w.matches?("${pattern}"); expose w;`;

  test.each([
    ["AB|CC", ["AB"]],
    ["[^C]A", ["AA", "BA"]],
    ["[B-Z0-9]+", ["BB"]],
    ["C*BA", ["BA"]],
    ["ab", []],
  ])("matches nothing in %s, and draws a warning", (pattern, words) => {
    expect(asSet(solutionsOf(program(pattern)))).toEqual(asSet(words.map((w) => ({ w }))));
    expect(compile(program(pattern)).warnings).toMatchObject([{ message: expect.stringContaining("matches nothing") }]);
  });
});

describe("constants order as in the alphabet of the unknown that they stand beside", () => {
  test.each([
    ["a.between?('G', 'C')", "GC"],
    ["a.between?('C', 'G')", "GC"],
    ['[a].between?("G", "C")', "GC"],
    ["[a, 'C', 'A'].increasing?", "TG"],
    ["['G', 'C', a].sorted?", "CA"],
    ["max(a, 'A') > 'C'", "TGCA"],
    ["max(a, 'A').ordinal == 3", "TGCA"],
    ['["TA", "GA", [a, a]].increasing?', "CA"],
    ["['G', a].select(c => c != 'T') < \"CT\"", "TGCA"],
  ])("%s", (rule, letters) => {
    const found = solutionsOf(`char<"TGCA"> a; invariant ${rule}; expose a;`);
    expect(asSet(found)).toEqual(asSet([...letters].map((a) => ({ a }))));
  });
});
