import type { Bench, Suite } from "../harness/bench.ts";
import { LARGE_PROGRAMS, type LargeProgram } from "./growth/programs.ts";

const SIZES = [600, 6000];

function timeOf(bench: Bench, name: string, { verb, status, source, answer }: LargeProgram, size: number) {
  const files = [bench.scratch("large.snt", source(size))];
  if (answer) files.push(bench.scratch("answer.json", JSON.stringify(answer(size))));
  return bench.measure(`${name}, ${size}`, {
    command: bench.ours(verb, "--json", "--jobs", "1", ...files),
    statuses: [0, 1],
    check: ({ stdout }) => JSON.parse(stdout).status === status,
  });
}

export const suite: Suite = {
  about: "Growth: what ten times the slots or rules costs the verbs that give reasons, whole process",
  async run(bench) {
    await bench.section("Ten times the slots or rules", async () => {
      const rows = [];
      for (const [name, program] of Object.entries(LARGE_PROGRAMS)) {
        const small = await timeOf(bench, name, program, SIZES[0]);
        const large = await timeOf(bench, name, program, SIZES[1]);
        const ratio = large.outcome === "right" ? large.wall / small.wall : Number.NaN;
        rows.push([name, small.wall, large.wall, ratio]);
        bench.target(`Ten times the size: ${name}`, ratio, { atMost: 15, unit: "times" });
      }
      bench.table(["Case", ...SIZES.map((size) => `${size} (s)`), "Ratio"], rows);
    });
  },
};
