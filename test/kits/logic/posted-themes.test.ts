import { expect, test } from "vitest";
import { logicKit } from "../../../src/kits/logic/kit.ts";
import { harness, kindOf } from "../../support/kits.ts";

const { ask, settle } = harness(logicKit);
const grid = (categories, clues) => `name: Ada, Ben, Cleo\n${categories.replaceAll(" | ", "\n")}\n\n1. ${clues}`;
const LAPTOPS = "battery life: 7 hours, 8 hours, 9 hours | screens: 11 inch, 13 inch, 15 inch";
const SPENDING = "age: 10, 20, 30 | price: $2, $4, $6";
const PETS = "houses: 3 | pet: cat, dog, fish";

test.each([
  [
    LAPTOPS,
    "The model with the 13 inch screen lasted longer than Ada's.",
    "the battery life of Ada is lower than that of 13 inch",
  ],
  [
    "size: 85 sq ft, 90 sq ft, 95 sq ft | rent: $5, $6, $7",
    "The one that rents for $5 a month is larger than Ada's.",
    "the size of Ada is smaller than that of $5",
  ],
  [SPENDING, "Ada is over 20.", "the age for Ada is 30"],
  [SPENDING, "Ada's age differs from Ben's by 10 years.", "Ada and Ben are exactly 10 years apart in age"],
  [SPENDING, "Ada outspent Ben.", "the price of Ben is lower than that of Ada"],
  [
    "band: The Others, Echo, Moss | year: 1991, 1992, 1993",
    "Ada's record came out after the record by The Others.",
    "The Others is earlier than Ada in year",
  ],
  [
    "band: The Others, Echo, Moss",
    "Of Ada and Ben, one likes Echo and the other likes Moss.",
    "(Ada goes with Echo, and Ben goes with Moss), or (Ada goes with Moss, and Ben goes with Echo)",
  ],
  [
    PETS,
    "Ben has a cat. He lives next to Ada. She has a dog.",
    "Ben goes with cat, and Ben is next to Ada, and Ada goes with dog",
  ],
  ["steps: 6500, 7250, 8000", "Ada took 750 more steps than Ben.", "Ben has exactly 750 fewer steps than Ada"],
  ["street: Oak Ln., Elm St., Park Rd.", "The loft on Park Rd. is Ada's.", "Park Rd goes with Ada"],
  [
    "duration: 6 months, 9 months, 12 months",
    "Ada's study will last longer than Ben's.",
    "the duration of Ben is lower than that of Ada",
  ],
  ["year: 1822, 1839, 1856", "Ada's lamp was first lit in 1822.", "the year for Ada is 1822"],
  ["discounts: 10%, 20%, 30%", "Ada's hose is 20% off.", "the discount for Ada is 20%"],
  ["goals: 2, 4, 6", "Ada scored 4 goals.", "the number of goals for Ada is 4"],
  ["place: 1st, 2nd, 3rd", "Ada lost to Ben.", "Ben is ahead of Ada in place"],
  [
    "page: 12, 13, 14",
    "Ada is printed after Ben.\n2. Cleo is 1 page before Ben.",
    "the page of Ben is lower than that of Ada",
  ],
])("with %s, reads %j", async (categories, clue, reading) => {
  expect((await settle(grid(categories, clue))).clues[0].reading).toBe(reading);
});

test.each([
  "Ada was 20 a decade ago.",
  "Ada was 20 last year.",
  "Ada got $2 change from a $10 bill.",
  "Ada is Ben's senior by 10 years.",
])("refuses %j, whose number is not the value that it looks like", async (clue) => {
  await expect(settle(grid(SPENDING, clue))).rejects.toMatchObject({ problem: { line: 5 } });
});

const withStory = (story) =>
  settle(`Three houses stand in a row. ${story}\n${grid("pet: cat, dog, fish", "Ada has the cat.")}`);

test.each([
  "Cleo always lies.",
  "Left and right are as seen from behind.",
  "The women live next to each other.",
  "Cleo is the odd one out.",
  "Careful, clue 2 is made up.",
  "One of these is a trick.",
  "The clues are all backwards.",
  "Somebody keeps two pets.",
  "The street bends round into a loop.",
])("does not drop %j from the story", async (story) => {
  await expect(withStory(story)).rejects.toThrow("may give a rule");
});

test("refuses a row that is numbered from the right, in place of finding no solution", async () => {
  const rule = "The first house is the one furthest right.";
  await expect(withStory(rule)).rejects.toThrow("may give a rule");
  await expect(settle(grid(PETS, rule))).rejects.toThrow("numbered from the left");
});

test.each([
  "The clues are given below.",
  "The race was closer than anyone expected.",
  "No two of them keep the same pet.",
])("takes %j for story", async (story) => expect((await withStory(story)).clues).toHaveLength(1));

test.each(["So who keeps the fish?", "**Who keeps the fish?**", "The question is: who keeps the fish?"])(
  "tells numbered premises from clues, and answers %j",
  async (question) => {
    const text = `The situation
1. There are 3 houses in three different colours.
2. In each house lives a person with a different nationality.
3. No owners have the same pet.

${question}

Hints
- the Finn lives in the red house
- the Greek keeps dogs
- the Czech lives in the first house
- the blue house is directly right of the red house
- the owner of the white house keeps cats`;
    expect(kindOf(text)).toBe("logic");
    expect(await ask("solve", text)).toMatchObject({ answer: "Finn", reading: { length: 5 } });
  },
);
