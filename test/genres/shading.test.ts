import {
  cellsOf,
  everyGrid,
  neighboursOf,
  piecesOf,
  positionOf,
  randomRegions,
  range,
  scattered,
  testGenre,
} from "./harness.ts";

const SIZE = { width: 4, height: 3 };
const WAYS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const RING = [
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
];

/** What the checkers ask about a shading. Past the rim a cell is undefined. */
function shading(puzzle, cells) {
  const at = ([row, column]) => cells[row]?.[column];
  const having = (value, among = cellsOf(puzzle)) => among.filter((cell) => at(cell) === value);
  const pieces = (value) => piecesOf(having(value), (cell) => neighboursOf(cell, puzzle));
  const moved = ([row, column], [down, across]) => [row + down, column + across];
  const ray = (cell, way) => (at(moved(cell, way)) === 0 ? 1 + ray(moved(cell, way), way) : 0);
  return {
    at,
    having,
    pieces,
    ring: (cell) => RING.map((step) => at(moved(cell, step)) ?? 0),
    seen: (cell) => WAYS.reduce((sum, way) => sum + ray(cell, way), 1),
    hasBlock: (value) =>
      having(value).some((cell) =>
        [
          [0, 1],
          [1, 0],
          [1, 1],
        ].every((step) => at(moved(cell, step)) === value),
      ),
    isScattered: () => pieces(1).every(({ length }) => length === 1) && pieces(0).length <= 1,
    numbers: (puzzle.clues.number ?? []).map(({ at: [name], value }) => ({ cell: positionOf(name), value })),
    rooms: (puzzle.clues.room ?? []).map(({ at: names, value }) => ({ within: names.map(positionOf), value })),
  };
}

const says = (value, actual) => value === "?" || value === actual;
const has = (cells, cell) => cells.some((each) => `${each}` === `${cell}`);
const numbered = (share, values) => (random) => ({ number: scattered(random, SIZE, share, () => random.pick(values)) });

function testShading(genre, clues, isSolution, { size = SIZE, rounds = 12 } = {}) {
  testGenre(genre, {
    rounds,
    puzzle: (random) => ({ ...size, clues: clues(random, size) }),
    candidates: (puzzle) => Array.from(everyGrid(puzzle), (cells) => ({ cells })),
    isSolution: (puzzle, { cells }) => isSolution(shading(puzzle, cells), puzzle),
  });
}

testShading("nurikabe", numbered(0.18, [1, 2, 3, 4, "?"]), ({ at, pieces, numbers, hasBlock }) => {
  const isIsland = (piece) => {
    const own = numbers.filter(({ cell }) => has(piece, cell));
    return own.length === 1 && says(own[0].value, piece.length);
  };
  return numbers.every(({ cell }) => !at(cell)) && !hasBlock(1) && pieces(1).length <= 1 && pieces(0).every(isIsland);
});

testShading("hitori", numbered(0.9, [1, 2, 3, 4, 5]), ({ at, numbers, isScattered }) => {
  const left = numbers.filter(({ cell }) => !at(cell));
  const differ = (axis) => new Set(left.map(({ cell, value }) => `${cell[axis]} ${value}`)).size === left.length;
  return differ(0) && differ(1) && isScattered();
});

testShading(
  "heyawake",
  (random) => ({
    room: randomRegions(random, SIZE, 4).map((room) => ({ ...room, value: random.pick([1, undefined, undefined]) })),
  }),
  ({ at, having, rooms, isScattered }, puzzle) => {
    const roomOf = (cell) => rooms.find(({ within }) => has(within, cell));
    const crossings = (cell, [down, across]) => {
      const next = [cell[0] + down, cell[1] + across];
      return at(next) === 0 ? Number(roomOf(cell) !== roomOf(next)) + crossings(next, [down, across]) : 0;
    };
    return (
      rooms.every(({ within, value }) => says(value ?? "?", having(1, within).length)) &&
      isScattered() &&
      having(0, cellsOf(puzzle)).every((cell) => WAYS.every((way) => crossings(cell, way) < 2))
    );
  },
);

const allSee = ({ at, numbers, seen }) => numbers.every(({ cell, value }) => !at(cell) && says(value, seen(cell)));

testShading("kurodoko", numbered(0.18, [2, 3, 4, 5, 6, "?"]), (view) => allSee(view) && view.isScattered());

testShading("cave", numbered(0.25, [2, 3, 4, 5, "?"]), (view) => {
  const isOuter = (cell) => neighboursOf(cell, SIZE).length < 4;
  return allSee(view) && view.pieces(0).length <= 1 && view.pieces(1).every((piece) => piece.some(isOuter));
});

testShading("nurimisaki", numbered(0.15, [2, 3, "?", "?"]), (view) => {
  const { having, numbers, hasBlock, pieces } = view;
  const capes = () => having(0).filter((cell) => having(0, neighboursOf(cell, SIZE)).length === 1);
  const circles = numbers.map(({ cell }) => cell);
  return allSee(view) && !hasBlock(0) && !hasBlock(1) && pieces(0).length <= 1 && `${capes()}` === `${circles}`;
});

testShading("mosaic", numbered(0.4, [2, 3, 4, "?"]), ({ at, numbers, ring }) =>
  numbers.every(({ cell, value }) => says(value, ring(cell).filter(Boolean).length + at(cell))),
);

testShading("tapa", numbered(0.15, [[0], [2], [3], [5], [8], ["?"], [1, 1], [2, 1], [1, "?"], ["?", "?"]]), (view) => {
  const fits = ({ cell, value }) => {
    const ring = view.ring(cell).join("");
    const gap = Math.max(ring.indexOf("0"), 0);
    const runs = ((ring.slice(gap) + ring.slice(0, gap)).match(/1+/g) ?? [""]).map(({ length }) => length);
    const take = (length) => length === "?" || (runs.includes(length) && runs.splice(runs.indexOf(length), 1));
    return !view.at(cell) && runs.length === value.length && value.every(take);
  };
  return view.numbers.every(fits) && !view.hasBlock(1) && view.pieces(1).length <= 1;
});

testShading(
  "norinori",
  (random) => ({ room: randomRegions(random, SIZE, 2 + random.below(2)) }),
  ({ having, rooms, pieces }) =>
    rooms.every(({ within }) => having(1, within).length === 2) && pieces(1).every(({ length }) => length === 2),
);

testShading(
  "lits",
  (random, size) => ({
    room: randomRegions(random, size, 2),
    wall: range(random.below(2)).map(() => ({ at: ["r2c2:left"] })),
  }),
  ({ at, having, rooms, pieces, hasBlock }, puzzle) => {
    const shapes = rooms.map(({ within }) => having(1, within));
    if (shapes.some(({ length }) => length !== 4)) return false;
    const near = (cell) => neighboursOf(cell, puzzle);
    // The distances between its cells tell a tetromino, however it lies.
    const letter = (shape) =>
      `${shape.flatMap((a) => shape.map((b) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2)).sort()}`;
    const isWalled = puzzle.clues.wall.length > 0 && at([1, 0]) && at([1, 1]);
    return (
      shapes.every((shape) => piecesOf(shape, near).length === 1) &&
      !shapes.some((shape) => isWalled && has(shape, [1, 0]) && has(shape, [1, 1])) &&
      !hasBlock(1) &&
      pieces(1).length === 1 &&
      letter(shapes[0]) !== letter(shapes[1])
    );
  },
  { rounds: 16 },
);
