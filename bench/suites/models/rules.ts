// Each puzzle's rules in plain code, which judges the answers of the example programs and of the peers alike.

export type Grid<Cell = number> = Cell[][];
/** A row, a column, a length and a total. */
type Run = number[];

const total = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);
const distinct = (values: readonly unknown[]) => new Set(values).size === values.length;
const hasShape = (grid: Grid<unknown>, height: number, width: number) =>
  grid.length === height && grid.every((row) => row.length === width);
const isPermutation = (values: number[], first: number) =>
  values.toSorted((a, b) => a - b).every((value, at) => value === first + at);
const columnsOf = <Cell>(grid: Grid<Cell>) => grid[0].map((_, c) => grid.map((row) => row[c]));
const linesOf = <Cell>(grid: Grid<Cell>) => [...grid, ...columnsOf(grid)];
const everyCell = <Cell>(grid: Grid<Cell>, test: (cell: Cell, r: number, c: number) => boolean) =>
  grid.every((row, r) => row.every((cell, c) => test(cell, r, c)));
const beside = (r: number, c: number) => [-1, 1].flatMap((step) => [[r + step, c] as const, [r, c + step] as const]);
const groupOf = <Cell>(grid: Grid<Cell>, owners: Grid, owner: number) =>
  grid.flatMap((row, r) => row.filter((_, c) => owners[r][c] === owner));

function isOnePiece(grid: Grid<boolean>): boolean {
  const left = grid.map((row) => [...row]);
  const top = left.findIndex((row) => row.includes(true));
  const pending = top < 0 ? [] : [[top, left[top].indexOf(true)] as const];
  for (const [r, c] of pending) {
    if (!left[r]?.[c]) continue;
    left[r][c] = false;
    pending.push(...beside(r, c));
  }
  return !left.flat().includes(true);
}

export function isSudoku(grid: Grid, size: number, boxHeight = Math.sqrt(size)): boolean {
  const boxWidth = size / boxHeight;
  const boxOf = grid.map((row, r) => row.map((_, c) => r - (r % boxHeight) + Math.floor(c / boxWidth)));
  const boxes = grid.map((_, box) => groupOf(grid, boxOf, box));
  return hasShape(grid, size, size) && [...linesOf(grid), ...boxes].every((unit) => isPermutation(unit, 1));
}

export function solvesSudoku(givens: Grid, grid: Grid, boxHeight?: number): boolean {
  return isSudoku(grid, givens.length, boxHeight) && everyCell(givens, (given, r, c) => !given || given === grid[r][c]);
}

export function solvesKiller({ cages, sums }: { cages: Grid; sums: number[] }, grid: Grid): boolean {
  const fits = (sum: number, cage: number) =>
    distinct(groupOf(grid, cages, cage)) && total(groupOf(grid, cages, cage)) === sum;
  return isSudoku(grid, cages.length) && sums.every(fits);
}

export interface Nonogram {
  rows: Grid;
  columns: Grid;
  inked: Grid;
}

export function solvesNonogram({ rows, columns, inked }: Nonogram, picture: Grid<boolean>): boolean {
  const runs = linesOf(picture).map((line) => (line.map(Number).join("").match(/1+/g) ?? []).map((run) => run.length));
  return JSON.stringify(runs) === JSON.stringify([...rows, ...columns]) && inked.every(([r, c]) => picture[r][c]);
}

