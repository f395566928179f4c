import { readdirSync, readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { intake } from "../../../src/base/intake.ts";
import { sceneToSvg } from "../../../src/draw/svg.ts";
import { entriesOf, rowsOf } from "../../../src/kits/crossword/crossword.ts";
import { identify } from "../../../src/kits/registry.ts";
import { hasShared, sharedPath } from "../../support/needs.ts";
import { ask, kit, problemWith, read, readAll } from "./support.ts";

const CONVERTING = { to: "txt" };
const fixture = (name) => ({ name, data: readFileSync(new URL(`fixtures/${name}`, import.meta.url)) });
const content = ({ origin, unread, ...rest }) => rest;
const firstSquare = (puzzle, view = {}) =>
  kit
    .draw(puzzle, view)
    .parts.find((part) => part.type === "board")
    .marks.filter(({ at }) => at[0].row === 0 && at[0].column === 0)
    .map(({ look, texts, tone }) => [look, texts, tone].filter(Boolean).join(" "));

describe("text frames", () => {
  const ROWS = ["#...", "A...", "...#"];

  test.each([
    ["lower case and CRLF", "#...\r\na...\r\n...#"],
    ["a title", "My first frame\n#...\nA...\n...#"],
    ["a one-word title", "Sunday\n#...\nA...\n...#"],
    ["comments, margins and a blank line", "# Draft 2\n  #...  \n\n  A...\n  ...#\n\n"],
    ["spaces between squares", "# . . .\nA . . .\n. . . #"],
    ["a word processor's ellipses", "#…\nA…\n…#"],
    ["an array", "GRID = [\n  [1, 0, 0, 0],\n  [\"A\", \"0\", 0, 0],\n  ['0', 0, 0, '1'],\n]"],
    ["an array of rows", '["#...", "A...", "...#"]'],
  ])("reads %s", async (_, text) => {
    expect(rowsOf(await read(text, CONVERTING))).toEqual(ROWS);
  });

  test.each(["[[0, 1], [0, 0]]", "[['0','1'],\n['0','0']]", "Title here\n..#\n...\n#..", "..#\n....\n#.."])(
    "recognises %j",
    (text) => expect(identify(intake(text), {}).kind).toBe("crossword"),
  );

  test("reads several frames, with a bad one in its place", async () => {
    const puzzles = await readAll("#..\n...\n..#\n\n#..\n.?.\n..#\n\nLast one\n..\n..", CONVERTING);
    expect(puzzles).toMatchObject([{ height: 3 }, { problem: { line: 6, column: 2 } }, { title: "Last one" }]);
  });

  test.each([
    ["#...\n...\n...#", { line: 2, message: "row 2 has 3 squares, but the frame is 4 wide" }],
    ["ABC\n....\n...#", { line: 1, message: expect.stringContaining("row 1 has 3") }],
    ["Daily\n.....\n....#", { line: 1, message: expect.stringContaining("title or the first row") }],
    ["[[0, 1],\n [0, 2]]", { line: 2, column: 6 }],
    ["[[0, 1],\n [0]]", { line: 2, message: expect.stringContaining("row 2 has 1 square,") }],
    ["[[0, 1],\n [0, 0]", { line: 2, message: "the array is not closed" }],
    [".".repeat(51), { message: expect.stringContaining("at most 50x50") }],
  ])("names the fault in %j", async (text, problem) => {
    expect(await problemWith(read(text, CONVERTING))).toMatchObject(problem);
  });
});

describe("puzzle files", () => {
  test("the .puz and the ipuz of one puzzle read alike, and are written as they were", async () => {
    const [puz, ipuz] = [await read(fixture("mini.puz")), await read(fixture("mini.ipuz"))];
    expect(content(puz)).toEqual(content(ipuz));
    expect(puz).toMatchObject({
      title: "Odds & ends",
      clues: { 0: { label: "1", text: "Like the sky near α Centauri" } },
    });
    expect(puz.squares[0]).toEqual({ text: "STAR", circled: true });
    expect(Buffer.from((await kit.codec.write(ipuz, "puz")).data)).toEqual(fixture("mini.puz").data);
    expect((await kit.codec.write(puz, "ipuz")).data).toBe(String(fixture("mini.ipuz").data));
  });

  test("what a format cannot hold is reported", async () => {
    const { losses } = await ask("convert", fixture("mini.ipuz"), { to: "txt" });
    expect(losses.join()).toMatch(/^rebus.*circles$/);
    expect((await ask("convert", fixture("barred.jpz"), { to: "puz" })).losses.join()).toMatch(
      /bars.*the clue 1 across/,
    );
  });

  test("a frame and a fill survive as .puz and ipuz", async () => {
    const frame = await read("Я..\n.#.\n...", CONVERTING);
    for (const format of ["puz", "ipuz"]) {
      const again = async (fill) => rowsOf(await read((await kit.codec.write(frame, format, fill)).data, CONVERTING));
      expect(await again()).toEqual(["Я..", ".#.", "..."]);
      expect(await again(["ЯБÉ", "C#D", "EFG"])).toEqual(["ЯБE", "C#D", "EFG"]);
    }
  });

  test("bars shape the entries, in a plain or a zipped .jpz", async () => {
    const { data } = fixture("barred.jpz");
    for (const bytes of [data, zipSync({ "puzzle.xml": data })]) {
      expect(entriesOf(await read(bytes)).map(({ name, squares }) => `${name}:${squares}`)).toEqual([
        "1A:0,1",
        "1D:0,3",
        "2D:2,5",
        "3A:3,4,5",
      ]);
      expect((await ask("solve", bytes, { words: "at\nan\nso\nnoo" })).solutions).toEqual([["ATS", "NOO"]]);
    }
  });

  test("a finished puzzle stands even if it repeats an entry", async () => {
    const { data } = await kit.codec.write(await read("NO\n##\nNO"), "puz");
    expect((await ask("solve", data)).solutions).toEqual([["NO", "##", "NO"]]);
  });

  test("a rebus counts in full in the words that cross it", async () => {
    const { data } = await kit.codec.write(
      { width: 3, height: 1, squares: [{ text: "" }, { text: "TAR" }, { text: "" }] },
      "ipuz",
    );
    const result = await ask("solve", Buffer.from(data), { words: "sty\nstart" });
    expect(result).toMatchObject({ solutions: [["STT"]], entries: [{ word: "START" }] });
  });

  test("a .puz that is cut anywhere before its sections, or altered, says so", async () => {
    const { name, data } = fixture("mini.puz");
    for (let size = 0; size < data.indexOf("GRBS"); size++)
      expect((await problemWith(read({ name, data: data.subarray(0, size) }))).message).toMatch(
        `ends at byte ${size}, in `,
      );
    expect((await problemWith(read(data.subarray(0, -3)))).message).toContain("GEXT section");
    expect((await problemWith(read(Uint8Array.from(data).with(0x35, 88)))).message).toContain("checksum");
  });

  test("damaged JSON and XML are located, entities stay unexpanded, and a zip is bounded", async () => {
    const cut = ({ name, data }) => problemWith(read({ name, data: data.subarray(0, 400) }));
    for (const name of ["mini.ipuz", "barred.jpz"]) expect((await cut(fixture(name))).line).toBeGreaterThan(1);
    const declared = String(fixture("barred.jpz").data).replace("<crossword-c", '<!DOCTYPE a [<!ENTITY x "long">]>$&');
    expect((await read(declared.replace("Bars", "&x;"))).title).toBe("&x;");
    const bomb = zipSync({ "puzzle.xml": strToU8(" ".repeat(16_000_001)) }, { level: 1 });
    expect((await problemWith(read(bomb))).message).toContain("16 MB");
  });

  test("an ipuz whose width is no number says so", async () => {
    const data = String(fixture("mini.ipuz").data).replace(/"width": *3/, '"width": null');
    expect((await problemWith(read({ name: "a.ipuz", data }))).message).toContain('a number for "width"');
  });

  test("the blank drawing has numbers and clues but no answer, and the filled one has the answer", async () => {
    const puzzle = await read(fixture("mini.puz"));
    expect(firstSquare(puzzle)).toEqual(["large circle", "corner 1"]);
    expect(sceneToSvg(kit.draw(puzzle, {}))).toContain("Centauri");
    expect(firstSquare(puzzle, { solution: rowsOf(puzzle) })).toContain("letter STAR answer");
    expect(firstSquare(await read("A.", CONVERTING))).toContain("letter A given");
  });
});

describe("nothing is changed or lost in silence", () => {
  const ipuz = (fields) =>
    JSON.stringify({
      version: "http://ipuz.org/v2",
      kind: ["http://ipuz.org/crossword#1"],
      dimensions: { width: 4, height: 1 },
      puzzle: [[1, 0, 0, "#"]],
      solution: [["A", "Ñ", "O", "#"]],
      ...fields,
    });
  const convert = (data, to) => ask("convert", { data }, { to });
  const jpz = String(fixture("barred.jpz").data);

  test("an answer keeps its accents in every format, and is filled without them", async () => {
    expect((await convert(ipuz(), "txt")).data).toBe("AÑO#\n");
    const { data } = await convert(ipuz(), "puz");
    expect(JSON.parse((await convert(data, "ipuz")).data).solution).toEqual([["A", "Ñ", "O", "#"]]);
    expect((await ask("solve", "añ.#", { words: "año" })).solutions).toEqual([["ANO#"]]);
  });

  test("ipuz keeps its kind, headings and coloured blocks, and .puz says that it cannot", async () => {
    const fields = {
      kind: ["http://ipuz.org/crossword/crypticcrossword#1"],
      puzzle: [[1, 0, 0, { cell: "#", style: { color: "ff0000" } }]],
      clues: { "Across:Horizontales": [[1, "Doce meses"]] },
    };
    expect(JSON.parse((await convert(ipuz(fields), "ipuz")).data)).toMatchObject(fields);
    expect((await convert(ipuz(fields), "puz")).losses.join()).toMatch(/headings.*kind.*colours/);
  });

  test("a long rebus is kept whole", async () => {
    const fields = { solution: [["A".repeat(70), "B", "C", "#"]], saved: [["ABCDEFGHIJKL", 0, 0, "#"]] };
    const { data } = await convert(ipuz(fields), "puz");
    expect(JSON.parse((await convert(data, "ipuz")).data)).toMatchObject(fields);
  });

  test("ipuz's mark for an empty square may be text or a number, and a square has one answer", async () => {
    const first = (square, more) => read(ipuz({ solution: [[square, "B", "C", "#"]], ...more }));
    expect((await first(0, { empty: "0" })).squares[0].text).toBe("");
    expect((await first("9", { empty: 9 })).squares[0].text).toBe("");
    expect((await first({ Across: "a", Down: "A" })).squares[0].text).toBe("A");
    expect((await problemWith(first({ Across: "C", Down: "V" }))).message).toContain("r1c1 reads differently");
  });

  test("a spreadsheet's empty cells are empty squares", async () => {
    expect((await convert("#\t\t\n\t\t\n\ta\t#\n", "txt")).data).toBe("#..\n...\n.A#\n");
    expect((await convert("#\t.\t\n.\t.\t\n", "txt")).data).toBe("#.\n..\n");
  });

  test("a frame's comments are reported", async () => {
    expect((await convert("# Draft 2\n#..\n...\n", "txt")).losses.join()).toContain("comments");
    expect((await convert("My frame\n\n#..\n...\n", "txt")).losses).toBeUndefined();
  });

  test("XML is read in the encoding that it declares, zipped or not, and a line break parts words", async () => {
    const declared = jpz.replace(/^(<\?xml[^>]*>)?/, '<?xml version="1.0" encoding="ISO-8859-2"?>');
    const bytes = Buffer.from(declared.replace("Bars", "\xa3\xf3d\xbc<br/>b"), "latin1");
    for (const data of [bytes, zipSync({ "a.xml": bytes })]) expect((await read(data)).title).toBe("Łódź\nb");
    const unknown = Buffer.from(declared.replace("ISO-8859-2", "ISO-2022-KR"));
    expect((await problemWith(read(unknown))).message).toContain("encoding");
  });
});

describe.skipIf(!hasShared())("other programs' files", () => {
  const folder = sharedPath("data/crossword/puzzles");
  const open = (name) => read(readFileSync(`${folder}/${name}`), CONVERTING);

  test("each is recognised, and round-trips through each format that reports no loss", async () => {
    for (const name of readdirSync(folder)) {
      expect(identify(intake(readFileSync(`${folder}/${name}`)), {}).kind).toBe("crossword");
      const puzzle = { ...(await open(name)), unread: [] };
      let whole = 0;
      for (const format of kit.codec.formats) {
        const { data, losses } = await kit.codec.write(puzzle, format);
        const again = await read({ name: `again.${format}`, data }, CONVERTING);
        expect(rowsOf(again), `${name} as ${format}`).toEqual(rowsOf(puzzle));
        if (losses.length > 0) continue;
        expect(content(again), `${name} as ${format}`).toEqual(content(puzzle));
        whole++;
      }
      expect(whole, name).toBeGreaterThan(0);
    }
  });

  test("a .puz is written with the bytes, checksums included, that another program wrote", async () => {
    for (const name of ["exolve-3x3.puz", "puzpy-unicode.puz"])
      expect(Buffer.from((await kit.codec.write(await open(name), "puz")).data)).toEqual(
        readFileSync(`${folder}/${name}`),
      );
  });

  test("one puzzle reads alike from all three formats", async () => {
    const [puz, ...others] = await Promise.all(["puz", "ipuz", "jpz"].map((format) => open(`kotwords-test.${format}`)));
    expect(puz.clues[0].text).toMatch(/αβγδε$/);
    for (const other of others) expect(content(other)).toEqual(content(puz));
  });

  test("clues find their entries under unusual numbering", async () => {
    const { clues } = await open("wynne-1913.ipuz");
    expect(clues.filter(({ start }) => start === undefined)).toEqual([]);
  });
});
