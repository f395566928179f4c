import fc from "fast-check";
import { expect, test } from "vitest";
import { PuzzleError } from "../../src/base/errors.ts";
import { cli, exposed, logger, ready, run } from "../../src/sentient/browser.ts";

await ready;

/** In Sentient's layout: `l` has two slots that may be holes, and `five` is a constant whose bits share variables. */
function program(clauses = ["1 -1 0", "7 0", "-8 0"]) {
  const boolean = (symbol) => ({ type: "boolean", symbols: [symbol] });
  const integer = (...symbols) => ({ type: "integer", symbols });
  return {
    source: "...",
    level3Variables: {
      gone0: { ...boolean("G0"), supporting: true },
      gone1: { ...boolean("G1"), supporting: true },
      slot0: { ...integer("I0"), supporting: true, nilDecider: "gone0" },
      slot1: { ...integer("I1"), supporting: true, nilDecider: "gone1" },
      l: { type: "array", symbols: ["slot0", "slot1"] },
      five: integer("F"),
      alias: integer("F"),
    },
    level2Variables: {
      G0: boolean("g0"),
      G1: boolean("g1"),
      I0: integer("a", "b"),
      I1: integer("c", "d"),
      F: integer("no", "yes", "no", "yes"),
    },
    level1Variables: { g0: 1, g1: 2, a: 3, b: 4, c: 5, d: 6, yes: 7, no: 8 },
    dimacs: `p cnf 8 ${clauses.length}\n${clauses.join("\n")}\n`,
  };
}

const lists = (assignments, given = program()) =>
  run({ program: given, assignments, number: 0 })
    .slice(0, -1)
    .map(({ l }) => l.join(" "))
    .sort();

test("each printed result comes once, wherever its holes are", () => {
  expect(lists({})).toHaveLength(1 + 4 + 16);
  expect(new Set(lists({})).size).toBe(21);
  expect(JSON.stringify(run({ program: program(), assignments: { l: [] } }))).toBe('[{"five":5,"alias":5,"l":[]}]');
});

test("the clauses bind the bits, sign first", () => {
  expect(lists({}, program(["7 0", "-8 0", "-1 0", "2 0", "3 0"]))).toEqual(["-1", "-2"]);
});

test("assigned bits that share a variable cannot overwrite each other", () => {
  expect(lists({ five: 1 })).toEqual([]);
  expect(lists({ five: 5, alias: 4 })).toEqual([]);
  expect(() => lists({ five: 8 })).toThrow(/from -8 to 7/);
});

test("zero, null, undefined and omitted slots mean what they say on a list with holes", () => {
  expect(lists({ l: [0] })).toEqual(["0"]);
  expect(lists({ l: [null, 0] })).toEqual(["0"]);
  expect(lists({ l: [undefined, 0] })).toEqual(["-1 0", "-2 0", "0", "0 0", "1 0"]);
  expect(lists({ l: { 0: 0 } })).toEqual(["0", "0 -1", "0 -2", "0 0", "0 1"]);
});

test("exposed gives the widths that were compiled", () => {
  expect(exposed(program())).toMatchObject({
    five: { minimum: -8, maximum: 7 },
    l: { width: 2, elements: [{ maybe: true }, { maybe: true }] },
  });
});

test("a damaged program gives results or a clear error", () => {
  const text = JSON.stringify(program());
  const pieces = text.match(/"(?:[^"\\]|\\.)*"|\d+|true|./g);
  const swap = fc.constantFrom(...pieces, "null", "[]", "{}", "-1", "1.5", "1e9", '"__proto__"', '"p cnf 1 1\\n9 0"');
  const property = fc.property(fc.nat(pieces.length - 1), swap, (at, piece) => {
    try {
      expect(run({ program: pieces.with(at, piece).join("") })).toHaveLength(1);
    } catch (error) {
      expect(error).toBeInstanceOf(PuzzleError);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 400 });
  expect(() => lists({}, { ...program(), dimacs: "p cnf 8 3\n1 0\n" })).toThrow(/cut short/);
});

test("a browser has no command line, and says so", () => {
  const levels = [];
  logger.log = (_, level) => levels.push(level);
  cli();
  logger.reset();
  expect(levels).toEqual(["error"]);
});
