import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createContext } from "../../../src/api/context.ts";
import { Random } from "../../../src/base/random.ts";
import { minimalConflict } from "../../../src/reason/conflict.ts";
import { ask, bruteForce, general, kit, randomCase, read } from "./support.ts";

const EXAMPLE = readFileSync(new URL("../../../examples/crossword-15x15.txt", import.meta.url), "utf8");
const key = (fact) => JSON.stringify(fact);
const opposite = ({ name, is }) => ({ name, not: is });

/** Whether the model's rules of these labels allow the facts. */
async function allows({ rows, options }, labels, supposed) {
  const context = createContext(options);
  const model = await kit.model(await read(rows.join("\n"), options), context);
  const rules = model.rules.filter(({ label }) => labels.includes(label));
  expect(rules).toHaveLength(labels.length);
  return minimalConflict({ ...model, rules }, await context.engine(), { supposed }) === undefined;
}

function* cases(seed, wanted, count) {
  const random = new Random(seed);
  for (let left = count; left > 0; ) {
    const each = randomCase(random);
    const fills = bruteForce(each.rows, each.words, "ABC");
    if (!each.frame.includes(".") || !wanted(fills.length)) continue;
    left--;
    yield { ...each, fills };
  }
}

test("a conflict clashes in the model, and each of its slots is needed", async () => {
  for (const each of cases(1, (fills) => fills === 0, 30)) {
    const { status, conflict } = await ask("check", each.frame, each.options);
    expect(status).toBe("none");
    expect(await allows(each, conflict, []), each.frame).toBe(false);
    // In the model, a slot whose own rule is gone must still not repeat another.
    if (conflict.includes("no entry occurs twice")) continue;
    for (const label of conflict)
      expect(await allows(each, conflict.toSpliced(conflict.indexOf(label), 1), [])).toBe(true);
  }
});

test("forced gives the model's facts", async () => {
  for (const { frame, options } of cases(2, (fills) => fills > 0, 30)) {
    const [tuned, modelled] = [await ask("forced", frame, options), await ask("forced", frame, options, {}, general)];
    expect(tuned.facts.map(key).sort(), frame).toEqual(modelled.facts.map(key).sort());
  }
});

test("each step follows from its rules and facts, and the steps reach all that is forced", async () => {
  const techniques = new Set();
  for (const each of cases(3, (fills) => fills > 0 && fills < 4, 60)) {
    const { status, steps } = await ask("explain", each.frame, each.options);
    expect(status).toBe(each.fills.length === 1 ? "solved" : "partial");
    const learnt = [];
    for (const { rules, uses, learns, technique } of steps) {
      techniques.add(technique);
      expect(learnt).toEqual(expect.arrayContaining(uses));
      expect(await allows(each, rules, [...uses, opposite(learns.at(-1))]), each.frame).toBe(false);
      learnt.push(...learns);
    }
    const marks = each.fills.map((fill) => fill.join(""));
    const forced = [...each.rows.join("")].filter(
      (mark, at) => mark === "." && marks.every((m) => m[at] === marks[0][at]),
    );
    expect(learnt).toHaveLength(forced.length);
  }
  expect(techniques.size).toBe(5);
});

test("a step says when a word is ruled out by being in the grid", async () => {
  const { steps } = await ask("explain", "CA./###/C.T", { words: "cat\ncot" });
  expect(steps.map(({ text }) => text)).toEqual([
    "The only word that fits 1A (CA.) is CAT.",
    "With CAT already in the grid, the only word that fits 2A (C.T) is COT.",
  ]);
});

test("why-not refutes exactly the answers that no fill agrees with", async () => {
  const random = new Random(9);
  for (const each of cases(4, (fills) => fills > 0, 40)) {
    const guess = each.rows.map((row) => row.replace(/\./g, () => random.pick("ABC....")));
    const result = await ask("whyNot", each.frame, each.options, { answer: guess });
    const agrees = each.fills.some((fill) => new RegExp(guess.join()).test(fill.join()));
    expect(result.status).toBe(agrees ? "possible" : "refuted");
    if (!agrees) expect(await allows(each, result.conflict, result.facts)).toBe(false);
  }
});

test("why-not blames a typed letter or a block", async () => {
  const why = async (answer) => (await ask("whyNot", "C../#.#", {}, { answer })).conflict;
  expect(await why("B..\n#.#")).toEqual(["r1c1 = C"]);
  expect(await why(["...", "A.."])).toEqual(["r2c1 is a block"]);
});

test("known letters that are each possible, but not together, are a mistake", async () => {
  const result = await ask("explain", "...", { words: "cat\ndog", known: "C.G" });
  expect(result).toMatchObject({ status: "mistake", wrong: [{ name: "r1c1" }, { name: "r1c3" }] });
});

test("a full-sized frame gets reasons too", async () => {
  const spoilt = EXAMPLE.replace(/^\.\.\.\./m, "QXQ.");
  expect((await ask("check", spoilt)).conflict).toHaveLength(1);
  expect(await ask("explain", EXAMPLE)).toMatchObject({
    status: "partial",
    notes: [expect.stringContaining("several")],
  });
  expect(await ask("count", EXAMPLE, { limit: 1000 })).toMatchObject({ status: "at-least", count: 1000 });
});
