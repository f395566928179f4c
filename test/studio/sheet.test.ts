import { describe, expect, it } from "vitest";
import { factOf, marksOf, shareOf, squaresOf } from "../../studio/clues/sheet.ts";
import { load } from "../../studio/engine/puzzle.ts";
import { sheetOf as lockSheet } from "../../studio/lock/sheet.ts";
import { sheetOf as logicSheet } from "../../studio/logic/sheet.ts";
import { builtPath } from "../support/built.ts";

const { explain, generate } = await import(builtPath("index.js"));

const generated = async (kind, size) => (await generate(kind, { size, seed: 1 })).puzzle;

const PRICES = `price: $10, $15, $20
buyer: Ada, Boris, Chen
plant: fern, ivy, cactus
Chen costs less than the fern.
The ivy costs 10 dollars less than the cactus.
Ada goes with the cactus.`;

describe("the tick grid", () => {
  it.each([
    ["a lock", "lock", () => generated("lock", 4)],
    ["a street", "logic", () => generated("logic", "4x3")],
    ["a puzzle without positions", "logic", () => PRICES],
  ])("has a square for every hint in %s, so hints alone finish it", async (_, kind, make) => {
    const text = await make();
    const sheet = (kind === "lock" ? lockSheet : logicSheet)((await load({ kind, text })).puzzle);
    const squares = squaresOf(sheet);
    const marks = {};
    for (;;) {
      const known = Object.entries(marks).map(([key, mark]) => factOf(sheet, squares.get(key), mark));
      const { status, steps } = await explain(text, { kind, known, steps: 1 });
      if (steps.length === 0) {
        expect(status).toBe("solved");
        break;
      }
      Object.assign(marks, marksOf(sheet, squares, steps[0].learns));
      expect(Object.keys(marks).length, steps[0].text).toBeGreaterThan(known.length);
    }
    expect(shareOf(sheet, marks)).toBe(100);
  });
});
