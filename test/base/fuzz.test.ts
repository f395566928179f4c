// The parsers of whatever is not a puzzle. Puzzles are fuzzed with their kits, and programs with the language.
import { describe, expect, test } from "vitest";
import { createContext } from "../../src/api/context.ts";
import { readPartialAnswer } from "../../src/api/verbs/partial-answer.ts";
import { Task } from "../../src/api/verbs/task.ts";
import { PuzzleError } from "../../src/base/errors.ts";
import { intake } from "../../src/base/intake.ts";
import { Random } from "../../src/base/random.ts";
import { parseXml } from "../../src/base/xml.ts";
import { readParams } from "../../src/kits/program/inputs.ts";
import { CARDS } from "../../src/kits/registry.ts";
import { applyAssignment } from "../../src/language/assignment.ts";
import { compile } from "../../src/language/compile.ts";
import { parseLiteral } from "../../src/language/literal.ts";
import { FactTerms } from "../../src/model/facts.ts";
import { compileRegex } from "../../src/model/globals/index.ts";
import { parseSolverOutput } from "../../src/sat/dimacs.ts";

const ROUNDS = 200;
const PIECES = [..."[]{}(),:\"'\\-.*<>&\n\0é", "null", "[]", "{}", "true", "999999999", "1e400", "0.5", "-1"];

/** Reads many damaged copies of a text. Each must give a result or a clear error, and some must give an error. */
async function fuzz(clean, read) {
  await read(clean);
  const random = new Random(11);
  let refused = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const tokens = clean.match(round % 2 ? /./gs : /"[^"]*"|\w+|./gs);
    for (let edits = 1 + random.below(2); edits > 0; edits--) {
      const inserted = random.pick([[], [random.pick(PIECES)], [random.pick(PIECES)], [random.pick(tokens) ?? ""]]);
      tokens.splice(random.below(tokens.length + 1), random.pick([0, 1, 1, 1, 5]), ...inserted);
    }
    try {
      await read(tokens.join(""));
    } catch (error) {
      expect(error instanceof PuzzleError, `${tokens.join("")}\n${error.stack}`).toBe(true);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(0);
}

async function taskFor(kit, text) {
  const context = createContext({});
  const [puzzle] = await kit.codec.read(intake(text), context);
  return new Task(kit, puzzle, context, {});
}

const PROGRAM = `enum Pet { Cat, Dog }; array2<array2<int3>> g; array2<char> w; Pet p; bool b;
  rows = g.select(row => row.sum > 0); odd = g[0].select(*odd?); expose g, w, p, b, rows, odd;`;
const VALUES = '{g:[[1,-2],{1:0x3}],"w":"A.",p:Cat,b:true,rows:[[1,null]],odd:[1,]}';

describe("damaged text gets a result or a clear error", () => {
  test("as an assignment", () => {
    const { model } = compile(PROGRAM);
    return fuzz(VALUES, (text) => applyAssignment(model, parseLiteral(text), { nullIsFree: true }));
  });

  test("as a param", () =>
    fuzz('[["Cat"],["Dog","Cat"]]', async (text) => {
      const params = await readParams({ param: { pets: text } });
      compile("enum Pet { Cat, Dog }; param pets; all = pets.flatten; expose all;", { params });
    }));

  test("as a regular expression", () => {
    const values = new Map([..."ABC1."].map((symbol, value) => [symbol, value]));
    return fuzz("(?:A|B[^C]){1,3}[A-C\\d]*.?\\.+", (text) => compileRegex(text, values));
  });

  test("as XML", () =>
    fuzz('<?xml version="1.0"?>\n<a b="c &amp; d"><e/><!-- f --><![CDATA[g]]>&#233;</a>', (text) =>
      parseXml(intake(text)),
    ));

  test("as a solver's output", () => fuzz("c hello\ns SATISFIABLE\nv 1 -2\nv 3 0\n", parseSolverOutput));

  test("as an answer to a program", async () => {
    const task = await taskFor(await CARDS.find(({ kind }) => kind === "program").load(), PROGRAM);
    const terms = new FactTerms(await task.model());
    const read = async (text) => (await readPartialAnswer(task, text)).map((fact) => terms.termOf(fact));
    await fuzz(VALUES, read);
    await fuzz('[{"name":"g[0][1]","is":1},{"name":"p","not":"Cat"}]', read);
  });

  test.each(CARDS.map((card) => [card.kind, card]))("as an answer to the %s example", async (_, card) => {
    const kit = await card.load();
    const task = await taskFor(kit, kit.codec.example);
    const solutions = [];
    await task.solutions(1, (solution) => solutions.push(solution));
    await fuzz(JSON.stringify(solutions[0]), (text) => readPartialAnswer(task, text));
  });
});
