import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createContext } from "../../../src/api/context.ts";
import { intake } from "../../../src/base/intake.ts";
import { identify } from "../../../src/kits/registry.ts";
import { sudokuCard } from "../../../src/kits/sudoku/card.ts";
import { sudokuKit } from "../../../src/kits/sudoku/kit.ts";
import { SIZES } from "../../../src/kits/sudoku/puzzle.ts";
import { hasShared, sharedPath } from "../../support/needs.ts";
import { ask, LINE, partGrid, readAll, readOne, SOLVED, sharedText, textOf } from "./support.ts";

const ROWS = LINE.match(/.{9}/g);
const GRID = ROWS.join("\n");
const rowsAs = (write, joint = "\n") => ROWS.map(write).join(joint);
const spaced = (row) => [...row].join(" ");
const banded = (write, border) =>
  [0, 3, 6]
    .map((top) =>
      ROWS.slice(top, top + 3)
        .map(write)
        .join("\n"),
    )
    .join(`\n${border}\n`);
const boxes = (row, joint) => row.match(/.../g).map(spaced).join(joint);
const read = async (text, options) => (await readAll(text, options)).map(textOf);

const SPELLINGS = {
  "other blanks": LINE.replace(/\./g, (_, at) => "0_*-?x"[at % 6]),
  "x for blank": GRID.replaceAll(".", "x"),
  "hashes for blank": GRID.replaceAll(".", "#"),
  "a name before and fields after": `puzzle-1 ${LINE} 1 ${SOLVED} hard`,
  "a hash before": `0000183b305c ${LINE}  1.2`,
  "a table with the solution": `id,puzzle,solution\n1,"${LINE}","${SOLVED}"`,
  "a table with the solution first": `${SOLVED},${LINE}`,
  "groups on one line": ROWS.join(" "),
  "commas on one line": [...LINE.replaceAll(".", "0")].join(","),
  "nested arrays": JSON.stringify(ROWS.map((row) => [...row].map((cell) => Number(cell) || 0))),
  "arrays on lines": `[\n${rowsAs((row) => `  [${[...row.replaceAll(".", "0")].join(", ")}]`, ",\n")}\n]`,
  "a spreadsheet's commas": rowsAs((row) => [...row].join(",").replaceAll(".", "")),
  "a spreadsheet's tabs": rowsAs((row) => [...row].join("\t").replaceAll(".", "")),
  "a data frame's decimals": rowsAs((row) => [...row].map((cell) => (cell === "." ? "" : `${cell}.0`)).join(",")),
  "a data frame's gaps": rowsAs((row) => [...row].join(",").replaceAll(".", "NA")),
  "a terminal's colours": GRID.replace(/\d/g, "\x1b[1;32m$&\x1b[0m"),
  "blank lines between bands": banded((row) => boxes(row, "   "), ""),
  "double spacing": rowsAs(spaced, "\n\n"),
  "box drawing": `╔═══════╤═══════╗\n${banded((row) => `║ ${boxes(row, " │ ")} ║`, "╟───────┼───────╢")}\n╚═══╝`,
  "spaces for blank": banded((row) => `| ${boxes(row, " | ").replaceAll(".", " ")} |`, "+-------+-------+-------+"),
  "a line round every cell": rowsAs((row) => `| ${[...row].join(" | ").replaceAll(".", " ")} |`, "\n+---+---+\n"),
  "borders as wide as a row": banded((row) => row, "---------"),
  "dashes as both blanks and borders": banded((row) => row.replaceAll(".", "-"), "---------"),
  "a word processor's ellipsis": GRID.replaceAll("...", "…"),
  "a count above": `49151\n${LINE}`,
  ...Object.fromEntries(
    [
      "Grid 01",
      "SUDOKU",
      "challenge",
      "2024-01-05",
      "=== puzzle 1 ===",
      "Daily Sudoku | Easy",
      "No. 12",
      "S U D O K U",
    ].map((title) => [`the title ${title}`, `${title}\n${GRID}\n\n# the end\n`]),
  ),
};

