import { existsSync, readFileSync } from "node:fs";
import * as rules from "./rules.ts";

type Grid<Cell = number> = rules.Grid<Cell>;

/** One instance of an example's problem, as we and the peers are each given it. */
export interface Problem {
  /** Its program, without its extension. */
  program: string;
  /** The peers' model, if it has another name. */
  model?: string;
  params: object;
  /** The same data in numbers and full rectangles, which is what MiniZinc reads. */
  data: object;
  /** Judges our solution, an object of exposed names. */
  solves(solution: never): boolean;
  /** A peer's answer, which is all numbers, in the shape of ours. */
  asOurs(answer: never): object;
}

/** A program is an example, unless that example is a genre's puzzle and so takes no arrays. */
export function programPath(program: string, pathOf: (path: string) => string): string {
  const own = pathOf(`bench/suites/models/programs/${program}.snt`);
  return existsSync(own) ? own : pathOf(`examples/${program}.snt`);
}

/** The values that a program's parameters have when none is given. They are written as JSON, but for trailing commas. */
export function defaultsOf<Params>(path: string): Params {
  const declarations = readFileSync(path, "utf8").matchAll(/^param (\w+) = ([^;]*);/gm);
  const entries = Array.from(declarations, ([, name, value]) => [name, JSON.parse(value.replace(/,\s*]/g, "]"))]);
  return Object.fromEntries(entries);
}

const booleans = (grid: Grid<number | boolean>) => grid.map((row) => row.map(Boolean));
const spelled = (grid: Grid, alphabet: string) => grid.map((row) => row.map((value) => alphabet[value]).join(""));
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function lock(params: { clues: Grid<number[]> }): Problem {
  const [placed, misplaced] = [0, 1].map((at) => params.clues.map(([, score]) => score[at]));
  return {
    program: "lock",
    params,
    data: { guesses: params.clues.map(([guess]) => guess), placed, misplaced },
    solves: ({ code }: { code: number[] }) => code.join("") === "3841",
    asOurs: (code: number[]) => ({ code }),
  };
}

export function animals(): Problem {
  return {
    program: "animals",
    params: {},
    data: {},
    solves: ({ grid }: { grid: Grid<string> }) =>
      grid.flatMap((row) => row.map(([first]) => first)).join("") === "IDBCGEFAH",
    asOurs: (places: number[]) => ({ grid: [places.map((_, place) => ALPHABET[places.indexOf(place)])] }),
  };
}

export function sendMore(): Problem {
  return {
    program: "send-more",
    params: {},
    data: {},
    solves: ({ digits }: { digits: number[] }) => digits.join("") === "95671082",
    asOurs: (digits: number[]) => ({ digits }),
  };
}

export function sudoku(params: { givens: Grid }): Problem {
  return {
    program: "sudoku",
    params,
    data: { ...params, box: Math.sqrt(params.givens.length) },
    solves: ({ grid }: { grid: Grid }) => rules.solvesSudoku(params.givens, grid),
    asOurs: (grid: Grid) => ({ grid }),
  };
}

export function killerSudoku(params: { cages: Grid; sums: number[] }): Problem {
  return {
    program: "killer-sudoku",
    params,
    data: { ...params, box: Math.sqrt(params.cages.length) },
    solves: ({ grid }: { grid: Grid }) => rules.solvesKiller(params, grid),
    asOurs: (grid: Grid) => ({ grid }),
  };
}

export function nonogram(params: rules.Nonogram): Problem {
  const padded = (clues: Grid) => {
    const length = Math.max(1, ...clues.map((clue) => clue.length));
    return clues.map((clue) => Array.from({ length }, (_, at) => clue[at] ?? 0));
  };
  const inked = params.rows.map((_, r) =>
    params.columns.map((_, c) => params.inked.some(([y, x]) => y === r && x === c)),
  );
  return {
    program: "nonogram",
    params,
    data: { rows: padded(params.rows), columns: padded(params.columns), inked },
    solves: ({ picture }: { picture: Grid<boolean> }) => rules.solvesNonogram(params, picture),
    asOurs: (cells: Grid) => ({ picture: booleans(cells) }),
  };
}

/** An open square frame. Everybody is given only the words of its length. */
export function openCrossword(size: number, list: string[]): Problem {
  const words = list.filter((word) => word.length === size);
  const params = { frame: Array(size).fill(".".repeat(size)), words };
  return {
    program: "crossword",
    model: "word-square",
    params,
    data: { words: words.map((word) => Array.from(word, (letter) => ALPHABET.indexOf(letter))) },
    solves: ({ grid }: { grid: string[] }) => rules.fillsFrame(params, grid),
    asOurs: (letters: Grid) => ({ grid: spelled(letters, ALPHABET) }),
  };
}

export function queens(n: number): Problem {
  return {
    program: "queens",
    params: { n },
    data: { n },
    solves: ({ column }: { column: number[] }) => rules.placesQueens(n, column),
    asOurs: (column: number[]) => ({ column }),
  };
}

export function kakuro(params: rules.Kakuro): Problem {
  return {
    program: "kakuro",
    params,
    data: params,
    solves: ({ grid }: { grid: Grid }) => rules.solvesKakuro(params, grid),
    asOurs: (grid: Grid) => ({ grid }),
  };
}

export function starBattle(params: { starsEach: number; regions: Grid }): Problem {
  return {
    program: "star-battle",
    params,
    data: { ...params, n: params.regions.length },
    solves: ({ stars }: { stars: Grid<boolean> }) => rules.solvesStarBattle(params, stars),
    asOurs: (cells: Grid) => ({ stars: booleans(cells) }),
  };
}

export function hitori(params: { numbers: Grid }): Problem {
  return {
    program: "hitori",
    params,
    data: { ...params, n: params.numbers.length },
    solves: ({ shaded }: { shaded: Grid<boolean> }) => rules.solvesHitori(params.numbers, shaded),
    asOurs: (cells: Grid) => ({ shaded: booleans(cells) }),
  };
}

export function slitherlink(params: { clues: Grid }): Problem {
  const { clues } = params;
  const isInside = (horizontals: Grid, r: number, c: number) =>
    horizontals.slice(0, r + 1).filter((row) => row[c]).length % 2 === 1;
  return {
    program: "slitherlink",
    params,
    data: { clues, height: clues.length, width: clues[0].length },
    solves: ({ inside }: { inside: Grid<boolean> }) => rules.solvesSlitherlink(clues, inside),
    asOurs: (horizontals: Grid) => ({ inside: clues.map((row, r) => row.map((_, c) => isInside(horizontals, r, c))) }),
  };
}

export function knightsTour(n: number): Problem {
  return {
    program: "knights-tour",
    params: { n },
    data: { n },
    solves: ({ next }: { next: Grid }) => rules.isKnightsTour(n, next.flat()),
    asOurs: (next: number[]) => ({ next: [next] }),
  };
}

export function roster(params: rules.Roster, fewestRefused: number): Problem {
  const { staff, wishes, ...limits } = params;
  const wished = wishes.map((days) => Array.from({ length: params.days }, (_, day) => days.includes(day + 1)));
  return {
    program: "roster",
    params,
    data: { ...limits, people: staff.length, wished },
    solves: ({ roster }: { roster: string[] }) => rules.wishesRefused(params, roster) === fewestRefused,
    asOurs: (shifts: Grid) => ({ roster: spelled(shifts, "ELNO") }),
  };
}