export function fillsFrame({ frame, words }: { frame: string[]; words: string[] }, rows: string[]): boolean {
  const grid = rows.map((row) => [...row]);
  const entries = linesOf(grid).flatMap((line) => line.join("").match(/[^#]{2,}/g) ?? []);
  return (
    hasShape(grid, frame.length, frame[0].length) &&
    everyCell(grid, (cell, r, c) => (frame[r][c] === "." ? cell !== "#" : cell === frame[r][c])) &&
    distinct(entries) &&
    entries.every((entry) => words.includes(entry))
  );
}

export function placesQueens(n: number, columns: number[]): boolean {
  const diagonals = [1, -1].map((slope) => columns.map((column, row) => column + slope * row));
  return columns.length === n && isPermutation(columns, 0) && diagonals.every(distinct);
}

export interface Kakuro {
  height: number;
  width: number;
  across: Run[];
  down: Run[];
}

export function solvesKakuro({ across, down }: Kakuro, grid: Grid): boolean {
  const fits = (digits: number[], sum: number) =>
    distinct(digits) && total(digits) === sum && digits.every((digit) => digit >= 1 && digit <= 9);
  return (
    across.every(([r, c, length, sum]) => fits(grid[r].slice(c, c + length), sum)) &&
    down.every(([r, c, length, sum]) => fits(columnsOf(grid)[c].slice(r, r + length), sum))
  );
}

export function solvesStarBattle(puzzle: { starsEach: number; regions: Grid }, stars: Grid<boolean>): boolean {
  const { starsEach, regions } = puzzle;
  const groups = [...linesOf(stars), ...regions.map((_, region) => groupOf(stars, regions, region))];
  const around = (r: number, c: number) =>
    stars.slice(Math.max(r - 1, 0), r + 2).flatMap((row) => row.slice(Math.max(c - 1, 0), c + 2));
  return (
    groups.every((group) => group.filter(Boolean).length === starsEach) &&
    everyCell(stars, (star, r, c) => !star || around(r, c).filter(Boolean).length === 1)
  );
}

export function solvesHitori(numbers: Grid, shaded: Grid<boolean>): boolean {
  const showing = numbers.map((row, r) => row.map((number, c) => (shaded[r][c] ? [] : [number])));
  return (
    linesOf(showing).every((line) => distinct(line.flat())) &&
    everyCell(shaded, (cell, r, c) => !cell || beside(r, c).every(([y, x]) => !shaded[y]?.[x])) &&
    isOnePiece(shaded.map((row) => row.map((cell) => !cell)))
  );
}

/** Draws the border of `inside` on a grid of dots, edges and cells, and checks that it is one loop that fits the clues. */
export function solvesSlitherlink(clues: Grid, inside: Grid<boolean>): boolean {
  const isInside = (y: number, x: number) => inside[Math.floor(y / 2)]?.[Math.floor(x / 2)] ?? false;
  const drawn = Array.from({ length: 2 * clues.length + 1 }, (_, y) =>
    Array.from({ length: 2 * clues[0].length + 1 }, (_, x) => {
      const touching = [isInside(y, x), isInside(y - 1, x), isInside(y, x - 1), isInside(y - 1, x - 1)];
      return new Set(touching).size === 2;
    }),
  );
  const degree = (y: number, x: number) => beside(y, x).filter(([r, c]) => drawn[r]?.[c]).length;
  return (
    inside.flat().includes(true) &&
    isOnePiece(drawn) &&
    everyCell(drawn, (isOn, y, x) => !isOn || degree(y, x) === 2) &&
    everyCell(clues, (clue, r, c) => clue < 0 || clue === degree(2 * r + 1, 2 * c + 1))
  );
}

export function isKnightsTour(n: number, next: number[]): boolean {
  const tour = [next[0]];
  while (tour.length < n * n) tour.push(next[tour[tour.length - 1]]);
  const isJump = (to: number, from: number) =>
    Math.abs((Math.floor(to / n) - Math.floor(from / n)) * ((to % n) - (from % n))) === 2;
  return isPermutation(tour, 0) && next.every(isJump);
}

export interface Roster {
  staff: string[];
  days: number;
  cover: number[];
  fewestShifts: number;
  mostShifts: number;
  wishes: Grid;
}

/** How many wishes the roster refuses, or undefined if it breaks a rule. */
export function wishesRefused(problem: Roster, rows: string[]): number | undefined {
  const grid = rows.map((row) => [...row]);
  const count = (cells: string[], shifts: string) => cells.filter((cell) => shifts.includes(cell)).length;
  const isFair = (row: string[]) =>
    count(row, "ELN") >= problem.fewestShifts &&
    count(row, "ELN") <= problem.mostShifts &&
    !/LE|NE|NL|[ELN]{6}|N{4}|O[ELN]O/.test(row.join(""));
  const isCovered = (day: string[]) => problem.cover.every((needed, shift) => count(day, "ELN"[shift]) === needed);
  const isValid =
    hasShape(grid, problem.staff.length, problem.days) && grid.every(isFair) && columnsOf(grid).every(isCovered);
  return isValid
    ? total(problem.wishes.map((days, p) => days.filter((day) => rows[p][day - 1] !== "O").length))
    : undefined;
}