describe("reading", () => {
  test.each(Object.entries(SPELLINGS))("%s", async (_, text) => {
    expect(await read(text)).toEqual([LINE]);
    expect(identify(intake(text), {}).kind).toBe("sudoku");
  });

  test("a row of dashes is a row where dashes are the blank", async () => {
    const rows = ROWS.with(4, ".........");
    expect(await read(rows.join("\n").replaceAll(".", "-"))).toEqual([rows.join("")]);
  });

  test("tells a list of 4x4 puzzles from one 16x16", async () => {
    const small = Array.from({ length: 16 }, (_, seed) => textOf(partGrid(4, seed, 0.5)));
    expect(await read(small.join("\n"))).toEqual(small);
    const large = textOf(partGrid(16, 1, 0.4));
    expect(await read(large.toLowerCase().match(/.{16}/g).join("\n"))).toEqual([large]);
  });

  test("finds the symbols, or asks", async () => {
    const puzzle = partGrid(16, 2, 0.5);
    for (const symbols of ["0123456789ABCDEF", "123456789ABCDEFG", "ABCDEFGHIJKLMNOP"]) {
      expect(await readOne(textOf({ ...puzzle, symbols }).toLowerCase())).toEqual({ ...puzzle, symbols });
    }
    const numbers = [...puzzle.givens].map((value, cell) => `${value || "."}${cell % 16 === 15 ? "\n" : " "}`).join("");
    expect((await readOne(numbers)).givens).toEqual(puzzle.givens);
    const either = textOf({ ...puzzle, symbols: "0123456789ABCDEF" }).replaceAll("0", ".");
    await expect(readOne(either)).rejects.toMatchObject({ problem: { fix: expect.stringContaining("--symbols hex") } });
    expect((await readOne(either, { symbols: "hex" })).symbols).toBe("0123456789ABCDEF");
    expect((await readOne("R..Y\n.Y..\n..G.\nB...", { symbols: "rgby" })).givens[3]).toBe(4);
    await expect(readOne(LINE, { symbols: "A-P" })).rejects.toThrow("9 symbols");
  });

  test("warns of a stray letter", async () => {
    const warnings = [];
    await readAll(`l${LINE.slice(1)}`, {}, { warn: (message) => warnings.push(message) });
    expect(warnings).toEqual([expect.stringContaining("read as blank")]);
  });

  test("takes the shape of the boxes from the drawing or the option", async () => {
    expect((await readOne("1.|..|..\n".repeat(6))).boxHeight).toBe(3);
    expect((await readOne("1..|...\n".repeat(6))).boxHeight).toBe(2);
    expect((await readOne(".".repeat(36), { box: "2x3" })).boxHeight).toBe(3);
    await expect(readOne(LINE, { box: "2x3" })).rejects.toThrow("cannot have boxes");
  });

  test("keeps a player's entries and pencil marks", async () => {
    const marked = rowsAs(spaced).replace(". 7 . 3 .", "u4 7 146 3 19").replace("5 . .", "5 18 134");
    const known = sudokuKit.codec.knownIn(await readOne(marked));
    expect(known).toContainEqual({ name: "r1c1", is: "4" });
    expect(known).toContainEqual({ name: "r1c3", not: "2" });
    expect(known).not.toContainEqual({ name: "r1c3", not: "1" });
    const saved = await readOne(`[Puzzle]\n${GRID}\n[State]\n4${GRID.slice(1)}`);
    expect(sudokuKit.codec.knownIn(saved)).toEqual([{ name: "r1c1", is: "4" }]);
    const cells = [...`4${LINE.slice(1)}`].map((cell, at) => (cell === "." ? "0|-|1|" : `${cell}|-|${at ? 0 : 1}|`));
    const exported = `<opensudoku version="2"><folder name="Mine"><game data="version: 1&#10;${cells.join("")}"/></folder></opensudoku>`;
    expect(sudokuKit.codec.knownIn(await readOne(exported))).toEqual([{ name: "r1c1", is: "4" }]);
  });
});

