import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createContext } from "../../src/api/context.ts";
import { intake } from "../../src/base/intake.ts";
import { readEntries } from "../../src/kits/entries.ts";
import { CARDS, identify } from "../../src/kits/registry.ts";
import { harness, programSolutions } from "../support/kits.ts";
import { SAMPLES } from "./round-trip-samples.ts";

// A crossword needs a word list to be read for solving, and a short one is quick.
const optionsFor = (kind) => (kind === "crossword" ? { words: "aa" } : {});

/** As the command would: the kind comes from the name and the content. */
async function read(content, kind) {
  const source = intake(content);
  const card = identify(source, {});
  expect(card.kind).toBe(kind);
  const entries = await readEntries(source, await card.load(), createContext(optionsFor(kind)), identify);
  const puzzles = entries.map(({ puzzle }) => puzzle);
  expect(puzzles).toHaveLength(1);
  if (puzzles[0] instanceof Error) throw puzzles[0];
  return puzzles[0];
}

test("every kind has samples", () => {
  expect(Object.keys(SAMPLES).sort()).toEqual(CARDS.map(({ kind }) => kind).sort());
});

const kits = await Promise.all(CARDS.map(async (card) => [card.kind, await card.load()]));

describe.each(kits)("a %s puzzle", (kind, kit) => {
  const { files, parts } = SAMPLES[kind];
  const isProgram = (format) => format === "snt" && kind !== "program" && kind !== "pencil";

  test.each(kit.codec.formats.filter((format) => !isProgram(format)))(
    "written as %s reads back the same, or each loss is reported",
    async (format) => {
      let written = 0;
      const faithful = fc.asyncProperty(files, async (file) => {
        const puzzle = await read(file, kind);
        const result = await Promise.resolve()
          .then(() => kit.codec.write(puzzle, format))
          .catch((error) => (/cannot hold/.test(error.problem?.message) ? undefined : Promise.reject(error)));
        if (!result) return;
        written++;
        const { data, losses = [] } = result;
        const again = await read({ name: `again.${format}`, data: Buffer.from(data) }, kind);
        for (const [words, part] of Object.entries(parts)) {
          if (losses.some((loss) => new RegExp(words).test(loss))) continue;
          expect(part(again), `${words} in\n${data}\nwith the losses ${losses}`).toEqual(part(puzzle));
        }
      });
      await fc.assert(faithful, { seed: 10, numRuns: 40, endOnFailure: true });
      expect(written).toBeGreaterThan(5);
    },
  );

  test.runIf(kit.codec.formats.some(isProgram))("written as a program has as many solutions", async () => {
    const alike = fc.asyncProperty(files, async (file) => {
      const { data } = await kit.codec.write(await read(file, kind), "snt");
      expect(await programSolutions(data)).toHaveLength((await harness(kit).ask("count", file)).count);
    });
    await fc.assert(alike, { seed: 10, numRuns: 8, endOnFailure: true });
  });
});

const LOGIC = { categories: { name: ["Ada", "Ben"], pet: ["cat", "dog"] }, clues: ["Ada has the cat."] };
const LOCK = { clues: [{ guess: "682", placed: 1, misplaced: 0 }] };

test.each([
  ["logic", { ...LOGIC, title: "Pets: cats, dogs" }],
  ["lock", { ...LOCK, title: "123: no digit repeats\nor does it?" }],
])("a %s's title is never taken for part of the puzzle", async (kind, fields) => {
  const [, kit] = kits.find(([name]) => name === kind);
  const { data, losses } = await kit.codec.write(await read(JSON.stringify(fields), kind), "txt");
  expect(losses).toEqual([]);
  expect((await read(data, kind)).title).toBe(fields.title);
});

test.each([
  ["logic", JSON.stringify({ ...LOGIC, source: "a book" }), 'the field "source"'],
  ["logic", "# From a book\nname: Ada, Ben\npet: cat, dog\n1. Ada has the cat.", "the comments"],
  ["logic", "name: Ada, Ben\npet: cat, dog\n1. Ada has the cat.\nGood luck to all.", "the remarks among the clues"],
  ["lock", JSON.stringify({ ...LOCK, source: "a book" }), 'the field "source"'],
  ["lock", "682 Nothing is correct.\n\nGood luck with the code", "the remarks beside the clues"],
])("what the reader of a %s passes over is reported: %j", async (kind, text, loss) => {
  const [, kit] = kits.find(([name]) => name === kind);
  for (const format of kit.codec.formats)
    expect((await kit.codec.write(await read(text, kind), format)).losses).toContain(loss);
});
