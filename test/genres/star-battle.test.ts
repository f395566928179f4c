import { cellsOf, everyChoice, positionOf, randomRegions, range, testGenre } from "./harness.ts";

testGenre("star-battle", {
  puzzle(random) {
    const size = { width: 5, height: 5 };
    return { ...size, options: { stars: 1 }, clues: { room: randomRegions(random, size, 5) } };
  },
  candidates: () =>
    Array.from(everyChoice(range(5).map(() => range(5))), (columns) => ({
      cells: columns.map((starred) => range(5).map((column) => Number(column === starred))),
    })),
  isSolution(puzzle, { cells }) {
    const stars = cellsOf(puzzle).filter(([row, column]) => cells[row][column]);
    const touch = (a, b) => a !== b && Math.abs(a[0] - b[0]) <= 1 && Math.abs(a[1] - b[1]) <= 1;
    const starsIn = ({ at }) => at.map(positionOf).filter(([row, column]) => cells[row][column]).length;
    return (
      new Set(stars.map(([, column]) => column)).size === puzzle.width &&
      !stars.some((a) => stars.some((b) => touch(a, b))) &&
      puzzle.clues.room.every((room) => starsIn(room) === 1)
    );
  },
});
