import { aroundOf, cellGrids, cluesAt, fits, lineFrom, linesOf, outsideClues, valuesAt } from "./grids.ts";
import {
  cellsOf,
  nameOf,
  neighboursOf,
  piecesOf,
  positionOf,
  randomRegions,
  range,
  scattered,
  testGenre,
} from "./harness.ts";

const count = (list, value = 1) => list.filter((item) => item === value).length;
const filled = (puzzle, cells) => cellsOf(puzzle).filter(([row, column]) => cells[row][column]);
const sometimes = (random, most) => (random.below(2) ? "?" : random.below(most + 1));

const countsFit = (puzzle, layer, cells, value = 1) =>
  puzzle.clues[layer].every(({ at, value: told }) => fits(told, count(lineFrom(at[0], cells), value)));

const blocksFit = (puzzle, cells) =>
  puzzle.clues.block.every(({ at, value }) => {
    const beside = valuesAt(neighboursOf(positionOf(at[0]), puzzle), cells);
    return fits(value, beside.filter(Boolean).length);
  });

testGenre("akari", {
  rounds: 12,
  puzzle(random) {
    const size = { width: 4, height: 3 };
    return { ...size, clues: { block: scattered(random, size, 0.25, () => sometimes(random, 2)) } };
  },
  candidates: (puzzle) => cellGrids(puzzle, [0, 1], "block"),
  isSolution(puzzle, { cells }) {
    const blocks = cluesAt(puzzle, "block");
    const sees = ([r1, c1], [r2, c2]) =>
      (r1 === r2 || c1 === c2) &&
      !cellsOf(puzzle).some(
        ([r, c]) => blocks.has(nameOf(r, c)) && (r - r1) * (r - r2) <= 0 && (c - c1) * (c - c2) <= 0,
      );
    const bulbs = filled(puzzle, cells);
    const lights = (cell) => bulbs.filter((bulb) => sees(bulb, cell)).length;
    return (
      blocksFit(puzzle, cells) &&
      bulbs.every((bulb) => lights(bulb) === 1) &&
      cellsOf(puzzle).every((cell) => blocks.has(nameOf(...cell)) || lights(cell) > 0)
    );
  },
});

testGenre("tents", {
  rounds: 40,
  puzzle(random) {
    const size = { width: 4, height: 3 };
    const counts = outsideClues(random, size, 0.1, () => random.below(2));
    return { ...size, clues: { tree: scattered(random, size, 0.25), count: counts } };
  },
  candidates: (puzzle) => cellGrids(puzzle, [0, 1], "tree"),
  isSolution(puzzle, { cells }) {
    const tents = filled(puzzle, cells);
    const pairsOff = ([tree, ...trees], free) =>
      tree === undefined
        ? free.length === 0
        : free.some(
            (tent) =>
              Math.abs(tent[0] - tree[0]) + Math.abs(tent[1] - tree[1]) === 1 &&
              pairsOff(
                trees,
                free.filter((other) => other !== tent),
              ),
          );
    return (
      tents.every((tent) => count(valuesAt(aroundOf(tent, puzzle), cells)) === 0) &&
      countsFit(puzzle, "count", cells) &&
      pairsOff(
        puzzle.clues.tree.map(({ at }) => positionOf(at[0])),
        tents,
      )
    );
  },
});

