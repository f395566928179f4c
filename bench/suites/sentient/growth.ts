import type { Bench } from "../../harness/bench.ts";

/** Programs whose unrolled size is in proportion to `n`. */
const FAMILIES: { name: string; small: number; source(n: number): string }[] = [
  {
    name: "windows of booleans",
    small: 5000,
    source: (n) => `array${n}<bool> cells;
      cells.eachCons(4, function (w) { invariant w.any?(*self), !w.all?(*self); });
      expose cells;`,
  },
  {
    name: "arithmetic on neighbours",
    small: 500,
    source: (n) => `array${n}<int4> xs;
      xs.eachCons(3, function (w) { invariant w[0] + w[1] != w[2], (w[0] - w[2]).abs > 1; });
      expose xs;`,
  },
  {
    name: "running state with lookups",
    small: 1000,
    source: (n) => `array${n}<bool> turns;
      state = 0;
      turns.each(function^ (turn) {
        state = turn ? [1, 2, 3, 4, 0][state] : [0, 3, 1, 2, 4][state];
        invariant turn || state != 4;
      });
      expose turns, state;`,
  },
];

const LINEAR_ENOUGH = 15;

/** Source to clauses, with no solving, at one size and at ten times that. */
export async function growth(bench: Bench): Promise<void> {
  const compile = (name: string, source: string) =>
    bench.measure(name, {
      command: bench.ours("convert", bench.scratch("growth.snt", source), "--to", "dimacs"),
      check: ({ stdout }) => /^p cnf \d+ \d+$/m.test(stdout),
    });
  const idle = await compile("start-up", "bool p; expose p;");
  const rows = [];
  for (const { name, small, source } of FAMILIES) {
    const [one, ten] = [await compile(name, source(small)), await compile(name, source(small * 10))];
    const time = ten.outcome === "right" ? (ten.wall - idle.wall) / (one.wall - idle.wall) : Number.NaN;
    const memory = ten.peakMb && one.peakMb && idle.peakMb && (ten.peakMb - idle.peakMb) / (one.peakMb - idle.peakMb);
    rows.push([name, small, one.wall, ten.wall, time, one.peakMb, ten.peakMb, memory]);
    bench.target(`Compile time at ten times the size: ${name}`, time, { atMost: LINEAR_ENOUGH, unit: "times" });
    bench.target(`Memory at ten times the size: ${name}`, memory, { atMost: LINEAR_ENOUGH, unit: "times" });
  }
  bench.table(["program", "n", "s", "s at 10n", "growth", "MB", "MB at 10n", "growth"], rows);
  bench.note("Growth leaves out the time and memory of compiling a one-line program. Exactly in line is 10.");
}