describe("damage is an error in its place", () => {
  test.each([
    ["a short line", `${LINE}\n${LINE.slice(1)}\n${LINE}`, 2],
    ["a stump", `${LINE}\n${LINE.slice(0, 7)}\n${LINE}`, 2],
    ["a short puzzle beside a whole solution", `${LINE}\n${LINE.slice(0, 30)},${SOLVED}\n${LINE}`, 2],
    ["a short first row", `${GRID}\n\n${GRID.slice(1)}\n\n${GRID}`, 11],
    ["a long row", `${GRID}\n${GRID.replace("92.6", "92..6")}\n${GRID}`, 13],
    ["a missing row", `${GRID}\n\n${GRID.slice(10)}\n\n${GRID}`, 18],
    ["an extra row", `${GRID}\n\n${GRID}\n${ROWS[0]}\n\n${GRID}`, 20],
    ["a doubled digit", `${GRID}\n\n${rowsAs(spaced).replace("9 2", "9 12")}\n\n${GRID}`, 14],
    ["a Solo variant", `${LINE}\n3x3x:b8b9\n${LINE}`, 2],
    [
      "a short game",
      `<opensudoku>\n${[LINE, "123", LINE].map((data) => `<game data="${data}"/>\n`).join("")}</opensudoku>`,
      3,
    ],
  ])("%s", async (_, text, line) => {
    expect(await read(text)).toEqual([LINE, `error on line ${line}`, LINE]);
    expect(identify(intake(text), {}).kind).toBe("sudoku");
  });

  test("a grid that is too large names the limit", async () => {
    await expect(readOne("1.".repeat(648))).rejects.toThrow("25x25");
  });
});

describe("cutting a long file", () => {
  const small = Array.from({ length: 40 }, (_, seed) => `${textOf(partGrid(4, seed, 0.5))}\n`).join("");
  const large = `${textOf(partGrid(16, 1, 0.4))
    .match(/.{16}/g)
    .join("\n")}\n\n`;
  test.each([
    `${LINE}\n`,
    `${GRID}\n`,
    `Grid 01\n${GRID}\n`,
    `${SPELLINGS["blank lines between bands"]}\n\n`,
    small,
    large,
  ])("changes nothing that is read (%#)", async (piece) => {
    const text = piece.repeat(5);
    const whole = await read(text);
    const cuts = new Set(
      Array.from({ length: 20 }, (_, at) => sudokuCard.cutAt(text.slice(0, (text.length * at) / 20), text)),
    );
    expect(cuts.size).toBeGreaterThan(2);
    for (const cut of [...cuts].filter(Boolean)) {
      const rest = { text: text.slice(cut), firstLine: 2, preamble: text };
      const after = (await sudokuKit.codec.read(rest, createContext({}))).map(textOf);
      expect([...(await read(text.slice(0, cut))), ...after]).toEqual(whole);
    }
  });
});

describe("answers", () => {
  test("may be a grid, rows of data or notes", async () => {
    const puzzle = await readOne("1...\n..1.\n....\n....");
    const facts = [{ name: "r1c2", is: "3" }];
    for (const data of [
      ".3..............",
      [".3..", "....", "....", "...."],
      [null, 3, ...Array(14).fill(0)],
      "r1c2 = 3",
    ]) {
      expect(sudokuKit.answers.factsOf(puzzle, { data })).toEqual(facts);
    }
    expect(() => sudokuKit.answers.factsOf(puzzle, { data: LINE })).toThrow("not a 4x4 grid");
    expect(() => sudokuKit.answers.factsOf(puzzle, { data: "r5c1=1" })).toThrow("not a cell");
  });
});

describe("writing", () => {
  test.each(SIZES)("every format of size %i reads back", async (size) => {
    const puzzle = partGrid(size, size, 0.5);
    for (const format of sudokuKit.codec.formats.filter((name) => name !== "puzzlink" && name !== "fpuzzles")) {
      const { data, losses } = await sudokuKit.codec.write(puzzle, format);
      expect(await readAll(data + data)).toEqual([puzzle, puzzle]);
      expect(losses).toEqual([]);
    }
  });

  test("says what is lost", async () => {
    const puzzle = { ...partGrid(6, 1, 0.5), boxHeight: 3, marks: new Int32Array(36) };
    expect(sudokuKit.codec.write(puzzle, "sdk").losses).toEqual([
      expect.stringMatching(/pencil/),
      expect.stringMatching(/--box 2x3/),
    ]);
  });
});

describe.skipIf(!hasShared())("the shared files", () => {
  test("are recognised, and hold proper puzzles whose marks are right", async () => {
    const files = readdirSync(sharedPath("data/sudoku/formats")).map((name) => `formats/${name}`);
    for (const file of [...files, "gpl-3.0/easy.opensudoku"]) {
      expect(identify(intake(sharedText(file)), {}).kind).toBe("sudoku");
      for (const puzzle of await readAll(sharedText(file))) {
        expect((await ask("check", puzzle)).status).toBe("unique");
        const wrong = await sudokuKit.search.falseAmong(puzzle, sudokuKit.codec.knownIn(puzzle), createContext({}));
        expect([file, wrong]).toEqual([file, []]);
      }
    }
  });
});
