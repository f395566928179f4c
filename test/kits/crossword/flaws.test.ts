import { expect, test } from "vitest";
import { ask } from "./support.ts";

/** Each word on a row of its own. */
async function flawsOf(...words) {
  const width = Math.max(...words.map((word) => word.length));
  const frame = words.map((word) => word.padEnd(width, "#")).join(`/${"#".repeat(width)}/`);
  return (await ask("check", frame)).flaws ?? [];
}

test.each([
  [["EAT", "ATE"], "EAT"],
  [["HATE", "HATED"], "HATE"],
  [["MICE", "MOUSE"], "MOUSE"],
  [["RUNNERS", "RAN"], "RUN"],
  [["ICECREAM", "ICED"], "ICE"],
  [["DAISYCHAIN", "DAISIES"], "DAISY"],
])("check points out that %j repeat a word", async (words, root) => {
  const text = `1A ${words[0]} and 2A ${words[1]} repeat the word ${root}.`;
  expect(await flawsOf(...words)).toContainEqual({ type: "repeat", slots: ["1A", "2A"], text });
});

test("words that only look alike, and the little words of phrases, pass", async () => {
  expect(await flawsOf("HAT", "HATED", "CAR", "CARPET", "SEE", "SEED", "GIVEUP", "PICKUP")).toEqual([]);
});

test("check points out obscure words, and too many entries", async () => {
  expect(await flawsOf("HOUSE", "ETUI")).toMatchObject([{ type: "obscure", slots: ["2A"] }]);
  const band = "...#...#...#.../".repeat(3);
  const { flaws } = await ask(
    "check",
    Array(4)
      .fill(band)
      .join(`${"#".repeat(15)}/`),
  );
  expect(flaws).toMatchObject([{ type: "entries", text: expect.stringContaining("96 entries") }]);
});

test.each([
  ["PARI.", "PARIS", 50],
  ["MONDA.", "MONDAY", 50],
  ["ICECREA.", "ICECREAM", 50],
  ["COLOU.", "COLOUR", 40],
])("the built-in list fills %s", async (frame, word, minScore) => {
  expect((await ask("solve", frame, { minScore, all: true })).solutions).toContainEqual([word]);
});

test("the British list trades the scores of the two spellings", async () => {
  const scoreOf = async (frame) => (await ask("solve", frame, { words: "british" })).weakestScore;
  expect([await scoreOf("COLOU."), await scoreOf("FLAVO.")]).toEqual([60, 30]);
});
