import { expect, test } from "vitest";
import { intake } from "../../src/base/intake.ts";
import { GENRE_NAMES } from "../../src/kits/pencil/names.ts";
import { exampleOf, readPuzzles } from "../../src/kits/pencil/read.ts";
import { modelOf } from "../../src/kits/pencil/rules.ts";
import { engineFor } from "../support/small-models.ts";
import { expectSoundOnBoard, stepsOf, withLinks } from "../support/steps.ts";

const exampleModel = (genre) => {
  const [puzzle] = readPuzzles(intake(exampleOf({ genre })), { options: {} });
  return modelOf(puzzle, undefined, { withHints: true });
};
const textsOf = async (genre) => withLinks((await stepsOf(exampleModel(genre))).steps).map(({ text }) => text);

// With its rules switched off one by one, the solver takes too long over these.
const SLOW_TO_PROVE = ["fillomino", "heyawake"];

test.each(GENRE_NAMES.filter((name) => !SLOW_TO_PROVE.includes(name)))(
  "each step and link for the example of %s follows from what it cites",
  async (genre) => {
    const model = exampleModel(genre);
    const { steps, solved } = await stepsOf(model);
    expect(solved).toBe(true);
    expectSoundOnBoard(model, steps, engineFor());
  },
);

test.each([
  ["kenken", /^The 6× cage at r2c3: /],
  ["nurikabe", /^r1c1 is sea, or else no clue could reach it\.$/],
  ["nurikabe", /^r3c2 is sea, or else the 5 at r4c1 would have too little room\.$/],
  ["tents", /^The 0 above column 6: r1c6 to r6c6 are grass\.$/],
  ["hashi", /^No crossing at r4c4: since r3c4-r4c4 is a double bridge, r4c3-r4c4 must be empty\.$/],
  ["tents", /^A tent at r2c1 has one tree of its own: since r2c1 is grass, r1c1-r2c1 is not a pair\.$/],
  [
    "galaxies",
    /^The left of r1c6 is a border and the top of r2c6 has no border, .* can reach it, and must then take the cell opposite too\.$/,
  ],
  ["kakuro", /can only be 1 to 3/],
  ["kurodoko", /^No shaded neighbours at r6c3: since r6c3 is shaded, r6c2 and r6c4 are unshaded\.$/],
  ["hidato", /^The next number touches r\dc\d: .*only r\dc\d is left for \d+\.$/],
  ["suguru", /^Since r1c4 is 1, r3c2 is 2 and r3c4 is 3, only 4 is left for r2c3\.$/],
  ["kakuro", /since r1c2 can only be 1 to 3, it can only hold \(3, 9\)/],
  ["zip", /the last number passed at r5c2 can only be 1 or 2\.$/],
  ["tracks", /^The 5 above column 4: it needs every place that it has, so r1c4 to r5c4 are on the track\.$/],
])("%s says %s", async (genre, words) => {
  expect(await textsOf(genre)).toContainEqual(expect.stringMatching(words));
});

test("a loop that is said to close too early is whole among the lines that are cited", async () => {
  const links = withLinks((await stepsOf(exampleModel("masyu"))).steps);
  const closings = links.filter(({ text }) => text === "But then the loop would close too early.");
  expect(closings.length).toBeGreaterThan(0);
  for (const { uses } of closings) {
    const looseEnds = new Set();
    for (const { name } of uses.filter(({ is }) => is === 1)) {
      const [, row, column, side] = /^r(\d)c(\d):(\w+)$/.exec(name);
      const beyond = side === "top" ? `${row - 1},${column}` : `${row},${column - 1}`;
      for (const end of [`${row},${column}`, beyond]) if (!looseEnds.delete(end)) looseEnds.add(end);
    }
    // One more line shows that the loop leaves something out.
    expect(looseEnds.size).toBe(2);
  }
});

test("no step only says that a row has a value already", async () => {
  expect((await textsOf("skyscrapers")).filter((text) => /^(Row|Column) \d: .* is not \d\.$/.test(text))).toEqual([]);
});

test("a large region's shapes are weighed as one rule", async () => {
  const rules = `genre "Domino": "Shade one domino.";
board 7 by 7;
answer bool shaded on cells as "shade";
invariant "the corner": shaded[cells.first];
invariant "one domino": shaded.oneOf?(cells, cells.placements("##"));`;
  const [puzzle] = readPuzzles(intake(rules), { options: {} });
  const { steps } = await stepsOf(modelOf(puzzle, undefined, { withHints: true }));
  expect(steps.map(({ learns }) => learns.length)).toEqual([1, 46]);
});
