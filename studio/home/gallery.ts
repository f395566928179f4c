import type { Kind } from "../engine/core.ts";
import type { Draft } from "../work/work.ts";

export interface Exhibit {
  kind: Kind;
  title: string;
  about: string;
  /** Its board is only empty boxes, so its kind's emblem shows in place of a picture. */
  isBlank?: boolean;
  /** The puzzle, fetched only when it is chosen. */
  load(): Promise<Pick<Draft, "text" | "options">>;
}

/** Where the build puts the picture of its board. */
export const pictureOf = ({ title }: Exhibit) => `pictures/${title.toLowerCase().replace(/\W+/g, "-")}.svg`;

const FILES = import.meta.glob<string>("../../examples/**/*.{snt,txt,non,json}", { query: "?raw", import: "default" });

const read = (file: string) => FILES[`../../examples/${file}`]();

function exhibit(kind: Kind, file: string, title: string, about: string): Exhibit {
  return { kind, title, about, load: async () => ({ text: await read(file) }) };
}

const program = (name: string, title: string, about: string) => exhibit("program", `${name}.snt`, title, about);

async function gchqData() {
  const [rows, columns, inked] = await Promise.all(
    ["rows", "columns", "inked"].map((name) => read(`data/gchq/${name}.json`)),
  );
  return { rows, columns, inked };
}

async function gchqNonogram() {
  const { rows, columns, inked } = await gchqData();
  const grid: Record<number, Record<number, boolean>> = {};
  for (const [row, column] of JSON.parse(inked)) grid[row] = { ...grid[row], [column]: true };
  return { text: JSON.stringify({ rowNumbers: JSON.parse(rows), columnNumbers: JSON.parse(columns), grid }) };
}

async function gchqProgram() {
  const param = Object.entries(await gchqData()).map(([name, data]) => [name, data.replace(/\s+/g, "")]);
  return { text: await read("nonogram.snt"), options: { param: Object.fromEntries(param) } };
}

/** One for each of the articles that Cluewright grew from. */
export const CLASSICS: Exhibit[] = [
  {
    kind: "nonogram",
    title: "GCHQ's Christmas card",
    about: "The 25 by 25 nonogram of 2015, which hides a code.",
    load: gchqNonogram,
  },
  exhibit("sudoku", "sudoku.txt", "A hard Sudoku", "Learn the techniques, one hint at a time."),
  { ...exhibit("lock", "lock.txt", "Can you crack the code?", "Five guesses give away four digits."), isBlank: true },
  exhibit("logic", "animals.txt", "Nine animals", "From Intermediate Problems for Gritty Kids."),
  exhibit("crossword", "crossword-arrows.txt", "An arrowword frame", "The French grid that Xavier Maso gave to Z3."),
];

export const PUZZLES: Exhibit[] = [
  exhibit("pencil", "slitherlink.snt", "Slitherlink", "One loop, around the numbers"),
  exhibit("pencil", "star-battle.snt", "Star Battle", "Stars that never touch"),
  exhibit("pencil", "kakuro.snt", "Kakuro", "A crossword of sums"),
  exhibit("pencil", "hitori.snt", "Hitori", "Shade out the repeats"),
  exhibit("logic", "lantern-lane.txt", "Lantern Lane", "Five houses in a row"),
  exhibit("nonogram", "teapot.non", "Teapot", "A first nonogram"),
  exhibit("sudoku", "nozeku.txt", "Nozeku", "A 25 by 25 Sudoku of letters"),
  exhibit("crossword", "crossword-15x15.txt", "American frame", "15 by 15, every letter crossed"),
  exhibit("crossword", "crossword-british.txt", "British frame", "15 by 15, a lattice"),
];

export const PROGRAMS: Exhibit[] = [
  { kind: "program", title: "GCHQ in three rules", about: "The Christmas card, solved", load: gchqProgram },
  program("killer-sudoku", "Killer Sudoku", "A whole genre in six lines"),
  program("send-more", "SEND + MORE = MONEY", "Henry Dudeney's sum of words"),
  program("queens", "Queens", "None attacks another"),
  program("knights-tour", "Knight's tour", "Every square, and home again"),
  program("roster", "Staff roster", "Grant the most wishes"),
  program("sudoku", "Sudoku rules", "For a grid of any size"),
  program("nonogram", "Nonogram rules", "Runs of ink"),
  program("crossword", "Crossword rules", "A frame and a word list"),
  program("lock", "Lock rules", "Scoring as in Mastermind"),
  program("animals", "Nine animals' rules", "One line for each clue"),
];
