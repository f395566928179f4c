import { describe, expect, it } from "vitest";
import { PuzzleError } from "../../../src/base/errors.ts";
import { automaton as accepted, compileRegex } from "../../../src/model/globals/index.ts";

const SYMBOLS = "ABC1.";
const VALUES = new Map([...SYMBOLS].map((symbol, value) => [symbol, value]));

function matches(automaton, word) {
  const values = [...word].map((symbol) => VALUES.get(symbol));
  return accepted.evaluate({ holes: false, data: automaton }, values);
}

const WORDS = [""];
for (const word of WORDS) if (word.length < 4) WORDS.push(...[...SYMBOLS].map((symbol) => word + symbol));

describe("regular expressions", () => {
  it.each([
    "",
    "A(B|C)*",
    "A+B?C*",
    "(A|)(|B)",
    "(A*)*B",
    "(A?){3}",
    "[A-C]{2,}",
    "[^AB]+",
    "[A-Z]\\d",
    "A{0}B{1,2}",
    "\\.+|[.]A",
    "^A.*?B$",
    "(?:AB)+",
    "[\\dA]{3}",
  ])("%j matches what JavaScript's does", (pattern) => {
    const automaton = compileRegex(pattern, VALUES);
    const reference = new RegExp(`^(?:${pattern})$`);
    expect(WORDS.filter((word) => matches(automaton, word))).toEqual(WORDS.filter((word) => reference.test(word)));
  });

  it("stays small where a deterministic automaton would have a billion states", () => {
    const automaton = compileRegex(".*A.{30}", VALUES);
    expect(automaton.transitions.length).toBeLessThan(200);
    expect(matches(automaton, `BA${"C".repeat(30)}`)).toBe(true);
    expect(matches(automaton, `AB${"C".repeat(30)}`)).toBe(false);
  });

  it.each([
    ["A(B", 2, /never closed/],
    ["AB)", 3, /closes nothing/],
    ["A[BC", 2, /never closed/],
    ["A[]", 2, /empty/],
    ["*A", 1, /nothing for "\*"/],
    ["A**", 3, /nothing for "\*"/],
    ["A{3,2}", 2, /out of order/],
    ["A{x}", 2, /count in braces/],
    ["A{2", 2, /count in braces/],
    ["A{99999}", 2, /over 10000/],
    ["(A)\\1", 4, /back-references/],
    ["A(?=B)", 2, /look-around/],
    ["[C-A]", 2, /backwards/],
    ["ABz", 3, /cannot hold "z"/],
    ["A\\", 2, /backslash/],
    ["((A{999}){999}){999}", 1, /needs over/],
    ["(".repeat(300), 257, /nest/],
  ])("locates the fault in %j", (pattern, column, message) => {
    const compile = () => compileRegex(pattern, VALUES);
    expect(compile).toThrow(PuzzleError);
    expect(compile).toThrow(expect.objectContaining({ column, message: expect.stringMatching(message) }));
  });
});
