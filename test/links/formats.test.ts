import { describe, expect, test } from "vitest";
import { createContext } from "../../src/api/context.ts";
import { writePuzzlink } from "../../src/kits/pencil/links/puzzlink.ts";
import { readLink } from "../../src/kits/pencil/read.ts";
import { linksIn } from "../../src/links/link.ts";
import { hasShared } from "../support/needs.ts";
import { cluesOf, decoded, puzzlink, sharedCases } from "./support.ts";

describe("puzz.link", () => {
  test.each([
    ["nurikabe/3/2/-10+12c.h=001", { number: "r1c1=16 r1c2=300 r1c3=? r2c3=4097" }],
    ["slither/3/2/6.c", { number: "r1c1=1 r1c3=? r2c1=2" }],
    ["yajilin/3/2/120.a810-4100a", { arrow: "r1c1=2,Up r1c2=?, r2c1=16,Left r2c2=256,Right" }],
    ["hitori/2/2/z-10@.", { number: "r1c1=35 r1c2=36 r2c1=?" }],
    ["tapa/3/2/09.a8bdg", { number: "r1c1=0 r1c2=1,1,1,1 r1c3=? r2c1=1,2 r2c2=?,3,1" }],
    ["heyawake/3/1/8g2", { room: "r1c1+r1c2 r1c3=2" }],
    ["country/2/2/g0g", { room: "r1c1+r1c2+r2c1+r2c2", wall: "r1c2:left" }],
    ["tentaisho/2/2/j1e", { dot: "r2c2:corner=Black r2c2:top=White" }],
    ["kakuro/2/2/3Am45", { block: "r1c1=3,20", sum: "top:c2=4 left:r2=5" }],
    ["easyasabc/2/2/1/1mg1h", { first: "top:c1=1", given: "r1c2=1" }],
    ["suguru/2/2/8g1i4", { given: "r1c1=1", block: "r2c1", room: "r1c1+r1c2+r2c2" }],
    ["magnets/2/1/01j09", { minus: "bottom:c1=0", plus: "top:c1=1", given: "r1c1=Plus", plate: "r1c1+r1c2" }],
    ["battleship/2/1/1h1./2/11g/61vg", { count: "top:c1=1", part: "r1c1=Top r1c2=?" }],
  ])("%s is read, and written again", (rest, clues) => {
    const puzzle = decoded(puzzlink(rest));
    expect(cluesOf(puzzle)).toEqual(clues);
    expect(writePuzzlink(puzzle)).toBe(puzzlink(rest));
  });

  test.each([
    ["battleship/1/1/hg//c", { fleet: [3, 2, 2, 1, 1, 1] }],
    ["battleship/1/1/hg/2/12o/61vg", { fleet: [6, 2] }],
    ["starbattle/1/1/3/", { stars: 3 }],
    ["numlin/2/1/11", { fill: false }],
    ["arukone/2/1/11", { fill: true }],
    ["arukone/e/2/1/11", { fill: false }],
  ])("%s sets its options", (rest, options) => {
    const puzzle = decoded(puzzlink(rest));
    expect(puzzle.options).toEqual(options);
    expect(decoded(writePuzzlink(puzzle))).toEqual(puzzle);
  });

  test.each([
    "http://pzv.jp/p.html?slither/3/2/6.c",
    "pzplus.tck.mn/p.html?slither_edit/3/2/6.c/",
    "https://pzprxs.vercel.app/p?slitherlink_play/3/2/6.c&id=7",
    "https://puzz.link/p?type=editor&slither%2F3%2F2%2F6.c=",
    "Try [this](https://puzz.link/p?slither/3/2/6.c), it's fun",
    "It is at https://puzz.link/p?slither/3/2/6.c.",
  ])("%s is the same puzzle", (text) => {
    expect(decoded(text)).toEqual(decoded(puzzlink("slither/3/2/6.c")));
  });

  test("a board may be 100x100, and no more", () => {
    expect(decoded(puzzlink(`cave/100/100/${"z".repeat(499)}y+fff`)).clues.number).toEqual([
      { at: ["r100c100"], value: 4095 },
    ]);
    expect(() => decoded(puzzlink("cave/101/99999999999/g"))).toThrow("the limit is 100x100");
  });

  test.each([
    ["slither/f/3/2/6.c", "full"],
    ["yajilin/ob/1/1/a", "outside"],
    ["nurikabe/q/1/1/g", '"q"'],
    ["fillomino/2/1/hg", "given borders"],
    ["tentaisho/1/1/0g", "holes"],
    ["battleship/1/1/hg/1/22u", "not straight"],
    ["pzprv3/nurikabe/1/1/._", "pzprv3"],
    ["nurikabe/3/2/2j", "ends before"],
    ["nurikabe/3/2/2z", "runs off the board"],
  ])("%s is refused", (rest, cause) => {
    expect(() => decoded(puzzlink(rest))).toThrow(cause);
  });

  test("damage is located", () => {
    const text = `see ${puzzlink("masyu/3/3/0!1")}`;
    expect(() => decoded(text)).toThrow(expect.objectContaining({ line: 1, column: text.indexOf("!") + 1 }));
  });

  test.each([
    ["keen:2:b__,a3a3", "genre kenken"],
    ["bridges:3x1m3:3a3", "bridges = 3"],
  ])("%s cannot be a link", (id, cause) => {
    expect(() => writePuzzlink(decoded(id))).toThrow(cause);
  });

  test("a clue that a link has no place for is not dropped", () => {
    const puzzle = decoded(puzzlink("tents/1/1/h0"));
    puzzle.clues.count = [{ at: ["right:r1"], value: 1 }];
    expect(() => writePuzzlink(puzzle)).toThrow('"count"');
  });
});

