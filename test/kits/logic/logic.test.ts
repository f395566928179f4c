import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { logicKit } from "../../../src/kits/logic/kit.ts";
import { holds } from "../../../src/kits/logic/meaning.ts";
import { itemsById, POSITION } from "../../../src/kits/logic/puzzle.ts";
import { verify } from "../../../src/kits/logic/solutions.ts";
import { LEVELS } from "../../../src/reason/step.ts";
import { harness, kindOf, programSolutions } from "../../support/kits.ts";
import { hasShared, ROOT, sharedPath } from "../../support/needs.ts";

const { read, ask, generate, refusal } = harness(logicKit);
const example = (name) => readFileSync(`${ROOT}/examples/${name}.txt`, "utf8");
const all = async (text) =>
  (await ask("solve", text, { all: true })).solutions.map((solution) => JSON.stringify(solution)).sort();
const written = async (text, format) => (await logicKit.codec.write(read(text), format)).data;
const PETS = "name: Ada, Ben, Cleo\npet: cat, dog, fox";

describe.skipIf(!hasShared()).each(["classics", "bigbench", "magazine-style", "bbeh"])("the shared %s", (name) => {
  const lines = hasShared()
    ? readFileSync(sharedPath(`data/logic/${name}.jsonl`), "utf8")
        .trim()
        .split("\n")
    : [];

  test.each(lines.map((line) => JSON.parse(line)))("$id", async ({ text, solution, publishedAnswer }) => {
    expect(kindOf(text)).toBe("logic");
    const { status, solutions, answer } = await ask("check", text);
    expect(status).toBe(solution ? "unique" : "multiple");
    if (solution) expect(Object.values(solutions[0])).toEqual(Object.values(solution));
    expect(answer).toBe(publishedAnswer ?? undefined);
  });

  test("keep their solutions when converted", async () => {
    for (const line of lines.slice(0, name === "bbeh" ? 1 : 3)) {
      const expected = (await all(JSON.parse(line).text)).length;
      for (const text of [line, await written(line, "txt"), await written(JSON.parse(line).text, "txt")])
        expect(await all(text), text).toHaveLength(expected);
    }
  });
});

