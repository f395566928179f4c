import { expect, test } from "vitest";
import { createContext } from "../../../src/api/context.ts";
import { intake } from "../../../src/base/intake.ts";
import { pencilCard } from "../../../src/kits/pencil/card.ts";
import { pencilKit } from "../../../src/kits/pencil/kit.ts";
import { harness, kindOf, rowsOf } from "../../support/kits.ts";

const { read, refusal } = harness(pencilKit);
const lines = (text) => text.replaceAll(" / ", "\n");
const readAll = (text) => [...pencilKit.codec.read(intake(lines(text)), createContext({}))];

/** Each clue as `layer places = value`. */
function cluesOf(text, options) {
  const layers = Object.entries(read(lines(text), options).clues);
  const shown = (layer, { at, value }) =>
    `${layer} ${at.join(" ")}${value === undefined ? "" : ` = ${JSON.stringify(value)}`}`;
  return layers.flatMap(([layer, clues]) => clues.map((clue) => shown(layer, clue))).join("; ");
}

/** A genre with a layer of every kind. */
const EVERYTHING = `genre "All": "Anything goes."; board 3 by 3;
enum Sign { Less, Greater };
enum Operation { Add, Subtract };
clue int<0..9> block on cells as "block number";
clue tree on cells as "tree";
answer int<1..9> digit on cells;
clue given of digit;
clue array3<int<0..8>> list on cells;
clue sums(int<1..45> down, int<1..45> across) on cells as "sums";
clue room(int<1..99> target, Operation operation) on regions;
clue int<1..45> cage on cages;
clue thermo on lines as "thermo";
clue Sign sign on sides as "less", "greater";
clue dot on points;
clue int<0..4> post on corners;
clue int<1..26> first on outside as "letter";
clue int<0..9> total on outside;`;

test.each(
  rowsOf(String.raw`
    all / #2 5 / T # => block r1c1 = 2; block r2c2 = "?"; given r1c2 = 5; tree r2c1
    all / # . / # 1,? / 3\ . => block r1c1 = "?"; block r2c1 = "?"; list r2c2 = [1,"?"]; sums r3c1 = [3,null]
    all / room: / a a / b . / a = 12+, b = 3 => room r1c1 r1c2 = [12,"Add"]; room r2c1 = [3,null]
    all / regions: / 11 / 22 / 2: 4- => room r1c1 r1c2; room r2c1 r2c2 = [4,"Subtract"]
    all 2x2 / cages: / R1C1, R1C2 = 7 / r2c1 r2c2 => cage r1c1 r1c2 = 7; cage r2c1 r2c2
    all / thermo: r2c2 r1c1; r1c2 r2c1 / .. / .4 => thermo r2c2 r1c1; thermo r1c2 r2c1; given r2c2 = 4
    all 2x2 / sign: r1c1 < r1c2; r2c1<r1c1; r2c2:top = g => sign r1c2:left = "Less"; sign r2c1:top = "Greater"; sign r2c2:top = "Greater"
    all 2x2 / dot: r1c1; r1c2 r2c2; r1c1 r2c2 => dot r1c1; dot r2c2:top; dot r2c2:corner
    all / post: / 1 . / . 0 => post r1c1:corner = 1; post r2c2:corner = 0
    all / first top: B . / total: / right: . 3 => first top:c1 = 2; total right:r2 = 3
    all 2x2 / tree: r1c1 r2c2 => tree r1c1; tree r2c2
  `),
)("reads %s, and writes it back", async (text, expected) => {
  expect(cluesOf(text, { genre: EVERYTHING })).toBe(expected);
  const puzzle = read(lines(text), { genre: EVERYTHING });
  const { data } = await pencilKit.codec.write(puzzle, "txt");
  expect(kindOf(data)).toBe("pencil");
  expect(read(data)).toEqual(puzzle);
});

test.each([
  "SLITHERLINK / 3. / .2",
  "Loop the Loop (2x2) / 3 - / _ 2",
  "2x2 Fences / # from Sunday's paper /  / | 3 | . | / +---+---+ / | . | 2 |",
  "genre: loopy / number: / 3 . / . 2",
  "slitherlink 2x2 / r1c1 = 3 / r2c2 2",
])("%s is the plain puzzle", (text) => {
  expect(kindOf(lines(text))).toBe("pencil");
  expect({ ...read(lines(text)), passedOver: undefined }).toEqual(read("slitherlink\n3 .\n. 2"));
});

test("a preset sets options, which the text and --param override in turn", () => {
  expect(read("Queens\nA")).toMatchObject({ genre: "star-battle", options: { stars: 1 } });
  expect(read("queens\nStars = 3\nA").options).toEqual({ stars: 3 });
  expect(read("queens\nstars: 3\nA", { param: { stars: "2" } }).options).toEqual({ stars: 2 });
});