describe("Simon Tatham's game IDs", () => {
  test.each([
    ["unruly:2x2u:aBb", { given: "r1c1=0 r2c1=1" }, { distinct: true }],
    ["bridges:3x1m4L:Aa2", { island: "r1c1=10 r1c3=2" }, { bridges: 4, loops: false }],
    ["unequal:2:0R,1,0,0U,", { given: "r1c2=1", sign: "r1c2:left=Greater r2c2:top=Less" }, { adjacent: false }],
    ["unequal:2a:0R,0L,0,0,", { bar: "r1c2:left" }, { adjacent: true }],
    ["keen:2:_2a_,s1m2a1", { cage: "r1c1+r2c1=1,Subtract r1c2=2,Multiply r2c2=1,Add" }, {}],
    ["dominosa:1:0011[0][1]", { number: "r1c1=0 r1c2=0 r1c3=1 r2c1=1 r2c2=0 r2c3=1" }, {}],
    [
      "tracks:2x1:5a,1,S1,S2",
      { given: "r1c2:left=1 r1c1:left=1", count: "top:c1=1 top:c2=1 left:r1=2", end: "r1c2:bottom r1c1:left" },
      {},
    ],
    ["magnets:3x1:1..,.,...,1,LR*", { plus: "top:c1=1", minus: "right:r1=1", plate: "r1c1+r1c2", block: "r1c3" }, {}],
  ])("%s is read", (id, clues, options) => {
    expect(cluesOf(decoded(id))).toEqual(clues);
    expect(decoded(id).options).toEqual(options);
  });

  test("an ID may be in a link to its page, or bare with its genre", () => {
    const puzzle = decoded("towers:2:1///////,a2b");
    const page = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/towers.html";
    expect(decoded(`${page}#2:1///////%2Ca2b`)).toEqual(puzzle);
    expect(decoded("2:1///////,a2b", "skyscrapers")).toEqual(puzzle);
    expect(() => decoded("2:1///////,a2b")).toThrow("does not name its game");
    expect(() => decoded(`${page}#5de%2312345`)).toThrow("random seed");
  });
});

describe.skipIf(!hasShared())("the shared puzzles", () => {
  const links = () => sharedCases("links").filter(({ genre }) => genre !== "sudoku" && genre !== "nonogram");

  test("every link has its genre and size, and is written back to the same puzzle", () => {
    for (const { url, genre, width, height } of links()) {
      const puzzle = decoded(url);
      expect(puzzle, url).toMatchObject({ genre, width, height });
      expect(decoded(writePuzzlink(puzzle)), url).toEqual(puzzle);
    }
  });

  test("a game ID has the clues of its link", () => {
    const twins = links().filter((line) => line.tatham_id);
    expect(twins.length).toBeGreaterThan(200);
    for (const { url, tatham_id: id } of twins) expect(decoded(id).clues, id).toEqual(decoded(url).clues);
  });

  test("each input to refuse is refused with its cause", () => {
    for (const { input, why, name } of sharedCases("refuse")) {
      const [link] = linksIn({ text: input, number: 1 }, undefined, true);
      expect(() => readLink(link, createContext({})), input).toThrow(new RegExp(name ?? why, "i"));
    }
  });
});
