import { expect, test } from "vitest";
import { createContext } from "../../src/api/context.ts";
import { modelOf } from "../../src/kits/pencil/rules.ts";
import { enumerate } from "../../src/search/enumerate.ts";
import {
  ask,
  cellsOf,
  everyGrid,
  everySides,
  nameOf,
  neighboursOf,
  piecesOf,
  positionOf,
  range,
  scattered,
  testGenre,
} from "./harness.ts";

const has = (cells, cell) => cells.some((each) => `${each}` === `${cell}`);

/** The regions that the borders make, unless a border lies inside one. */
function regionsOf(puzzle, { h, v }) {
  const isParted = (a, b) => (a[0] === b[0] ? v[a[0]][Math.max(a[1], b[1])] : h[Math.max(a[0], b[0])][a[1]]) === "1";
  const regions = piecesOf(cellsOf(puzzle), (a) => neighboursOf(a, puzzle).filter((b) => !isParted(a, b)));
  const isSplit = (region) => region.some((a) => neighboursOf(a, puzzle).some((b) => has(region, b) && isParted(a, b)));
  return regions.some(isSplit) ? undefined : regions;
}

function testDivision(genre, size, clues, isSolution) {
  const divisions = [...everySides(size, { rim: [1] })].filter((borders) => regionsOf(size, borders));
  testGenre(genre, {
    puzzle: (random) => ({ ...size, clues: clues(random, size) }),
    candidates: () => divisions.map((borders) => ({ borders })),
    isSolution: (puzzle, { borders }) => isSolution(regionsOf(puzzle, borders), puzzle.clues),
  });
}

testDivision(
  "shikaku",
  { width: 3, height: 3 },
  (random, size) => ({ number: scattered(random, size, 0.35, () => random.pick([2, 3, 4, "?", "?", "?"])) }),
  (regions, { number }) =>
    regions.every((region) => {
      const own = number.filter(({ at }) => has(region, positionOf(at[0])));
      const isRectangle = region.every(([row]) => region.every(([, column]) => has(region, [row, column])));
      return isRectangle && own.length === 1 && ["?", region.length].includes(own[0].value);
    }),
);

test("shikaku clues that could stretch far have the divisions that filling from the top left finds", async () => {
  const size = { width: 9, height: 8 };
  const clues = [
    [1, 1, "?"],
    [3, 4, "?"],
    [6, 2, 12],
    [5, 7, "?"],
    [0, 6, "?"],
  ];
  const divisions = (left) => {
    if (left.length === 0) return 1;
    const [[top, first]] = left;
    const ways = left.map(([bottom, last]) => {
      const isIn = ([row, column]) => row <= bottom && column >= first && column <= last;
      const [block, area] = [left.filter(isIn), (bottom - top + 1) * (last - first + 1)];
      const own = clues.filter((clue) => has(block, clue.slice(0, 2)));
      const fits = block.length === area && own.length === 1 && ["?", area].includes(own[0][2]);
      return fits ? divisions(left.filter((cell) => !isIn(cell))) : 0;
    });
    return ways.reduce((sum, count) => sum + count);
  };
  const number = clues.map(([row, column, value]) => ({ at: [`r${row + 1}c${column + 1}`], value }));
  const { count } = await ask("count", { genre: "shikaku", ...size, clues: { number } });
  expect(count).toBeGreaterThan(2);
  expect(count).toBe(divisions(cellsOf(size)));
});

const PARTS = { "": [0, 0], ":top": [-0.5, 0], ":left": [0, -0.5], ":corner": [-0.5, -0.5] };

