import { expect, test } from "vitest";
import { cell, cellName, corner, outside, parseCell, parsePlace, placeName, sideOf } from "../../src/board/place.ts";

const size = { width: 4, height: 3 };

test.each([
  ["r3c4", cell(2, 3)],
  ["r2c1:top", sideOf(cell(0, 0), "bottom", size)],
  ["r1c2:left", sideOf(cell(0, 0), "right", size)],
  ["r3c4:bottom", sideOf(cell(2, 3), "bottom", size)],
  ["r3c4:right", sideOf(cell(2, 3), "right", size)],
  ["r4c5:corner", corner(3, 4)],
  ["top:c4", outside("top", 3)],
  ["right:r3", outside("right", 2)],
])("%s names its place, and is read back", (name, place) => {
  expect(placeName(place)).toBe(name);
  expect(parsePlace(` ${name.toUpperCase()}`, size)).toEqual(place);
});

test.each(["r0c1", "r4c1", "r1c5:top", "r5c1:corner", "top:r1", "left:r4", "r1c1:up", ""])("%j is no place", (name) => {
  expect(parsePlace(name, size)).toBeUndefined();
});

test("cells are indexed row by row", () => {
  expect(cellName(6, 4)).toBe("r2c3");
  expect(["r2c3", "r2c3:top"].map((name) => parseCell(name, size))).toEqual([6, undefined]);
});
