import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { createContext } from "../../../src/api/context.ts";
import { Random } from "../../../src/base/random.ts";
import { hasShared, sharedPath } from "../../support/needs.ts";
import { ask, bruteForce, general, kit, problemWith, randomCase, read, runsIn } from "./support.ts";

const sorted = (fills) => fills.map(String).sort();
const EXAMPLE = readFileSync(new URL("../../../examples/crossword-15x15.txt", import.meta.url));

describe("the search", () => {
  test("finds exactly the fills that brute force does", async () => {
    const random = new Random(1);
    let fillable = 0;
    for (let round = 0; round < 250; round++) {
      const { rows, frame, words, options } = randomCase(random);
      const expected = bruteForce(rows, words, "ABC");
      const all = await ask("solve", frame, { ...options, all: true, seed: round });
      expect(sorted(all.solutions), frame).toEqual(sorted(expected));
      expect(all.complete).toBe(true);
      expect(await ask("count", frame, options)).toMatchObject({ status: "exact", count: expected.length });
      const few = await ask("solve", frame, { ...options, n: 3 });
      expect(new Set(sorted(few.solutions)).size).toBe(Math.min(3, expected.length));
      if (expected.length > 0) fillable++;
    }
    expect(fillable).toBeGreaterThan(60);
  });

  test("agrees with the model, under a cap on shared letters and in a region too", async () => {
    const random = new Random(2);
    for (let round = 0; round < 60; round++) {
      const { rows, frame, options } = randomCase(random);
      const more = [{}, { maxShared: 2 }, rows[0][0] === "." ? { region: "r1c1" } : {}][round % 3];
      const settings = { ...options, ...more, all: true };
      const tuned = await ask("solve", frame, settings);
      expect(sorted(tuned.solutions), frame).toEqual(
        sorted((await ask("solve", frame, settings, {}, general)).solutions),
      );
    }
  });

  test("counts alike in an alphabet of more than 32 letters", async () => {
    const random = new Random(3);
    const padding = Array.from({ length: 1100 }, (_, index) => String.fromCharCode(0x4e00 + index).repeat(9));
    // These three fall in different planes.
    const wide = (text) =>
      text.replace(/[ABC]/g, (letter) => String.fromCharCode(0x4e00 + { A: 1, B: 33, C: 1025 }[letter]));
    for (let round = 0; round < 20; round++) {
      const { rows, frame, words } = randomCase(random);
      const { count } = await ask("count", wide(frame), { words: [...words.map(wide), ...padding].join("\n") });
      expect(count, frame).toBe(bruteForce(rows, words, "ABC").length);
    }
  });

  test("multiplies the fills of separate parts, however deep the search goes", async () => {
    const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const stems = Array.from({ length: 140 }, (_, index) => letters[index % 26] + letters[Math.floor(index / 26)]);
    const words = stems.flatMap((stem) => [`${stem}A`, `${stem}B`]).join("\n");
    const rows = Array.from({ length: 14 }, (_, row) =>
      stems
        .slice(row * 10, row * 10 + 10)
        .join(".#")
        .concat("."),
    );
    const frame = rows.join(`/${"#".repeat(39)}/`);
    const { solutions } = await ask("solve", frame, { words, n: 300 });
    expect(new Set(sorted(solutions)).size).toBe(300);
  });

  test("keeps typed letters, and a typed entry need not be listed", async () => {
    const result = await ask("solve", "XQZ/.#./...", { words: "xii\nzoo\nico" });
    expect(result.solutions).toEqual([["XQZ", "I#O", "ICO"]]);
    expect(result.entries).toContainEqual({ slot: "1A", word: "XQZ", score: null });
  });

  test("lets no entry occur twice, typed or not", async () => {
    expect((await ask("check", "CAT/###/...", { words: "cat" })).conflict).toEqual([
      "2A (...)",
      "no entry occurs twice",
    ]);
    expect((await ask("check", "CAT/###/CAT")).conflict).toEqual(["1A and 2A may not both be CAT"]);
  });

  test("fills a 15x15 from the built-in list, the same way for the same seed", async () => {
    const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => ask("solve", EXAMPLE, { seed })));
    expect(again.solutions).toEqual(first.solutions);
    expect(other.solutions).not.toEqual(first.solutions);
    expect(first.meanScore).toBeGreaterThan(50);
  });

  test("reports running out of time as that", async () => {
    const open = Array(8).fill("........").join("/");
    expect(await ask("solve", open, { timeout: 0.05 })).toMatchObject({ status: "timeout", solutions: [] });
  });

  test("rejects a fill that breaks a rule", async () => {
    const puzzle = await read("A.\n..");
    await kit.model(puzzle, createContext({ words: "ab\ncd\nac\nbd\nbb\nad", maxShared: 1 }));
    expect(kit.verify(puzzle, ["AB", "CD"])).toBe(true);
    for (const fill of [["AB", "CC"], ["AB", "BB"], ["CD", "AB"], ["AB", "C."], ["AB", "C#"], ["AB"]])
      expect(kit.verify(puzzle, fill), String(fill)).toBe(false);
  });
});

