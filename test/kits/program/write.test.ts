import { expect, test } from "vitest";
import { createContext } from "../../../src/api/context.ts";
import { answer } from "../../../src/api/verbs/answer.ts";
import { programKit } from "../../../src/kits/program/kit.ts";

const LIBRARY = new TextEncoder().encode("enum Pet { Cat, Dog };\nparam pet = Cat; # no newline");
const platform = { resources: { readImport: (name) => ({ name, data: LIBRARY }) } };
const lines = (text) => ({ name: "list.txt", data: text });

async function solutionsOf(text, options = {}, where?) {
  const context = createContext({ ...options, all: true }, where);
  const { solutions } = await answer("solve", programKit, { name: "p.snt", text }, context);
  return solutions.sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
}

test.each([
  ["param m = [1, 2].sum, n; int<m..n> a; expose a;", { param: { n: "-1", m: "-3" } }],
  ['import "l.snt"; import "l.snt"; Pet p; bool b; invariant p != pet; expose p, b;', { param: { pet: "Dog" } }],
  ['param words; array2<char<"ABC">> w; invariant w in words; expose w;', { param: { words: lines("ab\nca\n") } }],
  [
    `param s = "x"; array3<char<"a'{\\"">> w; invariant w[0] == s[0]; expose w;`,
    { param: { s: `{"` }, assign: { w: ".'." } },
  ],
  ["array2<array2<int<-1..0>>> g; expose g; g = g.reverse;", { assign: "{g: [[-1, null], {1: 0}]}" }],
  ["array3<int<1..3>> l; odd = l.select(*odd?); expose odd;", { assign: "{odd: {0: null, 2: 3}}" }],
  ["array3<int<1..2>> l; odd = l.select(*odd?); expose odd, l;", { assign: "{odd: [null, 1]}" }],
  ["array2<int<1..2>> l; odd = l.select(*odd?); expose odd;", {}],
])("written out, %s needs no options, and can hold each solution", async (text, options) => {
  const write = (values?) =>
    programKit.codec.write({ name: "p.snt", text }, "snt", values, createContext(options, platform));
  const solutions = await solutionsOf(text, options, platform);
  expect(solutions.length).toBeGreaterThan(0);
  expect(await solutionsOf((await write()).data)).toEqual(solutions);
  for (const solution of solutions) expect(await solutionsOf((await write(solution)).data)).toEqual([solution]);
});