test.each([
  ["queens / aab / abb / ccc", undefined],
  ["queens / Sun / aab / abb / ccc", "Sun"],
  ["queens / The first one / a a b / a b b / c c c", "The first one"],
  ["No. 12: Sunday / queens / red red sky / red sky sky / sea sea sea", "No. 12: Sunday"],
])("a row of regions is not taken for a title in %s", (text, title) => {
  const [puzzle, next] = readAll(`${text} / queens / A`);
  expect(puzzle).toEqual({ ...read("queens\nAAB\nABB\nCCC"), title });
  expect(next.title).toBeUndefined();
});

test("--genre serves for text that names none", () => {
  expect(read("3 .\n. 2", { genre: "Loopy" })).toEqual(read("slitherlink\n3 .\n. 2"));
  expect(() => read("masyu\nW", { genre: "loopy" })).toThrow("this is a masyu puzzle, but --genre says slitherlink");
});

test("several puzzles keep their titles, and a bad one is an error in its place", () => {
  const [first, bad, last] = readAll("Monday's loop / masyu / W . /  / hashi / 1 z /  / The last one / zip / 1 2");
  expect(first).toMatchObject({ genre: "masyu", title: "Monday's loop", width: 2, height: 1 });
  expect(bad.problem).toMatchObject({ line: 6, column: 3 });
  expect(last).toMatchObject({ genre: "zip", title: "The last one" });
});

test.each(
  rowsOf(`
    slitherlink / 3 . / . 5 => 3:3 the number clue at r2c2 cannot be 5
    slitherlink / 3 . / . x => 3:3 "x" is not a clue here
    slitherlink / 3 . / . 1 2 => 3:1 this row has 3 cells, but the board is 2 wide
    slitherlink 2x3 / 3 . / . 1 => 3:1 this grid has 2 rows, but the board is 3 high
    slitherlink 2x2 / r3c1 = 1 => 2:1 r3c1 is not on this 2x2 board
    slitherlink 2x2 / r1c1 = 1 / r1c1 = 2 => 3:1 r1c1 is given twice
    slitherlink 101x5 => 1:undefined a 101x5 board is larger than 100x100
    slitherlink => 1:undefined this puzzle has no grid
    slitherlink / stars: 2 / 3 => 2:1 Slitherlink has nothing called "stars"
    slitherlink / top: 1 / 3 => 2:1 Slitherlink has no clues outside
    queens / A B / B A => 2:1 the region at r1c1 is not whole: it does not reach r2c2
    queens / stars: two / A => 2:8 stars cannot be "two"
    country-road / A B / C = 1 => 3:1 the grid above has no region C
    zip 3x3 / wall: r1c1 r1c3 => 2:12 these are not cells that touch
    zip 3x3 / wall: r1c1:top => 2:7 no wall clue can be at r1c1:top
    genre: slitherlnk / 3 => 1:undefined there is no genre "slitherlnk"
    {"genre": "masyu", "width": 2, "height": 2, / "clues": {"pearl": [ / {"at": "r1c3"}]}} => 3:undefined r1c3 is not on
    {"genre": "masyu", "width": 2, "height": 2, / "clues": {"perl": [{"at": "r1c1"}]}} => 2:undefined Masyu has no clues called "perl"
    {"genre": "masyu", "width": 2, "height": 2, / "options": {"stars": 1}} => 2:undefined Masyu has no option "stars"
    {"genre": "masyu", "width": 2, "height": 2, "version": 2} => 1:undefined "version" is 2
  `),
)("refuses %s", (text, expected) => {
  const { line, column, message } = refusal(lines(text));
  expect(`${line}:${column} ${message}`).toContain(expected);
});

test("a long file is cut only between puzzles", () => {
  const one = "masyu\n. .\n\nW .\n. .\n. .\n\n";
  expect(pencilCard.cutAt(`${one}${one}A title\nmasyu\n. `, "")).toBe(one.length);
  expect(pencilCard.cutAt('{"genre":"zip"}\n{"genre"', "")).toBe(16);
  expect(pencilCard.cutAt('{\n"genre":"zip"\n}\n', "")).toBe(0);
});

test("version 1 of the JSON opens", () => {
  const saved = `{"kind":"pencil","version":1,"genre":"yajilin","width":2,"height":1,"options":{},
    "clues":{"arrow":[{"at":["r1c1"],"value":[1,"Right"]}]},"title":"One"}`;
  expect(read(saved)).toEqual(read("yajilin\ntitle: One\n1> ."));
});

test("JSON may follow a comment, spell a member in any case, and quote a number", () => {
  const typed =
    '# by hand\n{"genre":"Yajilin","width":2,"height":1,"clues":{"arrow":[{"at":"r1c1","value":["1","RIGHT"]}]}}';
  expect(kindOf(typed)).toBe("pencil");
  expect(read(typed)).toEqual({ ...read("yajilin\n1> ."), passedOver: ["the comments"] });
  expect(() => read('{"genre":"yajilin","width":null,"height":1}')).toThrow('"width" must be a whole number');
});

test("a title that is a genre's name does not take another kind's puzzle", () => {
  expect(kindOf("Bridges\nwidth 1\nheight 1\nrows\n1\ncolumns\n1")).toBe("nonogram");
});
