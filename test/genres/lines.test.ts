import { crossing, drawings, everyLoop, joinedTo, strands, usedCells, walk, withDegrees } from "./drawings.ts";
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

const SQUARE = { width: 4, height: 4 };
const OBLONG = { width: 4, height: 3 };
const LOOPS = everyLoop(SQUARE).map((lines) => ({ lines }));
const STEPS = { Up: [-1, 0], Down: [1, 0], Left: [0, -1], Right: [0, 1] };

const fits = (value, found) => value === "?" || value === undefined || value === found;
const cellOf = ({ at }) => positionOf(at[0]);
const clueAt = (clues, cell) => clues.find(({ at }) => at[0] === nameOf(...cell));
const someCells = (random, size, count) => random.shuffle(cellsOf(size)).slice(0, count);

testGenre("slitherlink", {
  puzzle(random) {
    const size = { width: 3, height: 3 };
    return { ...size, clues: { number: scattered(random, size, 0.3, () => random.pick([0, 1, 2, 2, 3, 4, "?"])) } };
  },
  // A loop along the sides of 3x3 cells is one through the centres of 4x4.
  candidates: () =>
    LOOPS.map(({ lines: { h, v } }) => ({ lines: { h: v.map((row) => row.slice(1, -1)), v: h.slice(1, -1) } })),
  isSolution: ({ clues }, { lines: { h, v } }) =>
    clues.number.every((clue) => {
      const [r, c] = cellOf(clue);
      return fits(clue.value, +h[r][c] + +h[r + 1][c] + +v[r][c] + +v[r][c + 1]);
    }),
});

testGenre("masyu", {
  puzzle: (random) => ({
    ...SQUARE,
    clues: { pearl: scattered(random, SQUARE, 0.12, () => random.pick(["White", "White", "Black", "?"])) },
  }),
  candidates: () => LOOPS,
  isSolution({ clues }, { lines }) {
    const turnsAt = (cell) => {
      const [a, b] = joinedTo(lines, cell, SQUARE);
      return a[0] !== b[0] && a[1] !== b[1];
    };
    return clues.pearl.every((clue) => {
      const beside = joinedTo(lines, cellOf(clue), SQUARE);
      if (beside.length === 0 || beside.some(turnsAt) === turnsAt(cellOf(clue))) return false;
      return fits(clue.value, turnsAt(cellOf(clue)) ? "Black" : "White");
    });
  },
  rounds: 30,
});

testGenre("yajilin", {
  puzzle(random) {
    const arrow = () => [random.pick([0, 0, 1, 2, "?"]), random.pick([...Object.keys(STEPS), null])];
    return { ...SQUARE, clues: { arrow: scattered(random, SQUARE, 0.12, arrow) } };
  },
  candidates: ({ clues }) =>
    LOOPS.map(({ lines }) => {
      const isShaded = (cell) => !clueAt(clues.arrow, cell) && joinedTo(lines, cell, SQUARE).length === 0;
      return { lines, cells: range(4).map((row) => range(4).map((column) => Number(isShaded([row, column])))) };
    }),
  isSolution({ clues }, { lines, cells }) {
    const isShaded = ([row, column]) => cells[row]?.[column] === 1;
    if (cellsOf(SQUARE).some((cell) => isShaded(cell) && neighboursOf(cell, SQUARE).some(isShaded))) return false;
    return clues.arrow.every((clue) => {
      const [[row, column], [count, way]] = [cellOf(clue), clue.value];
      if (joinedTo(lines, [row, column], SQUARE).length > 0) return false;
      const ray = way ? range(4).map((far) => [row + STEPS[way][0] * far, column + STEPS[way][1] * far]) : [];
      return !way || fits(count, ray.filter(isShaded).length);
    });
  },
  rounds: 30,
});

testGenre("country-road", {
  puzzle(random) {
    const rooms = randomRegions(random, SQUARE, 1 + random.below(5));
    const numbered = rooms.map((room) =>
      random.below(4) ? room : { ...room, value: 1 + random.below(room.at.length) },
    );
    return { ...SQUARE, clues: { room: numbered } };
  },
  candidates: () => LOOPS,
  isSolution({ clues }, { lines }) {
    const roomOf = (cell) => clues.room.find(({ at }) => at.includes(nameOf(...cell)));
    const isUsed = (cell) => joinedTo(lines, cell, SQUARE).length > 0;
    const isLeftOutBeside = (cell) =>
      neighboursOf(cell, SQUARE).some((near) => !isUsed(near) && roomOf(near) !== roomOf(cell));
    if (cellsOf(SQUARE).some((cell) => !isUsed(cell) && isLeftOutBeside(cell))) return false;
    return clues.room.every(({ at, value }) => {
      const used = at.map(positionOf).filter(isUsed);
      return piecesOf(used, (cell) => joinedTo(lines, cell, SQUARE)).length === 1 && fits(value, used.length);
    });
  },
});

/** Drawings in which these cells have one line, and every other has none or two. */
const endingAt = (size, isEnd) =>
  drawings(size, (a, b, c, d, cell) => (isEnd(cell) ? [1] : [0, 2]).includes(a + b + c + d));

