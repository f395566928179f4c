import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { lockKit } from "../../../src/kits/lock/kit.ts";
import { logicKit } from "../../../src/kits/logic/kit.ts";
import { harness, kindOf, programSolutions } from "../../support/kits.ts";
import { hasShared, sharedPath } from "../../support/needs.ts";

const { ask, read, settle } = harness(logicKit);
const shared = (path) => (hasShared() ? readFileSync(sharedPath(`data/${path}`), "utf8").trim() : "");
const problemOf = (text) => settle(text).catch((error) => error.problem);

describe.skipIf(!hasShared())("the shared", () => {
  test.each(JSON.parse(shared("faults/english.json") || "[]"))("fault $name", async (fault) => {
    const kind = kindOf(fault.text);
    expect(kind).toBe(fault.expect.kind);
    const result = await harness(kind === "lock" ? lockKit : logicKit)
      .ask(fault.args[0], fault.text)
      .catch((error) => error);
    if (fault.or_refuse && result.problem) return;
    expect(result).toMatchObject(fault.expect);
    expect(JSON.stringify(result).toLowerCase()).toContain(fault.mentions ?? "");
  });

  test("magazine grids are never misread, and 95% are read", { timeout: 120_000 }, async () => {
    const grids = shared("logic/gridpuzzle.jsonl").split("\n");
    const rowsOf = (rows) => rows.map((row) => `${row}`.toLowerCase().replace(/[^a-z\d]/g, "")).sort();
    let right = 0;
    for (const { text, answer } of grids.map((line) => JSON.parse(line))) {
      const { categories } = await problemOf(text);
      if (!categories) continue;
      const { status, solutions } = await ask("check", text);
      const columns = categories.map(({ name, values }) => solutions[0]?.[name] ?? values);
      const rows = columns[0].map((_, row) => columns.map((column) => column[row]));
      expect([status, rowsOf(rows)], text).toEqual(["unique", rowsOf(answer)]);
      right++;
    }
    expect(right / grids.length).toBeGreaterThanOrEqual(0.95);
  });
});

const RIDDLE = `A riddle
Five neighbours of different nationalities live in five houses, each of its own colour.
No two have the same pet, drink or brand of cigar.

The question is: who keeps the fish?

the Brit lives in the red house
the Swede keeps dogs
the Dane drinks tea
the green house is on the left of the white house
coffee is drunk in the green house
the Pall Mall smoker rears birds
the owner of the yellow house smokes Dunhill
the man in the middle house drinks milk
the Norwegian lives in the first house
the man who smokes Blends lives next to the one who keeps cats
the man who keeps horses lives next to the man who smokes Dunhill
the owner who smokes Blue Master drinks beer
the German smokes Prince
the Norwegian lives next to the blue house
the man who smokes Blends has a neighbour who drinks water`;

test("finds the categories of Einstein's riddle, and the reading that gives it one solution", async () => {
  expect(kindOf(RIDDLE)).toBe("logic");
  expect(await ask("count", RIDDLE)).toMatchObject({ count: 7 });
  expect((await ask("check", RIDDLE)).otherReading).toMatchObject({
    reading: "clue 4 means that green is directly to the left of white",
    solution: { pet: ["cats", "horses", "birds", "fish", "dogs"] },
  });
  const strict = await ask("solve", RIDDLE.replace("on the left", "directly left"));
  expect([strict.answer, strict.otherReading]).toEqual(["German", undefined]);
});

const TABLE = "Four friends sit at a round table.\nname: Ada, Ben, Cleo, Dov";

test.each([
  [`${TABLE}\nBen is on Ada's left.\nCleo sits opposite Ada.`, ["Ada", "Ben", "Cleo", "Dov"]],
  [`${TABLE}\nBen is second to the right of Ada.\nCleo is on Ada's right.`, ["Ada", "Dov", "Ben", "Cleo"]],
  [
    `The seats of a round table are numbered anticlockwise.\nname: Ada, Ben, Cleo\nAda is in seat 1.\nBen is left of Ada.`,
    ["Ada", "Cleo", "Ben"],
  ],
  ["age: 10, 20, 30\nname: Ada, Ben, Cleo\nAda is three times as old as Ben.", ["Ben", "Cleo", "Ada"]],
  ["age: 1, 2\nname: Ada, Ben\nboisson: thé, eau\nThe one with the eau is 1.\nAda has the thé.", ["Ben", "Ada"]],
  ["grade: 3rd, 4th\nname: Ada, Ben\nAda is in a higher grade than Ben.", ["Ben", "Ada"]],
  ["depth: 85 ft, 90 ft\nname: Ada, Ben\nAda dived 5 feet lower than Ben.", ["Ben", "Ada"]],
  ["year: 500 BC, 200 BC\nname: Ada, Ben\nAda came 300 years after Ben.", ["Ben", "Ada"]],
  ["date: May 1, May 8\nname: Ada, Ben\nAda came on May 8th.", ["Ben", "Ada"]],
  ["time: 11:00 am, 12:00 pm\nname: Ada, Ben\nAda came at noon.", ["Ben", "Ada"]],
])("solves %j in every format", async (text, name) => {
  const written = async (format) => (await logicKit.codec.write(read(text), format)).data;
  for (const form of [text, await written("txt"), await written("json")])
    expect(await ask("check", form)).toMatchObject({ status: "unique", solutions: [{ name }] });
  expect(await programSolutions(await written("snt"))).toMatchObject([{ name }]);
});

const BRIDGES = "length: 20 ft, 30 ft, 40 ft\nbridge: Alder, Birch, Cedar\nheight: 5 ft, 7 ft, 9 ft";

test("takes the one reading that has a solution, and says so", async () => {
  const { reading, notes } = await ask("solve", `${BRIDGES}\nAlder is shorter than Birch.\nAlder is 40 ft long.`);
  expect(reading[0]).toBe("clue 1: the height of Alder is lower than that of Birch");
  expect(notes[0]).toContain("leaves no solution");
});

test("names both readings where they differ, with a rewording for each", async () => {
  const { message, rewordings } = await problemOf(`${BRIDGES}\nAlder is shorter than Birch.`);
  expect(message).toContain("length or height");
  expect(rewordings.as.map((clue) => read(`${BRIDGES}\n${clue}`).clues[0].condition.on)).toEqual([0, 2]);
});

test("offers no rewording that says something else", async () => {
  const problem = await problemOf("Three houses in a row.\nname: Ada, Ben, Cleo\nAda is taller than Ben.");
  expect(problem.rewordings).toBeUndefined();
  expect(problem.fix).not.toContain("Ada");
});
