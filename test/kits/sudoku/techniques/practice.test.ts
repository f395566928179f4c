import { expect, test } from "vitest";
import { TECHNIQUES } from "../../../../src/kits/sudoku/techniques/catalogue.ts";
import { practicePosition } from "../../../../src/kits/sudoku/techniques/practice.ts";
import { ask, readOne } from "../support.ts";

test.each(TECHNIQUES.map(({ name }) => name))("%s applies at its practice position", async (name) => {
  const { puzzle: text, known } = practicePosition(name);
  const puzzle = await readOne(text);
  expect((await ask("check", puzzle)).status).toBe("unique");
  const { steps, wrong } = await ask("explain", puzzle, { known, steps: 1, techniques: [name] });
  expect(wrong).toBeUndefined();
  expect(steps.map(({ technique }) => technique)).toEqual([name]);
});
