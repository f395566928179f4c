import { statSync } from "node:fs";
import { Random } from "../../src/base/random.ts";
import { asFile, sudokus } from "../../test/support/sudokus.ts";
import type { Bench, Suite } from "../harness/bench.ts";

/** Each row is one colour or alternates, so that the clues are many and yet solving is quick. */
function largeNonogram(side: number, random: Random): string {
  const rows = Array.from({ length: side }, (_, row) => {
    const isStriped = row % 2 === 0 && random.word() % 4 > 0;
    return Array.from({ length: side }, (_, column) => (!isStriped || column % 2 === 0 || column === side - 1 ? 1 : 0));
  });
  const clue = (line: number[]) => Array.from(line.join("").match(/1+/g) ?? [], (run) => run.length).join(",");
  const columns = rows.map((_, column) => rows.map((row) => row[column]));
  return [`width ${side}`, `height ${side}`, "rows", ...rows.map(clue), "", "columns", ...columns.map(clue), ""].join(
    "\n",
  );
}

async function growth(bench: Bench, what: string, few: number, filesOf: (count: number) => string[]): Promise<void> {
  const cases = [few, few * 10].map((count) => {
    const book = bench.scratch(`${count}.pdf`);
    const command = bench.ours("print", ...filesOf(count), "--no-levels", "--out", book);
    const check = ({ status }: { status: number | null }) => status === 0 && statSync(book).size > count * 500;
    return { name: `print ${count} ${what}`, entrants: { ours: { command, check } } };
  });
  const times = await bench.compare(cases, { runs: bench.full ? 3 : 1, cap: 120 });
  const [short, long] = cases.map(({ name }) => times.timing(name));
  bench.target(`Time for ten times the ${what}`, short && long && long.wall / short.wall, { atMost: 15 });
  const memory = short?.peakMb && long?.peakMb && long.peakMb / short.peakMb;
  bench.target(`Memory for ten times the ${what}`, memory, { atMost: 1.5 });
}

export const suite: Suite = {
  about: "How a booklet's time and memory grow with its pages",
  async run(bench) {
    await bench.section("Small pages", () =>
      growth(bench, "Sudokus", 200, (count) => [bench.scratch(`${count}.txt`, asFile(sudokus(count)))]),
    );
    const random = new Random(1);
    await bench.section("Large pages", () =>
      growth(bench, "500x500 nonograms", 2, (count) =>
        Array.from({ length: count }, (_, at) => bench.scratch(`${at}.non`, largeNonogram(500, random))),
      ),
    );
  },
};
