import { describe, expect, test } from "vitest";
import { createContext } from "../../src/api/context.ts";
import { generateOne } from "../../src/api/verbs/generate.ts";
import { intake } from "../../src/base/intake.ts";
import { twinsOf } from "../../src/board/symmetry.ts";
import { pencilKit } from "../../src/kits/pencil/kit.ts";
import { NAMES } from "../../src/kits/pencil/names.generated.ts";
import { harness } from "../support/kits.ts";
import { positionOf } from "./harness.ts";
import { isKnownToPzpr, pzprFaults } from "./pzpr.ts";

const { ask, generate, read } = harness(pencilKit);

/** Small boards keep this quick. The benchmark makes each genre at its own size. */
const SMALL = {
  battleships: { size: 6 },
  binairo: { size: 6 },
  dominosa: { size: "5x4" },
  hidato: { size: 4 },
  kenken: { size: 4 },
  magnets: { size: 4 },
  "variant-sudoku": { size: 4 },
};

test.each([...NAMES.keys()])("a new %s has one solution, and the level that it states", async (genre) => {
  const { puzzle, solution, level } = await generate(1, { genre, size: 5, ...SMALL[genre] });
  expect(await ask("check", puzzle)).toMatchObject({ status: "unique", solutions: [solution] });
  expect((await ask("grade", puzzle)).level).toBe(level);
  if (!isKnownToPzpr(genre)) return;
  const { data: link } = await pencilKit.codec.write(read(puzzle), "puzzlink");
  expect(pzprFaults(genre, link, solution)).toEqual([]);
  expect(pzprFaults(genre, link, {})).not.toEqual([]);
});

describe("generating", () => {
  test.each(["easy", "medium", "hard"])("gives the level %s when asked", async (difficulty) => {
    const { puzzle } = await generate(2, { genre: "futoshiki", difficulty });
    expect((await ask("grade", puzzle)).level).toBe(difficulty);
  });

  test("gives one puzzle for one seed", async () => {
    const [first, again, other] = await Promise.all([3, 3, 4].map((seed) => generate(seed, { genre: "suguru" })));
    expect(again.puzzle).toBe(first.puzzle);
    expect(other.puzzle).not.toBe(first.puzzle);
  });

  test("keeps a symmetry", async () => {
    const puzzle = read((await generate(1, { genre: "slitherlink", size: 5, symmetry: "rotational" })).puzzle);
    const cells = puzzle.clues.number.map(({ at }) => positionOf(at[0])).map(([row, column]) => row * 5 + column);
    expect(new Set(cells.flatMap((cell) => twinsOf(cell, puzzle, "rotational")))).toEqual(new Set(cells));
  });

  test("lays rooms to a symmetry", async () => {
    const { clues } = read((await generate(1, { genre: "heyawake", size: 5, symmetry: "rotational" })).puzzle);
    const rooms = clues.room.map(({ at }) => at.map(positionOf).map(([row, column]) => row * 5 + column));
    const turned = rooms.map((room) => room.map((cell) => 24 - cell).reverse());
    expect(turned.sort()).toEqual(rooms.sort());
  });

  test.each(["shikaku", "galaxies", "fillomino"])("%s has a medium level", async (genre) => {
    const { puzzle } = await generate(1, { genre, size: 5, difficulty: "medium" });
    expect((await ask("grade", puzzle)).level).toBe("medium");
  });

  test("leaves no needless clue above the easy level", async () => {
    const puzzle = read((await generate(1, { genre: "futoshiki", size: 4, difficulty: "medium" })).puzzle);
    for (const [layer, clues] of Object.entries(puzzle.clues)) {
      for (const clue of clues) {
        const fewer = { ...puzzle, clues: { ...puzzle.clues, [layer]: clues.filter((other) => other !== clue) } };
        const { data } = await pencilKit.codec.write(fewer, "json");
        const isUnique = (await ask("check", data)).status === "unique";
        expect(isUnique ? (await ask("grade", data)).level : "ambiguous").toMatch(/ambiguous|hard|expert|extreme/);
      }
    }
  });
});

describe("a user's own rules", () => {
  const rules = (more) => `genre "Counts": "Shade cells. A number counts the shaded cells around it.";
board 4 by 4;
clue int<0..8> number on cells as "number";
answer bool shaded on cells except number as "shade";
for n, cell in number { invariant "the {n} at {cell}": shaded[cell.around].countOf(true) == n; };
${more}`;
  const made = async (more, options = {}) => {
    const context = createContext(options);
    const [like] = await pencilKit.codec.read(intake(rules(more)), context);
    return generateOne(pencilKit, context, 1, like);
  };

  test("a preference chooses the solution, and does not help to make it unique", async () => {
    const { puzzle, solution } = await made("prefer shaded.countOf(true) == 9;");
    expect(solution.cells.flat().filter(Boolean)).toHaveLength(9);
    const unpreferred = puzzle.replace(/^prefer .*$/m, "");
    expect(await ask("check", unpreferred)).toMatchObject({ status: "unique", solutions: [solution] });
  });

  test("a level that the genre lacks is refused at once", async () => {
    await expect(made("levels 2, 4, 4, 8;", { difficulty: "hard" })).rejects.toThrow("no Counts puzzle is hard");
  });

  test("rules with no solution are named as the cause", async () => {
    await expect(made("invariant shaded.countOf(true) > 16;")).rejects.toThrow("that was tried has a solution");
  });
});