testGenre("battleships", {
  rounds: 40,
  puzzle(random) {
    const size = { width: 4, height: 3 };
    const parts = ["Water", "Top", "Bottom", "Leftmost", "Rightmost", "Middle", "Single", "?"];
    const part = scattered(random, size, 0.08, () => random.pick(parts));
    const fleet = random.pick([[2, 1], [3, 1], [2, 2, 1], [3, 2], [1, 1], [4]]);
    return { ...size, options: { fleet }, clues: { part, count: outsideClues(random, size, 0.05, () => 1) } };
  },
  candidates: (puzzle) => cellGrids(puzzle, [0, 1]),
  isSolution(puzzle, { cells }) {
    if (count(cells.flat()) !== puzzle.options.fleet.reduce((a, b) => a + b)) return false;
    const ships = piecesOf(filled(puzzle, cells), (cell) => aroundOf(cell, puzzle));
    const isStraight = (ship) => [0, 1].some((axis) => ship.every((cell) => cell[axis] === ship[0][axis]));
    function partAt([row, column]) {
      const ship = ships.find((one) => one.some(([r, c]) => r === row && c === column))?.toSorted();
      if (!ship) return "Water";
      if (ship.length === 1) return "Single";
      const [first, last] = ship[0][0] === ship[1][0] ? ["Leftmost", "Rightmost"] : ["Top", "Bottom"];
      return { [ship[0]]: first, [ship.at(-1)]: last }[[row, column]] ?? "Middle";
    }
    return (
      String(ships.map((ship) => ship.length).sort()) === String(puzzle.options.fleet.toSorted()) &&
      ships.every(isStraight) &&
      countsFit(puzzle, "count", cells) &&
      puzzle.clues.part.every(({ at, value }) => {
        const part = partAt(positionOf(at[0]));
        return value === "?" ? part !== "Water" : part === value;
      })
    );
  },
});

testGenre("minesweeper", {
  puzzle(random) {
    const size = { width: 3, height: 3 };
    const number = scattered(random, size, 0.3, () => sometimes(random, 3));
    return { ...size, options: { mines: random.below(4) }, clues: { number } };
  },
  candidates: (puzzle) => cellGrids(puzzle, [0, 1], "number"),
  isSolution: (puzzle, { cells }) =>
    [0, count(cells.flat())].includes(puzzle.options.mines) &&
    puzzle.clues.number.every(({ at, value }) =>
      fits(value, count(valuesAt(aroundOf(positionOf(at[0]), puzzle), cells))),
    ),
});

testGenre("magnets", {
  puzzle(random) {
    const size = { width: 4, height: 2 };
    const [block, ...plate] = randomRegions(random, size, 4).sort((a, b) => a.at.length - b.at.length);
    const counts = () => outsideClues(random, size, 0.1, () => random.below(2));
    const given = [{ at: plate[2].at.slice(-1), value: random.pick(["Plus", "?"]) }];
    return {
      ...size,
      clues: { plate, block: block.at.map((name) => ({ at: [name] })), plus: counts(), minus: counts(), given },
    };
  },
  candidates: (puzzle) => cellGrids(puzzle, [0, 1, 2], "block"),
  isSolution(puzzle, { cells }) {
    const poleAt = ([row, column]) => cells[row][column];
    function isPlate({ at }) {
      const poles = at.map(positionOf).filter(poleAt);
      if (poles.length !== 2) return poles.length === 0 || at.length === 1;
      return Math.abs(poles[0][0] - poles[1][0]) + Math.abs(poles[0][1] - poles[1][1]) === 1;
    }
    const [given] = puzzle.clues.given;
    return (
      filled(puzzle, cells).every((cell) =>
        neighboursOf(cell, puzzle).every((near) => poleAt(near) !== poleAt(cell)),
      ) &&
      puzzle.clues.plate.every(isPlate) &&
      (given.value === "?" || poleAt(positionOf(given.at[0])) === 1) &&
      countsFit(puzzle, "plus", cells, 1) &&
      countsFit(puzzle, "minus", cells, 2)
    );
  },
});

// Each cell is cut along both diagonals into a top, a right, a bottom and a left quarter, in units of half a cell.
const QUARTERS = [
  [
    [0, 0],
    [0, 2],
  ],
  [
    [0, 2],
    [2, 2],
  ],
  [
    [2, 2],
    [2, 0],
  ],
  [
    [2, 0],
    [0, 0],
  ],
];
const SHADED_QUARTERS = [[], [3, 0], [0, 1], [1, 2], [2, 3]];

