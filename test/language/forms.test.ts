import { describe, expect, test } from "vitest";
import { compile } from "../../src/language/compile.ts";
import { Op } from "../../src/model/graph.ts";
import { asSet, evaluate, problemOf, solutionsOf } from "./support.ts";

const PETS = "enum Pet { Cat, Dog, Fish };";
const GRID = "g = [[1, 2, 3], [4, 5, 6], [7, 8, 9]];";
const EVENS = "s = [1, 2, 3, 4].select(*even?);";

describe("values", () => {
  test.each([
    ["1..2 + 1", "", [1, 2, 3]],
    ["3..1", "", []],
    ["-1..-1", "", [-1]],
    ["5 in 1..1000000000000 == true", "", true],
    ["[2 not in [1, 2], [1] in [[2], [1]]]", "", [false, true]],
    ["Pet", PETS, ["Cat", "Dog", "Fish"]],
    ["[Dog.ordinal, [7, 8, 9][Fish], 'C'.ordinal]", PETS, [1, 9, 2]],
    ["[Cat < Dog, Fish in Pet, Pet.sorted?, Pet.max == Fish]", PETS, [true, true, true, true]],
    ['"CAT".reverse.concat("O")', "", "TACO"],
    ['["A", ""]', "", ["A", ""]],
    ["“CAT”.indexOf(‘T’)", "", 2],
    ['"a😀".length', "", 2],
    ['["AB" < "B", "AB" <= "A", "AB" == [\'A\', \'B\']]', "", [true, false, true]],
    ["g.flatten.slice(7, 5)", GRID, [8, 9]],
    ["g.diagonals.flatten", GRID, [1, 5, 9, 3, 5, 7]],
    ["g.blocks(3, 1)[1]", GRID, [2, 5, 8]],
    ["g.neighbours(0, 1)", GRID, [1, 3, 5]],
    ["g.around(2, 2)", GRID, [5, 6, 8]],
    ["g\n  .map(*sum)\n  .reduce (*max,)", GRID, 24],
    ["[s.indexOf(4), s.indexOf(1), s.countOf(1), s.min, s.product]", EVENS, [3, -1, 0, 2, 8]],
    ["s.zip([5, 6, 7]).flatten.concat(s.slice(2, 2))", EVENS, [2, 6, 4]],
    ["[false, false].runs", "", []],
    ["[true, true, false, true].runs", "", [2, 1]],
    ["[[true, false], [false, true]].connected?", "", false],
    ["[[1, 2, 0].circuit?, [1, 0, 2].circuit?, [1, 3, 0].circuit?]", "", [true, false, false]],
    ['["cat".matches?("c[a-z]+"), "CAT".matches?("C."), [1, 0].matches?("10*")]', "", [true, false, true]],
    ['["AB", "C", "DE"].select(w => w.length == 2 && w[0] != \'D\')', "", ["AB"]],
    ['["AB", "C", "DE"].reject(w => w.length == n)', "n = 2;", ["C"]],
    ["even? (2) && f! (1)", "function f! (n) { return odd? (n); };", true],
    ["even? (2) + 1 : 4", "even = true;", 3],
    ["!!true && --1 == 1", "", true],
    ["t", "t = 0; for [a, b], i in [[1, 2], [3, 4]] { t += a * b * i; };", 12],
    ["t", `${EVENS} t = []; for v, i in s { t = t.push(v * i); };`, [2, 12]],
    ["t", "t = 0; when false { nonsense(); } else when true { t = 1; } else { t = 2; };", 1],
    [
      "[a, b]",
      "l = [1]; a = l.push(2); b = l.push(3);",
      [
        [1, 2],
        [1, 3],
      ],
    ],
    ["f()", "param n = 3; function f() { return n; };", 3],
  ])("%s", (expression, setup, value) => {
    expect(evaluate(expression, setup)).toEqual(value);
  });
});