testDivision(
  "galaxies",
  { width: 3, height: 3 },
  (random) => {
    // Dots at random seldom have a solution, so these are the middles of a few blocks.
    const [left, right] = random.pick([
      ["r2c1", "r2c3:left"],
      ["r2c2:left", "r2c3"],
    ]);
    const others = random.pick([
      [left, right],
      ["r2c2"],
      ["r2c2", "r1c1", "r3c3"],
      ["r2c2:corner", "r3c2", "r2c3:top"],
    ]);
    const more = random.pick([[], ["r1c2"], ["r1c3", "r3c1"], ["r1c2", "r3c2"], ["r3c3:top"]]);
    return { dot: [...new Set([...others, ...more])].map((name) => ({ at: [name], value: "White" })) };
  },
  (regions, { dot }) => {
    const centres = dot.map(({ at: [name] }) => positionOf(name).map((at, axis) => at + PARTS[name.slice(4)][axis]));
    const touches = (centre) => (cell) => cell.every((at, axis) => Math.abs(at - centre[axis]) < 1);
    return regions.every((region) => {
      const own = centres.filter((centre) => region.some(touches(centre)));
      return (
        own.length === 1 &&
        region.every((cell) =>
          has(
            region,
            cell.map((at, axis) => 2 * own[0][axis] - at),
          ),
        )
      );
    });
  },
);

testDivision(
  "dominosa",
  { width: 3, height: 2 },
  (random, size) => {
    const values = random.shuffle([0, 0, 0, 1, 1, 1]);
    return { number: cellsOf(size).map((cell, at) => ({ at: [nameOf(...cell)], value: values[at] })) };
  },
  (regions, { number }) => {
    const numberAt = (cell) => number.find(({ at }) => at[0] === nameOf(...cell)).value;
    return `${regions.map((region) => region.map(numberAt).sort().join("")).sort()}` === "00,01,11";
  },
);

test("a set of dominoes may lie in a board of any shape", async () => {
  const number = [0, 0, 1, 1, 0, 1].map((value, at) => ({ at: [nameOf(0, at)], value }));
  const { status, solutions } = await ask("check", { genre: "dominosa", width: 6, height: 1, clues: { number } });
  expect([status, solutions[0].borders.v]).toEqual(["unique", ["1010101"]]);
});

testGenre("fillomino", {
  rounds: 12,
  puzzle(random) {
    const size = { width: 3, height: 2 };
    return { ...size, clues: { given: scattered(random, size, 0.35, () => 1 + random.below(4)) } };
  },
  candidates(puzzle) {
    const given = (row, column) => puzzle.clues.given.find(({ at }) => at[0] === nameOf(row, column))?.value;
    const values = (row, column) => (given(row, column) ? [given(row, column)] : range(6).map((at) => at + 1));
    return Array.from(everyGrid(puzzle, values), (cells) => ({ cells }));
  },
  isSolution(puzzle, { cells }) {
    const at = ([row, column]) => cells[row][column];
    const regions = piecesOf(cellsOf(puzzle), (a) => neighboursOf(a, puzzle).filter((b) => at(a) === at(b)));
    return regions.every((region) => region.length === at(region[0]));
  },
});

test("a clash within one rule about the whole board marks the clues at fault", async () => {
  const number = Object.entries({ r1c1: 1, r2c3: 2, r2c4: 3, r4c1: 2 }).map(([name, value]) => ({ at: [name], value }));
  const { status, clashing } = await ask("check", { genre: "nurikabe", width: 5, height: 5, clues: { number } });
  expect([status, clashing]).toEqual(["none", [["r2c3", "r2c4"]]]);
});

test("an untold size is the size of its region, however far that may reach", async () => {
  const rules = `genre "Even Island": "Its size is even."; board 5 by 5;
    clue int<1..25> number on cells; answer bool sea on cells;
    invariant (!sea).regions?(number), number.all?(*even?), sea[cells.select(cell => cell.row > 0)].all?(*self);`;
  const clues = { number: [{ at: ["r1c1"], value: "?" }] };
  const model = modelOf({ genre: "even-island", rules, width: 5, height: 5, options: {}, clues });
  const found = [...enumerate(model, await createContext({}).engine())];
  expect(found.map((values) => Object.values(values).filter((isSea) => !isSea).length).sort()).toEqual([2, 4]);
});
