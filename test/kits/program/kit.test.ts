import { describe, expect, test } from "vitest";
import { createContext } from "../../../src/api/context.ts";
import { answer } from "../../../src/api/verbs/answer.ts";
import { formatProblem } from "../../../src/base/errors.ts";
import { intake } from "../../../src/base/intake.ts";
import { programCard } from "../../../src/kits/program/card.ts";
import { programKit } from "../../../src/kits/program/kit.ts";

const ask = (verb, text, options = {}, request = {}) =>
  answer(verb, programKit, { text }, createContext(options), request);
const file = (name, text) => ({ name, data: new TextEncoder().encode(text) });
const messageOf = (promise) => promise.then(JSON.stringify, (error) => formatProblem(error.problem));

const PETS = "enum Pet { Cat, Dog };";

test("the example is a proper puzzle", async () => {
  const { status, solutions } = await ask("check", programKit.codec.example);
  expect([status, solutions[0].square[0]]).toEqual(["unique", [2, 7, 6]]);
});

test.each([
  [programKit.codec.example, "certain"],
  ["int a; invariant a > 1;", "likely"],
  ["bool p\nexpose p", "possible"],
  ["x = 1;", "possible"],
  ["# expose a;\n53..7....", "no"],
  ["CAT;50\nDOG;40", "no"],
  ["The Norwegian lives in the first house; the Dane drinks tea.", "no"],
])("recognises %j as %s", (text, fit) => {
  expect(programCard.recognise(intake(text))).toBe(fit);
});

describe("a param", () => {
  const withParam = (preset, x) => ask("solve", `${PETS} param x${preset}; expose x;`, { param: { x } });

  test.each([
    [" = 1", "-4", -4],
    [" = 1", 4, 4],
    ["", "12345678901234567890", 12345678901234567890n],
    ["", "false", false],
    [" = []", "[1, 2,]", [1, 2]],
    ["", [["A"], []], [["A"], []]],
    ["", "CAT", "CAT"],
    [' = "A"', "007", "007"],
    [' = "A"', "[AB]+", "[AB]+"],
    [' = "A"', '"B C"', "B C"],
    [" = 'A'", "B", "B"],
    [" = [Cat]", "[Dog, Cat]", ["Dog", "Cat"]],
    ["", file("x.json", "\ufeff[[1], [2]]\r\n"), [[1], [2]]],
    ["", file("x.txt", "# pets\r\nCAT \r\n\r\n#.#"), ["CAT", "#.#"]],
    [" = [0]", file("x.txt", "3\n-4\n"), [3, -4]],
  ])("x%s takes %o", async (preset, given, value) => {
    expect((await withParam(preset, given)).solutions).toEqual([{ x: value }]);
  });

  test.each([
    [" = 1", "four", "must be an integer, like its default, but got a string"],
    [" = 1", "1.5", "cannot hold 1.5"],
    [" = [1]", "[[1]]", "must be an array of integers"],
    ["", "[1, true]", "one kind"],
    ["", [null], "cannot hold null"],
    ["", "[1, 2", "--param x:1:6"],
    [" = Cat", "Dgo", "did you mean 'Dog'?"],
    ["", file("x.json", "[1,\n 2 3]"), "x.json:2:4"],
  ])("x%s refuses %o", async (preset, given, message) => {
    expect(await messageOf(withParam(preset, given))).toContain(message);
  });

  test("that the program lacks is an error", async () => {
    expect(await messageOf(ask("solve", "param size = 1;", { param: { sise: 2 } }))).toContain("did you mean 'size'?");
  });

  test("names a member of an enum even without a default", async () => {
    const { solutions } = await ask("solve", `${PETS} param x; n = x.ordinal; expose n;`, { param: { x: "Dog" } });
    expect(solutions).toEqual([{ n: 1 }]);
  });

  test("that is a word list matches in either case", async () => {
    const param = { words: file("words.txt", "cat\nDog\nhorse\nit's\n") };
    const { solutions } = await ask("solve", "param words; array3<char> w; invariant w in words; expose w;", {
      param,
      all: true,
    });
    expect(solutions.map(({ w }) => w).sort()).toEqual(["CAT", "DOG"]);
  });
});