describe("Sentient's programs keep their meaning", () => {
  test.each([
    ["when + rule + in + for + not + else", "when, rule, in, for, not, else = 1, 2, 3, 4, 5, 6;", 21],
    [
      "[enum, char, param, import, minimize]",
      "enum, char, param, import, minimize = 1, 2, 3, 4, 5; minimize -= 1;",
      [1, 2, 3, 4, 4],
    ],
    ["t", "t = 0; function^ when(n) { t += n; return [n]; }; when(1); when(2).each(function^ (n) { t += n; });", 5],
    ["t", "t = 0; function^ minimize(n) { t += n; return n; }; minimize(3); minimize(4).abs;", 7],
    ["t", "t = 0; for = [[5]]; for[0].each(function^ (n) { t += n; });", 5],
    ["min(1, 2) + [1].flatten", "function min(a, b) { return 9; }; function flatten(l) { return 1; };", 10],
    ["a", "a =>(2, 1);", true],
    ["t", "t = 0; 2.times(function^ (i) { [[1, 2], [4]][i].each(function^ (v) { t += v; }); });", 6],
  ])("%s after %s", (expression, setup, value) => {
    expect(evaluate(expression, setup)).toEqual(value);
    expect(compile(setup).model.objectives).toEqual([]);
  });

  test.each(['invariant "a label": true;', 'rule "a rule" { };', "minimize t;"])("%s changes no value", (added) => {
    const setup = "rows, i = [[1], [2, 3]], 0; t = rows[i].reduce(0, *+);";
    expect(evaluate("t", `${setup} ${added}`)).toBe(evaluate("t", setup));
  });

  test("but with newer syntax, a constant index does not pad its row", () => {
    expect(evaluate("t", "t = 0; for i in 0..1 { [[1, 2], [4]][i].each(function^ (v) { t += v; }); };")).toBe(7);
  });
});

describe("unknowns", () => {
  test.each([
    ["char<\"TGA\"> x; invariant x < 'A';", ["T", "G"]],
    ['char<"AXZ"> x; char<"XYZ"> y; invariant x == y;', ["X", "Z"]],
    [`${PETS} Pet x; invariant x != Dog;`, ["Cat", "Fish"]],
    ['array2<char> x; invariant x in ["AB", "ABC", "cd", "EF"];', ["AB", "EF"]],
    ['int<0..1> i; x = ["ONE", "FOUR"][i];', ["ONE", "FOUR"]],
    ["int<-1..3> i; x = [7, 8, 9].slice(i, 2);", [[7, 8], [8, 9], [9], []]],
    ["int<0..2> d; x = 9; when d != 0 { x = 4 / d; };", [9, 4, 2]],
    ["bool p, q; x = []; when p { x = x.push(1); when q { x = x.push(2); }; };", [[], [1], [1, 2]]],
    ["array3<bool> l; x = l.runs;", [[], [1], [2], [3], [1, 1]]],
    ["int<900..902> i; x = (0..999).map(*square)[i] % 10;", [0, 1, 4]],
    ["array[0]<bool> x;", [[]]],
  ])("%s", (source, values) => {
    expect(asSet(solutionsOf(`${source} expose x;`))).toEqual(asSet(values.map((x) => ({ x }))));
  });

  test.each([
    ["array9<int<1..9>> l; invariant l.uniq?;", "allDifferent"],
    ["array9<array2<int4>> l; invariant l.uniq?;", "allDifferent"],
    ["array9<int4> l; invariant l.uniqBy?(*abs);", "allDifferent"],
    ["array9<bool> l; invariant [3, 1] == l.runs;", "runs"],
    ['array2<char> l; invariant l in ["AB", "CD", "EF"].select(w => w.length == 2);', "table"],
    ['array9<char> l; invariant l.matches?("A*B*");', "automaton"],
    ["array3<array3<bool>> g; invariant g.connected?;", "connected"],
    ["array5<int<0..4>> l; invariant l.circuit?;", "circuit"],
    ["array2<array5<int3>> g; invariant g.increasing?;", "lexLess"],
  ])("%s is one constraint", (source, kind) => {
    const { graph, rules } = compile(source).model;
    const terms = rules.flatMap((rule) => rule.terms);
    expect(terms.map((term) => graph.op(term))).toEqual([Op.Global]);
    expect(graph.specOf(terms[0]).kind).toBe(kind);
  });

  test("objectives are taken in order, in either spelling", () => {
    const { objectives } = compile(
      "int a, b; minimize(a); maximize (a + b) * 2; minimize -b; maximize [a, b].min;",
    ).model;
    expect(objectives.map(({ direction }) => direction)).toEqual(["minimize", "maximize", "minimize", "maximize"]);
  });
});

