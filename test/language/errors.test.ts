import { describe, expect, test } from "vitest";
import { Budget, Stopped } from "../../src/base/budget.ts";
import { formatProblem, PuzzleError } from "../../src/base/errors.ts";
import { Random } from "../../src/base/random.ts";
import { compile } from "../../src/language/compile.ts";
import { tokenise } from "../../src/language/syntax/lexer.ts";
import conformance from "./fixtures/conformance.json";
import { randomProgram } from "./random-programs.ts";
import { evaluate, problemOf } from "./support.ts";

describe("an error points at its cause", () => {
  // The mark ▸ stands just before the place.
  test.each([
    ["x = 1▸\ny = 2;", "expected ';'"],
    ["function f() { }▸\nf();", "a closing brace needs one too"],
    ["x = (1 + 2▸;", "')' to close the '(' on line 1"],
    ["x = 1 < 2 ▸< 3;", "do not chain"],
    ["▸invarient x > 3;", "did you mean 'invariant'?"],
    ["▸if x > 3 { y = 1; };", "write when"],
    ["▸if (x > 3) { y = 1; };", "write when"],
    ["int x; invariant x ▸= 3;", "to compare, write =="],
    ["int x; ▸x == 3;", "put 'invariant' in front"],
    ["l = [1]; l[0] ▸= 2;", "arrays never change"],
    ["int x ▸= 3;", "leave out the type"],
    ["x = 1.▸5;", "no fractions"],
    ["x = ▸'AB';", "double quotes"],
    ['x = ▸"AB;', "not closed"],
    ["caf▸é = 1;", "only ASCII"],
    ["bool p; invariant not ▸p;", "write ! for"],
    ["array3<int> l; invariant ▸all_different(l);", "list.uniq?"],
    ["array3<int> l; invariant ▸AllDifferent(l);", "list.uniq?"],
    ["bool a, b; invariant a -▸> b;", "p.implies(q)"],
    ["bool a, b; invariant a ▸=> b;", "p.implies(q)"],
    ["bool a, b; invariant a <-▸> b;", "p == q"],
    ["bool a, b; invariant a /▸\\ b;", "write &&"],
    ["x = 2 *▸* 3;", "x.pow(3)"],
    ["x = 2 ▸^ 3;", "x.pow(3)"],
    ["int<1..4> grid▸[4][n + 1];", "array[4]<array[n + 1]<int<1..4>>> grid;"],
    ["for ▸(row in [1]) { };", "write for x in list"],
    ["x = [0, 1].▸noOverlap?([1]);", "2 starts"],
    ["x = [true].▸sum;", "countOf(true)"],
    ["x = 1; ▸// note", "starts with #"],
    ['invariant "row ▸{1": true;', "label"],
    ["function f() { ▸param n; };", "top level"],
    ["for i in 1..2 { ▸return; };", "'return'"],
    ["total = 1; x = ▸totl;", "did you mean 'total'?"],
    ["x = [1].▸uniq;", "did you mean 'uniq?'?"],
    ["x = [1].▸filter(*odd?);", "did you mean 'select'?"],
    ["n = 1; function f() { return ▸n; }; f();", "function^"],
    ["enum Pet { Cat }; ▸Pets p;", "did you mean 'Pet'?"],
    ["x = 1 ▸+ true;", "'+' needs an integer, but got a boolean"],
    ['char c; x = c ▸== "A";', "'A' is a character"],
    ["enum A { X }; enum B { Y }; x = X ▸== Y;", "one kind"],
    ["enum A { X }; enum B { ▸X };", "already defined"],
    ["param n = 1; function f() { ▸n = 2; }; f();", "read-only"],
    ["param ▸n;", "--param n=VALUE"],
    ["▸int<5..1> x;", "the range 5..1 is empty"],
    ["int n; ▸array[n]<bool> l;", "needs a constant"],
    ['int n; ▸invariant "{n}": n > 0;', "only show constants"],
    ["bool p; when p { expose ▸p; };", "not a constant"],
    ["bool p; int n; when p { ▸minimize n; };", "not a constant"],
    ["when true { y = 1; }; x = ▸y;", "not defined"],
    ["bool p; l = [1]; when ▸p { l = [true]; };", "if this holds"],
    ["for [▸a, b] in [[1, 2, 3]] { };", "an array of 2 elements"],
    ["for i in ▸5 { };", "use a range"],
    ["x = [[1, 2], [3, 4]].▸blocks(3, 1);", "do not tile"],
    ["x = [1, 2].▸slice(1);", "list.slice(start, length)"],
    ["x = [1, 2]▸[2];", "out of range"],
    ['array3<char> w; x = w.matches?("A▸(B");', "never closed"],
    ['array3<char> w; x = w.matches?("(A)▸\\1");', "back-reference"],
    ['char<"TGA"> a; char<"AGT"> b; x = a ▸< b;', "no order"],
  ])("%s", (marked, text) => {
    const before = marked.slice(0, marked.indexOf("▸")).split("\n");
    const problem = problemOf(marked.replace("▸", ""));
    expect(formatProblem(problem)).toContain(text);
    expect([problem.line, problem.column]).toEqual([before.length, before.at(-1).length + 1]);
    expect(problem.others).toBeUndefined();
  });
});

