import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Random } from "../../../src/base/random.ts";
import { logicKit } from "../../../src/kits/logic/kit.ts";
import { holds } from "../../../src/kits/logic/meaning.ts";
import { itemsOf, POSITION } from "../../../src/kits/logic/puzzle.ts";
import { harness } from "../../support/kits.ts";
import { hasShared, sharedPath } from "../../support/needs.ts";

const { settle } = harness(logicKit);
const random = new Random(18);
const pick = (options) => random.shuffle([...options])[0];
const textsIn = (name, stride) =>
  readFileSync(sharedPath(`data/logic/${name}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .flatMap((line, index) => (index % stride === 0 ? JSON.parse(line).text : []));
const TEXTS = hasShared()
  ? [...textsIn("gridpuzzle", 4), ...textsIn("magazine-style", 3), ...textsIn("bigbench", 12)]
  : [];

const CONDITIONS = [
  "unless it rains",
  "if the moon is full",
  "except on holidays",
  "only when the shop is shut",
  "or so they say",
  "but only sometimes",
  "provided that nobody objects",
  "while the others sleep",
];
const STORY_RULES = [
  "One of the clues is a lie.",
  "Clue 2 is not true.",
  "Two of them share everything.",
  "The names are in alphabetical order.",
  "Ignore the last clue.",
];

/** Undefined if the text is refused. */
const tried = (text) =>
  settle(text).catch((error) => {
    if (!error.problem) throw error;
  });

/** A condition's truth on some arrangements, which are the same for every condition. */
function truths(puzzle, condition) {
  const shuffler = new Random(1);
  return Array.from({ length: 200 }, () => {
    const places = puzzle.categories.map((_, category) => {
      const positions = itemsOf(puzzle, category).map(({ value }) => value + 1);
      return category === puzzle.axis ? positions : shuffler.shuffle(positions);
    });
    return holds(puzzle, condition, ({ category, value }) =>
      category === POSITION ? value + 1 : places[category][value],
    );
  });
}

describe.skipIf(!hasShared())("a puzzle that was read changes to match, or is refused,", { timeout: 120_000 }, () => {
  /** Changes one clue that fits the pattern in each puzzle, and gives the truths of those that are still read. */
  async function* mutated(pattern, replacement) {
    for (const text of TEXTS) {
      const puzzle = await tried(text);
      const clue = puzzle && pick(puzzle.clues.filter((each) => pattern.test(each.text)));
      const written = clue?.text.replace(pattern, replacement);
      const changed = clue && (await tried(text.replace(clue.text, () => written)));
      if (!changed) continue;
      const { condition } = changed.clues[puzzle.clues.indexOf(clue)];
      yield { written, before: truths(puzzle, clue.condition), after: truths(changed, condition) };
    }
  }

  test("when a clue is negated", async () => {
    let read = 0;
    const simple = /^(?!.*(?:,|n't|\b(?:not|n?either|who|that|and)\b))(.*?) (is|was) (?!.* (?:is|was) )/i;
    for await (const { written, before, after } of mutated(simple, `$1 $2 not `)) {
      expect(after, written).toEqual(before.map((truth) => !truth));
      read++;
    }
    expect(read).toBeGreaterThan(10);
  });

  test("when a comparison gains a number", async () => {
    const bare = /\b(?:somewhat|sometime|somewhere) (?=more|less|fewer|before|after|to the)/;
    for await (const { written, before, after } of mutated(bare, "2 ")) {
      expect(after, written).not.toEqual(before);
      expect(after.filter((truth, index) => truth && !before[index])).toEqual([]);
    }
  });

  test.each([
    ["a stray number", () => ` ${pick(["977 times", "for 83 weeks", "twice"])}.`],
    ["an unknown condition", () => `${pick(["", ","])} ${pick(CONDITIONS)}.`],
  ])("when a clue gains %s", async (_, ending) => {
    const read = [];
    for await (const { written } of mutated(/\.$/, ending)) read.push(written);
    expect(read).toEqual([]);
  });

  test("when the story gains a rule", async () => {
    for (const text of TEXTS) {
      const puzzle = await tried(text);
      if (!puzzle) continue;
      const clue = pick(puzzle.clues).text;
      const [rule, conditional] = [pick(STORY_RULES), clue.replace(/\.$/, ` ${pick(CONDITIONS)}.`)];
      for (const sentence of [rule, conditional]) expect(await tried(`${sentence}\n${text}`), sentence).toBeUndefined();
      const count = (await tried(`${clue}\n${text}`))?.clues.length;
      expect([puzzle.clues.length + 1, undefined], clue).toContain(count);
    }
  });
});
