import { aroundOf, cellGrids, cluesAt, fits, lineFrom, linesOf, outsideClues, valuesAt } from "./grids.ts";
import { cellsOf, nameOf, positionOf, randomRegions, range, scattered, testGenre } from "./harness.ts";

const FOUR = { width: 4, height: 4 };

const upTo = (most) => range(most).map((index) => index + 1);
const sum = (list) => list.reduce((total, value) => total + value, 0);
const differ = (list) => new Set(list).size === list.length;

const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

/** Every square whose rows and columns are each an order of these items. */
function squaresOf(items) {
  const rows = [...new Map(orders(items).map((row) => [String(row), row])).values()];
  const room = (value) => items.filter((item) => item === value).length;
  const follows = (above, row) =>
    row.every((value, at) => above.filter((one) => one[at] === value).length < room(value));
  const grow = (squares) =>
    squares.flatMap((above) => rows.flatMap((row) => (follows(above, row) ? [[...above, row]] : [])));
  return items.reduce(grow, [[]]).map((cells) => ({ cells }));
}

const LATIN_SQUARES = squaresOf(upTo(4));

const keepsGivens = ({ clues }, cells) =>
  clues.given.every(({ at, value }) => valuesAt(at.map(positionOf), cells)[0] === value);

const someGivens = (random, size, most) => scattered(random, size, 0.08, () => 1 + random.below(most));

/** The stretches of a line between its zeros, each with the index at which it starts. */
const runsIn = (line) =>
  Array.from(line.join("").matchAll(/[^0]+/g), (match) => ({ start: match.index, run: [...match[0]].map(Number) }));

testGenre("kakuro", {
  rounds: 10,
  puzzle(random) {
    const total = () => random.pick([null, "?", 4 + random.below(12), 4 + random.below(12)]);
    const block = [
      { at: ["r1c1"], value: [null, total()] },
      { at: ["r2c1"], value: [null, total()] },
    ];
    const sums = ["top:c2", "top:c3"].map((place) => ({ at: [place], value: 4 + random.below(12) }));
    if (random.below(2)) return { width: 3, height: 2, clues: { block, sum: sums } };
    const turned = block.map(({ value }, at) => ({ at: [nameOf(0, at)], value: value.toReversed() }));
    return { width: 2, height: 3, clues: { block: turned, sum: [{ at: ["left:r3"], value: sums[0].value }] } };
  },
  candidates: (puzzle) => cellGrids(puzzle, upTo(9), "block"),
  isSolution(puzzle, { cells }) {
    const [blocks, sums] = [cluesAt(puzzle, "block"), cluesAt(puzzle, "sum")];
    const across = (row, start) => (start ? blocks.get(nameOf(row, start - 1))[1] : sums.get(`left:r${row + 1}`));
    const down = (column, start) => (start ? blocks.get(nameOf(start - 1, column))[0] : sums.get(`top:c${column + 1}`));
    return linesOf(cells).every((lines, way) =>
      lines.every((line, index) =>
        runsIn(line).every(
          ({ start, run }) => differ(run) && fits([across, down][way](index, start) ?? null, sum(run)),
        ),
      ),
    );
  },
});

const OPERATIONS = {
  Add: (a, b) => a + b,
  Subtract: (a, b) => a - b,
  Multiply: (a, b) => a * b,
  Divide: (a, b) => a / b,
};
const resultOf = (at, cells, sign) => valuesAt(at.map(positionOf), cells).sort().reverse().reduce(OPERATIONS[sign]);

testGenre("kenken", {
  puzzle(random) {
    const { cells } = random.pick(LATIN_SQUARES);
    const cage = randomRegions(random, FOUR, 7).map(({ at }) => {
      const isWhole = (sign) => Number.isInteger(resultOf(at, cells, sign)) && resultOf(at, cells, sign) >= 0;
      const sign = random.pick(Object.keys(OPERATIONS).filter(isWhole));
      const target = resultOf(at, cells, sign);
      return {
        at,
        value: random.pick([
          [target, sign],
          [target, sign],
          [target, null],
          [target, "?"],
          [null, null],
        ]),
      };
    });
    return { ...FOUR, clues: { cage: cage.slice(random.below(5)), given: someGivens(random, FOUR, 4) } };
  },
  candidates: () => LATIN_SQUARES,
  isSolution: (puzzle, { cells }) =>
    keepsGivens(puzzle, cells) &&
    puzzle.clues.cage.every(({ at, value: [target, told] }) =>
      Object.keys(OPERATIONS).some((sign) => fits(told, sign) && fits(target, resultOf(at, cells, sign))),
    ),
});

/** Each inner side's name, with the numbers before and after it. */
const pairsIn = (cells) =>
  cellsOf(FOUR).flatMap(([r, c]) => [
    ...(r > 0 ? [[`${nameOf(r, c)}:top`, cells[r - 1][c], cells[r][c]]] : []),
    ...(c > 0 ? [[`${nameOf(r, c)}:left`, cells[r][c - 1], cells[r][c]]] : []),
  ]);