describe("an assignment", () => {
  const PROGRAM = `${PETS} Pet pet; array2<char<"AB">> word; array2<array2<int<1..2>>> grid; int70 big;
    invariant "rows differ": grid[0][1] != grid[1][1]; expose pet, word, grid, big;`;

  test("is read as JavaScript would write it, with exact integers", async () => {
    const assign = "{pet: Dog, word: 'AB', /* rows */ grid: [[1, 2], {0: 2,}], big: -90071992547409931}; // end";
    const { solutions } = await ask("check", PROGRAM, { assign });
    expect(solutions).toEqual([
      {
        pet: "Dog",
        word: "AB",
        grid: [
          [1, 2],
          [2, 1],
        ],
        big: -90071992547409931n,
      },
    ]);
  });

  test("leaves null and dots free", async () => {
    const assignFile = file("a.json", '{"pet": "Cat", "word": "A.", "grid": [[1, null], null], "big": 0}');
    expect((await ask("count", PROGRAM, { assignFile })).count).toBe(8);
  });

  test("is blamed slot by slot", async () => {
    const { conflict } = await ask("check", PROGRAM, {
      assign: {
        grid: [
          [1, 2],
          [1, 2],
        ],
      },
    });
    expect(conflict.toSorted()).toEqual(["grid[0][1] = 2", "grid[1][1] = 2", "rows differ"]);
  });

  test.each([
    ["{gird: []}", "did you mean 'grid'?"],
    ["{grid: [[1, 3], null]}", "grid[0][1] is from 1 to 2, but got 3"],
    ["{grid: [[1]]}", "grid has 2 slots, but got 1"],
    ["{pet: 'Cow'}", "one of Cat, Dog"],
    ["{word: 'AC'}", 'word[1] is a character of "AB"'],
    ["{big: 1 + 1}", "--assign:1:7: only plain values"],
    ["{big: Math.abs(1)}", "only plain values"],
    ["{big: 1", "ends too soon"],
    ["{} {}", "more text"],
    ["[1]", "expected an object"],
    ['{"__proto__": 1}', "not exposed"],
    [`{big: ${"[".repeat(50_000)}`, "cannot read this"],
  ])("is refused %#", async (assign, message) => {
    expect(await messageOf(ask("solve", PROGRAM, { assign }))).toContain(message);
  });

  test("may be in either letter case, unless both are declared", async () => {
    const source = 'enum Pet { Cat, Dog }; Pet pet; array2<char> w; char<"aA"> c; expose pet, w, c;';
    const { solutions } = await ask("solve", source, { assign: { pet: "DOG", w: "oK", c: "A" } });
    expect(solutions).toEqual([{ pet: "Dog", w: "OK", c: "A" }]);
    const answer = '{pet: "dog", w: "n."}';
    expect((await ask("whyNot", `${source} invariant pet == Cat;`, {}, { answer })).status).toBe("refuted");
  });

  test.each([
    ["[1]", "refuted"],
    ["[]", "refuted"],
    ["[1, null]", "possible"],
    ["[1, 2]", "possible"],
    ["{0: 1}", "possible"],
  ])("like the answer %s to why-not, ends a list with holes where it stops", async (list, status) => {
    const source = "array4<bool> line; lengths = line.runs; invariant lengths.length == 2; expose lengths;";
    expect((await ask("whyNot", source, {}, { answer: `{lengths: ${list}}` })).status).toBe(status);
  });

  test("shares its syntax with the answer that why-not tests", async () => {
    const result = await ask(
      "whyNot",
      `param n; ${PROGRAM}`,
      { param: { n: 1 } },
      { answer: "{grid: [{1: 1}, {1: 1}]}" },
    );
    expect(result).toMatchObject({ status: "refuted", conflict: ["rows differ"] });
  });
});

test("running out of time while unrolling is a timeout", async () => {
  expect((await ask("solve", "for i in 1..1000000 { x = i; };", { timeout: 0.001 })).status).toBe("timeout");
});