describe("a constructor's controls", () => {
  const words = "cat;60\ncot;40\ncut;20";
  const fills = async (options) =>
    (await ask("solve", "C.T", { words, all: true, ...options })).solutions.flat().sort();

  test("the best word comes first", async () => {
    for (let seed = 0; seed < 5; seed++)
      expect((await ask("solve", "C.T", { words, seed })).solutions).toEqual([["CAT"]]);
  });

  test("a minimum score, and banned words", async () => {
    expect(await fills({ minScore: 40 })).toEqual(["CAT", "COT"]);
    expect(await fills({ ban: "cat, Cut" })).toEqual(["COT"]);
    expect(await fills({ exclude: ["cot", "cat;60"] })).toEqual(["CUT"]);
  });

  test("preferred words are used, whatever their score, listed or not", async () => {
    expect((await ask("solve", "C.T", { words, prefer: "cut", minScore: 50 })).solutions).toEqual([["CUT"]]);
    expect((await ask("solve", "C.T", { words, preferFile: "cyt" })).solutions).toEqual([["CYT"]]);
    const { solutions } = await ask("solve", EXAMPLE, { prefer: ["puzzle", "logic"] });
    expect(runsIn(solutions[0])).toEqual(expect.arrayContaining(["PUZZLE", "LOGIC"]));
  });

  test("a cap on shared letters", async () => {
    const entries = runsIn((await ask("solve", EXAMPLE, { maxShared: 3 })).solutions[0]);
    const runs = entries.flatMap((word) => [...new Set([...word.slice(3)].map((_, at) => word.slice(at, at + 4)))]);
    expect(new Set(runs).size).toBe(runs.length);
  });

  test("a region leaves the rest empty, with a word still fitting each slot that crosses it", async () => {
    const result = await ask("solve", "../.#/.#", { words: "ab;60\ncd\ncat", region: "1A", all: true });
    expect(result.solutions).toEqual([["CD", ".#", ".#"]]);
    expect((await problemWith(ask("solve", "../..", { region: "r1c1:r3c3" }))).fix).toContain("r2c2");
  });

  test("several fills differ throughout", async () => {
    const [a, b] = (await ask("solve", EXAMPLE, { n: 2 })).solutions.map(runsIn);
    expect(a.filter((word, index) => word !== b[index]).length).toBeGreaterThan(a.length / 2);
  });

  test("improving lowers neither the weakest nor the mean score, and keeps its fill when time runs out", async () => {
    const plain = await ask("solve", EXAMPLE, { seed: 4 });
    const improved = await ask("solve", EXAMPLE, { seed: 4, improve: 0.4 });
    expect(improved.weakestScore).toBeGreaterThanOrEqual(plain.weakestScore);
    expect(improved.meanScore).toBeGreaterThanOrEqual(plain.meanScore);
    expect((await ask("solve", "..../..../..../....", { improve: 1000, timeout: 1 })).solutions).toHaveLength(1);
  });

  test("candidates come best first, marked by whether the frame fills", async () => {
    const result = await ask("candidates", "C../#.#", { words: `${words}\nox\nup`, slot: "1 across" });
    expect(result).toMatchObject({ status: "solved", slot: "1A", pattern: "C..", total: 3 });
    expect(result.candidates).toEqual([
      { word: "CAT", score: 60, fillable: false },
      { word: "COT", score: 40, fillable: true },
      { word: "CUT", score: 20, fillable: true },
    ]);
    expect((await problemWith(ask("candidates", "C../#.#", { slot: "9A" }))).message).toContain("no slot 9A");
  });

  test("a slot with no word of its length, and a square in no entry, are bad input", async () => {
    expect(await problemWith(ask("solve", "###./#...", { words }))).toMatchObject({
      message: "1D, at r1c4, needs a word of 2 letters, and the list has none",
      line: 1,
      column: 4,
    });
    expect((await problemWith(ask("solve", ".#.../#####", { words }))).message).toContain("r1c1 is in no entry");
  });
});

describe.skipIf(!hasShared())("the shared frames", () => {
  const data = (path) => readFileSync(sharedPath("data/crossword", path));

  test.each([
    ["article-18x12", "french.txt.gz", "solved"],
    ["themeless-15x15-70-a", "english-scored.dict.gz", "solved"],
    ["unfillable-6x6-seeded", "english-scored.dict.gz", "none"],
  ])("%s from %s is %s", async (frame, list, status) => {
    const words = data(`lists/${list}`);
    const result = await ask("solve", data(`frames/${frame}.txt`), { words, minScore: 30 });
    expect(result.status).toBe(status);
    const lines = `\n${gunzipSync(words)}`;
    for (const word of result.solutions.flatMap(runsIn))
      expect(lines.includes(`\n${word}\n`) || lines.includes(`\n${word};`), word).toBe(true);
  });
});