describe("a logic grid", () => {
  test("places the animals", async () => {
    const board = [
      ["Iguana", "Duck", "Beaver"],
      ["Cheetah", "Goat", "Eagle"],
      ["Fox", "Alligator", "Hippopotamus"],
    ];
    expect(await ask("check", example("animals"))).toMatchObject({ status: "unique", solutions: [{ board }] });
    expect(await ask("whyNot", example("animals"), {}, { answer: "Goat . .\n. . .\n. . ." })).toMatchObject({
      conflict: ["clue 1: Goat is in the centre."],
    });
  });

  test("solves the example street", async () => {
    expect(await ask("check", example("lantern-lane"))).toMatchObject({ status: "unique", answer: expect.any(String) });
  });

  test("keeps its first category in order when nothing speaks of positions", async () => {
    expect(await all(`${PETS}\nAda has the fox.\nBen does not have the cat.`)).toEqual([
      '{"name":["Ada","Ben","Cleo"],"pet":["fox","dog","cat"]}',
    ]);
    expect(await all(`houses: 3\n${PETS}\nAda has the fox.\nBen does not have the cat.`)).toHaveLength(6);
  });

  test("says how it read a bare left of", async () => {
    expect((await ask("solve", `${PETS}\nAda is left of the dog.`)).reading).toEqual([
      "clue 1: Ada is anywhere to the left of dog",
    ]);
  });

  test.each([
    ["Who owns the fox?", "Ada"],
    ["What pet does Ada keep?", "fox"],
    ["Which house does the fox live in?", 2],
    ["Where is Ada?", 2],
    ["Who lives in the second house?", "Ada"],
    ["Who has the fox, and who has the dog?", ["Ada", null]],
    ["Who has the dog?", undefined],
    ["Who does not have the fox?", undefined],
    ["Who lives next to the fox?", undefined],
  ])("answers %s only if that is forced", async (question, answer) => {
    const result = await ask("solve", `${PETS}\nAda has the fox.\nAda is in the middle.\n${question}`);
    expect(result.answer).toEqual(answer);
    if (answer === undefined) expect(result.notes).toHaveLength(1);
  });

  test.each(["7up", "gin and tonic"])("answers a question about %s", async (drink) => {
    const text = `name: Ada, Ben\ndrink: ${drink}, tea\nAda drinks tea.\nWho drinks ${drink}?`;
    expect((await ask("solve", text)).answer).toBe("Ben");
  });

  test("names the clues that clash, by their own numbers", async () => {
    const { conflict } = await ask("check", `${PETS}\n4. Ada has the fox.\n5. Ben has the cat.\n6. Cleo has the fox.`);
    expect(conflict).toEqual(["clue 4: Ada has the fox.", "clue 6: Cleo has the fox."]);
  });

  test("takes a clue's plain words at sight, and has no step that leads nowhere", async () => {
    const { steps } = await ask("explain", example("lantern-lane"));
    expect(steps.map(({ text }) => text)).toContain('Clue 1 ("Bruno has the red door"): Bruno goes with red.');
    expect(steps.length).toBeLessThan(50);
    for (const [index, { learns }] of steps.entries()) {
      const later = steps.slice(index + 1).flatMap(({ uses }) => uses.map((fact) => JSON.stringify(fact)));
      expect(learns.some((fact) => typeof fact.is === "number" || later.includes(JSON.stringify(fact)))).toBe(true);
    }
  });

  test("has steps that each follow from their clues and earlier facts, by brute force", async () => {
    const orders = [0, 1, 2].flatMap((a) => [0, 1, 2].filter((b) => b !== a).map((b) => [a + 1, b + 1, 4 - a - b]));
    const every = orders.flatMap((a) => orders.flatMap((b) => orders.flatMap((c) => orders.map((d) => [a, b, c, d]))));
    for (let seed = 0; seed < 12; seed++) {
      const text = (await generate(seed, { size: "3x3" })).puzzle;
      const puzzle = read(text);
      const items = itemsById(puzzle);
      const grids = every.filter((grid) => grid[puzzle.axis ?? 3].join() === "1,2,3");
      const noted = [];
      for (const { rules, uses, learns } of (await ask("explain", text)).steps) {
        expect(noted).toEqual(expect.arrayContaining(uses));
        noted.push(...learns);
        const clues = puzzle.clues.filter(({ number }) => rules.some((label) => label.startsWith(`clue ${number}:`)));
        const against = grids.filter((grid) => {
          const at = ({ category, value }) => (category === POSITION ? value + 1 : grid[category][value]);
          const place = (name) => (typeof name === "number" ? name : at(items.get(name)));
          const isTrue = (fact) => (place(fact.name) === place(fact.is ?? fact.not)) === "is" in fact;
          return (
            clues.every(({ condition }) => holds(puzzle, condition, at)) && uses.every(isTrue) && !learns.every(isTrue)
          );
        });
        expect(against).toEqual([]);
      }
    }
  });

  test("explains in the axis's own words, and goes on from a note", async () => {
    const text = `price: $5, $6, $7\n${PETS}\nThe fox costs $2 more than the cat.\nAda has the fox.\nBen paid less than Cleo.`;
    const { steps, status } = await ask("explain", text);
    expect(status).toBe("solved");
    expect(steps.map(({ text }) => text).join("\n")).toMatch(
      /lue 1 \("The fox costs \$2 more than the cat"\): .*the price for fox is \$7/,
    );
    const known = [{ name: "pet:fox", is: "name:Ada" }];
    expect((await ask("explain", text, { known })).steps.flatMap(({ rules }) => rules)).not.toContain(
      "clue 2: Ada has the fox.",
    );
    expect(await ask("explain", text, { known: "pet: fox, ., ." })).toMatchObject({
      status: "mistake",
      wrong: [{ name: "pet:fox", is: 1 }],
    });
  });

  test.each([
    example("animals").replace(/.*does not touch.*\n/g, ""),
    `${PETS}\nAda is not next to the fox.\nBen is either first or the dog owner.\nThe cat is somewhere between Ada and Cleo, or Ben is in an odd position, but not both.`,
    `${PETS}\nAda does not have the fox.`,
    `price: $1.50, $2, $4\nage: 9, 7, 8\n${PETS}\nAda is older than the cat.\nThe dog costs $2.50 more than Ben.`,
    "seat: 10, 12, 14\nif: 7up, Dolce and Gabbana, Émile\nThe 7up is left of Émile.",
  ])("has the same solutions in every format: %#", async (text) => {
    const expected = await all(text);
    expect(expected.length).toBeGreaterThan(0);
    for (const format of ["txt", "json"]) expect(await all(await written(text, format))).toEqual(expected);
    const names = {
      7: "Age7",
      8: "Age8",
      9: "Age9",
      "7up": "If7up",
      "Dolce and Gabbana": "DolceAndGabbana",
      Émile: "Emile",
    };
    const enumName = (value) => names[value] ?? value[0].toUpperCase() + value.slice(1);
    const asProgram = (json) => Object.values(JSON.parse(json)).flat(2).map(enumName).join();
    const found = await programSolutions(await written(text, "snt"));
    expect(found.map((solution) => Object.values(solution).flat(2).join()).sort()).toEqual(
      expected.map(asProgram).sort(),
    );
  });

  test.each(
    "same different at notAt atEnd offset distance before ordered either neither pairs allDifferent notAfter between directlyBetween parity sameParity differentParity atLeastOne notBoth".split(
      " ",
    ),
  )("reads the kind %s as it reads its English, and the model agrees", async (kind) => {
    const count = /^(at|notAt|atEnd|parity)$/.test(kind)
      ? 1
      : kind === "pairs"
        ? 4
        : /ordered|either|etween|One|Both|all/.test(kind)
          ? 3
          : 2;
    const categories = { name: ["Ada", "Ben", "Cleo", "Dev"], pet: ["cat", "dog", "fox", "hen"] };
    // Two items cannot both come before the second position.
    const position = kind === "ordered" ? "position:3" : "position:2";
    const items = (
      kind === "pairs" ? ["name:Ada", "name:Ben", "pet:cat", position] : ["name:Ada", "pet:cat", position]
    ).slice(0, count);
    const json = JSON.stringify({
      row: "house",
      categories,
      clues: [{ kind, items, k: 1 }, "Dev has the hen.", "Cleo is left of the fox."],
    });
    const orders = (list) =>
      list.length === 0
        ? [[]]
        : list.flatMap((first) => orders(list.filter((other) => other !== first)).map((rest) => [first, ...rest]));
    const every = orders(categories.name).flatMap((name) => orders(categories.pet).map((pet) => ({ name, pet })));
    const [data, english] = [read(json), read(await written(json, "txt"))];
    const expected = every.filter((solution) => verify(data, solution));
    expect(expected.length).toBeGreaterThan(0);
    expect(every.filter((solution) => verify(english, solution))).toEqual(expected);
    expect(await ask("count", json)).toMatchObject({ count: expected.length });
  });

  test("reads the first version of its JSON", async () => {
    expect(await ask("check", readFileSync(new URL("fixtures/version-1.json", import.meta.url)))).toMatchObject({
      status: "unique",
      answer: "Cleo",
    });
  });
});