test("an error shows the line, a caret and the chain of calls", () => {
  const source = "function f(n) {\n  return n.squre;\n};\nx = [1].map(v => f(v));";
  expect(formatProblem(problemOf(() => compile(source, { name: "p.snt" }))).split("\n")).toEqual([
    "p.snt:2:12: there is no function 'squre'",
    "    return n.squre;",
    "             ^^^^^",
    "  in 'f', called at line 4",
    "  in a function called by 'map' at line 4",
    "  fix: did you mean 'square'?",
  ]);
});

test("several syntax errors are reported in one run, and none echoes", () => {
  const problem = problemOf(
    'a = ;\nfunction f() {\n  b = 1 +;\n  c = 2;\n};\nd = 3\ne = "x;\nfor i 1..3 { g = 1; };\nh = 4;',
  );
  expect([problem, ...problem.others].map(({ line }) => line)).toEqual([1, 3, 6, 7, 8]);
});

test("a syntax error knows the first character that did not fit", () => {
  const unexpected = { line: 2, column: 1, character: "c", excerpt: "cat = 2;" };
  expect(() => compile("a = 1\ncat = 2;")).toThrow(expect.objectContaining({ unexpected }));
});

describe("limits", () => {
  const nested = (depth) => `${"(".repeat(depth)}1${")".repeat(depth)}`;
  const DOWN = "function down(n) { r = 0; when n > 1 { r = [n].map(v => down(v - 1)).sum; }; return r + 1; };";

  test("are reached exactly", () => {
    expect(evaluate(nested(256))).toBe(1);
    expect(problemOf(`x = ${nested(257)};`).message).toContain("256");
    expect(evaluate("down(500)", DOWN)).toBe(500);
    const problem = problemOf(`${DOWN} x = down(501);`);
    expect(problem.message).toContain("1000");
    expect(problem.notes.length).toBeLessThan(10);
    expect(problemOf(" ".repeat(8 * 2 ** 20 + 1)).message).toContain("8 MB");
  });

  test("do not count a long chain as nesting", () => {
    expect(evaluate(`0${" + 1".repeat(20_000)}`)).toBe(20_000);
    expect(evaluate(`${"false ? 0 : ".repeat(5000)}0${".succ".repeat(5000)}`)).toBe(5000);
  });

  test.each([
    "array99999999999999999999<bool> l;",
    "array100000<array100000<bool>> l;",
    "l = (1..100000000000).reverse;",
    "for i in 1..100000000000 { };",
    "100000000000.times(function (i) { });",
    "(1..100).eachCombination(50, function (c) { });",
    "n = 3; for i in 1..100 { n = n * n; };",
    "int n; for i in 1..100 { n = n * n; };",
    "int99999999999 n;",
    "l = [1]; for i in 1..100 { l = l.concat(l); };",
    "l = [1]; for i in 1..100 { l = [l, l]; }; expose l;",
    "l, m = [1], [1]; for i in 1..100 { l, m = [l, l], [m, m]; }; x = l == m;",
    "l = [1]; for i in 1..300 { l = [l]; };",
  ])("stop %s", (source) => {
    const problem = problemOf(() => compile(source, { maxOperations: 200_000 }));
    expect(problem).toMatchObject({ line: 1, message: expect.stringContaining("limit") });
  });

  test("a timeout stops the unrolling", () => {
    expect(() => compile("for i in 1..1000000 { x = i; };", { budget: new Budget(0) })).toThrow(Stopped);
  });

  test.each([
    (n) => `l = []; for i in 1..${n} { l = l.push([i]); x = l[i - 1]; };`,
    (n) => `l = (0..${n}).map(*square); int<0..${n}> i; for k in 1..${n} { x = l[i]; };`,
    (n) => `l = (0..${n}).map(*square); int<0..3> i; for k in 1..${n} - 3 { x = l[i + k]; };`,
    (n) => `array[${n}]<bool> l; t = 0; for p in l { when p { t += 1; }; };`,
  ])("work grows in line with the program %#", (sized) => {
    expect(compile(sized(5000)).operations / compile(sized(500)).operations).toBeLessThan(11);
  });
});