testGenre("numberlink", {
  puzzle(random) {
    const ends = someCells(random, OBLONG, random.pick([2, 4, 4]));
    const number = ends.map((cell, at) => ({ at: [nameOf(...cell)], value: random.below(8) ? 1 + (at >> 1) : "?" }));
    return { ...OBLONG, options: { fill: random.below(3) === 0 }, clues: { number } };
  },
  candidates: ({ clues }) => endingAt(OBLONG, (cell) => clueAt(clues.number, cell)).map((lines) => ({ lines })),
  isSolution: ({ clues, options }, { lines }) =>
    (!options.fill || usedCells(lines, OBLONG).length === 12) &&
    strands(lines, OBLONG).every((cells) => {
      const [a, b] = cells.flatMap((cell) => clueAt(clues.number, cell)?.value ?? []);
      return a !== undefined && (fits(a, b) || fits(b, a));
    }),
});

testGenre("hashi", {
  puzzle(random) {
    const island = scattered(random, OBLONG, 0.5, () => random.pick([1, 2, 3, "?", "?", "?", "?", "?"]));
    return { ...OBLONG, options: { bridges: random.pick([1, 2]), loops: random.below(2) === 0 }, clues: { island } };
  },
  candidates({ clues, options }) {
    const isLawful = (up, left, down, right, cell) => {
      const island = clueAt(clues.island, cell);
      const count = up + left + down + right;
      return island ? count > 0 && fits(island.value, count) : up === down && left === right && !(up && left);
    };
    return drawings(OBLONG, isLawful, range(options.bridges + 1)).map((lines) => ({ lines }));
  },
  isSolution({ options }, { lines }) {
    const used = usedCells(lines, OBLONG);
    const spans = used.flatMap((cell) => joinedTo(lines, cell, OBLONG)).length / 2;
    return strands(lines, OBLONG).length <= 1 && (options.loops || spans < Math.max(1, used.length));
  },
});

testGenre("tracks", {
  puzzle(random) {
    const end = [{ at: [`r${1 + random.below(4)}c1:left`] }, { at: [`r4c${1 + random.below(4)}:bottom`] }];
    const count = [`top:c${1 + random.below(4)}`, `left:r${1 + random.below(4)}`].map((at) => ({
      at: [at],
      value: random.pick([0, 1, 2, 3, 4, "?"]),
    }));
    const given = random.below(2) ? [{ at: ["r2c2:top"], value: 1 }] : [];
    return { ...SQUARE, clues: { end, count, given } };
  },
  candidates({ clues }) {
    const [[row], [, column]] = clues.end.map(cellOf);
    const ends = (cell) => clues.end.filter((end) => String(cellOf(end)) === String(cell)).length;
    const isLawful = (a, b, c, d, cell) => [0, 2].includes(a + b + c + d + ends(cell));
    return drawings(SQUARE, isLawful).map(({ h, v }) => ({
      lines: { h: h.with(4, [..."0000"].with(column, "1").join("")), v: v.with(row, `1${v[row].slice(1)}`) },
    }));
  },
  isSolution({ clues }, { lines }) {
    const track = walk(lines, cellOf(clues.end[0]), SQUARE);
    const countOf = (at) => track.filter((cell) => cell[at.startsWith("top") ? 1 : 0] === positionOf(at)[0]).length;
    return (
      usedCells(lines, SQUARE).every((cell) => track.some((laid) => String(laid) === String(cell))) &&
      clues.count.every(({ at, value }) => fits(value, countOf(at[0]))) &&
      clues.given.every(() => crossing(lines, [0, 1], [1, 1]))
    );
  },
});

const PATHS = withDegrees(OBLONG, [1, 2]).filter((lines) => strands(lines, OBLONG).length === 1);

testGenre("zip", {
  puzzle(random) {
    const lines = random.pick(PATHS);
    const start = cellsOf(OBLONG).find((cell) => joinedTo(lines, cell, OBLONG).length === 1) ?? [0, 0];
    const cells = walk(lines, start, OBLONG).filter((_, at) => at % 11 === 0 || random.below(4) === 0);
    const number = (random.below(4) ? cells : random.shuffle(cells)).map((cell, at) => ({
      at: [nameOf(...cell)],
      value: random.below(6) ? at + 1 : "?",
    }));
    return { ...OBLONG, clues: { number, wall: random.below(2) ? [{ at: ["r2c2:left"] }] : [] } };
  },
  candidates: () => PATHS.map((lines) => ({ lines })),
  isSolution({ clues }, { lines }) {
    const starts = cellsOf(OBLONG).filter((cell) => joinedTo(lines, cell, OBLONG).length === 1);
    const isInOrder = (start) =>
      walk(lines, start, OBLONG)
        .flatMap((cell) => clueAt(clues.number, cell) ?? [])
        .every(({ value }, at) => fits(value, at + 1));
    const isWalled = clues.wall.some(() => crossing(lines, [1, 0], [1, 1]));
    return !isWalled && starts.every((cell) => clueAt(clues.number, cell)) && starts.some(isInOrder);
  },
});
