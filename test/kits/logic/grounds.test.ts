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
    Ann sold the Ford. => "sold"
    Ann did not sell the Ford. => "sell"
    The Ford is the car that Ann sold. => "sold"
    The Ford seller is Ann. => "seller"
    Ann wants a dog. => "wants"
    Ann saw the dog. => "saw"
    Ann photographed the dog. => "photographed"
    Ann is with the vet. => "with the vet"
    Ann is not with the vet. => "with the vet"
    Ann has a vet. => "has a vet"
    Ann is at the vet's. => "at the vet"
    Ann bought the Ford from the vet. => "bought"
    Ann has the dog from the vet. => "has"
    Ann walks the dog with the vet. => "walks"
    Ann drives the vet's car. => "drives"
    Ann called the vet. => "called"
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
  [`Three friends sold their cars.\n${LISTS}`, "Ann did not sell the Ford.", "Ann does not go with Ford"],
  [`Each child wants a different pet.\n${LISTS}`, "Ann wants a dog.", "Ann goes with dog"],
  [LISTS.replace("car:", "car sold:"), "Ann sold the Ford.", "Ann goes with Ford"],
  [LISTS.replace("name:", "seller:"), "Ann sold the Ford.", "Ann goes with Ford"],
  [`${LISTS}\ncity: Oslo, Rome, Lima`, "Ann visited Rome.", "Ann goes with Rome"],
  [LISTS, "Ann goes with the vet.", "Ann goes with vet"],
  [LISTS, "Ann lives in the vet's house.", "Ann goes with vet"],
])("reads a verb that has ground: %#", (heading, clue, reading) => {
  expect(read(`${heading}\n${clue}`).clues[0].reading).toBe(reading);
});

test("takes no ground from the heading of another category, or from words to the solver", () => {
  expect(refusal(`${LISTS.replace("car:", "car sold:")}\nAnn sold the dog.`)?.message).toContain('"sold"');
  expect(refusal(`You want to solve this.\n${LISTS}\nAnn wants a dog.`)?.message).toContain('"wants"');
});
