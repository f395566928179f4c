import { expect, test } from "vitest";
import { lockKit } from "../../../src/kits/lock/kit.ts";
import { writeLock } from "../../../src/kits/lock/write.ts";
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
  "Left is always directly left.",
  "One of the witnesses below is mistaken.",
  "Beware: I slipped in a falsehood.",
  "Just two of the three sentences hold.",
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

test.each([
  "I never pick the same one twice.",
  "Psst... aim high",
  "Think small",
  "My birthday is in it",
  "Could it be a dozen or so?",
  "No zeros. Think big",
])("passes over %j beside a lock only if its clues give one code", async (talk) => {
  const lock = harness(lockKit);
  await expect(lock.settle(`${talk}\n12: one digit is correct and well placed`)).rejects.toThrow("not understood");
  expect(await lock.ask("check", `${talk}\n12: two digits are correct but misplaced`)).toMatchObject({
    solutions: ["21"],
    notes: [expect.stringContaining(talk)],
  });
});

test("keeps every name of a list that comes before any count", async () => {
  const story =
    "Ann, Bob, Cy and Di each own one dog: a pug, a collie, a poodle or a terrier. They came 1st, 2nd, 3rd and 4th.";
  expect((await settle(`${story}\n1. Ann finished just ahead of the collie.`)).size).toBe(4);
});

test("writes in quotes a lock's title that could be taken for a hint", async () => {
  const lock = harness(lockKit);
  const { data } = writeLock(lock.read('Title: "Think small"\n12: one digit is correct and well placed'), "txt");
  expect(await lock.settle(data)).toMatchObject({ title: "Think small" });
});

const LANES = "name: Ada, Ben, Cleo\nlane: 1, 2, 3\ntime: 52 seconds, 53 seconds, 54 seconds";
const FLOORS = "name: Ada, Ben, Cleo\nfloor: 1, 2, 3\nscore: 10, 20, 30";
const FILMS =
  "length: 20 minutes, 30 minutes, 40 minutes\nfilm: Half Light, Rain, Snow\nmaker: Ito, Kaur, Acme Ltd.\nreel: A, B, C";

test.each([
  [LANES, "The runner in lane 2 finished after Ben.", "The runner in lane 2 was slower than Ben."],
  [LANES, "Ada came in last.", "Ada took 54 seconds."],
  [LANES, "Ada ended up behind Ben.", "Ada was slower than Ben."],
  [LANES, "Ada was the first to stop.", "Ada took 52 seconds."],
  [LANES, "Ada finished in the last lane.", "Ada is in lane 3."],
  [FLOORS, "Ada scored above Ben.", "Ada has a higher score than Ben."],
  [FILMS, "Half Light is longer than Kaur's film.", "Kaur is shorter than Half Light."],
  [FILMS, "Acme Ltd.'s film is Rain.", "Acme Ltd made Rain."],
  [FILMS, "Neither Ito nor reel B took 20 minutes.", "Neither Ito nor B took 20 minutes."],
])("gives each word its own category: %#", async (lists, ...clues) => {
  const [said, plain] = await Promise.all(clues.map((clue) => settle(`${lists}\n\n1. ${clue}`)));
  expect(said.clues[0].condition).toEqual(plain.clues[0].condition);
});

const RACE = "name: Ada, Ben, Cleo\nage: 20, 30, 40\nplace: 1st, 2nd, 3rd\n\n1. Cleo is 20.\n2.";

test.each([
  ["Ada came into the world before Ben.", "Ada was born before Ben."],
  ["Ada's birth came before Ben's.", "Ada was born before Ben."],
  ["Ada crossed the line before Ben.", "Ada finished before Ben."],
  ["Ada was crowned champion.", "Ada came first."],
  ["Ada's one is 30.", "Ada is 30."],
])("reads %j as %j", async (...clues) => {
  const [said, plain] = await Promise.all(clues.map((clue) => settle(`${RACE} ${clue}`)));
  expect(said.clues[1].condition).toEqual(plain.clues[1].condition);
});

test.each([
  ["Ada started school before Ben.", "could compare"],
  ["Ada turned 18 before Ben.", "does not count positions"],
  ["Ada, who is 30, got the bronze.", "bronze"],
])("refuses %j, which it could only read in part", async (clue, cause) => {
  await expect(settle(`${RACE} ${clue}`)).rejects.toThrow(cause);
});
