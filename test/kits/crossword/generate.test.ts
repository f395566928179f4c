import { expect, test } from "vitest";
import { createContext } from "../../../src/api/context.ts";
import { generateOne } from "../../../src/api/verbs/generate.ts";
import { strictEditor } from "../../../src/kits/crossword/generate/editor.ts";
import { ask, kit, problemWith, runsIn } from "./support.ts";

const generate = (options, seed = 1) => generateOne(kit, createContext(options), seed);
const blocksOf = (rows) => rows.map((row) => row.replace(/[^#]/g, "."));
const reversed = (text) => [...text].reverse().join("");

function isConnected(rows) {
  const grid = rows.map((row) => [...row]);
  const flood = (row, column) => {
    if ((grid[row]?.[column] ?? "#") === "#") return;
    grid[row][column] = "#";
    for (const step of [1, -1]) {
      flood(row + step, column);
      flood(row, column + step);
    }
  };
  flood(0, rows[0].search(/[^#]/));
  return grid.flat().every((mark) => mark === "#");
}

test.each([
  [{ wordCount: 76 }, 15, 15],
  [{ size: 5 }, 5, 5],
  [{ size: "12x8" }, 12, 8],
  [{ style: "british", wordCount: 28 }, 15, 15],
  [{ style: "british", size: "9x11" }, 9, 11],
])("%j is symmetric, connected and filled", async (options, width, height) => {
  const { puzzle, solution } = await generate(options);
  const blocks = blocksOf(solution);
  expect(puzzle).toBe(`${blocks.join("\n")}\n`);
  expect([solution[0].length, solution.length]).toEqual([width, height]);
  expect(reversed(blocks.join())).toBe(blocks.join());
  expect(isConnected(solution)).toBe(true);
  const entries = runsIn(solution);
  expect(entries.filter((word) => !/^[A-Z]{3,}$/.test(word))).toEqual([]);
  if (options.wordCount) expect(entries).toHaveLength(options.wordCount);
  const checked = entries.join("").length - solution.join("").replaceAll("#", "").length;
  const share = (2 * checked) / entries.join("").length;
  if (options.style === "british") expect(Math.abs(share - 0.5)).toBeLessThan(0.1);
  else expect(share).toBe(1);
});

test("theme entries are typed into the frame, and equal lengths face each other", async () => {
  const { puzzle, solution } = await generate({ theme: ["Backgammon", "chess board", "Zugzwangs"] });
  expect(runsIn(solution)).toEqual(expect.arrayContaining(["BACKGAMMON", "CHESSBOARD", "ZUGZWANGS"]));
  const flat = puzzle.replaceAll("\n", "");
  expect(flat.indexOf("BACKGAMMON") + flat.indexOf("CHESSBOARD")).toBe(225 - 10);
  expect(flat.indexOf("ZUGZWANGS")).toBe(7 * 15 + 3);
});

test.each([
  ["rose garden,daisy chain,lily pad", /ROSE|GARDEN|DAIS(Y|IES)|CHAIN|LIL(Y|IES)|PAD/],
  ["spring chicken,summer pudding,autumn leaves,winter sports", /SPR[AIU]NG|CHICKEN|SUMMER|LEA(F|VE)|WINTER|SPORT/],
])("the theme %s gives a grid that an editor would take", async (theme, themeWords) => {
  const { solution, entries, weakestScore } = await generate({ theme }, 3);
  expect(entries.length).toBeLessThanOrEqual(78);
  expect(weakestScore).toBe(50);
  expect(entries.filter(({ word, score }) => score !== null && themeWords.test(word))).toEqual([]);
  expect((await ask("check", solution.join("/"))).flaws ?? []).not.toContainEqual(
    expect.objectContaining({ type: "repeat" }),
  );
});

test("two forms of one word are refused, even where nothing else would fill", async () => {
  // The rows and then the columns of a square whose last row is given.
  const listWith = (row) => ["eat", "xyz", row, `ex${row[0]}`, `ay${row[1]}`, `tz${row[2]}`].join("\n");
  expect((await generate({ size: 3, words: listWith("are") })).status).toBe("generated");
  expect((await problemWith(generate({ size: 3, words: listWith("ate") }))).message).toContain("could be filled");
});

test("half of a compound theme word is refused, alone or in another compound", () => {
  const { refuses } = strictEditor([{ letters: "SUNFLOWER" }]);
  const words = ["SUN", "FLOWERS", "SUNRISE", "SUNG", "LOWER"];
  const table = { count: words.length, text: (word) => words[word] };
  expect(words.filter((_, word) => refuses(table, word))).toEqual(["SUN", "FLOWERS", "SUNRISE"]);
});

test("small frames get varied fills", async () => {
  const made = await Promise.all(Array.from({ length: 8 }, (_, seed) => generate({ size: 5 }, seed)));
  expect(new Set(made.map(({ solution }) => solution.join())).size).toBe(8);
});

test("a mirror frame is the same from either side", async () => {
  const blocks = blocksOf((await generate({ size: 9, symmetry: "mirror" })).solution);
  expect(blocks.map(reversed)).toEqual(blocks);
});

test("the level is that of the rarest word", async () => {
  expect(await generate({ size: 7, difficulty: "easy" })).toMatchObject({ level: "easy", weakestScore: 55 });
  expect(await generate({ size: 7, difficulty: "hard" })).toMatchObject({ level: "hard", weakestScore: 40 });
});

test.each([
  [{ size: 60 }, "at most 50x50"],
  [{ style: "british", size: 12 }, "odd sides"],
  [{ wordCount: 500 }, "has 500 entries"],
  [{ size: 5, theme: "backgammon" }, "has 10 letters"],
  [{ size: 5, theme: "aqqqa" }, " of AQQQA"],
  [{ size: 5, theme: "aaaaa,bbbbb,ccccc,ddddd,eeeee,fffff,ggggg" }, "found no room"],
  [{ size: 3, words: "cat\ndog" }, "could be filled"],
])("%j is refused", async (options, cause) => {
  expect((await problemWith(generate(options))).message).toContain(cause);
});
