import { describe, expect, test } from "vitest";
import { lockKit } from "../../../src/kits/lock/kit.ts";
import { harness, kindOf, rowsOf } from "../../support/kits.ts";
import { POSTED, POSTED_REFUSED } from "./posted-wordings.ts";

const { read, refusal } = harness(lockKit);
const shown = ({ min, max }) => (min === max ? `${min}` : `${min}-${max}`);

/** Each wording, for a guess of four places, with how many it makes well placed and misplaced. */
const WORDINGS = `
  One number is correct and well placed => 1 0
  One digit is right and in its place => 1 0
  One digit is right and in it's place => 1 0
  1 correct digit in the correct spot => 1 0
  One number is correct and correctly placed => 1 0
  One number is correct and is in the right place. => 1 0
  Only one digit is right, and it is in the right position => 1 0
  Exactly one digit is correct and perfectly positioned => 1 0
  A single digit is right and sits where it belongs => 1 0
  One digit is in the code and in the proper slot => 1 0
  Right digit, right place => 1 0
  One digit is both correct and well-placed => 1 0
  One correct number, placed correctly => 1 0
  One number is correct and its position is correct too => 1 0
  One is well placed, the rest are wrong => 1 0
  One digit is in the right place and the others are not in the code => 1 0
  One digit is correct and not misplaced => 1 0
  One number correct, right position => 1 0
  One digit is correct in both value and position => 1 0
  ONE NUMBER CORRECT & RIGHT PLACED => 1 0
  1 bull => 1 0
  One number is correct but wrongly placed => 0 1
  One number is correct but wrong placed => 0 1
  One digit is right but in the wrong place => 0 1
  One digit is right but not in the right place => 0 1
  One digit is correct, but it isn't in its place => 0 1
  One digit is correct but not well placed => 0 1
  One digit is correct but is not placed correctly => 0 1
  One digit is right but out of place => 0 1
  One digit is right but belongs elsewhere => 0 1
  One correct digit, misplaced => 0 1
  Right digit, wrong place => 0 1
  Correct number in a different position => 0 1
  One digit appears in the code, but in another spot => 0 1
  One number is correct, but the position is wrong => 0 1
  One number is correct but incorrectly positioned => 0 1
  One digit is right, although not where it should be => 0 1
  One number matches but is in the wrong spot => 0 1
  Just one right digit, and it's badly placed => 0 1
  Two numbers are correct but wrongly placed => 0 2
  Two digits are right but both are in the wrong place => 0 2
  Two digits are correct, but neither is in the right place => 0 2
  Two digits are correct but none of them is well placed => 0 2
  Two of the four digits are right, both misplaced => 0 2
  2 correct digits in the wrong order => 0 2
  Two digits are right but both are not in their places => 0 2
  Two numbers are correct, but they are in the wrong positions => 0 2
  2 correct, 0 well placed => 0 2
  2 cows => 0 2
  Two are correct, one is well placed => 1 1
  Two digits are right but only one is in the right place => 1 1
  Two are correct but one is in the wrong place => 1 1
  Two are correct, one of them misplaced => 1 1
  Two are correct, of which one is well placed => 1 1
  Two digits are correct: one is in the right place and the other is not => 1 1
  Two digits are right, one in the right place and one in the wrong => 1 1
  Two are correct, one well placed, the other one misplaced => 1 1
  Two are correct, one is well placed and one is not well placed => 1 1
  One is correct and well placed, another is correct but wrongly placed => 1 1
  One digit is right and in its place; one is right but in the wrong place => 1 1
  One well placed and one misplaced => 1 1
  One is well placed, two are correct in total => 1 1
  1 bull, 1 cow => 1 1
  1 black peg and 1 white peg => 1 1
  correct: 2, well placed: 1 => 1 1
  bulls: 1, cows: 2 => 1 2
  1 correct, 2 misplaced => 1 2
  Three are correct, one is well placed and the rest are misplaced => 1 2
  Three are correct, one well placed and the other two misplaced => 1 2
  One is correct, and two more are in the wrong place => 1 2
  Three digits are right, but two are out of position => 1 2
  One is wrong, one is well placed => 1 2
  Two are correct and both are well placed => 2 0
  2 correct, 0 misplaced => 2 0
  Three digits are right but all are in the wrong place => 0 3
  Three are correct, all three misplaced => 0 3
  All digits are correct but in the wrong order => 0 4
  All four digits are right, but none is in its place => 0 4
  All digits are correct, but only two are well placed => 2 2
  Nothing is correct => 0 0
  All digits are wrong => 0 0
  All wrong => 0 0
  Everything is incorrect! => 0 0
  No correct digits => 0 0
  None of the numbers are correct, in any place. => 0 0
  None of these digits is in the code => 0 0
  Not a single digit is right => 0 0
  No digit appears in the code at all => 0 0
  No matches => 0 0
  Nothing => 0 0
  Zero digits are correct => 0 0
  Nothing is correct or well placed => 0 0
  No bulls, no cows => 0 0
  No digit is in its place => 0 0-4
  Nothing is well placed => 0 0-4
  One digit is in the right place => 1 0-3
  Two digits are correct => 0-2 0-2
  Two digits are wrong => 0-2 0-2
  At least one digit is correct and well placed => 1-4 0-3
  Two are correct, at least one is well placed => 1-2 0-1
  Two or more digits are in the right place => 2-4 0-2
  No more than one digit is correct => 0-1 0-1
  1 0 => 1 0
  1/2 => 1 2
  (0, 2) => 0 2
  +1 -2 => 1 2
  1A2B => 1 2
  2B 1C => 2 1
  0 ? => 0 0-4`;