describe("rules", () => {
  const START = `${PETS} int a, b; array3<int> l;\n`;
  const rulesOf = (source) => compile(START + source, { name: "p.snt" }).model.rules;

  test.each([
    ["invariant a < b, # why\n a  !=\n 3;", ["a < b (line 2)", "a != 3 (line 3)"]],
    ['for i in 0..1 { invariant "slot {i + 1}": l[i] > 0; invariant "all": l[i] < 9; };', ["slot 1", "all", "slot 2"]],
    ["invariant \"{Dog} {[1, 2]} {'A'} {1 < 2} \\{x}\": a < b;", ["Dog [1, 2] A true {x}"]],
    ['rule "outer" { invariant "inner": a < b; x = l[a]; rule "deep" { invariant a > 0; }; };', ["outer"]],
    ['x = l[a] + 1 / b; invariant "mine": l[b] > 0;', ["l[a] (line 2)", "1 / b (line 2)", "mine"]],
    ['function f(n) { invariant "own": n > 0; return 1 / n; }; invariant "caller": f(a) < 9;', ["own", "caller"]],
  ])("%s", (source, labels) => {
    expect(rulesOf(source).map(({ label }) => label)).toEqual(labels);
  });

  test("keep the places they were stated at", () => {
    const [rule] = rulesOf('invariant "x": a < b;\n  invariant "x":\n b < 9;');
    expect(rule.spans).toEqual([
      { file: "p.snt", line: 2, column: 1, endLine: 2, endColumn: 21 },
      { file: "p.snt", line: 3, column: 3, endLine: 4, endColumn: 7 },
    ]);
  });

  test("a constant index out of range warns once, and leaves no solution", () => {
    const source = "l = [1, 2];\nfor i in 0..5 { x = l[i]; };";
    expect(compile(source).warnings).toMatchObject([{ line: 2, message: expect.stringContaining("index 2") }]);
    expect(solutionsOf(source)).toEqual([]);
  });
});

describe("imports", () => {
  const from = (files) => ({ name: "main.snt", readImport: (name) => files[name] && { name, data: files[name] } });

  test("run once, and share their names", () => {
    const files = { "a.snt": 'import "b.snt"; n += 1;', "b.snt": "n = 1; function f(x) { return x * 10; };" };
    expect(evaluate("f(n)", 'import "a.snt"; import "b.snt"; import "a.snt";', from(files))).toBe(20);
  });

  test.each([
    [{}, { file: "main.snt", column: 8, message: expect.stringContaining("no such file") }],
    [
      { "a.snt": 'import "b.snt";', "b.snt": '\nimport "a.snt";' },
      { file: "b.snt", line: 2, message: "these imports form a cycle: a.snt -> b.snt -> a.snt" },
    ],
    [{ "a.snt": "\n\nx = ;" }, { file: "a.snt", line: 3 }],
    [{ "a.snt": "x = y;" }, { file: "a.snt", line: 1, notes: ["imported at line 1"] }],
  ])("report a fault where it is: %j", (files, problem) => {
    expect(problemOf(() => compile('import "a.snt";', from(files)))).toMatchObject(problem);
  });
});
