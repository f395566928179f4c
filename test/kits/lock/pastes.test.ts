import { expect, test } from "vitest";
import { lockKit } from "../../../src/kits/lock/kit.ts";
import { writeLock } from "../../../src/kits/lock/write.ts";
import { harness, kindOf } from "../../support/kits.ts";

const { read, refusal } = harness(lockKit);
const terse = (text) => writeLock(read(text), "terse").data;
const CLUES = "401 1 0\n698 1 1\n948 0 1\n";

test.each([
  "Guess Cows Bulls\n401 0 1\n698 1 1\n948 1 0",
  "| Guess | Right place | Wrong place | Not in code |\n|---|---|---|---|\n| 4 0 1 | 1 | 0 | 2 |\n| 6 9 8 | 1 | 1 | 1 |\n| 9 4 8 | 0 | 1 | 2 |",
  "guess,correct digits,well-placed\n401,1,1\n698,2,1\n948,1,0",
  "Turn\tGuess\tCorrect\tMisplaced\tWrong\n1\t401\t1\t0\t2\n2\t698\t1\t1\t1\n3\t948\t0\t1\t2",
  "guess absent placed\n4-0-1 2 1\n6-9-8 1 1\n9-4-8 2 0",
  "４０１ １ ０\n６９８ １ １\n９４８ ０ １",
  `~~~\n${writeLock(read(CLUES), "json").data}~~~\n`,
])("%j is read as a lock", (text) => {
  expect([kindOf(text), terse(text)]).toEqual(["lock", CLUES]);
});

test.each([
  ["guess placed misplaced absent\n401 1 0 1", /do not add up/],
  ["guess correct misplaced\n401 2 1", /could count the misplaced/],
])("%j is refused", (text, cause) => {
  expect(refusal(text)).toMatchObject({ line: 2, message: expect.stringMatching(cause) });
});

test.each([
  "12 0 2\n",
  "1234 0 2\n2341 1 1\n3412 0 4\n4123 2 0\n",
  "Symbols: 123456\nNo digit repeats.\n1234 0 ?\n",
  "Symbols: ABCD\nABC 1 0\nBCD 0 2\nDAB 1 1\n",
  "Colours: red, green, blue\nred green: 1 0\nblue red: 0 1\n",
  "1234567 0 2\n".repeat(9),
])("the terse form of %j is known for a lock", (text) => {
  const written = terse(text);
  expect([kindOf(written), terse(written)]).toEqual(["lock", written]);
});

test("a hit alone may be in any place or in its own", () => {
  expect(refusal(`${CLUES}123: one hit`)).toMatchObject({ line: 4, message: expect.stringContaining("two ways") });
});

const [PLACED, NOTHING] = ["One digit is correct and well placed", "Nothing is correct"];

test.each([
  `99% of people fail this!\n682 ${PLACED}\n738 ${NOTHING}\nShare with 5 friends! www.example.com/lock-17 #top10`,
  `Level 7\n682 ${PLACED}\n738 ${NOTHING}\nCode = ? ? ?\nPosted 12 March 2021\n© 2021 Puzzle Club`,
  `Crack it! 682: ${PLACED}. 738: ${NOTHING}. What is the code?`,
  `Clue 1: ${PLACED}\n[6] [8] [2]\n\nClue 2: ${NOTHING}\n[7] [3] [8]\nDon't look at the comments!`,
  "The code is a three-digit number.\n682 has one correct digit in the right place.\nNone of the digits in 738 are correct.",
])("%j is read among its chatter", (text) => {
  expect([kindOf(text), terse(text)]).toEqual(["lock", "682 1 0\n738 0 0\n"]);
});

test.each([
  "Hint: it's a big one",
  "The code is my birthday",
  "The digits go up from left to right",
  "Note: one of the hints is misleading",
  "Avoid 4 and 5",
])("%j is never passed over", (line) => {
  expect(refusal(`${line}\n682 ${PLACED}`)).toMatchObject({ line: 1 });
  expect(refusal(`682 ${PLACED}\n\n${line}`)).toMatchObject({ line: 3 });
});

test.each([
  `(6,8,2) - ${PLACED}; (7,3,8) - ${NOTHING}`,
  `In 682, ${PLACED}. In 738, ${NOTHING}.`,
  `If you try 682, ${PLACED}.\nIf you try 738, ${NOTHING}.`,
  "1st try 682: one digit is good and in its place\n2nd try 738: no digit is good",
  "The guess 682 gets one digit right, in the right place.\nThe guess 738 gets nothing right.",
  `I can't figure this one out\n682 ${PLACED}\n738 ${NOTHING}\nNo guessing! Tag 3 friends who can't solve this`,
  `682 ${PLACED}\n738 ${NOTHING}\nP.S. There is only one solution.\nIt took me 20 minutes.`,
])("%j is read with the words around its guesses", (text) => {
  expect([kindOf(text), terse(text)]).toEqual(["lock", "682 1 0\n738 0 0\n"]);
});

test.each([
  "Evens only",
  "I lied once",
  "Forget about the sevens",
  "The 6 key is broken",
  "Clue three is a trick",
  "I made one of them up",
  "Positions are counted from the right",
  "Crack the binary code",
  "It rhymes with shoe",
  "The answer is a leap day",
  "The code for this puzzle is a cube",
])("%j may be a rule, and is refused", (line) => {
  expect(refusal(`682 ${PLACED}\n738 ${NOTHING}\n${line}`)).toMatchObject({ line: 3 });
});
