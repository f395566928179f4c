import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { intake } from "../../src/base/intake.ts";
import { CARDS, identify } from "../../src/kits/registry.ts";

test.each(CARDS)("a compressed $kind is called binary, and the same text as UTF-16 is not", async (card) => {
  const { example } = (await card.load()).codec;
  expect(() => identify(intake(gzipSync(example)), {})).toThrow(/binary data/);
  expect(identify(intake(Buffer.from(`\ufeff${example}`, "utf16le")), {}).kind).toBe(card.kind);
});

test("only an option of one kind chooses the kind", () => {
  const lock = intake("123 1 0\n456 0 1\n");
  expect(identify(lock, { size: 4 }).kind).toBe("lock");
  expect(() => identify(lock, { symmetry: "none" })).toThrow("--symmetry is not an option for lock puzzles");
  expect(identify(lock, { box: "2x2" }).kind).toBe("sudoku");
  expect(() => identify(lock, { box: "2x2", repeats: true })).toThrow("belong to different kinds");
});
