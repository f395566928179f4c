import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createContext } from "../../../src/api/context.ts";
import { answer } from "../../../src/api/verbs/answer.ts";
import { Random } from "../../../src/base/random.ts";
import { lockKit } from "../../../src/kits/lock/kit.ts";
import { opens, scoreOf } from "../../../src/kits/lock/puzzle.ts";
import { LEVELS } from "../../../src/reason/step.ts";
import { harness, kindOf, programSolutions } from "../../support/kits.ts";
import { hasShared, ROOT, sharedPath } from "../../support/needs.ts";

const { read, ask, generate } = harness(lockKit);
const codesOf = async (text, options = {}) => (await ask("solve", text, { all: true, ...options })).solutions.sort();
const article = readFileSync(`${ROOT}/examples/lock.txt`, "utf8");

describe.skipIf(!hasShared())("the shared locks", () => {
  test("give their solutions in every phrasing", async () => {
    const locks = JSON.parse(readFileSync(sharedPath("data/logic/locks.json"), "utf8"));
    expect(locks.length).toBeGreaterThan(0);
    for (const lock of locks) {
      for (const text of [...Object.values(lock.phrasings), JSON.stringify(lock)]) {
        expect(kindOf(text), text).toBe("lock");
        expect(await codesOf(text), text).toEqual(lock.solutions.repeats.mastermind);
        expect(await codesOf(text, { repeats: false }), text).toEqual(lock.solutions.noRepeats);
      }
    }
  });
});

describe("a lock", () => {
  test("is solved, with the reading of each clue", async () => {
    const { solutions, reading } = await ask("check", article);
    expect(solutions).toEqual(["3841"]);
    expect(reading[2]).toBe("5201: 1 in the right place, 0 in the wrong place");
  });

  test("says when it is unique only without repeats", async () => {
    const result = await ask("check", "Digits: 1-3\n12 1 0\n32 0 ?");
    expect(result).toMatchObject({
      status: "multiple",
      notes: expect.arrayContaining([expect.stringContaining("--no-repeats it is 13")]),
    });
  });

  test("explains in plain words", async () => {
    const { steps } = await ask("explain", article, { steps: 1 });
    expect(steps[0].text).toBe(
      'Clue 4 ("6507 - None of the numbers are correct, in any place"): the code has no 0, 5, 6 or 7.',
    );
  });

  test("names the clues that clash, and those that refute a code", async () => {
    expect((await ask("check", "123 0 0\n789 1 0\n321 1 0")).conflict).toEqual([
      expect.stringMatching(/^clue 1/),
      expect.stringMatching(/^clue 3/),
    ]);
    expect((await ask("whyNot", article, {}, { answer: "6..." })).conflict).toEqual([expect.stringMatching(/^clue 4/)]);
  });

  test("has the same codes by its own search, by SAT, as a program and by brute force", async () => {
    const random = new Random(1);
    const code = () => Array.from({ length: 4 }, () => random.pick("1234")).join("");
    const every = Array.from({ length: 256 }, (_, at) =>
      [0, 2, 4, 6].map((shift) => 1 + ((at >> shift) & 3)).join(""),
    ).sort();
    for (let round = 0; round < 25; round++) {
      const secret = code();
      const clues = [code(), code()].map((guess) => {
        const { placed, misplaced } = scoreOf(secret, guess);
        return {
          guess,
          ...random.pick([{ placed, misplaced }, { placed }, { misplaced }, { correct: { min: placed, max: 3 } }]),
        };
      });
      const text = JSON.stringify({
        symbols: "1234",
        repeats: round % 4 > 0,
        clues: clues.filter(({ correct }) => correct?.min !== 4),
      });
      const puzzle = read(text);
      const expected = every.filter((candidate) => opens(puzzle, candidate));
      expect(await codesOf(text)).toEqual(expected);
      expect((await ask("count", text)).count).toBe(expected.length);
      const general = await answer("solve", { ...lockKit, search: undefined }, puzzle, createContext({ all: true }));
      expect(general.solutions.sort()).toEqual(expected);
      if (round < 8)
        expect(
          (await programSolutions(lockKit.codec.write(puzzle, "snt").data)).map(({ code }) => code).sort(),
        ).toEqual(expected);
    }
  });

  test("counts long codes without listing them", async () => {
    expect(await ask("count", "111111222222 0 0")).toMatchObject({ status: "exact", count: 8 ** 12 });
    expect(await ask("count", "111111222222 0 0", { limit: 50 })).toMatchObject({ status: "at-least", count: 50 });
    expect(await ask("count", "AAAAAAAAAAAA: 0 0")).toMatchObject({ status: "at-least" });
  });

  test("reads the first version of its JSON", async () => {
    expect(await codesOf(readFileSync(new URL("fixtures/version-1.json", import.meta.url)))).toEqual(["3841"]);
  });
});

describe("a generated lock", () => {
  test.each(LEVELS)("is %s on request, unique, and has no needless clue", async (difficulty) => {
    const { puzzle, solution, level } = await generate(2, { difficulty, size: difficulty === "extreme" ? 5 : 4 });
    expect(level).toBe(difficulty);
    expect(await ask("grade", puzzle)).toMatchObject({ status: "unique", level });
    expect(await codesOf(puzzle)).toEqual([solution]);
    const lines = puzzle.trim().split("\n");
    for (const line of lines.slice(1))
      expect((await ask("check", lines.filter((other) => other !== line).join("\n"))).status).toBe("multiple");
  });

  test("keeps to its size and to --no-repeats", async () => {
    const { puzzle, solution } = await generate(1, { size: 5, repeats: false });
    expect(new Set(solution).size).toBe(5);
    expect(await codesOf(puzzle)).toEqual([solution]);
    await expect(generate(1, { size: 13 })).rejects.toThrow("2 to 12 places");
  });
});
