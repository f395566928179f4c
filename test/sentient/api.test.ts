import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { afterEach, describe, expect, test } from "vitest";
import { builtPath } from "../support/built.ts";
import { scratchFolder } from "../support/cli.ts";
import { hasShared, ROOT, sharedPath } from "../support/needs.ts";

const Sentient = createRequire(import.meta.url)(builtPath("sentient-api.cjs"));
const { compile, run, exposed, logger } = Sentient;
const SUM = "int3 a, b; total = a + b; expose a, b, total;";
const sorted = (results) => results.map((result) => JSON.stringify(Object.entries(result).sort())).sort();

afterEach(() => logger.reset());

test("run is synchronous, and ends with {} only if the results run out", () => {
  const program = compile(SUM);
  expect(run({ program, assignments: { a: 3, total: 5 } })).toEqual([{ a: 3, b: 2, total: 5 }]);
  expect(run({ program, assignments: { total: 5 }, number: 2 }).map(({ total }) => total)).toEqual([5, 5]);
  expect(run({ program, assignments: { total: 5 }, number: 3 }).map(({ total }) => total)).toEqual([5, 5, undefined]);
  expect(run({ program: JSON.stringify(program), assignments: { total: 7 } })).toEqual([{}]);
  expect(run({ program: compile("bool p;"), number: 0 })).toEqual([{}]);
  expect(program).toEqual(compile(SUM));
});

test("the package's own name resolves for require and for import", () => {
  const use = `console.log(JSON.stringify(S.run({ program: S.compile("a = 2; expose a;") })), S.info.name)`;
  for (const args of [
    ["-e", `const S = require("cluewright/sentient"); ${use}`],
    ["--input-type=module", "-e", `import S, { ready } from "cluewright/sentient"; await ready; ${use}`],
  ]) {
    expect(execFileSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" })).toBe('[{"a":2}] cluewright\n');
  }
});

test("callbacks come later, one for each result, and may start another run", async () => {
  const program = await new Promise((resolve) => compile("bool p; expose p;", resolve));
  const seen = [];
  await new Promise((resolve) => {
    const callback = (result) => {
      seen.push("p" in result ? run({ program, assignments: result })[0] : result);
      if (seen.length === 3) resolve();
    };
    run({ program, number: 0, callback });
    expect(seen).toEqual([]);
  });
  expect(sorted(seen)).toEqual(sorted([{ p: true }, { p: false }, {}]));
});

test("a machine of the caller's is given DIMACS, and is not believed blindly", () => {
  const solve = (dimacs) => {
    const [header, ...lines] = dimacs.trim().split("\n");
    const length = Number(header.split(" ")[2]);
    const clauses = lines.map((line) => line.split(" ").map(Number));
    const models = Array.from({ length: 2 ** length }, (_, bits) =>
      Array.from({ length }, (_, at) => ((bits >> at) & 1 ? at + 1 : -at - 1)),
    );
    return models.find((model) => clauses.every((clause) => clause.some((literal) => model.includes(literal)))) ?? [];
  };
  const program = compile("bool p, q; invariant p != q; expose p, q;");
  expect(sorted(run({ program, number: 0, machine: { solve } }))).toEqual(
    sorted([{ p: true, q: false }, { p: false, q: true }, {}]),
  );
  expect(() => run({ program, number: 0, machine: { solve: () => [-1] } })).toThrow(/does not satisfy/);
});

test("source, exposed and optimise take an object or its text", () => {
  const source = "bool p; array1<int2> l; l = l.reject(*zero?); expose p, l;";
  const text = JSON.stringify(Sentient.optimise(JSON.stringify(compile(source))));
  expect(Sentient.source(text)).toBe(source);
  expect(exposed(text)).toEqual({
    p: { type: "boolean" },
    l: { type: "array", width: 1, elements: [{ type: "integer", maybe: true, minimum: -2, maximum: 1 }] },
  });
});

test("errors are logged, then thrown, and a replaced log hears every level", () => {
  const heard = [];
  logger.log = (message, level) => heard.push([level, message]);
  expect(() => compile("int a b;")).toThrow("sentient:1:7: syntax error, unexpected 'b'\n  int a b;\n        ^");
  expect(heard.map(([level]) => level)).toEqual(["info", "debug", "error"]);
  expect(heard[2][1]).toBeInstanceOf(Error);
  expect(() => run({})).toThrow(/'program'/);
  expect(() => run({ program: SUM })).toThrow(/not a compiled program/);
  expect(() => run({ program: compile(SUM), number: -1 })).toThrow(/whole number/);
  expect(() => run({ program: compile(SUM), assignments: { c: 1 } })).toThrow(/'c' is not exposed/);
  expect(() => run({ program: compile(SUM), assignments: { a() {} } })).toThrow(/plain data/);
});

test("with an objective, only the best results come", () => {
  const program = compile("int3 a; bool p; maximize a; expose a, p;");
  expect(sorted(run({ program, number: 0 }))).toEqual(sorted([{ a: 3, p: true }, { a: 3, p: false }, {}]));
});

test("a file in version 1 of the compiled format runs, without the file that it imported", () => {
  const program = JSON.parse(readFileSync(new URL("fixtures/compiled-v1.json", import.meta.url), "utf8"));
  expect(run({ program, assignments: { twice: 6 } })).toEqual([{ n: 3, twice: 6 }]);
  expect(() => run({ program: { ...program, version: 2 } })).toThrow(/version 2/);
});

test("a compiled program keeps its unconditional demands, and whatever it had imported", () => {
  const source = "int<0..3> y; invariant y == 0 || 6 / y == 2; expose y;";
  const imports = [{ path: "rules.txt", name: "rules.txt", source }];
  const program = { format: "cluewright-program", version: 1, source: 'import "rules.txt";', imports };
  expect(run({ program, number: 0 })).toEqual([{ y: 3 }, {}]);
});

test("only source with a file's name can import", () => {
  const data = 'import "sum.snt";';
  expect(() => compile('import "sum.snt";')).toThrow(/without a file name/);
  const cwd = scratchFolder({ "sum.snt": SUM });
  expect(compile({ name: `${cwd}/main.snt`, data }).imports).toMatchObject([{ source: SUM }]);
});

describe.skipIf(!hasShared())("the fixtures of the language", () => {
  test.each(["conformance.json", "corrected.json"])("%s passes through the API", (file) => {
    for (const { name, source, assign, solutions } of JSON.parse(
      readFileSync(sharedPath("data/sentient", file), "utf8"),
    )) {
      const all = () => run({ program: JSON.stringify(compile(source)), assignments: assign, number: 0 });
      if (solutions) expect(sorted(all()), name).toEqual(sorted([...solutions, {}]));
      else expect(all, name).toThrow(/^sentient:(?!.*internal error)/);
    }
  });
});