testGenre("futoshiki", {
  puzzle(random) {
    const adjacent = random.below(2) === 0;
    const pairs = pairsIn(random.pick(LATIN_SQUARES).cells);
    const bar = pairs.filter(([, a, b]) => Math.abs(a - b) === 1 && (adjacent || random.below(8) === 0));
    const sign = pairs.filter(() => !adjacent && random.below(6) === 0);
    const clues = {
      bar: bar.map(([side]) => ({ at: [side] })),
      sign: sign.map(([side, a, b]) => ({ at: [side], value: a < b ? "Less" : "Greater" })),
      given: someGivens(random, FOUR, 4),
    };
    return { ...FOUR, options: { adjacent }, clues };
  },
  candidates: () => LATIN_SQUARES,
  isSolution(puzzle, { cells }) {
    const [bars, signs] = [cluesAt(puzzle, "bar"), cluesAt(puzzle, "sign")];
    const obeys = ([side, a, b]) =>
      signs.get(side) !== (a < b ? "Greater" : "Less") &&
      (Math.abs(a - b) === 1 ? bars.has(side) || !puzzle.options.adjacent : !bars.has(side));
    return keepsGivens(puzzle, cells) && pairsIn(cells).every(obeys);
  },
});

testGenre("skyscrapers", {
  puzzle(random) {
    const number = outsideClues(random, FOUR, 0.2, () => random.pick([1, 2, 2, 3, 4, "?"]));
    return { ...FOUR, clues: { number, given: someGivens(random, FOUR, 4) } };
  },
  candidates: () => LATIN_SQUARES,
  isSolution: (puzzle, { cells }) =>
    keepsGivens(puzzle, cells) &&
    puzzle.clues.number.every(({ at, value }) => {
      const skyline = lineFrom(at[0], cells).map((_, index, line) => Math.max(...line.slice(0, index + 1)));
      return fits(value, new Set(skyline).size);
    }),
});

/** For the genres that number each room. `clash(a, b, number)` says whether two cells may not share that number. */
function numberedRooms(clash) {
  return {
    rounds: 25,
    puzzle(random) {
      const size = { width: 4, height: 2 };
      const room = randomRegions(random, size, random.pick([2, 3, 3])).sort((a, b) => a.at.length - b.at.length);
      const block = room[0].at.length === 1 && random.below(2) ? [room.shift()] : [];
      return {
        ...size,
        clues: { room, block, given: [{ at: room.at(-1).at.slice(0, 1), value: 1 + random.below(2) }] },
      };
    },
    candidates({ clues, height, width }) {
      const fill = (maps, { at }) =>
        maps.flatMap((map) => orders(at).map((order) => [...map, ...order.map((name, index) => [name, index + 1])]));
      return clues.room.reduce(fill, [[]]).map((entries) => {
        const numbers = new Map(entries);
        return { cells: range(height).map((r) => range(width).map((c) => numbers.get(nameOf(r, c)) ?? 0)) };
      });
    },
    isSolution(puzzle, { cells }) {
      const all = cellsOf(puzzle);
      const values = valuesAt(all, cells);
      const clashes = (a, at) => all.some((b, to) => to < at && values[to] === values[at] && clash(a, b, values[at]));
      return keepsGivens(puzzle, cells) && !all.some((cell, at) => values[at] > 0 && clashes(cell, at));
    },
  };
}

testGenre(
  "ripple-effect",
  numberedRooms(([r1, c1], [r2, c2], number) => (r1 === r2 || c1 === c2) && Math.abs(r1 - r2 + c1 - c2) - 1 < number),
);

testGenre(
  "suguru",
  numberedRooms(([r1, c1], [r2, c2]) => Math.abs(r1 - r2) <= 1 && Math.abs(c1 - c2) <= 1),
);

testGenre("str8ts", {
  puzzle(random) {
    const size = { width: 3, height: 3 };
    return { ...size, clues: { block: scattered(random, size, 0.3, () => random.pick(["?", "?", 1, 2, 3])) } };
  },
  candidates: (puzzle) => cellGrids(puzzle, upTo(3), "block"),
  isSolution(puzzle, { cells }) {
    const blocks = cluesAt(puzzle, "block");
    const shown = cells.map((row, r) => row.map((value, c) => blocks.get(nameOf(r, c)) ?? value));
    const isStraight = ({ run }) => "123".includes(run.toSorted().join(""));
    return (
      linesOf(shown)
        .flat()
        .every((line) => differ(line.filter((value) => value !== "?"))) &&
      linesOf(cells).flat().flatMap(runsIn).every(isStraight)
    );
  },
});

testGenre("easy-as-abc", {
  puzzle(random) {
    const letters = 2 + random.below(2);
    const first = outsideClues(random, FOUR, 0.2, () => 1 + random.below(letters));
    return { ...FOUR, options: { letters }, clues: { first, given: someGivens(random, FOUR, letters) } };
  },
  candidates: ({ options }) => squaresOf(upTo(4).map((letter) => (letter > options.letters ? 0 : letter))),
  isSolution: (puzzle, { cells }) =>
    keepsGivens(puzzle, cells) &&
    puzzle.clues.first.every(({ at, value }) => lineFrom(at[0], cells).find(Boolean) === value),
});

testGenre("hidato", {
  rounds: 10,
  puzzle(random) {
    const size = { width: 4, height: 2 };
    const [block, given] = [0, 1].map((row) => [nameOf(row, random.below(4))]);
    return { ...size, clues: { block: [{ at: block }], given: [{ at: given, value: 1 + random.below(7) }] } };
  },
  candidates: ({ clues }) =>
    orders(upTo(7)).map((order) => {
      const list = order.toSpliced(positionOf(clues.block[0].at[0])[1], 0, 0);
      return { cells: [list.slice(0, 4), list.slice(4)] };
    }),
  isSolution: (puzzle, { cells }) =>
    keepsGivens(puzzle, cells) &&
    cellsOf(puzzle).every(
      ([r, c]) => cells[r][c] <= 1 || valuesAt(aroundOf([r, c], puzzle), cells).includes(cells[r][c] - 1),
    ),
});
