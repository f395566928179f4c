import { expect, test } from "vitest";
import { createContext } from "../../src/api/context.ts";
import { answer } from "../../src/api/verbs/answer.ts";
import { intake } from "../../src/base/intake.ts";
import { layoutBoard } from "../../src/draw/board/layout.ts";
import { sceneToText } from "../../src/draw/terminal.ts";
import { logicKit } from "../../src/kits/logic/kit.ts";
import { pencilKit } from "../../src/kits/pencil/kit.ts";
import { programKit } from "../../src/kits/program/kit.ts";
import { walkthroughOf } from "../../src/present/walkthrough.ts";

async function scenesOf(kit, text, options = {}) {
  const [puzzle] = await kit.codec.read(intake(text), createContext(options));
  const { steps } = await answer("explain", kit, puzzle, createContext(options));
  return walkthroughOf(kit, puzzle, steps);
}

test("a program's first picture has its constants and its assigned slots", async () => {
  const text = "int<0..99> a, b; row = [71, a, b]; invariant b == a + 1; expose row;";
  const [{ parts }] = await scenesOf(programKit, text, { assign: { row: [null, 42, null] } });
  expect(sceneToText({ parts: parts.slice(0, -1) })).toMatch(/71\D+42\D+43/);
});

test("a board whose steps name its cells has its rows and columns numbered", async () => {
  const [scene] = await scenesOf(pencilKit, pencilKit.codec.example);
  const labels = layoutBoard(scene.parts[0]).shapes.map(({ text }) => text);
  expect(labels).toEqual(expect.arrayContaining(["r1", "r5", "c1", "c5"]));
});

test("a logic grid's steps are ticked off", async () => {
  const scenes = await scenesOf(logicKit, logicKit.codec.example);
  const placesOf = ({ parts }, look) =>
    parts.flatMap(({ marks = [] }) => marks.filter((mark) => mark.look === look).flatMap(({ at }) => at));
  // A tick crosses out four cells of its box.
  expect(placesOf(scenes[0], "text:✓")).toHaveLength(1);
  expect(placesOf(scenes[0], "text:×")).toHaveLength(4);
  const ofHouses = placesOf(scenes.at(-1), "text:✓").filter(({ row }) => row < 3);
  // Ada, Cleo, Ben; red, green, blue; parrot, dog, cat.
  expect(
    ofHouses
      .map(({ row, column }) => [column, row])
      .sort()
      .map(([, row]) => row + 1),
  ).toEqual([1, 3, 2, 1, 2, 3, 3, 2, 1]);
});