const REFUSED = `
  One of the two correct digits is well placed => "of the two correct digits"
  One of the correct digits is misplaced => "of the correct digits"
  Number two is well placed => name a digit
  The two is misplaced => name a digit
  There is a one in the code => name a digit
  Zero is in the code => name a digit
  The right digit is correct => two ways
  One digit doesn't belong there => two ways
  One digit is not in the wrong place => whether
  2 correct, 1 misplaced => two ways
  One is correct and one is in the wrong place => two ways
  One is well placed and two are correct => two ways
  All digits are in the wrong place => two ways
  No digit is correct and well placed => two ways
  The first digit is correct => "first"
  One digit is correct but too high => "high"
  One digit is probably correct => "probably"
  Some digits are correct => "Some"
  One odd digit is correct => "odd"
  One or two digits are correct => "two"
  Not all digits are correct => "Not"
  Two are correct but not both are well placed => "not"
  All correct digits are misplaced => "correct"
  One digit is correct or misplaced => "misplaced"
  One digit is right but wrong => contradict
  One digit is well placed but misplaced => contradict
  One digit is not in the right place => whether
  One is well placed and another is correct => adds to
  Three are correct but both are misplaced => "both"
  Five digits are correct => do not fit
  Two are correct, three of them well placed => do not fit
  Two are correct, one well placed and two misplaced => do not fit
  Correct digits, wrong places => how many
  ≥ 1 correct => "≥"
  Two digits => how many`;

describe("a lock's wordings", () => {
  test.each(rowsOf(WORDINGS + POSTED))("%s", (words, expected) => {
    for (const text of [`1234 - ${words}`, `1 2 3 4\n${words}`, `[1][2][3][4] ${words}`]) {
      const [clue] = read(text).clues;
      expect(`${clue.guess} ${shown(clue.placed)} ${shown(clue.misplaced)}`).toBe(`1234 ${expected}`);
    }
    const [{ placed, misplaced, correct }] = read(`1234: ${words}`).clues;
    for (const format of ["txt", "terse", "json"]) {
      const { data } = lockKit.codec.write(read(`1234: ${words}`), format);
      expect(read(data).clues[0]).toMatchObject({ placed, misplaced, correct });
    }
  });

  test.each(rowsOf(REFUSED + POSTED_REFUSED))("refuses: %s", (words, cause = "") => {
    const problem = refusal(`5678 Nothing is correct\n1234: ${words}`);
    expect(problem).toMatchObject({ line: 2, message: expect.stringContaining(cause) });
    for (const [, rewording] of problem.fix.matchAll(/"([^"]+)"/g))
      expect(refusal(`1234 ${rewording}`)).toBeUndefined();
  });
});

