import { expect, test } from "vitest";
import { createContext } from "../../../src/api/context.ts";
import { answer } from "../../../src/api/verbs/answer.ts";
import { modelKit } from "../../../src/kits/built-model.ts";
import { ModelBuilder } from "../../../src/model/builder/builder.ts";

test.each([
  ["sides", "corners", 213],
  ["innerSides", "cells", 13],
])("a 3x3 board's %s make the known number of loops through its %s", async (places, ground, loops) => {
  const m = new ModelBuilder();
  const board = m.board(3, 3);
  const lines = board.layer(board[places], () => m.bool());
  m.rule("one loop", m.loop(Object.values(lines), board.ends(board[places], ground)));
  expect((await answer("count", modelKit, m.build(lines), createContext({}))).count).toBe(loops);
});

test("places are names, and one that is off the board is refused", () => {
  const board = new ModelBuilder().board(3, 2);
  expect(board.columns[2]).toEqual(["r1c3", "r2c3"]);
  expect(board.neighbours("r1c2")).toEqual(["r1c1", "r1c3", "r2c2"]);
  expect(board.touching("r2c3", "sides")).toEqual(["r2c3:top", "r2c3:left", "r2c3:right", "r2c3:bottom"]);
  expect(() => board.touching("r3c1", "sides")).toThrow("a place on the 3x2 board");
  expect(() => board.ends(["r1c1:top"], "cells")).toThrow("does not lie between two cells");
});
