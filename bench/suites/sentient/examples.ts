/** The example programs of sentient-lang.org: what we assign, and a check of an answer by the puzzle's own rules. */
export interface Example<Answer = never> {
  name: string;
  assign?: object;
  isRight(answer: Answer): boolean;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const distinct = (values: unknown[]): boolean => new Set(values.map(String)).size === values.length;
const within = (values: number[], low: number, high: number): boolean =>
  values.every((value) => value >= low && value <= high);
const pairsOf = <T>(items: T[]): [T, T][] =>
  items.flatMap((a, index) => items.slice(index + 1).map((b): [T, T] => [a, b]));

const NUMBERS = [5, 8, 4, 11, 6, 17, 23, 42, -9, 31, 77, -54, 19, 63, 2, 88, -27, 35, 14, 101];

export const EXAMPLES: Example[] = [
  {
    name: "knights-tour",
    isRight: ({ knightsTour: tour }: { knightsTour: number[][] }) =>
      tour.length === 25 &&
      distinct(tour) &&
      within(tour.flat(), 1, 5) &&
      tour.slice(1).every(([x, y], from) => Math.abs((x - tour[from][0]) * (y - tour[from][1])) === 2),
  },
  {
    name: "disjoint-rectangles",
    assign: { gridWidth: 16, gridHeight: 9 },
    isRight({ rectangles }: { rectangles: number[][] }) {
      const cells = rectangles.map(([left, top, right, bottom]) =>
        Array.from({ length: 144 }, (_, cell) => cell).filter(
          (cell) => within([cell % 16], left, right - 1) && within([cell >> 4], top, bottom - 1),
        ),
      );
      const areas = rectangles.map(([left, top, right, bottom]) => (right - left) * (bottom - top));
      const covered = cells.flat();
      return (
        cells.length === 7 && within(areas, 1, 144) && sum(areas) === 144 && covered.length === 144 && distinct(covered)
      );
    },
  },
  {
    name: "power-concatenation",
    isRight: ({ a, b, c }: Record<string, number>) =>
      `${a}${b}` === `${c}` && [a, b, c].every((value) => value > 0 && Number.isInteger(Math.sqrt(value))),
  },
  {
    name: "eight-queens",
    isRight: ({ queens }: { queens: number[][] }) =>
      queens.length === 8 &&
      within(queens.flat(), 1, 8) &&
      pairsOf(queens).every(([[a, b], [c, d]]) => a !== c && b !== d && Math.abs(a - c) !== Math.abs(b - d)),
  },
  {
    name: "subset-sum",
    assign: { numbers: NUMBERS, sum: 200 },
    isRight: ({ members }: { members: boolean[] }) => sum(NUMBERS.filter((_, index) => members[index])) === 200,
  },
  {
    name: "golomb-ruler",
    assign: { limit: 19 },
    isRight: ({ ruler }: { ruler: number[] }) =>
      ruler.length === 6 && distinct(ruler) && within(ruler, 0, 18) && distinct(pairsOf(ruler).map(([a, b]) => b - a)),
  },
  {
    name: "magic-square",
    assign: { target: 15 },
    isRight({ magic_square: rows }: { magic_square: number[][] }) {
      const columns = rows.map((_, column) => rows.map((row) => row[column]));
      const diagonals = [rows.map((row, at) => row[at]), rows.map((row, at) => row[2 - at])];
      return within(rows.flat(), 1, 15) && [...rows, ...columns, ...diagonals].every((line) => sum(line) === 15);
    },
  },
];

const SEED = [3, 0, 0, 1, 0, 0, 1, 1, 2, 0, 0, 1, 1, 2, 0, 1, 0, 1, 3, 2, 0, 0, 0, 0, 0, 0];
const UNITS =
  ",one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,sixteen,seventeen,eighteen,nineteen".split(
    ",",
  );
const TENS = ["", "", "twenty", "thirty", "forty"];
const spelled = (count: number): string => UNITS[count] ?? TENS[Math.floor(count / 10)] + UNITS[count % 10];

export const PANGRAM: Example<{ letterCounts: number[] }> = {
  name: "self-enumerating-pangram",
  assign: { sentenceSeed: SEED },
  isRight({ letterCounts }) {
    const letters = [..."abcdefghijklmnopqrstuvwxyz"];
    const sentence = letters.map(
      (letter, at) => spelled(letterCounts[at]) + letter + (letterCounts[at] > 1 ? "s" : ""),
    );
    return letters.every((letter, at) => SEED[at] + sentence.join("").split(letter).length - 1 === letterCounts[at]);
  },
};
