import { Random } from "../../src/base/random.ts";

const CLUES = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/** Relabellings of one proper puzzle, so that each has a known answer of its own. */
export function sudokus(count: number) {
  const random = new Random(count);
  return Array.from({ length: count }, () => {
    const digits = random.shuffle([..."123456789"]);
    const relabel = (grid: string) => grid.replace(/\d/g, (digit) => digits[Number(digit) - 1]);
    return { puzzle: relabel(CLUES), solution: relabel(SOLUTION) };
  });
}

export const asFile = (list: { puzzle: string }[]) => list.map(({ puzzle }) => `${puzzle}\n`).join("");
