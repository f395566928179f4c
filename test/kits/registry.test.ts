import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { intake } from "../../src/base/intake.ts";
import { CARDS, identify } from "../../src/kits/registry.ts";

test.each(CARDS)("a compressed $kind is called binary, and the same text as UTF-16 is not", async (card) => {
  const { example } = (await card.load()).codec;
  expect(() => identify(intake(gzipSync(example)), {})).toThrow(/binary data/);
  expect(identify(intake(Buffer.from(`\ufeff${example}`, "utf16le")), {}).kind).toBe(card.kind);
});
