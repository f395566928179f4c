import { describe, expect, test } from "vitest";
import { createContext } from "../../../src/api/context.ts";
import { intake } from "../../../src/base/intake.ts";
import { sudokuKit } from "../../../src/kits/sudoku/kit.ts";
import { ask, LINE, partGrid, readAll, SOLVED, textOf } from "./support.ts";

const mixed = Array.from({ length: 40 }, (_, seed) => textOf(partGrid(9, seed, 0.5)));
const impossible = [`77${LINE.slice(2)}`, `1${LINE.slice(1)}`];

const TEXTS = {
  "bare lines": `${[LINE, ...mixed, ...impossible, SOLVED, LINE.replaceAll(".", "0")].join("\n")}\n`,
  "more lines than the kernel holds": `${LINE}\n`.repeat(1700),
  "comments and trailing fields": `${LINE}\n# more\n\n${mixed.map((line, at) => `${line} ${at}`).join("\n")}`,
  "a table": `quizzes,solutions\n${LINE},${SOLVED}\n${SOLVED},${LINE}\n`,
  "titled grids": `Grid 01\n${LINE.match(/.{9}/g).join("\n")}\n`.repeat(3),
};

const PLAIN = {
  solve: ({ solutions }) => solutions[0] ?? "no solution",
  check: ({ status }) => status,
  count: ({ status, count }) => (status === "exact" ? `${count}` : `at least ${count}`),
};

const bulk = (verb, text, style, options = {}) =>
  sudokuKit.search.bulk(verb, intake(text), style, createContext(options));

describe.each(Object.keys(PLAIN))("%s in bulk", (verb) => {
  test.each(Object.entries(TEXTS))("prints what the general path does for %s", async (_, text) => {
    const options = verb === "count" ? { limit: 4 } : {};
    const results = [];
    for (const puzzle of await readAll(text)) results.push(await ask(verb, puzzle, options));
    const statuses = {};
    for (const status of results.map(({ status, count }) => (count === 0 ? "none" : status))) {
      statuses[status] = (statuses[status] ?? 0) + 1;
    }
    for (const style of ["json", "plain"]) {
      const lines = results.map((result) => (style === "json" ? JSON.stringify(result) : PLAIN[verb](result)));
      const answer = await bulk(verb, text, style, options);
      expect(new TextDecoder().decode(answer.output)).toBe(`${lines.join("\n")}\n`);
      expect(answer.statuses).toEqual(statuses);
    }
  });

  test("declines what the general path must word", async () => {
    for (const odd of [LINE.slice(1), `é${LINE.slice(1)}`, "..CDCDAB..DCDCBA"]) {
      expect(await bulk(verb, `${LINE}\n${odd}\n${LINE}\n`, "json")).toBeUndefined();
    }
    expect(await bulk(verb, `${LINE}\n`, "json", { symbols: "letters" })).toBeUndefined();
  });
});