describe("a lock's layouts", () => {
  const [first, second] = ["One digit is right and in its place", "Nothing is correct"];
  test.each([
    `682 ${first}\n738 ${second}`,
    `1. 682 - ${first}\n2. 738 - ${second}`,
    `Clue 1: 6-8-2 => ${first}\nClue 2: 7-3-8 => ${second}`,
    `A) 6,8,2: ${first}\nB) 7,3,8: ${second}`,
    `* **682** ${first} ✅\n* **738** ${second} ❌`,
    `| 6 | 8 | 2 | ${first} |\n|---|\n| 7 | 3 | 8 | ${second} |`,
    `6️⃣8️⃣2️⃣ 👉 ${first}\n7️⃣3️⃣8️⃣ 👉 ${second}`,
    `682\n\nOne digit is right\nand in its place\n\n738\n\n${second}`,
    `${first}: 682\n${second}: 738`,
    `682: ${first}. 738: ${second}.`,
    "6 8 2 1 correct digit, well placed\n7 3 8 0 correct",
    "6 8 2 a single digit is right and in its place\n7 3 8 all wrong",
    `Can you find the correct code?\nA numeric lock has a 3 digit key\nHINT\n682 ${first}\n738 ${second}\nWhat is the code? Good luck!`,
    `#+begin_src text CAN YOU CRACK THE CODE?\n🔐 _ _ _\n6 8 2\n${first}\n7 3 8 ${second}\n#+end_src`,
    "682 1 0\n738 0 0",
    "6 8 2 - 1 0\n7 3 8 - 0 0",
    '{"clues": [{"guess": "682", "placed": 1, "misplaced": 0}, {"guess": [7, 3, 8], "correct": 0}]}',
  ])("%s", (text) => {
    const clues = read(text).clues.map(
      ({ guess, placed, misplaced }) => `${guess} ${shown(placed)} ${shown(misplaced)}`,
    );
    expect(clues).toEqual(["682 1 0", "738 0 0"]);
    if (/[a-z]|^682/.test(text)) expect(kindOf(text)).toBe("lock");
  });

  test.each([
    ["CAT - One letter is right and in its place\nARE - Nothing is correct", "CAT ARE", 26],
    ["Word lock\nc a t\nOne letter is right and in its place\nDOG\nNothing is correct", "CAT DOG", 26],
    ["Letters: A-F\nABC 1 0\nDEF 0 2", "ABC DEF", 6],
    ["red blue black: 1 black, 1 white\nGreen, Red, White - one colour is right but misplaced", "RBK GRW", 5],
    ["Colours: red, green, blue, yellow\n🔴🟢 1 0\n🔵🔵 no colour is correct", "RG BB", 4],
    ["The code uses the digits 1 to 6.\n123 1 0", "123", 6],
  ])("%s", (text, guesses, symbols) => {
    const puzzle = read(text);
    expect(puzzle.clues.map(({ guess }) => guess).join(" ")).toBe(guesses);
    expect(puzzle.symbols).toHaveLength(symbols);
    expect(kindOf(text)).toBe("lock");
  });

  test.each([
    "No digit repeats.",
    "All digits are different",
    "Digits cannot be repeated",
    "repeats: no",
    "The code has 3 distinct digits",
  ])("reads %s", (rule) => {
    expect(read(`${rule}\n682 ${first}`).repeats).toBe(false);
    expect(read(`682 ${first}\n${rule}`, { repeats: true }).repeats).toBe(true);
  });

  test.each([
    [`682 ${first}\nThe sum of the digits is 6`, 2],
    [`The code is even\n682 ${first}`, 1],
    [`One of these clues is false\n682 ${first}`, 1],
    [`682 ${first}\nThere is a 7 in the code`, 2],
    [`68x ${first}\n738 ${second}\n123 ${second}`, 1],
    [`6?2 1 0\n738 0 0`, 1],
    [`${first}\n738 ${second}`, 1],
    [`682\n738 ${second}`, 1],
    [`682 ${first}\n7381 ${second}\n123 ${second}`, 2],
    [`682 ${first}\n${second}`, 1],
    [`682 ${first}\nbut too high`, 2],
    [`A 4-digit lock\n682 ${first}`, 2],
    [`1234567890123 ${second}`, 1],
  ])("never passes over a line of %j", (text, line) => {
    expect(refusal(text)).toMatchObject({ line });
  });
});
