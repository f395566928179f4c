import { expect, test } from "vitest";
import { lockKit } from "../../../src/kits/lock/kit.ts";
import { logicKit } from "../../../src/kits/logic/kit.ts";
import { harness } from "../../support/kits.ts";

const { ask, settle } = harness(logicKit);
const OPEN = `Three houses stand in a row.
name: Ada, Ben, Cleo
pet: cat, dog, fish

1. Ada lives left of Ben.
2. Ben lives left of Cleo.`;
const SETTLED = `${OPEN}\n3. Ada has the cat.\n4. Ben has the dog.`;

test.each([
  "Ben is allergic to fur.",
  "A Home for Cleo at the End",
  "The youngest has the quietest pet.",
  "Whoever moved in last keeps something furry.",
  "Who lives next to Ada's cat?",
  "Ben -> dog",
  "The pet named first lives in the second home.",
  "Who has the fish, now that the cat has moved?",
])("refuses %j while it has solutions to choose between, and otherwise quotes it", async (line) => {
  await expect(settle(`${line}\n${OPEN}`)).rejects.toThrow("may give a rule");
  expect((await ask("check", `${line}\n${SETTLED}`)).notes.join()).toContain(line);
});

test.each([
  "Edit: the second one is backwards.",
  "Take the first clue with a pinch of salt.",
  "At most two of these facts are correct.",
  "Left always means immediately left.",
  "We count from zero.",
  'For "left of", read "just left of".',
])("refuses %j, which may change what the clues mean", async (line) => {
  await expect(settle(`${line}\n${SETTLED}`)).rejects.toThrow("may give a rule");
});

test.each([
  "Ada has the dog, so who has the fish?",
  "Given that Ada has the dog, who has the fish?",
  "We already know that Ada has the dog.",
  "(Ada has the dog.)",
  "Oh, and Ada has the dog.",
])("reads the clue in %j", async (line) => {
  expect((await settle(`${line}\n${OPEN}`)).clues[0].reading).toBe("Ada goes with dog");
});

test.each([
  "The Mystery of the Fish",
  "Three friends moved in on Friday.",
  "Use the two clues below.",
  "Compiled by: Ann Lee, Bo Ray and Cy Fox\nName: ______",
])("passes over %j", async (line) => expect(await ask("count", `${line}\n${OPEN}`)).toMatchObject({ count: 6 }));

test("passes over talk beside a lock only if its clues give one code", async () => {
  const lock = harness(lockKit);
  const talk = "I never pick the same one twice.";
  await expect(lock.settle(`${talk}\n12: one digit is correct and well placed`)).rejects.toThrow("not understood");
  expect(await lock.ask("check", `${talk}\n12: two digits are correct but misplaced`)).toMatchObject({
    solutions: ["21"],
  });
});
