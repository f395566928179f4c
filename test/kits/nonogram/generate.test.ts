import { encode } from "fast-png";
import jpeg from "jpeg-js";
import { describe, expect, test } from "vitest";
import { createContext } from "../../../src/api/context.ts";
import { generateOne } from "../../../src/api/verbs/generate.ts";
import { nonogramKit } from "../../../src/kits/nonogram/kit.ts";
import { LEVELS } from "../../../src/reason/step.ts";
import { ask, read } from "./support.ts";

async function generate(options) {
  const made = await generateOne(nonogramKit, createContext(options), 1);
  const puzzle = await read(made.puzzle);
  expect(await ask("check", puzzle)).toMatchObject({ status: "unique", solutions: [made.solution] });
  return { ...made, grade: await ask("grade", puzzle) };
}

/** A red disc beside a blue bar, on a transparent or white ground. */
function drawing(ground) {
  const [width, height] = [160, 80];
  const pixels = Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    if (Math.hypot(x - 40, y - 40) < 32) return [200, 0, 0, 255];
    return x >= 112 && x < 144 ? [0, 0, 160, 255] : ground;
  });
  return { width, height, data: Uint8Array.from(pixels.flat()) };
}

describe("generating a nonogram", () => {
  test.each(LEVELS)("at random, %s", async (difficulty) => {
    const { level, grade } = await generate({ difficulty, size: difficulty === "extreme" ? 18 : "15x14" });
    expect([level, grade.level]).toEqual([difficulty, difficulty]);
  });

  test("shows a named picture, unless a pattern is asked for or the grid is too small", async () => {
    expect(await generate({})).toMatchObject({ picture: expect.stringMatching(/^[a-z ]+$/) });
    expect(await generate({ abstract: true })).not.toHaveProperty("picture");
    expect((await generate({ size: 5 })).notes.join()).toContain("abstract pattern");
  });

  test("in colour, and with a symmetry", async () => {
    const { solution } = await generate({ colours: 3, size: 12, symmetry: "mirror" });
    expect(new Set(solution.join("")).size).toBe(4);
    expect(solution.map((row) => [...row].reverse().join(""))).toEqual(solution);
  });

  test("changes one cell where one is enough, and says which", async () => {
    const rows = ["10000", "01000", "00000", "00011", "00011"];
    const { changed, solution, grade } = await generate({ from: `P1\n5 5\n${rows.join("\n")}\n` });
    const differing = rows.flatMap((row, r) =>
      [...row].flatMap((bit, c) => ((bit === "1") === (solution[r][c] === "#") ? [] : [`r${r + 1}c${c + 1}`])),
    );
    expect(changed).toEqual(differing);
    expect([changed.length, grade.lineSolvable]).toEqual([1, true]);
  });

  test.each([
    ["PNG", encode(drawing([0, 0, 0, 0]))],
    ["JPEG", jpeg.encode(drawing([255, 255, 255, 255]), 90).data],
  ])("from a %s, scaled and reduced", async (_, from) => {
    expect((await generate({ from, size: 20 })).solution[5]).toBe(".########.....####..");
    expect((await generate({ from, size: 20, colours: 2 })).solution[5]).toBe(".aaaaaaaa.....bbbb..");
    await expect(generate({ from: from.slice(0, 200) })).rejects.toThrow(/broken or truncated/);
  });

  test("from an interlaced PNG of one bit a pixel", async () => {
    const from = Buffer.from(
      "iVBORw0KGgoAAAANSUhEUgAAAAsAAAAJAQAAAAG7GNsWAAAAKElEQVQI12M4wHCAoQEMHzAoAPEcIPzBYMHAAMQ/GNofMDQogMj2BwAINw1Om32TAgAAAABJRU5ErkJggg==",
      "base64",
    );
    const [blank, stem, arm] = ["...........", ".####......", ".#########."];
    expect((await generate({ from })).solution).toEqual([blank, stem, stem, arm, arm, stem, stem, stem, blank]);
    await expect(generate({ from: from.subarray(0, 60) })).rejects.toThrow(/broken or truncated/);
  });

  test("says so when a level is out of reach", async () => {
    await expect(generate({ difficulty: "extreme", size: 2 })).rejects.toThrow(/was extreme/);
  });
});
