import { expect, test } from "vitest";
import { logicKit } from "../../../src/kits/logic/kit.ts";
import { harness, rowsOf } from "../../support/kits.ts";

const { read, refusal } = harness(logicKit);
const LISTS = `houses: 3
name: Ann, Bob, Cy
job: baker, pilot, vet
pet: cat, dog, fish
car: Fiat, Ford, Kia
age: 20, 30, 40`;

test.each(
  rowsOf(`
    Ann lost the dog. => "lost"
    Ann is with the vet. => "with the vet"
    Ann is not with the vet. => "with the vet"
    Ann has a vet. => "has a vet"
    Ann is at the vet's. => "at the vet"
    Ann bought the Ford from the vet. => two people
    Ann has the dog from the vet. => two people
    Ann walks the dog with the vet. => two people
    Ann drives the vet's car. => two people
    Ann called the vet. => two people
    Ann looks like a pilot. => "looks like"
    Ann is looking for a dog. => "looking for"
    Ann is studying to be a vet. => "studying to"
    Ann is a trainee pilot. => "trainee"
    Ann has a dog allergy. => "allergy"
    Ann lives by the dog. => "lives by"
    Ann can be the vet. => "can be"
    Ann does not have to be the vet. => "not have to"
    Ann lives next to Bob and the vet does too. => "the vet does"
    Ann lives next to Bob, as does the vet. => "as does"
    Ann is in her 30s. => range
    Ann is not in her 30's. => range
    Ann is 20 to 30 years old. => range
    Ann has had the Ford for 20 years. => length of time
    Ann will be 30 in 2 years. => length of time`),
)("refuses: %s", (clue, words) => {
  expect(refusal(`${LISTS}\n${clue}`)).toMatchObject({
    line: 7,
    message: expect.stringContaining(words),
    fix: expect.any(String),
  });
});

test.each([
  [LISTS, "Ann smuggled the Ford.", "Ann goes with Ford"],
  [LISTS, "Ann did not photograph the dog.", "Ann does not go with dog"],
  [LISTS, "Ann does not ride the Ford.", "Ann does not go with Ford"],
  [LISTS, "Ann goes with the vet.", "Ann goes with vet"],
  [LISTS, "Ann lives in the vet's house.", "Ann goes with vet"],
  [`Three friends each lost a pet.\n${LISTS}`, "Ann lost the dog.", "Ann goes with dog"],
])("takes a verb for a plain tie: %#", (heading, clue, reading) => {
  expect(read(`${heading}\n${clue}`).clues[0].reading).toBe(reading);
});