describe("a logic grid's file", () => {
  test.each([
    "name: Ada, Ben and Cleo\npet: cat, dog and fox\n- Ada has the fox\n- Ben has the cat",
    "The Fox Puzzle\nThree friends each own a pet.\nThe names are Ada, Ben and Cleo.\nThe pets are a cat, a dog and a fox.\nClues:\n(1) Ada has the fox.\n(2) Ben has the cat.\nGood luck!",
    "name: Ada | Ben | Cleo\npet: cat dog fox\nClue 1: Ada has\n  the fox.\nClue 2: Ben has the cat.",
    "Ada has the fox.\nBen has the cat.\nname: Ada, Ben,\n  Cleo\npet: cat, dog, fox",
    `${PETS}\nAda has the fox. Ben has the cat. Who has the dog?`,
  ])("%j", async (text) => {
    expect(Object.values((await ask("check", text)).solutions[0])).toEqual([
      ["Ada", "Ben", "Cleo"],
      ["fox", "cat", "dog"],
    ]);
    expect((await ask("count", text)).count).toBe(1);
  });

  test.each([
    [`${PETS}\ncolour: red, green\nAda has the fox.`, 3, "colour has 2 values"],
    ["name: Ada, Ben, Ada\npet: cat, dog, fox", 1, "listed twice"],
    [`${PETS}\nThe purple one sings.`, 3, "sings"],
    [`${PETS}\n1. Ada has the fox.\nOne of these clues is false.`, 4, "may give a rule"],
    [`Ada hates the fox.\n${PETS}`, 1, "hates"],
    [`Four houses stand in a row.\n${PETS}`, 1, "4 positions"],
    [`board: 2x2\n${PETS}`, 2, "4 cells"],
    [`a: ${[..."abcdefghijklmnop"].join(", ")}`, 1, "at most 15 positions"],
    [Array.from({ length: 31 }, (_, at) => `c${at}: x${at}, y${at}`).join("\n"), 31, "at most 30 categories"],
  ])("refuses %j", (text, line, cause) => {
    expect(refusal(text)).toMatchObject({ line, message: expect.stringContaining(cause) });
  });

  test("reports every clue that is not understood", () => {
    expect(refusal(`${PETS}\nAda hates the fox.\nBen has the cat.\nCleo fears the dog.`)).toMatchObject({
      line: 3,
      column: 5,
      others: [{ line: 5 }],
    });
  });
});

describe("a generated logic grid", () => {
  test.each(LEVELS)("is %s on request, unique, and has no needless clue", { timeout: 120_000 }, async (difficulty) => {
    const { puzzle, solution, level } = await generate(1, { difficulty });
    expect(level).toBe(difficulty);
    expect(await ask("grade", puzzle)).toMatchObject({ status: "unique", level });
    expect(await all(puzzle)).toEqual([JSON.stringify(solution)]);
    for (const clue of puzzle.match(/^\d+\. .*$/gm))
      expect((await ask("check", puzzle.replace(clue, ""))).status).toBe("multiple");
  });

  test("keeps to its size", async () => {
    const { solution } = await generate(1, { size: "3x5" });
    expect(Object.values(solution).map(({ length }) => length)).toEqual([3, 3, 3, 3, 3]);
    await expect(generate(1, { size: 16 })).rejects.toThrow("2 to 15 positions");
  });
});
