import { expect, test } from "vitest";
import { sceneToText } from "../../src/draw/terminal.ts";
import { displayWidth } from "../../src/draw/text.ts";
import { valuesScene } from "../../src/draw/values.ts";
import { crosswordScene, nonogramScene, sudokuScene } from "./scenes.ts";

const lines = (scene, options?) => sceneToText(scene, options).split("\n");
const booleans = (...rows) => rows.map((row) => [...row].map((ink) => ink === "#"));

test("a Sudoku shows its boxes", () => {
  expect(lines(sudokuScene()).slice(0, 5)).toEqual([
    "┌───────┬───────┬───────┐",
    "│ 5 3 · │ · 7 · │ · · · │",
    "│ 6 · · │ 1 9 5 │ · · · │",
    "│ · 9 8 │ · · · │ · 6 · │",
    "├───────┼───────┼───────┤",
  ]);
});

test("a nonogram's clues line up with its cells", () => {
  expect(lines(nonogramScene(["#.#", "###"], true))).toEqual([
    "      2 1 2",
    "    ┌──────┐",
    "1 1 │██ ·██│",
    "  3 │██████│",
    "    └──────┘",
  ]);
});

test("a crossword shows numbers, blocks and bars", () => {
  const scene = crosswordScene(["AT", "N#"], (word) => `not ${word}`, true);
  scene.parts[0].marks.push({ look: "wall", at: [{ on: "side", side: "left", row: 0, column: 1 }] });
  expect(lines(scene).slice(0, 5)).toEqual(["┏━━━┳━━━┓", "┃¹A ┃ T ┃", "┠───╀───┨", "┃ N │███┃", "┗━━━┷━━━┛"]);
});

test("a picture too wide for the terminal goes to half blocks", () => {
  const scene = valuesScene({ p: booleans("##..", "#.#.") });
  expect(lines(scene, { width: 80 })[2]).toBe("│████    │");
  expect(lines(scene, { width: 8 })).toEqual(["p", "┌────┐", "│█▀▄ │", "└────┘"]);
});

test("differences are marked without colour", () => {
  const first = { n: 1, same: [1, 2], grid: [[1, 2]], words: ["AB", "CD"], picture: booleans("#.") };
  const text = sceneToText(
    valuesScene(first, { other: { ...first, n: 2, grid: [[1, 3]], words: ["AB", "XD"], picture: booleans("..") } }),
  );
  for (const piece of ["n = 1  (or 2)\nsame = [1, 2]\n", "│ 1 [2]│", "│[C] D │", "│█?  │"])
    expect(text).toContain(piece);
  expect(text).not.toContain("\x1b");
});

test("a 3-D array is a grid for each layer, and other values are lines", () => {
  const { parts } = valuesScene({ cube: [[[1]], [[2]]], big: 2n ** 70n, none: [], words: ["A", "BC"] });
  expect(parts.map((part) => part.caption ?? part.lines)).toEqual([
    "cube[0]",
    "cube[1]",
    ["big = 1180591620717411303424", "none = []", "words = [A, BC]"],
  ]);
});

test("wide and combining characters keep a table square, also when it wraps", () => {
  const rows = [
    [{ text: "日本語" }, { text: "e\u0301 🦓" }],
    [{ text: "a rather long cell of text" }, { text: "x", marked: true }],
  ];
  const drawn = lines({ parts: [{ type: "table", header: ["a", "b"], rows }] }, { width: 24 });
  expect(new Set(drawn.map(displayWidth))).toEqual(new Set([24]));
  expect(displayWidth("日本語e\u0301🦓")).toBe(9);
});

test("long lines wrap under their text and lose nothing", () => {
  const scene = { parts: [{ type: "lines", lines: ["12. one two three abcdefghijklmnop"] }] };
  expect(lines(scene, { width: 14 })).toEqual(["12. one two", "    three abcd", "    efghijklmn", "    op"]);
});
