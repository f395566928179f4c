import { expect, test } from "vitest";
import { checkShape, claimOn, factOn, symbolLayer } from "../../src/board/layer.ts";
import { neighboursOf } from "../../src/board/neighbours.ts";
import { parseSize, scaledTo } from "../../src/board/size.ts";
import { parseSymmetry, symmetricGroups, twinsOf } from "../../src/board/symmetry.ts";

const [wide, square] = [
  { width: 4, height: 3 },
  { width: 4, height: 4 },
];

test("a size is one number or two", () => {
  expect([4, "4x3", " 4 X 3", "4×3"].map((size) => parseSize(size))).toEqual([square, wide, wide, wide]);
  expect(["", "4x", "-4", 4.5, "4x3x2"].filter((size) => parseSize(size))).toEqual([]);
  expect(parseSize(8, (side) => scaledTo(side, wide))).toEqual({ width: 8, height: 6 });
});

test("neighbours stop at the rim", () => {
  expect([3, 4, 5].map((cell) => neighboursOf(cell, wide))).toEqual([
    [2, 7],
    [5, 0, 8],
    [4, 6, 1, 9],
  ]);
});

test.each([
  ["none", [1]],
  ["180", [1, 14]],
  ["quarter", [1, 7, 14, 8]],
  ["Mirror", [1, 2]],
  ["flip", [1, 13]],
  ["diagonal", [1, 4]],
  ["antidiagonal", [1, 11]],
  ["mirror-flip", [1, 2, 13, 14]],
])("the symmetry %s parts the cells into groups of twins", (name, twins) => {
  const symmetry = parseSymmetry(name, square, "grid");
  expect(twinsOf(1, square, symmetry)).toEqual(twins);
  expect(
    symmetricGroups(square, symmetry)
      .flat()
      .sort((a, b) => a - b),
  ).toEqual([...Array(16).keys()]);
});

test("only a square board can swap its rows and columns", () => {
  expect(() => parseSymmetry("diagonal", wide, "grid")).toThrow("not a symmetry of a 4x3 grid");
});

test("facts and claims are each other's reverse", () => {
  const layer = symbolLayer(wide, "ABb", 1);
  const claim = claimOn(layer, { name: "R2C3", not: "a" });
  expect([claim, factOn(layer, claim)]).toEqual([
    { cell: 6, value: 1, holds: false },
    { name: "r2c3", not: "A" },
  ]);
  expect(claimOn(layer, { name: "r1c1", is: "b" }).value).toBe(3);
  expect(() => claimOn(layer, { name: "r4c1", is: "A" })).toThrow("not a cell");
  expect(() => claimOn(layer, { name: "r1c1", is: "" })).toThrow('cannot be ""');
});

test("an answer of another shape is refused at its line", () => {
  const rows = ["abcd", "abc", "abcd"].map((row, at) => ({ marks: [...row], line: at + 1 }));
  expect(() => checkShape(wide, rows)).toThrow(expect.objectContaining({ line: 2 }));
  expect(() => checkShape(wide, [])).toThrow("0 rows");
});
