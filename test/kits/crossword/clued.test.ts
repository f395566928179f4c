import { describe, expect, test } from "vitest";
import { intake } from "../../../src/base/intake.ts";
import { rowsOf } from "../../../src/kits/crossword/crossword.ts";
import { identify } from "../../../src/kits/registry.ts";
import { ask, kit, problemWith, read, readAll } from "./support.ts";

const ROWS = ["CAT", "O#O", "WIN"];
const CLUES = { "1 across": "Mouser", "3 across": "Come first", "1 down": "Dairy “animal”", "2 down": "2,000 pounds" };
const cluesOf = ({ clues }) => Object.fromEntries(clues.map((clue) => [`${clue.label} ${clue.direction}`, clue.text]));

const TEXT = `Title: Pets
Author: A. Setter

CAT
O#O
WIN

Across
1. Mouser
3. Come first

Down
1. Dairy “animal”
2. 2,000 pounds
`;

const XD = `Title: Pets
Author: A. Setter


CAT
O#O
WIN


A1. Mouser ~ CAT
A3. Come first ~ WIN

D1. Dairy “animal” ~ COW
D2. 2,000 pounds ~ TON
`;

describe("a grid with its clues, as text", () => {
  test.each([
    ["our own form", TEXT],
    [
      "a plain title, and no blank lines",
      TEXT.replace("Title: ", "").replaceAll("\n\n", "\n").replace("Pets", "Pets\n"),
    ],
    [
      "other headings and numbers",
      TEXT.replace("Across", "**ACROSS**").replace("Down", "Down:").replace("1.", "1)").replace("3.", "3"),
    ],
    ["a wrapped clue", TEXT.replace("Come first", "Come\n   first")],
    ["a terminal's colours", TEXT.replace("3. Come first", "\x1b[32m$&\x1b[0m")],
    ["answers after tabs", TEXT.replace("1. Mouser", "1\tCAT\tMouser").replace("first", "first\tWIN")],
    ["answers in place of the grid's letters", TEXT.replace("WIN", "W.N").replace("first", "first ~ WIN")],
    [".xd", XD],
    [".xd with headings", `## Metadata\n${XD.replace("CAT\nO", "## Grid\n\nCAT\nO").replace("A1.", "## Clues\nA1.")}`],
    [".xd with dots for blocks", XD.replace("#", ".")],
  ])("reads %s", async (_, text) => {
    expect(identify(intake(text), {}).kind).toBe("crossword");
    const puzzle = await read(text);
    expect(rowsOf(puzzle)).toEqual(ROWS);
    expect(cluesOf(puzzle)).toEqual(CLUES);
    expect(puzzle).toMatchObject({ title: "Pets", author: "A. Setter" });
  });

  test.each([
    ["txt", TEXT],
    ["xd", XD],
  ])("is written as %s", async (to, data) => {
    expect(await ask("convert", { data: XD }, { to })).toMatchObject({ data });
  });

  test.each(["jpz", "manuscript", "puz"])("loses nothing as %s", async (to) => {
    const { data, losses } = await ask("convert", { data: TEXT }, { to });
    expect(losses).toBeUndefined();
    expect(cluesOf(await read(data))).toEqual(CLUES);
  });

  test("a manuscript has each answer beside its clue, or beside the place for one", async () => {
    expect((await ask("convert", { data: TEXT }, { to: "manuscript" })).data).toContain("\n3.   WIN  Come first\n");
    const { data } = await ask("convert", "CAT/O#O/WIN", { to: "manuscript" });
    expect(data).toContain("Down\n1.   COW\n2.   TON\n");
    expect(cluesOf(await read(data.replace("TON", "TON  Heavy weight")))).toMatchObject({
      "1 down": "",
      "2 down": "Heavy weight",
    });
  });

  test(".xd keeps rebus squares and circles", async () => {
    const text = "Rebus: 1=CAT\nSpecial: circle\n\n\n1s\nO#\n\n\nA1. Pets ~ CATS\n\nD1. Made up ~ CATO\n";
    expect((await read(text)).squares.slice(0, 2)).toEqual([{ text: "CAT" }, { text: "S", circled: true }]);
    expect((await ask("convert", { data: text }, { to: "xd" })).data).toBe(text);
  });

  test("a file may hold several", async () => {
    expect((await readAll(`${TEXT}\n${TEXT.replace("Pets", "More")}`)).map(({ title }) => title)).toEqual([
      "Pets",
      "More",
    ]);
  });

  test("a row that spells DOWN is no heading", async () => {
    expect(rowsOf(await read("DOWN\n.##.\n...."))).toEqual(["DOWN", ".##.", "...."]);
  });

  test.each([
    [TEXT.replace("3. Come", "4. Come"), "no entry 4 across", 10],
    [TEXT.replace("3. Come", "1. Come"), "has a clue already", 10],
    [TEXT.replace("1. Mouser", "Mouser\n1. Pet").replace("Across", "Down\n1. Cow\nAcross"), "has no number", 11],
    [TEXT.replace("Mouser", "RAT  Mouser"), "RAT here, but CAT in the grid", 9],
    [XD.replace("~ TON", "~ TEN"), "TEN here, but TON in the grid", 14],
    [XD.replace("O#O", "O#"), "row 2 is not 3 squares", 6],
  ])("refuses a fault on its line (%#)", async (text, cause, line) => {
    expect(await problemWith(read(text))).toMatchObject({ message: expect.stringContaining(cause), line });
  });
});

test("a byline is the author, and other words above the grid are reported as lost", async () => {
  const under = (head) => read(TEXT.replace("Title: Pets\nAuthor: A. Setter", head));
  expect(await under("Title: Pets\nBy A. Setter")).toMatchObject({ title: "Pets", author: "A. Setter" });
  expect(await under("Pets\nset by Ada")).toMatchObject({ title: "Pets", author: "Ada" });
  expect((await under("By the sea")).title).toBe("By the sea");
  expect((await under("Title: Pets\nThe village newsletter")).unread).toEqual(['the words "The village newsletter"']);
});

test("a Hebrew grid is drawn and numbered from the right", async () => {
  const { marks } = kit.draw(await read("אור\n.#.\n..."), {}).parts[0];
  const columnOf = (text) => marks.find(({ texts }) => texts?.[0] === text).at[0].column;
  expect(["1", "א", "2", "ר"].map(columnOf)).toEqual([2, 2, 0, 0]);
});

test("no-break spaces are spaces, so that a pasted manuscript keeps its answers out of its clues", async () => {
  for (const text of [TEXT.replace("1. Mouser", "1.   CAT  Mouser"), XD])
    expect(cluesOf(await read(text.replaceAll(" ", "\u00a0")))).toEqual(CLUES);
});
