import { expect, test } from "vitest";
import { writeNonogram } from "../../../src/kits/nonogram/formats/write.ts";
import { ask, read } from "./support.ts";

const TWO_WAYS = "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n";
const ONE_WAY = "width 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1\n";
const ones = "<line><count>1</count></line>".repeat(2);
const webpbn = (picture, type = "saved") =>
  `<puzzleset><puzzle><clues type="rows">${ones}</clues><clues type="columns">${ones}</clues>
  <solution type="${type}"><image>${picture}</image></solution></puzzle></puzzleset>`;

test("a player's saved progress settles nothing, but hints go on from it", async () => {
  const puzzle = await read(webpbn("|X?||??|"));
  expect((await ask("check", puzzle)).status).toBe("multiple");
  expect((await ask("explain", puzzle)).status).toBe("solved");
  const mistaken = await read(webpbn("|XX||??|"));
  expect((await ask("count", mistaken)).count).toBe(2);
  expect((await ask("explain", mistaken)).status).toBe("mistake");
});

test("givens and progress stay apart in XML, and progress is reported lost elsewhere", async () => {
  const puzzle = { ...(await read(webpbn("|X?||??|"))), givens: [{ cell: 3, colours: [1] }] };
  const back = await read((await writeNonogram(puzzle, "xml")).data);
  expect(back).toMatchObject({ givens: puzzle.givens, entries: [{ cell: 0, colours: [1] }] });
  const { data, losses } = await writeNonogram(puzzle, "non");
  expect([data.match(/saved.*/)[0], losses]).toEqual(['saved "???1"', ["the player's saved progress"]]);
});

test("check says when uniqueness rests on saved cells", async () => {
  expect((await ask("check", await read(`${TWO_WAYS}saved "1???"`))).notes[0]).toMatch(/only with .*saved/);
  expect((await ask("check", await read(`${ONE_WAY}saved "1???"`))).notes).toBeUndefined();
});

test("a cross in a saved grid is a blank beside ink, and is otherwise refused", async () => {
  expect((await ask("solve", await read(`${TWO_WAYS}saved "x1??"`))).solutions).toEqual([[".#", "#."]]);
  await expect(read(`${TWO_WAYS}saved "X???"`)).rejects.toThrow(/could be ink/);
});

test.each([
  [`${ONE_WAY}goal "1101"`, /column 1 has other blocks/],
  [`color r #ff0000\n${ONE_WAY}goal "11r0"`, /colour that no clue has/],
  [`${TWO_WAYS}goal "0110"\nsaved "1???"`, /pre-filled r1c1/],
])("a goal that contradicts the clues fails check, and is solved all the same: %#", async (text, cause) => {
  const puzzle = await read(text);
  expect((await ask("solve", puzzle)).status).toBe("solved");
  const outcome = await ask("check", puzzle).catch((error) => error);
  expect(outcome.message).toMatch(cause);
});

test.each([
  `# mine\n${ONE_WAY}`,
  `${ONE_WAY}difficulty 3`,
  `title a\ntitle b\n${ONE_WAY}`,
  webpbn("|X.||.X|", "solution"),
])("what a reader passes over is a loss in every format: %#", async (text) => {
  const puzzle = await read(text);
  expect(puzzle.unread).toHaveLength(1);
  for (const format of ["non", "xml", "g", "nin"]) {
    expect((await writeNonogram(puzzle, format)).losses).toContain(puzzle.unread[0]);
  }
});
