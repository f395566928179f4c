import { expect, test } from "vitest";
import { createContext } from "../../src/api/context.ts";
import { answer } from "../../src/api/verbs/answer.ts";
import { intake } from "../../src/base/intake.ts";
import { crosswordKit } from "../../src/kits/crossword/kit.ts";
import { lockKit } from "../../src/kits/lock/kit.ts";
import { pencilKit } from "../../src/kits/pencil/kit.ts";

async function explained(kit, options, text = kit.codec.example) {
  const [puzzle] = await kit.codec.read(intake(text), createContext({}));
  return answer("explain", kit, puzzle, createContext(options));
}

test.each(["2", "second", "Digit 2", "the second digit"])("--about %s is a place of a lock", async (about) => {
  const { steps } = await explained(lockKit, { about });
  expect(steps.length).toBeGreaterThan(0);
  expect(steps).toEqual((await explained(lockKit, { about: "code[1]" })).steps);
});

test("a name that a lock lacks is answered with a player's name for a place", async () => {
  await expect(explained(lockKit, { about: "4" })).rejects.toHaveProperty(
    "problem.fix",
    "give --about a name like code[0] or first",
  );
});

test.each(["1D", "1 down", "1-Down"])("--about %s is the squares of an entry", async (about) => {
  const { steps } = await explained(crosswordKit, { about });
  expect(steps.at(-1).learns).toContainEqual(expect.objectContaining({ name: expect.stringMatching(/c3$/) }));
});

test("a board with no solution gets no first hint, though a clue would give one", async () => {
  const text = "slitherlink 5x3\n. . . . .\n4 . 0 . 4\n. . . . .\n";
  expect(await explained(pencilKit, { steps: 1 }, text)).toMatchObject({ status: "none", steps: [] });
});

test("a board with several solutions is told only what they share", async () => {
  const { status, steps } = await explained(pencilKit, {}, "slitherlink 3x3\n0 . .\n. . .\n. . .\n");
  expect(status).toBe("partial");
  const sides = steps.flatMap(({ learns }) => learns).filter(({ name }) => name.includes(":"));
  expect(sides.map(({ name, is }) => `${name}=${is}`).sort()).toEqual(
    ["r1c1:left", "r1c1:top", "r1c2:left", "r1c2:top", "r2c1:left", "r2c1:top"].map((name) => `${name}=0`),
  );
});

test("combinations name the rows whose values they leave out", async () => {
  const bars = ["r1c3:left", "r2c3:top", "r2c4:left", "r3c4:top", "r4c1:top", "r4c2:left"];
  const text = `adjacent 4x4\n${". . . .\n".repeat(3)}. . . 4\n${bars.map((side) => `bar: ${side}\n`).join("")}`;
  expect((await explained(pencilKit, {}, text)).steps.map((step) => step.text)).toContain(
    "No bar between r4c2 and r4c3: since r4c3 is 1 and r4c4 is 4 (see row 4), it can only hold (1, 3), so r4c2 is 3.",
  );
});