test("damaged programs get a located error or compile, and always tokenise", { timeout: 60_000 }, () => {
  const random = new Random(7);
  const extra = 'enum E { A, B }; param n = 2; E e; rule "r {n}" { for [a, b], i in [[1, 2]] { minimize a; }; };';
  const sources = [...conformance.map(({ source }) => source), ...Array(40).fill(extra)];
  for (let seed = 0; seed < 40; seed++) sources.push(randomProgram(new Random(seed))?.source ?? "");
  const programs = sources.map((source) =>
    tokenise(source)
      .filter(({ kind }) => kind !== "comment")
      .map(({ text }) => text),
  );
  const pieces = [...new Set(programs.flat()), '"', "'", "\\", "é", "\0", "=>", "{", "}"];
  let rejected = 0;
  for (let round = 0; round < 4000; round++) {
    const tokens = [...random.pick(programs)];
    for (let edits = 1 + random.below(2); edits > 0; edits--) {
      const inserted = random.below(3) ? [random.pick(random.below(2) ? pieces : [...tokens, ";"])] : [];
      tokens.splice(random.below(tokens.length), random.below(2), ...inserted);
    }
    const source = tokens.reduce(
      (text, token) => text + (/\w$/.test(text) && /^\w/.test(token) ? " " : "") + token,
      "",
    );
    expect(tokenise(source).every(({ text, start, end }) => source.slice(start, end) === text)).toBe(true);
    try {
      compile(source, { maxOperations: 100_000 });
    } catch (error) {
      expect(error instanceof PuzzleError && error.line >= 1 && error.column >= 1, `${source}\n${error.stack}`).toBe(
        true,
      );
      rejected++;
    }
  }
  expect(rejected).toBeGreaterThan(2000);
});

test("the editor's tokens keep a function's mark with its name", () => {
  const texts = tokenise("c?l.any?(*odd?):l.first!=2 # why").map(({ text }) => text);
  expect(texts).toEqual("c ? l . any? ( * odd? ) : l . first != 2".split(" ").concat("# why"));
});

test("zip of two kinds says what to write instead", () => {
  expect(problemOf("array2<bool> line; for [cell, n] in line.zip([1, 2]) { };")).toMatchObject({
    message: expect.stringContaining("not a boolean and an integer"),
    fix: expect.stringContaining("for x, i in a"),
  });
});
