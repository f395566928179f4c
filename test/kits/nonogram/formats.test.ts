import { describe, expect, test } from "vitest";
import { intake } from "../../../src/base/intake.ts";
import { Random } from "../../../src/base/random.ts";
import { sceneToSvg } from "../../../src/draw/svg.ts";
import { nonogramKit } from "../../../src/kits/nonogram/kit.ts";
import { identify } from "../../../src/kits/registry.ts";
import { randomPuzzle, read, readAll } from "./support.ts";

const clues = ({ rows, columns, colours }) => ({
  rows,
  columns,
  colours: colours.map(({ symbol, rgb }) => symbol + rgb),
});
const xml = (inside, type = "grid") => `<puzzleset>\n<puzzle type="${type}">\n${inside}\n</puzzle>\n</puzzleset>`;
const lines = (count) =>
  `<clues type="rows"><line>${count}</line></clues>\n<clues type="columns"><line>${count}</line></clues>`;

describe("writing and reading back", () => {
  const fileFormats = nonogramKit.codec.formats.filter((name) => name !== "puzzlink");

  test.each(fileFormats)("keeps the clues in %s, with or without the extension", async (format) => {
    const random = new Random(1);
    for (let round = 0; round < 30; round++) {
      const puzzle = randomPuzzle(random, 2 + random.below(9), 2 + random.below(9), 1, round % 2 ? 0.2 : 0.6);
      const { data } = await nonogramKit.codec.write(puzzle, format);
      expect(clues(await read(data, `puzzle.${format}`))).toEqual(clues(puzzle));
      expect(clues(await read(data.replaceAll("\n", " \r\n")))).toEqual(clues(puzzle));
      if (round % 2 === 0) expect(identify(intake(data), {}).kind).toBe("nonogram");
    }
  });

  test.each(["non", "xml", "g", "json"])("keeps colours and credits in %s", async (format) => {
    const credits = {
      title: 'Café <b>"1"</b> &amp; “2”',
      author: "Anon",
      copyright: "© 2026",
      licence: "CC-BY-4.0",
      note: "a note",
    };
    const puzzle = { ...randomPuzzle(new Random(2), 6, 5, 3, 0.7), credits, givens: [{ cell: 7, colours: [2] }] };
    puzzle.colours[2].symbol = "*";
    const { data, losses = [] } = await nonogramKit.codec.write(puzzle, format);
    const again = await read(data, `puzzle.${format}`);
    expect(clues(again)).toEqual(clues(puzzle));
    expect(again.credits).toEqual(credits);
    expect([again.givens, losses]).toEqual(format === "g" ? [[], ["the pre-filled cells"]] : [puzzle.givens, []]);
  });

  test("says what a format of bare numbers cannot hold", async () => {
    expect((await nonogramKit.codec.write(await read(nonogramKit.codec.example), "nin")).losses).toEqual(["the title"]);
    await expect(nonogramKit.codec.write(randomPuzzle(new Random(2), 4, 4, 2), "mk")).rejects.toThrow(
      /several colours/,
    );
  });
});

describe("bad input names the line and the cause", () => {
  test.each([
    ["a.nin", "2 2\n1 1\n0\n1\n1\n", 2, /row 1 is too long/],
    ["a.nin", "2 2\n2\n1\n1\n1\n", 4, /totals differ/],
    ["a.nin", "3 2\n2\n2\n1\n", 4, /truncated/],
    ["a.nin", "2 2\n1\nl\n1\n1\n", 3, /not the length/],
    ["a.nin", "501 2\n1\n", 1, /limit/],
    ["a.non", "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n", 7, /truncated/],
    ["a.non", "width 2\nheight 2\nrows\n1\n", 4, /missing/],
    ["a.non", "width 1\nheight 1\ncolor red FF0000 #\nrows\nblue 1\ncolumns\nred 1\n", 5, /"blue" is not declared/],
    ["a.g", "#d\n 0:  white\n a:X black/orange\n:\n1a\n:\n1a\n:\n", 3, /triangles/],
    ["a.g", ":\n1z\n:\n1\n:\n", 2, /"z" is not declared/],
    ["a.xml", xml("", "triddler"), 2, /triddlers/],
    ["a.xml", xml(lines("<count>0</count>")), 3, /blotted/],
    ["a.xml", xml(lines('<count color="mauve">1</count>')), 3, /"mauve" is not declared/],
    ["a.xml", xml(lines("<count>1</count>")).slice(0, -23), 4, /truncated/],
    ["a.json", '{"rowNumbers": [[1]],\n"columnNumbers": [[1', 2, /truncated/],
    ["a.pbm", "P1\n2 2\n10\n", 3, /truncated/],
  ])("%s: %j", async (name, text, line, cause) => {
    await expect(read(text, name)).rejects.toMatchObject({
      problem: { file: name, line, message: expect.stringMatching(cause) },
    });
  });

  test("a damaged puzzle of a pack is an error in its place", async () => {
    const pack = [
      nonogramKit.codec.example,
      "width 1\nheight 1\nrows\n2\ncolumns\n1\n",
      nonogramKit.codec.example,
    ].join("====\n");
    expect((await readAll(pack, "a.nonpack")).map((item) => item.line)).toEqual([undefined, 29, undefined]);
  });
});

test("entities that a file declares are not expanded", async () => {
  const text = `<!DOCTYPE puzzleset [<!ENTITY big "many">]>\n${xml(`<title>&big; &copy; &#65;</title>${lines("<count>1</count>")}`)}`;
  expect((await read(text)).credits.title).toBe("&big; © A");
});

test("pre-filled cells leave a blank puzzle ruled as clearly as one without them", async () => {
  const puzzle = await read(nonogramKit.codec.example);
  const strokes = (givens) => sceneToSvg(nonogramKit.draw({ ...puzzle, givens }, {})).match(/stroke="[^"]+"/g);
  expect(new Set(strokes([{ cell: 4, colours: [1] }]))).toEqual(new Set(strokes([])));
});
