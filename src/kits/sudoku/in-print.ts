import { listed } from "../../base/english.ts";
import type { InPrint } from "../kit.ts";
import type { Sudoku } from "./puzzle.ts";

/** Such as "1 to 9 and A to G". */
function spans(symbols: string): string {
  const runs: string[][] = [];
  for (const symbol of symbols) {
    const last = runs.at(-1);
    if (last && symbol.charCodeAt(0) === last[last.length - 1].charCodeAt(0) + 1) last.push(symbol);
    else runs.push([symbol]);
  }
  return listed(runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run)));
}

export const inPrint = ({ symbols }: Sudoku): InPrint => ({
  noun: "Sudoku",
  rules: `Fill the grid so that every row, column and heavy box holds each of ${spans(symbols)} once.`,
});