testGenre("shakashaka", {
  rounds: 6,
  puzzle(random) {
    const [height, names] = random.pick([
      [2, ["r1c1", "r2c1"]],
      [2, []],
      [3, ["r1c3", "r3c1"]],
      [3, ["r1c1", "r3c3"]],
    ]);
    return { width: 3, height, clues: { block: names.map((name) => ({ at: [name], value: sometimes(random, 2) })) } };
  },
  candidates: (puzzle) => cellGrids(puzzle, range(5), "block"),
  isSolution(puzzle, { cells }) {
    // A quick first test: a tilted rectangle's opposite sides are equally long.
    const all = cells.flat();
    if (count(all, 1) !== count(all, 3) || count(all, 2) !== count(all, 4)) return false;
    const blocks = cluesAt(puzzle, "block");
    const white = cellsOf(puzzle)
      .filter((cell) => !blocks.has(nameOf(...cell)))
      .flatMap(([r, c]) =>
        range(4).flatMap((side) => (SHADED_QUARTERS[cells[r][c]].includes(side) ? [] : [[r, c, side]])),
      );
    const touching = ([r, c, side]) => [
      [r, c, (side + 1) % 4],
      [r, c, (side + 3) % 4],
      [r + [-1, 0, 1, 0][side], c + [0, 1, 0, -1][side], (side + 2) % 4],
    ];
    // A rectangle fills its bounding box, upright or tilted. A quarter's area is 1.
    function isRectangle(area) {
      const points = area.flatMap(([r, c, side]) =>
        [...QUARTERS[side], [1, 1]].map(([y, x]) => [2 * r + y, 2 * c + x]),
      );
      const extent = (a, b) => {
        const values = points.map(([y, x]) => a * y + b * x);
        return Math.max(...values) - Math.min(...values);
      };
      return [extent(1, 0) * extent(0, 1), (extent(1, 1) * extent(1, -1)) / 2].includes(area.length);
    }
    return blocksFit(puzzle, cells) && piecesOf(white, touching).every(isRectangle);
  },
});

testGenre("slant", {
  puzzle(random) {
    const number = scattered(random, { width: 4, height: 4 }, 0.15, () => sometimes(random, 2));
    const atCorners = number.map(({ at, value }) => ({ at: [`${at}:corner`], value }));
    return { width: 3, height: 3, clues: { number: atCorners } };
  },
  candidates: (puzzle) => cellGrids(puzzle, [1, 2]),
  isSolution(puzzle, { cells }) {
    const lines = cellsOf(puzzle).map(([r, c]) =>
      (cells[r][c] === 1
        ? [
            [r, c],
            [r + 1, c + 1],
          ]
        : [
            [r + 1, c],
            [r, c + 1],
          ]
      ).map(String),
    );
    const meeting = (corner) => lines.filter((ends) => ends.includes(String(corner)));
    const trees = piecesOf(cellsOf({ width: 4, height: 4 }), (corner) => meeting(corner).flat());
    return (
      trees.length === 16 - lines.length &&
      puzzle.clues.number.every(({ at, value }) => fits(value, meeting(positionOf(at[0])).length))
    );
  },
});

testGenre("binairo", {
  rounds: 12,
  puzzle(random) {
    const size = { width: 4, height: random.pick([3, 4]) };
    const sign = [{ at: [random.pick(["r2c2:top", "r3c4:left"])], value: random.pick(["Same", "Differ"]) }];
    const given = scattered(random, size, 0.15, () => random.below(2));
    return { ...size, options: { distinct: random.below(2) === 0 }, clues: { given, sign } };
  },
  candidates: (puzzle) => cellGrids(puzzle, [0, 1]),
  isSolution({ options, clues: { sign } }, { cells }) {
    const [rows, columns] = linesOf(cells).map((lines) => lines.map((line) => line.join("")));
    const isFair = (line) => Math.abs(2 * count([...line], "1") - line.length) <= 1 && !/000|111/.test(line);
    const isSame = sign[0].at[0] === "r2c2:top" ? cells[0][1] === cells[1][1] : cells[2][2] === cells[2][3];
    return (
      [...rows, ...columns].every(isFair) &&
      isSame === (sign[0].value === "Same") &&
      (!options.distinct || [rows, columns].every((lines) => new Set(lines).size === lines.length))
    );
  },
});
