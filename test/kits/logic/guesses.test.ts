import { expect, test } from "vitest";
import { logicKit } from "../../../src/kits/logic/kit.ts";
import { harness, rowsOf } from "../../support/kits.ts";

const { ask, settle } = harness(logicKit);
const problemOf = (text) => settle(text).catch((error) => error.problem);
const grid = (...clues) => `lumens: 100, 200, 300
name: Ada, Benedict, Cleo
stone: granite, marble, slate

${clues.map((clue, index) => `${index + 1}. ${clue}`).join("\n")}`;

const CLUES = [
  "Ada has 100 lumens.",
  "Cleo has more lumens than Benedict.",
  "Benedict has the marble.",
  "Cleo does not have the granite.",
];
const SOLUTION = { name: ["Ada", "Benedict", "Cleo"], stone: ["granite", "marble", "slate"] };

test.each(
  rowsOf(`
    Cleo is brighter than Benedict. Benedict is brighter than Ada. => 2
    Cleo is 200 lumens north of Ada. => 2
    Ada is 200 lumens south of Cleo. => 2
    Bendict has the marble. => 3
    Ben has the marble. => 3
    Benedict has the marbel. => 3
    The one carved out of marble is Benedict's. => 3
    The one with the free marble is Benedict's. => 3
    The one bearing the face of Benedict is marble. => 3
    Benedict carefully claimed the marble. => 3
    The one who turned back with the marble is Benedict. => 3
    The one who says "marble" is Benedict. => 3
    Cleo would have 100 more lumens than Benedict. => 2
    Cleo lost 100 more lumens than Benedict. => 2
    The marble claimed by Benedict is not Ada's. => 3`),
)("takes the guess that gives one solution, and says so: %s", async (clue, number) => {
  const result = await ask("check", grid(...CLUES.with(number - 1, clue)));
  expect(result).toMatchObject({ status: "unique", solutions: [SOLUTION] });
  expect(result.notes.join()).toMatch(new RegExp(`Clue ${number} was read as .* a guess at`));
});

test.each([
  ["Benedict lost the marble.", 3, "Benedict goes with marble"],
  ["Ada hates the slate.", 4, "Ada does not go with slate"],
  ["Benedict does not hate the marble.", 3, "Benedict goes with marble"],
])("tries a verb as a tie and as its denial: %s", async (clue, number, reading) => {
  const clues = [...CLUES.with(number - 1, clue), "Ada has the granite.", "Cleo has the slate."];
  expect((await settle(grid(...clues))).clues[number - 1].reading).toBe(reading);
});

test.each([
  ["each direction gives a solution of its own", CLUES.with(1, "Cleo is brighter than Benedict."), "brighter"],
  ["no guess gives just one solution", CLUES.with(2, "Bendict has the marble.").with(3, CLUES[0]), "Bendict"],
  [
    "a word would have two meanings",
    [...CLUES, "Cleo is brighter than Ada.", "Ada is brighter than Benedict."],
    "brighter",
  ],
  ["a tie and a comparison give different solutions", CLUES.with(2, "The marble was carved under Benedict."), "under"],
  ["one meaning gives one solution, and the other several", CLUES.with(2, "Benedict lost the marble."), "lost"],
  ["the name is like none", CLUES.with(2, "Zed has the marble."), "Zed"],
  ["an adjective may deny", CLUES.with(3, "Cleo is unrelated to the slate."), "unrelated"],
  ["what is near a thing is not that thing", CLUES.with(3, "Cleo is near the slate."), "near"],
  ["the word carries logic", CLUES.with(2, "Benedict probably has the marble."), "probably"],
])("refuses where %s", async (_, clues, word) => {
  expect((await problemOf(grid(...clues))).message).toContain(word);
});

test.each([
  [`height: 5'2", 5'11", 6'`, "Ada is 9 inches taller than Ben."],
  ["time: 45 minutes, 1 hour, 1 hour 20 minutes", "Ada took 15 minutes longer than Ben."],
  ["size: 1/4 inch, 1/2 inch, 1 inch", "Ada's is 1/4 inch larger than Ben's."],
  ["tips: 25 cents, 75 cents, $1.00", "Ada left 50 cents more than Ben."],
  ["cost: $12k, $15k, $19k", "Ada paid $3,000 more than Ben."],
  ["time: 3:10, 3:25, 3:45", "Ada was 15 seconds slower than Ben."],
  ["times: 4.4, 4.6, 4.9", "Ben was 0.2 seconds faster than Ada."],
  ["floor: 3rd, 5th, 9th", "Ada lives 2 floors above Ben."],
  ["ages: 70 mya, 85 mya, 105 mya", "Ada lived 15 million years before Ben."],
  ["entries: 14, 32, 68", "Ada is 18 years older than Ben."],
])("measures in the units of the values: %s", async (list, clue) => {
  expect((await ask("check", `${list}\nname: Ada, Ben, Cleo\n${clue}`)).solutions).toMatchObject([
    { name: ["Ben", "Ada", "Cleo"] },
  ]);
});

test("takes a vague comparison to be of the category that the others compare", async () => {
  const text = `price: $10, $20, $30, $40\nname: Ada, Ben, Cleo, Dov\nbedrooms: 2, 3, 5, 7
Ben paid $10 more than Ada.\nDov is listed for more than Cleo.\nAda paid $10.
Ada has 2 bedrooms.\nBen has 3 bedrooms.\nThe one with 5 bedrooms paid $30.`;
  expect((await ask("check", text)).solutions).toMatchObject([{ name: ["Ada", "Ben", "Cleo", "Dov"] }]);
});

test("does not take what one map does to another for a tie", async () => {
  const text = "region: Peru, Chad\nstate: fair, good\nThe map of Peru mirrors the map in good state.";
  expect((await problemOf(text)).message).toContain("mirrors");
});

test.each(["Visitors say it's better than Grandma's.", "Only three names made the final round."])(
  "passes over a story with no rule: %s",
  async (story) => expect((await settle(`${story}\n${grid(...CLUES)}`)).clues).toHaveLength(4),
);

test("reads past the full stop of a title", async () => {
  expect((await settle(grid("Sen. Ada has the slate."))).clues[0].reading).toBe("Ada goes with slate");
});
